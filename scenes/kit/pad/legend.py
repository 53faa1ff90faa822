"""The strip along the bottom that says what each button would do now."""

from collections.abc import Iterator
from typing import get_args

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.focus import groups
from scenes.kit.geometry import LEAST_SIZE, Box
from scenes.kit.pad import targets, wording
from scenes.kit.pad.device import Button, pad_in_use
from scenes.kit.pad.glyphs import glyph_width, paint_glyph
from scenes.kit.theme import BAR, BODY, CREAM

HEIGHT, GAP = 34, 22
_WORDS = BODY.coloured(CREAM)
Entry = tuple[tuple[Button, ...], Text]


def entries(controls: targets.Controls, focused: Control | None, *, can_go_back: bool) -> Iterator[Entry]:
    """The most needed first."""
    yield ("A",), wording.TYPE if focused and focused.text_field else wording.CHOOSE
    own: dict[Text, tuple[Button, ...]] = {}
    for button in get_args(Button):
        if control := targets.keyed(controls, f"Pad+{button}"):
            own[control.label] = (*own.get(control.label, ()), button)
    if own:
        yield from ((buttons, label) for label, buttons in own.items())
        return
    if (main := targets.main_control(controls)) and not main.refusal:
        yield ("X",), main.label
    if can_go_back:
        yield ("B",), wording.BACK
    if targets.listed(controls):
        yield ("Y",), wording.ACTIONS
    if len(groups(controls.values())) > 1:
        yield ("LB", "RB"), wording.GROUPS
    if turned := targets.turned(controls, focused):
        yield ("LT", "RT"), turned.wheel_label or wording.AMOUNT
    if area := targets.slid(controls, focused):
        yield ("RS",), wording.PAN if area.pan else wording.SCROLL
    if undo := targets.keyed(controls, "Z"):
        yield ("View",), undo.label
    if menu := controls.get("menu"):
        yield ("Start",), menu.label


def above_legend(ui: Canvas) -> Canvas:
    """Takes the strip from the canvas, if a pad is in use and the scenes can spare the room or scroll anyway."""
    if pad_in_use() and (ui.is_compact or ui.box.h - HEIGHT >= LEAST_SIZE[1]):
        ui.box.h -= HEIGHT
        ui.has_legend = True
    return ui


def paint_legend(ui: Canvas, controls: targets.Controls, *, can_go_back: bool) -> None:
    """Under the canvas's box. What does not fit is left out."""
    if not ui.has_legend:
        return
    strip = Box(0, ui.box.bottom, ui.box.w, HEIGHT + 1)
    ui.rect(strip, BAR)
    ui.rect(Box(0, strip.y, strip.w, 1), "#8a6535")
    x, y = 16.0, strip.y + HEIGHT / 2
    for buttons, words in entries(controls, controls.get(ui.input_state.focused or ""), can_go_back=can_go_back):
        if x + sum(glyph_width(button) + 3 for button in buttons) + ui.measure(words, _WORDS) > strip.right - 12:
            break
        for button in buttons:
            x = paint_glyph(ui, button, (x + glyph_width(button), y)).right + 3
        x = ui.text(words, (x + 4, y), _WORDS).right + GAP
