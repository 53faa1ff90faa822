"""A region that scrolls by wheel, by its bar and by keyboard."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import KEYDOWN, Event

from game.core.geometry import Point
from game.core.text import Text, percent
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box
from scenes.kit.keys import key_name
from scenes.kit.theme import CREAM, GOLD

BAR, STEP = 14, 60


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
                wheel=partial(self._turn, most),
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
            track = Box(box.right - BAR + 2, box.y, BAR - 2, box.h)
            paint_scroll_bar(
                ui, f"{self.name}:bar", self._label, track, height, self.offset, partial(setattr, self, "offset")
            )

    def _turn(self, most: float, turn: float, _: Point) -> bool:
        """Returns whether it moved."""
        before, self.offset = self.offset, min(max(self.offset - STEP * turn, 0), most)
        return self.offset != before

    def _show(self, inner: Box, visible: float) -> None:
        self.offset = min(max(self.offset, inner.bottom + 8 - visible), inner.top - 8)


def paint_scroll_bar(
    ui: Canvas,
    name: str,
    label: Text,
    track: Box,
    whole: float,
    offset: float,
    put: Callable[[float], object],
    *,
    dark: bool = False,
) -> None:
    """Along the track's longer side, for content of the length `whole`. `put` may get an offset beyond the ends."""
    axis = int(track.h > track.w)
    start, room = track.topleft[axis], track.size[axis]
    length = max(28, room * room / whole)
    back, on = ("Up", "Down") if axis else ("Left", "Right")
    steps = {back: -STEP, on: STEP, "PageUp": 40 - room, "PageDown": room - 40, "Home": -whole, "End": whole}

    def jump(point: Point, _: Point = (0, 0)) -> None:
        put((point[axis] - start - length / 2) / max(1, room - length) * (whole - room))

    def listen(event: Event) -> bool:
        if step := steps.get(key_name(event), 0) if event.type == KEYDOWN else 0:
            put(offset + step)
        return bool(step)

    def part(begin: float, extent: float) -> Box:
        return Box(track.x + 3, begin, 7, extent) if axis else Box(begin, track.y + 3, extent, 7)

    share = offset / (whole - room)
    value = percent(round(share, 2))
    lit = ui.add(Control(name, track, grab=jump, drag=jump, listen=listen, label=label, role="slider", value=value))
    groove, usual, bright = ("#00000070", GOLD, CREAM) if dark else ("#00000018", "#9b8a6f", "#6f5f4b")
    ui.rect(part(start, room), groove, 3.5)
    ui.rect(part(start + (room - length) * share, length), bright if lit else usual, 3.5)
