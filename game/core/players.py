"""Who sits in a seat."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.text import Text, listed

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard", "master")
STYLES = 16
"""How many colours there are, and how many emblems."""
StyleNumber = Annotated[int, Meta(ge=0, lt=STYLES)]


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    """What the game calls the seat: a person's name or, in Urbes, the town's."""
    kind: str
    """HUMAN or one of LEVELS."""
    team: tuple[str, ...] = ()
    """The people who share the seat, where a game has teams."""
    people: tuple[str, ...] = ()
    """The roster's id for each of `names`. A guest's is empty or missing."""
    colour: StyleNumber | None = None
    emblem: StyleNumber | None = None
    """What the seat would like. It gets them unless an earlier seat has."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.team if self.team and self.is_human else (self.name,)

    @property
    def called(self) -> Text:
        """What prompts and results call whoever sits here."""
        return listed(self.names)

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN
