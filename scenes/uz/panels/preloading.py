"""Drawing slow pictures out of sight beforehand, so that no animation stutters at their first use."""

from functools import partial

from game.core.world import World
from game.uz.components import FARMERS
from game.uz.facts.goods import SOURCES
from game.uz.facts.land import TILES, Land
from game.uz.queries.farm import tile_status
from scenes.kit.canvas import Canvas
from scenes.uz.panels import marks, pieces, tiles
from scenes.uz.panels.farm_geometry import FarmGeometry


def preload(ui: Canvas, geometry: FarmGeometry, world: World) -> None:
    """The tiles while the land is being laid, and then the pieces."""
    if world.the(Land).free:
        preload_tiles(ui, geometry, world, 1)
    else:
        ui.preload(("uz pieces", geometry.area.size), partial(_paint_pieces, geometry))


def preload_tiles(ui: Canvas, geometry: FarmGeometry, world: World, share: float) -> None:
    """That share of the tiles, in that world's weather. Two new ones are too slow for one frame."""
    cell = geometry.cells["b2"]
    for tile in TILES[: int(share * len(TILES))]:
        key = "uz tile", tile, cell.size, tile_status(world, tile)
        ui.preload(key, partial(tiles.paint_tile, cell=cell, world=world, tile=tile))


def _paint_pieces(geometry: FarmGeometry, ui: Canvas) -> None:
    marks.outline(ui, geometry.cells["b2"])
    for number in FARMERS:
        for name in SOURCES:
            pieces.paint_tokens(ui, geometry.tokens("farmhouse", number, 1)[0], name, 1, number)
