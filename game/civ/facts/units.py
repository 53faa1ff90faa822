"""C1 to C3: eras, settlements and pieces, and the names by which the notation knows a piece."""

from functools import lru_cache

from msgspec import Struct

ERAS = {1: "Ancient", 2: "Medieval", 3: "Industrial", 4: "Modern"}
MODERN = 4
SIZES = {1: "Village", 2: "Town", 3: "City", 4: "Metropolis"}

CAVALRY, INFANTRY, ARTILLERY, SETTLER, FLEET, AIRCRAFT = range(6)
ARMIES = (CAVALRY, INFANTRY, ARTILLERY)
KINDS = ("cavalry", "infantry", "artillery", "settler", "fleet", "aircraft")
BEATS = {CAVALRY: INFANTRY, INFANTRY: ARTILLERY, ARTILLERY: CAVALRY}
HIT = 6
"""C18 and C29: the face on which a shot or a first strike hits."""

NAMES = {
    (kind, era): name
    for kind, names in (
        (CAVALRY, ("Horseman", "Knight", "Dragoon", "Tank")),
        (INFANTRY, ("Swordsman", "Man-at-Arms", "Musketman", "Machinegunner")),
        (ARTILLERY, ("Ballista", "Catapult", "Cannon", "Howitzer")),
        (FLEET, ("Galley", "Caravel", "Frigate", "Battleship")),
    )
    for era, name in enumerate(names, 1)
} | {(AIRCRAFT, MODERN): "Fighter", (SETTLER, 0): "Settler"}
"""By kind and era."""
MODELS = {name.lower(): model for model, name in NAMES.items()}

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
    def name(self) -> str:
        return NAMES[self.kind, self.era]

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
    marks = [piece.name.lower()]
    if piece.spent:
        marks.append(str(piece.spent))
    if piece.fired:
        marks.append("fired")
    if piece.busy and len(marks) == 1:
        marks.append("busy")
    if piece.landing != NOWHERE:
        marks.append(f"to{piece.landing}")
    return "+".join([".".join(marks), *map(label, piece.cargo)])


def name_in(text: str) -> str:
    """The name of the unit that a label stands for, or "piece" if it is no label."""
    model = MODELS.get(text.partition("+")[0].partition(".")[0])
    return NAMES[model] if model else "piece"


def plural(name: str) -> str:
    if name == "Man-at-Arms":
        return "Men-at-Arms"
    irregular = {"City": "Cities", "Metropolis": "Metropolises"}
    return irregular.get(name) or (name.removesuffix("man") + "men" if name.endswith("man") else name + "s")
