"""Drawing slow pictures out of sight beforehand, so that no animation stutters at their first use."""

from functools import partial

from game.core.world import World
from game.uz.components import FARMERS, Day, Fires
from game.uz.facts.goods import SOURCES
from game.uz.facts.land import TILES, Land
from scenes.kit.canvas import Canvas
from scenes.uz.panels import marks, pieces, tiles
from scenes.uz.panels.farm_geometry import FarmGeometry


def preload(ui: Canvas, geometry: FarmGeometry, world: World) -> None:
    """Given the world after a disaster, it draws the new weather before the show and not in its midst."""
    day, size = world.the(Day), geometry.area.size
    ui.preload(("uz tiles", size, day.card, day.closed, world.the(Fires)), partial(_paint_tiles, geometry, world))
    if not world.the(Land).free:
        ui.preload(("uz pieces", size), partial(_paint_pieces, geometry))


def _paint_tiles(geometry: FarmGeometry, world: World, ui: Canvas) -> None:
    for tile in TILES:
        tiles.paint_tile(ui, geometry.cells["b2"], world, tile)


def _paint_pieces(geometry: FarmGeometry, ui: Canvas) -> None:
    marks.outline(ui, geometry.cells["b2"])
    for number in FARMERS:
        for name in SOURCES:
            pieces.paint_tokens(ui, geometry.tokens("farmhouse", number, 1)[0], name, 1, number)
