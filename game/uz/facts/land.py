"""Z3: six cells, and the three location cards that cover them."""

from functools import cache

from game.core.world import Component

CELLS = ("a1", "b1", "c1", "a2", "b2", "c2")
CARDS = (("farmhouse", "windmill"), ("barn", "lake"), ("field", "pasture"))
TILES = tuple(tile for card in CARDS for tile in card)
SHELTERS = ("barn", "farmhouse", "windmill")
FLAMMABLE = ("barn", "windmill")


def cells_apart(one: str, other: str) -> int:
    return abs(ord(one[0]) - ord(other[0])) + abs(ord(one[1]) - ord(other[1]))


class Land(Component, frozen=True, cache_hash=True):
    tiles: tuple[str, ...] = ("",) * len(CELLS)
    """In the order of CELLS. A free cell is empty."""

    @property
    def free(self) -> list[str]:
        return [cell for cell, tile in zip(CELLS, self.tiles, strict=True) if not tile]

    @property
    def unused(self) -> list[tuple[str, str]]:
        return [card for card in CARDS if card[0] not in self.tiles]

    def cell_of(self, tile: str) -> str:
        return CELLS[self.tiles.index(tile)]

    def steps(self, start: str, goal: str) -> int:
        return cells_apart(self.cell_of(start), self.cell_of(goal))

    def covered(self, tiles_by_cell: dict[str, str]) -> "Land":
        return Land(tuple(tiles_by_cell.get(cell, tile) for cell, tile in zip(CELLS, self.tiles, strict=True)))


@cache
def beside(land: Land, tile: str) -> tuple[str, ...]:
    """The laid tiles that share a side with a laid one, in alphabetical order."""
    return tuple(sorted(other for other in land.tiles if other and land.steps(tile, other) == 1))


def is_central(land: Land, tile: str) -> bool:
    """Whether it lies in the middle column, within two steps of every other."""
    return land.cell_of(tile).startswith("b")


def flooded(land: Land) -> tuple[str, ...]:
    """Z10: the lake, and then the low ground beside it. It also answers for a land that is only partly laid."""
    if "lake" not in land.tiles:
        return ()
    return ("lake", *(tile for tile in beside(land, "lake") if tile in ("field", "pasture")))
