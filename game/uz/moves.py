"""The moves of Uz. `end` comes from the engine."""

from game.core.moves import End, Move


class Place(Move, frozen=True):
    tile: str
    cell: str
    other_tile: str
    other_cell: str

    @property
    def tiles_by_cell(self) -> dict[str, str]:
        return {self.cell: self.tile, self.other_cell: self.other_tile}


class Deal(Move, frozen=True):
    card: str


class Pass(Move, frozen=True):
    pass


class Bless(Move, frozen=True):
    farmer: int


class Disaster(Move, frozen=True):
    """Its verb is the name of its card."""


class Lightning(Disaster, frozen=True):
    tile: str


class Tornado(Disaster, frozen=True):
    tile: str
    other_tile: str


class Flood(Disaster, frozen=True):
    pass


class Drought(Disaster, frozen=True):
    pass


class Disease(Disaster, frozen=True):
    pass


class Pray(Move, frozen=True):
    card: str


class Walk(Move, frozen=True):
    verb = "step"
    tile: str


class Get(Move, frozen=True):
    good: str


class Cook(Move, frozen=True):
    recipe: str


class Give(Move, frozen=True):
    good: str
    farmer: int


class Take(Move, frozen=True):
    good: str
    farmer: int


class Douse(Move, frozen=True):
    pass


_GODS = (Pass, Bless, Lightning, Tornado, Flood, Drought, Disease)
KINDS = (Place, Deal, *_GODS, Pray, Walk, Get, Cook, Give, Take, Douse, End)
PASS, DOUSE = Pass(), Douse()


def card_of(move: Move) -> str:
    """The card that a move of God's uses, if any."""
    return "blessing" if isinstance(move, Bless) else move.verb if isinstance(move, Disaster) else ""
