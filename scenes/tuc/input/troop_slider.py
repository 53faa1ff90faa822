"""The slider and the step buttons with which the order card sets a number of troops."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.geometry import Point
from game.core.text import Text, msg
from game.tuc.facts.names import troop_count
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, around, cut_left, cut_right, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import BODY, LABEL, TEAL, WHITE
from scenes.kit.widgets import Action, button, progress_bar

_SHORTCUTS = (
    ("PageDown", -10, msg("Send ten troops fewer")),
    ("PageUp", 10, msg("Send ten troops more")),
    ("=", 1, msg("Send one troop more")),
)


class TroopSetting(NamedTuple):
    name: str
    value: int
    put: Callable[[int], object]
    keys: tuple[str, str]
    """For fewer and for more, as are `spoken`."""
    spoken: tuple[Text, Text]


def paint_slider(setting: TroopSetting, label: Text, span: range, ui: Canvas, box: Box) -> None:
    name, value, put, _, _ = setting
    words, rest = cut_left(inset(box, 0, 3), 138)
    less, rest = cut_left(rest, 36, 12)
    more, rail = cut_right(rest, 36, 12)
    shown = msg("{number} of {count}", number=value, count=span[-1])
    number = ui.text(shown, (words.right - 7, words.centery), LABEL, "right", 72)
    ui.text(label, words.midleft, BODY, width=number.x - words.x - 3)

    def slide(pointer: Point, *_: Point) -> None:
        put(round(span[0] + (len(span) - 1) * (pointer[0] - rail.x) / rail.w))

    ui.add(
        Control(
            name, inset(rail, -10, 0), focusable=False, grab=slide, drag=slide, label=label, role="slider", value=shown
        )
    )
    share = (value - span[0]) / (len(span) - 1) if len(span) > 1 else 1
    progress_bar(ui, around(rail.center, rail.w, 8), share, TEAL)
    ui.rect(square((rail.x + rail.w * share, rail.centery), 19), WHITE, 9.5, edge=TEAL, weight=2.5)
    paint_steps(ui, setting, [less, more])
    for key, change, spoken in _SHORTCUTS:
        press = partial(put, value + change)
        ui.add(Control(f"{name}:{key}", Box(), press, (key,), focusable=False, label=spoken, role="shortcut"))


def paint_steps(ui: Canvas, setting: TroopSetting, boxes: list[Box]) -> None:
    name, value, put, keys, labels = setting
    for box, sign, change, key, spoken in zip(boxes, ("minus", "plus"), (-1, 1), keys, labels, strict=True):
        press = partial(put, value + change)
        button(ui, box, Action(f"{name}:{sign}", "", press, icon=icon(sign), other_keys=(key,), spoken=spoken), "order")
        control = ui.controls[f"{name}:{sign}"]
        control.value = troop_count(value)
        control.wheel = lambda turn, _: put(value + (5 if turn > 0 else -5))
