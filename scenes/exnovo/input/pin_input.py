"""Inns, shops, people and a game master's own pins and labels on the map, to point at, open and drag."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.geometry import Point
from game.exnovo.atlas.pins import is_indoors, pin_spots
from game.exnovo.queries.edits import revised
from game.exnovo.story.city import Pin
from game.exnovo.story.notes import stored
from scenes.exnovo.art.icons import pin_icon
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.exnovo.tooltips import about_pin
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.theme import HAND, TEAL
from scenes.table.board import BoardHost

SIDE = 21
_LABEL = HAND.sized(22)
_CLOSE = 1.4
"""From this zoom on there is room for people as well."""


class PinInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, edit: Callable[[str], object]) -> None:
        self._host, self._map_panel, self._edit = host, map_panel, edit
        self._placed: object = None
        self._spots: dict[str, Point] = {}

    def spots(self, pins: Sequence[Pin]) -> dict[str, Point]:
        if self._placed != (placed := (self._map_panel.city_map, pins)):
            self._placed, self._spots = placed, pin_spots(*placed)
        return self._spots

    def paint(self, ui: Canvas, pins: Sequence[Pin], *, is_editing: bool, can_point: bool, lit: str) -> None:
        """The pin that is `lit` is shown at any zoom."""
        camera, spots = self._map_panel.camera, self.spots(pins) if pins else {}
        lit = next((pin.at for pin in pins if pin.key == lit and is_indoors(pin)), lit)
        for pin in pins:
            is_minor = pin.kind == "person" and not (pin.added or is_editing or pin.key == lit or camera.zoom >= _CLOSE)
            if pin.key not in spots or is_indoors(pin) or is_minor:
                continue
            at = ui.input_state.pointer if ui.input_state.dragged == pin.key else camera.to_screen(spots[pin.key])
            box = around(at, ui.measure(pin.name, _LABEL) + 10, 26) if pin.kind == "label" else square(at, SIDE)
            if (can_point and ui.add(self._control(pin, box, is_editing))) or pin.key == lit:
                ui.rect(inset(box, -5), "#fffdf4a0", 15, edge=TEAL, weight=3)
            if pin.kind == "label":
                ui.text(pin.name, at, _LABEL, "centre", halo="#fbf3dc")
            else:
                ui.art(pin_icon(pin.kind), box)

    def _control(self, pin: Pin, box: Box, is_editing: bool) -> Control:
        edit = partial(self._edit, pin.key) if self._host.is_live else None
        control = Control(pin.key, box, edit, tip=partial(about_pin, pin), group="map", label=pin.name, role="piece")
        control.value, control.focusable = pin.role, is_editing
        control.reveal = partial(self._map_panel.camera.reveal, self._spots[pin.key])
        if is_editing:
            control.drop = partial(self._move, pin.key)
        return control

    def _move(self, key: str, _: str | None, at: Point) -> None:
        camera = self._map_panel.camera
        if camera.window.collidepoint(at):
            spot = stored([camera.to_board(at)])[0]
            self._host.annotate(revised(self._host.view.wording_context, {f"spot:{key}": spot}))
