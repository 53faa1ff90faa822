"""Which drawing each cell gets. A seed fixes them all, so a field keeps its crop and a house its roof."""

from game.core.chance import mix
from game.urbes.facts.grid import CELLS, COLUMNS, ROWS
from scenes.kit.drawing import Drawing
from scenes.urbes.art import land
from scenes.urbes.art.buildings import building

_CROP_PICKS = (0, 1, 2, 0, 3, 1, 0, 4, 2, 3)


def _variant(scenery_seed: int, cell: str) -> int:
    return mix(scenery_seed, CELLS.index(cell)) >> 8


def building_on(scenery_seed: int, cell: str, kind: str, *, grounded: bool = True) -> Drawing:
    return building(kind, _variant(scenery_seed, cell), grounded=grounded)


def crop_on(scenery_seed: int, cell: str) -> Drawing:
    column, row = COLUMNS.index(cell[0]), ROWS.index(cell[1])
    return land.crop(_CROP_PICKS[(scenery_seed + column + 3 * row + column // 4) % len(_CROP_PICKS)])


def doodle_on(scenery_seed: int, cell: str) -> Drawing:
    return land.doodle((scenery_seed + 5 * CELLS.index(cell)) % land.DOODLES)


def rough_kind(cell: str) -> str:
    """The same on every sheet."""
    return "lake" if _variant(0, cell) % 2 else "crag"
