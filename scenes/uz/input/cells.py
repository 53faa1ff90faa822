"""The controls of the six cells, which refuse every click until the phase's input gives them a use."""

from collections.abc import Callable
from functools import partial

from game.session.player_view import PlayerView
from game.uz.facts.land import CELLS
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
            ui.add(Control(f"cell:{cell}", box, refuse, group="farm"))
            continue
        keys, tip = (str(key),) * (view.step != "layout"), partial(tooltips.about_tile, view.world, tile)
        ui.add(Control(f"tile:{tile}", box, refuse, keys, tip=tip, group="farm"))
        if keys and view.can_move and ui.input_state.by_keyboard:
            keycap(ui, keys[0], (box.x + 25, box.y + 14))
        for good, strip in tiles.offer_boxes(box, tile).items():
            through = None if view.step == "farm" and view.can_move else lambda _: False
            ui.add(Control(f"offer:{good}", strip, focusable=False, contains=through))
