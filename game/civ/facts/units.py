"""C1 to C3: pieces, and the ids by which the notation knows a piece."""

from functools import lru_cache

from msgspec import Struct

from game.civ.facts.names import UNITS, UnitNames

MODERN = 4

CAVALRY, INFANTRY, ARTILLERY, SETTLER, FLEET, AIRCRAFT = range(6)
ARMIES = (CAVALRY, INFANTRY, ARTILLERY)
KINDS = ("cavalry", "infantry", "artillery", "settler", "fleet", "aircraft")
BEATS = {CAVALRY: INFANTRY, INFANTRY: ARTILLERY, ARTILLERY: CAVALRY}
HIT = 6
"""C18 and C29: the face on which a shot or a first strike hits."""

MODEL_IDS = {
    (kind, era): model
    for kind, models in (
        (CAVALRY, ("horseman", "knight", "dragoon", "tank")),
        (INFANTRY, ("swordsman", "man-at-arms", "musketman", "machinegunner")),
        (ARTILLERY, ("ballista", "catapult", "cannon", "howitzer")),
        (FLEET, ("galley", "caravel", "frigate", "battleship")),
    )
    for era, model in enumerate(models, 1)
} | {(AIRCRAFT, MODERN): "fighter", (SETTLER, 0): "settler"}
"""By kind and era. Saves hold these, so they never change."""
MODELS = {model: key for key, model in MODEL_IDS.items()}

NOWHERE = -1


class Piece(Struct, frozen=True, order=True, cache_hash=True):
    """Pieces that are alike are equal, and count as one choice. A settler's era is 0."""

    seat: int
    kind: int
    era: int
    spent: int = 0
    """Movement points used. It is cleared as soon as the piece can use no more this turn."""
    fired: bool = False
    """It has declared a shot in the Move turn now in play."""
    busy: bool = False
    """C50: this army or fleet has moved, fired, fought or been upgraded this round, so it cannot be upgraded."""
    landing: int = NOWHERE
    """C25: the region where this cargo will go ashore."""
    cargo: "tuple[Piece, ...]" = ()

    @property
    def model(self) -> str:
        return MODEL_IDS[self.kind, self.era]

    @property
    def names(self) -> UnitNames:
        return UNITS[self.model]

    @property
    def is_army(self) -> bool:
        return self.kind <= ARTILLERY

    @property
    def is_land_unit(self) -> bool:
        return self.kind <= SETTLER

    @property
    def is_battleship(self) -> bool:
        return self.kind == FLEET and self.era == MODERN

    @property
    def room(self) -> int:
        """C3: how many more land units it can carry."""
        return self.era - len(self.cargo) if self.kind == FLEET else 0

    @property
    def is_unloading(self) -> bool:
        return any(unit.landing != NOWHERE for unit in self.cargo)


def recruit(seat: int, kind: int, era: int) -> Piece:
    """A new piece of a seat that is in that era."""
    return Piece(seat, kind, 0 if kind == SETTLER else era)


def movement_points(piece: Piece, *, swift: bool) -> int:
    """C3. `swift` says that the owner has W3, which hastens its Horsemen."""
    if piece.kind <= ARTILLERY:
        return 2 if swift and piece.kind == CAVALRY and piece.era == 1 else 1
    return 2 if piece.kind == SETTLER else piece.era if piece.kind == FLEET else 3


@lru_cache(maxsize=1 << 12)
def label(piece: Piece) -> str:
    """The piece in notation: `knight`, `settler.1` once it has spent a point, `caravel+knight` with cargo."""
    marks = [piece.model]
    if piece.spent:
        marks.append(str(piece.spent))
    if piece.fired:
        marks.append("fired")
    if piece.busy and len(marks) == 1:
        marks.append("busy")
    if piece.landing != NOWHERE:
        marks.append(f"to{piece.landing}")
    return "+".join([".".join(marks), *map(label, piece.cargo)])


def model_in(text: str) -> str:
    """The model of the piece that a label stands for."""
    return text.partition("+")[0].partition(".")[0]
