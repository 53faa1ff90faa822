"""Who sits in a seat."""

from msgspec import Struct

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard", "master")


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    """What the game calls the seat: a person's name or, in Urbes, the town's."""
    kind: str
    """HUMAN or one of LEVELS."""
    team: tuple[str, ...] = ()
    """The people who share the seat, where a game has teams."""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN
