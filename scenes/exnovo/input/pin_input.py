"""Inns, shops, people and a game master's own pins and labels on the map, to point at, open and drag."""

from collections.abc import Callable, Sequence
from functools import partial
from math import tau

from game.core.geometry import Point, polar
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.pins import is_indoors, pin_spots
from game.exnovo.queries.edits import revised
from game.exnovo.story.city import Pin
from game.exnovo.story.notes import stored
from scenes.exnovo.art.icons import pin_icon
from scenes.exnovo.panels.map_labels import on_screen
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
_STEPS = [polar((0, 0), reach, tau * turn / 12) for reach in range(4, 2 * SIDE, 4) for turn in range(12)]
"""Where a pin may go to leave a name legible, the nearest first."""
_STEEP = 20
"""Degrees. The box around a name that slants more is mostly empty."""


class PinInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, edit: Callable[[str], object]) -> None:
        self._host, self._map_panel, self._edit = host, map_panel, edit
        self._placed: object = None
        self._spots: dict[str, Point] = {}
        self._cleared: object = None
        self._shown: dict[str, Point] = {}

    def spots(self, pins: Sequence[Pin]) -> dict[str, Point]:
        if self._placed != (placed := (self._map_panel.city_map, pins)):
            self._placed, self._spots = placed, pin_spots(*placed)
        return self._spots

    def _shown_spots(self, pins: Sequence[Pin]) -> dict[str, Point]:
        """Names and pins are larger on the screen than in print, so a pin steps aside unless it was put there."""
        panel, spots = self._map_panel, self.spots(pins)
        if self._cleared == (cleared := (spots, panel.lettering, panel.camera.scale)):
            return self._shown
        self._cleared, self._shown = cleared, dict(spots)
        taken = [on_screen(label.box, panel.camera) for label in panel.lettering if abs(label.angle) < _STEEP]
        marked = [pin for pin in pins if pin.key in spots and not is_indoors(pin)]
        boxes = {pin.key: square(panel.camera.to_screen(spots[pin.key]), SIDE - 2) for pin in marked}
        # People come last, since they are not always shown.
        for pin in sorted(marked, key=lambda p: (not p.spot, p.kind == "person", boxes[p.key].collidelist(taken) >= 0)):
            box = boxes[pin.key]
            if not pin.spot and box.collidelist(taken) >= 0:
                box = self._aside(box, taken)
                self._shown[pin.key] = panel.camera.to_board(box.center)
            taken.append(box)
        return self._shown

    def _aside(self, box: Box, taken: list[Box]) -> Box:
        """In the same district if there is room, or else at least on dry land."""
        city_map, camera = self._map_panel.city_map, self._map_panel.camera

        def ground(place: Box) -> tuple[bool, str]:
            at = in_units(camera.to_board(place.center))
            owner = city_map.sites.owners.get(city_map.plots.at(at).key)
            return city_map.page.holds(at) and not city_map.land.obstacle(at), owner.key if owner else ""

        near, home = inset(box, -2 * SIDE).collideobjectsall(taken), ground(box)
        free = [place for place in map(box.move, _STEPS) if place.collidelist(near) < 0]
        at_home = next((place for place in free if ground(place) == home), None)
        return at_home or next((place for place in free if ground(place)[0]), box)

    def paint(self, ui: Canvas, pins: Sequence[Pin], *, is_editing: bool, can_point: bool, lit: str) -> None:
        """The pin that is `lit` is shown at any zoom."""
        camera, spots = self._map_panel.camera, self._shown_spots(pins) if pins else {}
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
        control.reveal = partial(self._map_panel.camera.reveal, self._shown[pin.key])
        if is_editing:
            control.drop = partial(self._move, pin.key)
        return control

    def _move(self, key: str, _: str | None, at: Point) -> None:
        camera = self._map_panel.camera
        if camera.window.collidepoint(at):
            spot = stored([camera.to_board(at)])[0]
            self._host.annotate(revised(self._host.view.wording_context, {f"spot:{key}": spot}))
