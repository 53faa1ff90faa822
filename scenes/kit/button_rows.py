"""Buttons where large text leaves little room: they shed their keys and icons, and then take more rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, columns
from scenes.kit.keys import with_key
from scenes.kit.widgets import Action, button, button_width, in_words

GAP, HEIGHT = 5, 38
MOST_SPARE = 90


def explained(action: Action) -> Action:
    """Its tooltip has the label, the key and the second line, for a button that cannot show them all."""
    return replace(action, tip=partial(_whole_tip, action), spoken=action.name_in_words)


def _whole_tip(action: Action) -> Tip | None:
    tip = action.tip() if callable(action.tip) else action.tip
    detail = [in_words(action.detail)] if action.detail and not action.refusal else []
    title = with_key(action.label, action.key) if action.key and action.label else action.label
    return tip._replace(rows=[*detail, *tip.rows]) if tip else Tip(title, detail)


def _shed(ui: Canvas, actions: Sequence[Action], width: float) -> Sequence[Action]:
    keyless = [replace(action, shows_key=False) for action in actions]
    for form in (actions, keyless):
        if _width(ui, form) <= width:
            return form
    return [replace(action, icon=None) if action.label else action for action in keyless]


def _width(ui: Canvas, actions: Sequence[Action]) -> float:
    return sum(button_width(ui, action) - (9 if action.widest_key else 13) + GAP for action in actions) - GAP


def _lines(ui: Canvas, actions: Sequence[Action], width: float) -> list[list[Action]]:
    lines: list[list[Action]] = [[]]
    for action in _shed(ui, actions, width):
        if lines[-1] and _width(ui, [*lines[-1], action]) > width:
            lines.append([])
        lines[-1].append(action)
    return lines


def height_of_rows(ui: Canvas, actions: Sequence[Action], width: float) -> float:
    return len(_lines(ui, actions, width)) * (HEIGHT + GAP) - GAP


def paint_button_rows(
    ui: Canvas, room: Box, actions: Sequence[Action], group: str = "", *, to_right: bool = False
) -> Box:
    """From the top of `room` down, however far that is. Returns what they take."""
    lines = _lines(ui, [explained(action) if action.detail else action for action in actions], room.w)
    for number, line in enumerate(lines):
        needed = _width(ui, line)
        width = min(room.w, needed + MOST_SPARE * len(line) / (2 if to_right else 1))
        row = Box(room.right - width if to_right else room.x, room.y + number * (HEIGHT + GAP), width, HEIGHT)
        widths = [_width(ui, [action]) + (width - needed) / len(line) for action in line]
        for action, box in zip(line, columns(row, widths, GAP), strict=True):
            button(ui, box, action, group)
    return Box(room.x, room.y, room.w, len(lines) * (HEIGHT + GAP) - GAP)
