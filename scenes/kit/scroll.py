"""A region that scrolls by wheel, by its bar and by keyboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pygame import KEYDOWN, Event

from game.core.geometry import Point
from game.core.text import Text, percent
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box
from scenes.kit.keys import key_name

BAR = 14


class Scroll:
    def __init__(self, name: str, label: Text) -> None:
        self.name, self._label = name, label
        self.offset = 0.0
        """It may be set beyond either end, and is brought back at the next painting."""

    @contextmanager
    def region(self, ui: Canvas, box: Box, height: float) -> Iterator[Box]:
        """Yields the box of the whole content, which leaves BAR free at the right."""
        most = max(0.0, height - box.h)
        self.offset = min(max(self.offset, 0), most)
        ui.add(
            Control(
                self.name,
                box,
                focusable=False,
                wheel=lambda turn, _: self._by(-60 * turn),
                label=self._label,
                role="area",
            )
        )
        before = set(ui.controls)
        with ui.clipped(box):
            yield Box(box.x, box.y - self.offset, box.w - BAR, height)
        for name in ui.controls.keys() - before:
            control = ui.controls[name]
            control.reveal = partial(self._show, control.box.move(0, self.offset - box.y), box.h)
            if most:
                control.wheel = None  # the wheel scrolls, and must not also turn a value that passes under it
        if most:
            self._paint_bar(ui, Box(box.right - BAR + 2, box.y, BAR - 2, box.h), height)

    def _paint_bar(self, ui: Canvas, track: Box, height: float) -> None:
        length = max(28, track.h * track.h / height)

        def jump(point: Point, _: Point = (0, 0)) -> None:
            self.offset = (point[1] - track.y - length / 2) / max(1, track.h - length) * (height - track.h)

        def listen(event: Event) -> bool:
            steps = {
                "Up": -60,
                "Down": 60,
                "PageUp": 40 - track.h,
                "PageDown": track.h - 40,
                "Home": -height,
                "End": height,
            }
            step = steps.get(key_name(event), 0) if event.type == KEYDOWN else 0
            self._by(step)
            return bool(step)

        lit = ui.add(
            Control(
                f"{self.name}:bar",
                track,
                grab=jump,
                drag=jump,
                listen=listen,
                label=self._label,
                role="slider",
                value=percent(round(self.offset / (height - track.h), 2)),
            )
        )
        top = track.y + (track.h - length) * self.offset / (height - track.h)
        ui.rect(Box(track.x + 3, track.y, 7, track.h), "#00000018", 3.5)
        ui.rect(Box(track.x + 3, top, 7, length), "#6f5f4b" if lit else "#9b8a6f", 3.5)

    def _by(self, distance: float) -> None:
        self.offset += distance

    def _show(self, inner: Box, visible: float) -> None:
        self.offset = min(max(self.offset, inner.bottom + 8 - visible), inner.top - 8)
