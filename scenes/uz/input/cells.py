"""The controls of the six cells, which refuse every click until the phase's input gives them a use."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, joined, listed, msg
from game.session.player_view import PlayerView
from game.uz.components import Farmer, Piles
from game.uz.facts.land import CELLS, Land, beside
from game.uz.facts.names import TILE_NAMES, listed_goods
from game.uz.wording import GET_LABELS, farmer_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.theme import FADED, HAND
from scenes.kit.widgets import keycap
from scenes.uz import tooltips
from scenes.uz.panels import tiles
from scenes.uz.panels.farm_geometry import FarmGeometry


def add_cells(ui: Canvas, geometry: FarmGeometry, view: PlayerView, refuse: Callable[[], object]) -> None:
    """Adds `cell:CELL` or `tile:TILE` for each, and `offer:GOOD` for each exchange."""
    for key, (cell, tile) in enumerate(zip(CELLS, geometry.land.tiles, strict=True), 1):
        box = ui.places[f"cell:{cell}"] = geometry.cells[cell]
        if not tile:
            ui.rect(box, "#140a0438", 12)
            ui.dashed(box, FADED, 12)
            ui.text(cell, box.center, HAND.sized(44).coloured("#a98f68"), "centre")
            ui.add(Control(f"cell:{cell}", box, refuse, group="farm", label=cell, role="place", value=msg("Empty")))
            continue
        keys, tip = () if view.step == "layout" else (str(key),), partial(tooltips.about_tile, view.world, tile)
        name, value = TILE_NAMES[tile].label, partial(_contents, view, tile)
        ui.add(Control(f"tile:{tile}", box, refuse, keys, tip=tip, group="farm", label=name, role="place", value=value))
        if keys and view.can_move and ui.input_state.by_keyboard:
            keycap(ui, keys[0], (box.x + 25, box.y + 14))
        for good, strip in tiles.offer_boxes(box, tile).items():
            through = None if view.step == "farm" and view.can_move else lambda _: False
            ui.add(Control(f"offer:{good}", strip, focusable=False, contains=through, label=GET_LABELS[good]))


def _contents(view: PlayerView, tile: str) -> Text:
    """Any closure, the farmers and the pile."""
    world = view.world
    parts = [tiles.closure_label(world, tile)]
    parts += [farmer_name(view.wording_context, number) for number, f in world.all(Farmer).items() if f.at == tile]
    if goods := dict(world.the(Piles).on).get(tile):
        parts.append(msg("Dropped there: {goods}.", goods=listed_goods(goods)))
    neighbours = [TILE_NAMES[other].proper for other in beside(world.the(Land), tile)]
    return joined([*parts, msg("next to {places}", places=listed(neighbours)) if neighbours else ""], ", ")
