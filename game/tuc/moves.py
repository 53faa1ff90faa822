"""The moves of Total Universal Conquest. `die` and `end` come from the engine."""

from typing import ClassVar

from game.core.moves import Move


class Pick(Move, frozen=True):
    """A move that names one planet."""

    planet: str


class Home(Pick, frozen=True):
    pass


class Place(Pick, frozen=True):
    pass


class Research(Pick, frozen=True):
    pass


class Relocate(Pick, frozen=True):
    pass


class Voyage(Move, frozen=True):
    """A move from one planet to another."""

    source: str
    target: str
    troops: int
    character: bool = False


class Attack(Voyage, frozen=True):
    pass


class Travel(Voyage, frozen=True):
    verb: ClassVar[str] = "move"


class Again(Move, frozen=True):
    pass


AGAIN = Again()
