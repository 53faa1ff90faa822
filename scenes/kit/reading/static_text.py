"""Text that belongs to no control becomes a stop for the keyboard, so that it can be read."""

from collections.abc import Callable
from functools import partial

from pygame import KEYDOWN, Event

from game.core.text import joined
from scenes.kit.controls import Control
from scenes.kit.geometry import Box
from scenes.kit.keys import key_name

WORD_GAP = 30
"""Pieces of one line that lie closer than this are read together."""
SHORT = 12
_STEPS = {"Up": -1, "Left": -1, "Down": 1, "Right": 1}


def text_stop(text: str, box: Box) -> Control:
    """The mouse goes through it. A short text, such as a number, may stand in several places."""
    name = f"text:{text}" if len(text) > SHORT else f"text:{text}:{box.x:.0f},{box.y:.0f}"
    return Control(name, box, group="text", contains=lambda _: False, label=text, role="text")


def arrange(controls: dict[str, Control], focus: Callable[[Control], object]) -> None:
    """Drops the stops that repeat a control, joins the pieces of a line, and lets the arrows read the rest in order."""
    labelled = [control.box for control in controls.values() if control.role not in ("text", "area")]
    stops: list[Control] = []
    for stop in [control for control in controls.values() if control.role == "text"]:
        if any(box.collidepoint(stop.box.center) for box in labelled):
            del controls[stop.name]
        elif stops and _continues(stops[-1].box, stop.box):
            stops[-1].label, stops[-1].box = joined([stops[-1].label, stop.label]), stops[-1].box.union(stop.box)
            del controls[stop.name]
        else:
            stops.append(stop)

    def listen(index: int, event: Event) -> bool:
        step = _STEPS.get(key_name(event), 0) if event.type == KEYDOWN else 0
        if step and 0 <= index + step < len(stops):
            focus(stops[index + step])
        return bool(step)

    for index, stop in enumerate(stops):
        stop.listen = partial(listen, index)


def _continues(line: Box, piece: Box) -> bool:
    return abs(line.centery - piece.centery) < 3 and -2 < piece.left - line.right < WORD_GAP
