"""The map as something to draw on: freehand with the pointer, or from corner to corner with the keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import KEYDOWN, Event

from game.core.geometry import Point
from game.core.text import msg
from scenes.exnovo.art.tokens import PENCIL
from scenes.exnovo.input.drawn_line import DrawnLine
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import inset, square
from scenes.kit.keys import DIRECTIONS, key_name
from scenes.kit.theme import TEAL, WHITE

STEP, FINE_STEP = 14, 2
OnFinish = Callable[[DrawnLine], object]


class DrawingInput:
    def __init__(self, map_panel: MapPanel, deselect: Callable[[], object]) -> None:
        self._map_panel, self._deselect, self._stroke = map_panel, deselect, DrawnLine(map_panel)
        self.pencil: Point = map_panel.camera.centre
        """Where the keyboard's pencil is, on the map."""
        self._corners: list[Point] = []

    def start_at(self, at: Point) -> None:
        self.pencil, self._corners = at, []
        self._map_panel.camera.reveal(at)

    def paint(self, ui: Canvas, finish: OnFinish, colour: str, weight: float, *, is_one_point: bool = False) -> None:
        """`finish` gets each finished stroke."""
        stroke, map_panel = self._stroke, self._map_panel
        pad = Control(
            "pad",
            map_panel.camera.window,
            partial(finish, stroke),
            grab=stroke.begin,
            drag=stroke.extend,
            label=msg("Drawing area"),
            role="area",
        )
        pad.drop, pad.listen = lambda *_: finish(stroke), partial(self._listen, finish, is_one_point)
        is_attended = ui.add(pad)
        if ui.input_state.dragged == "pad":
            map_panel.trace(ui, stroke.points, colour, weight)
        elif self._corners:
            map_panel.trace(ui, [*self._corners, self.pencil], colour, weight)
        if is_attended and ui.input_state.by_keyboard:
            x, y = map_panel.camera.to_screen(self.pencil)
            ui.rect(square((x, y), 15), radius=7.5, edge=WHITE, weight=4)
            ui.rect(square((x, y), 13), radius=6.5, edge=TEAL, weight=2)
            ui.art(PENCIL, square((x + 18, y - 18), 44))

    def _listen(self, finish: OnFinish, is_one_point: bool, event: Event) -> bool:
        key = key_name(event).replace("Shift+Enter", "Enter") if event.type == KEYDOWN else ""
        if way := DIRECTIONS.get(key.removeprefix("Ctrl+")):
            self._move(way, STEP if key in DIRECTIONS else FINE_STEP)
        elif key == "Space" and not is_one_point and self._corners[-1:] != [self.pencil]:
            self._corners.append(self.pencil)
        elif key == "Space" or (key == "Enter" and (self._corners or is_one_point)):
            self._stroke.points = (
                self._corners if self._corners[-1:] == [self.pencil] else [*self._corners, self.pencil]
            )
            self._corners = []
            finish(self._stroke)
        elif key == "Enter":
            self._deselect()
        elif key in ("Backspace", "Esc") and self._corners:
            del self._corners[-1 if key == "Backspace" else 0 :]
        else:
            return False
        return True

    def _move(self, way: Point, step: float) -> None:
        camera = self._map_panel.camera
        room, reach = inset(camera.board, 0.005), step / camera.scale
        x, y = self.pencil[0] + way[0] * reach, self.pencil[1] + way[1] * reach
        self.pencil = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        camera.reveal(self.pencil)
