"""The moves of Civilization. `die` and `end` come from the engine. A piece is named by `units.label`."""

from typing import ClassVar

from game.core.moves import Move


class First(Move, frozen=True):
    """Chance: the first start player."""

    seat: int


class Draw(Move, frozen=True):
    """Chance: a marker from the bag."""

    marker: str


class Site(Move, frozen=True):
    region: int


class Bombard(Move, frozen=True):
    space: int
    piece: str
    target: int


class Go(Move, frozen=True):
    verb: ClassVar[str] = "move"
    space: int
    piece: str
    to: int


class Embark(Move, frozen=True):
    verb: ClassVar[str] = "board"
    region: int
    piece: str
    zone: int
    fleet: str


class Land(Move, frozen=True):
    zone: int
    fleet: str
    piece: str
    region: int


class Reveal(Move, frozen=True):
    region: int


class Keep(Move, frozen=True):
    """Leaves a resource face down."""


class Attack(Move, frozen=True):
    """Starts a sea battle that the mover could avoid."""


class Pass(Move, frozen=True):
    """Avoids it."""


class Strike(Move, frozen=True):
    piece: str


class Pick(Move, frozen=True):
    piece: str
    air: bool = False


class Enlist(Move, frozen=True):
    unit: str


class Buy(Move, frozen=True):
    unit: str
    region: int


class Launch(Move, frozen=True):
    unit: str
    region: int
    zone: int


class Found(Move, frozen=True):
    region: int


class Grow(Move, frozen=True):
    region: int


class Upgrade(Move, frozen=True):
    space: int
    piece: str


class Research(Move, frozen=True):
    pass


class Wonder(Move, frozen=True):
    number: int


KEEP, ATTACK, PASS, RESEARCH = Keep(), Attack(), Pass(), Research()
