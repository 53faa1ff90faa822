"""X6: the lines that cut the sheet into regions."""

from functools import partial
from math import dist

from game.core.geometry import Point
from game.core.text import msg
from game.exnovo.components import Land
from game.exnovo.facts.regions import RIM
from game.exnovo.moves import Cut
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import square
from scenes.kit.theme import TEAL, WHITE
from scenes.table.board import BoardHost


class LineInput:
    """Drag from one rim point to another, or click both."""

    def __init__(self, host: BoardHost, map_panel: MapPanel) -> None:
        self._host, self._map_panel = host, map_panel
        self.start = 0

    def paint(self, ui: Canvas) -> None:
        map_panel, view, lit = self._map_panel, self._host.view, 0
        for start, end in view.world.the(Land).cuts:
            map_panel.trace(ui, (RIM[start - 1], RIM[end - 1]), "#6b5234", 2)
        for number, point in enumerate(RIM, 1) if view.can_move else ():
            box = square(map_panel.camera.to_screen(point), 44)
            control = Control(
                f"rim:{number}",
                box,
                partial(self._click, number),
                group="map",
                label=msg("Rim point {number}", number=number),
                role="place",
            )
            control.is_selected = number == self.start
            control.drop, control.reveal = partial(self._drop, number), partial(map_panel.camera.reveal, point)
            lit = number if ui.add(control) else lit
            is_open = not self.start or Cut(*sorted((self.start, number))) in view.legal
            side = 28 if number in (lit, self.start) else 20
            ui.rect(
                square(box.center, side),
                TEAL if is_open or number == self.start else "#b3a07c",
                side / 2,
                edge=WHITE,
                weight=2,
            )
        dragged = ui.input_state.dragged or ""
        start = int(dragged[4:]) if dragged.startswith("rim:") else self.start
        if start and (lit or dragged):
            map_panel.trace(
                ui, (RIM[start - 1], RIM[lit - 1] if lit else map_panel.camera.to_board(ui.input_state.pointer))
            )

    def _click(self, number: int) -> None:
        start, self.start = self.start, 0 if self.start else number
        if start not in (0, number):
            self._host.play(Cut(*sorted((start, number))))

    def _drop(self, start: int, _: str | None, at: Point) -> None:
        point = self._map_panel.camera.to_board(at)
        self.start = start
        self._click(1 + min(range(len(RIM)), key=lambda n: dist(RIM[n], point)))
