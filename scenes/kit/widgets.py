"""Buttons, switches and small signs. Each paints itself and adds its control."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.core.geometry import Point
from game.core.text import Text, joined, msg
from scenes.kit import theme
from scenes.kit.canvas import Align, Canvas
from scenes.kit.controls import Control, Role, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, columns, cut_left, cut_right, inset, square
from scenes.kit.icons import icon
from scenes.kit.keys import BUTTONS, is_for_pad, key_label
from scenes.kit.legibility import LEGIBILITY
from scenes.kit.pad.glyphs import glyph_width, paint_glyph
from scenes.kit.theme import CREAM, GOLD, INK, LABEL, MUTED, REFUSAL, SMALL, TAG, TEAL, WHITE, TextStyle

Choice = TypeVar("Choice")
Spans = Sequence[Text | Drawing]
"""Words and small pictures in a row."""
_DIMMED = "#998b76"


@dataclass(slots=True)
class Action:
    """What a button says and does."""

    name: str
    label: Text
    press: Callable[[], object]
    key: str = ""
    icon: Drawing | None = None
    detail: Text | Spans = ""
    """A second line. A disabled button shows it in red, so it should then be the reason in a few words."""
    refusal: Text = ""
    tip: Tip | Callable[[], Tip | None] | None = None
    selected: bool = False
    main: bool = False
    warns: bool = False
    other_keys: tuple[str, ...] = ()
    spoken: Text = ""
    """Its name where the label is missing or says too little. Failing both, the tooltip's title serves."""
    role: Role = "button"
    shows_key: bool = True

    @property
    def name_in_words(self) -> Text:
        return self.spoken or self.label or (self.tip.title if isinstance(self.tip, Tip) else "")

    def control(self, box: Box, group: str = "") -> Control:
        keys = (self.key, *self.other_keys, *(("End", "Shift+Enter") if self.key == "Enter" else ()))
        label = self.name_in_words
        pressed = self.press, keys, self.refusal, self.tip, group
        return Control(
            self.name,
            box,
            *pressed,
            label=label,
            role=self.role,
            value=self._value,
            is_selected=self.selected,
            is_main=self.main,
        )

    def _value(self) -> Text:
        return in_words(self.detail)

    @property
    def widest_key(self) -> str:
        """Room is kept for it, so that a button does not move with the focus."""
        return "" if not self.shows_key else "Shift+Enter" if self.key == "Enter" else self.key

    def key_shown(self, ui: Canvas) -> str:
        """Enter presses whatever has the keyboard's focus, so its owner then shows its other key."""
        elsewhere = ui.input_state.by_keyboard and ui.input_state.focused not in (self.name, None)
        return self.widest_key if elsewhere or not self.shows_key else self.key


def panel(ui: Canvas, box: Box, colour: str = theme.PANEL, radius: float = 10) -> None:
    ui.underlay(box, radius)
    ui.rect(box, theme.lighter(colour, 0.3), radius, to=colour, edge=theme.darker(colour, 0.18), grain=True)


def button_face(ui: Canvas, box: Box, action: Action, group: str = "") -> Box:
    """Adds the control and paints the blank button. Returns the face, which sinks while it is held."""
    lit = ui.add(action.control(box, group))
    if action.refusal:
        ui.rect(box, "#ddd3ba", 9)
        ui.dashed(box, "#a3947a", 8, 1)
        return box
    if action.selected:
        top, bottom, edge = "#d3eee8", "#b1ded6", TEAL
    elif action.main:
        top, bottom, edge = theme.HONEY, theme.AMBER, "#a0701f"
    else:
        top, bottom, edge = "#fffcf2", "#f0e6cd", theme.EDGE
    if lit:
        top, bottom = theme.lighter(top, 0.45), theme.lighter(bottom, 0.35)
    face = Box(box.x, box.y + (2 if ui.input_state.held == action.name else 0), box.w, box.h - 3)
    ui.rect(Box(box.x, box.y + 3, box.w, box.h - 3), theme.darker(edge, 0.15), 9)
    ui.rect(face, top, 9, to=bottom, edge=edge, weight=3 if action.selected else 1, grain=True)
    return face


def button(ui: Canvas, box: Box, action: Action, group: str = "") -> None:
    """One centred line: icon, label and key."""
    face = button_face(ui, box, action, group)
    style = LABEL.coloured("#8a7c68" if action.refusal else INK)
    _label_row(ui, inset(face, 6, 0), action, action.key_shown(ui), style, dark=False)


def bar_button(ui: Canvas, box: Box, action: Action) -> None:
    """A button for dark ground."""
    lit = ui.add(action.control(box)) and not action.refusal
    edge = GOLD if lit or action.selected else theme.LOSS if action.warns else "#57432f"
    top, bottom = (REFUSAL, theme.darker(REFUSAL)) if action.warns else ("#4a382a" if lit else "#35271d", "#2a1e17")
    key = action.key_shown(ui)

    def paint(on: Canvas) -> None:
        if action.refusal and LEGIBILITY.high_contrast:  # its words are not dimmed
            on.dashed(on.box, _DIMMED, 7)
        else:
            on.rect(on.box, top, 8, to=bottom, edge=edge)
        style = LABEL.coloured(_DIMMED if action.refusal else CREAM)
        _label_row(on, inset(on.box, 6, 0), action, key, style, dark=True)

    ui.layer(("bar button", action.label, key, action.icon, bool(action.refusal), lit, edge), box, paint, read=True)


def button_width(ui: Canvas, action: Action) -> float:
    label = ui.measure(action.label, LABEL) + 8 if action.label else 0
    cap = keycap_width(ui, action.widest_key) + 4 if action.widest_key else 0
    return label + (28 if action.icon else 0) + cap + 18


def _label_row(ui: Canvas, box: Box, action: Action, key: str, style: TextStyle, *, dark: bool) -> None:
    picture = (28 if action.label or key else 22) if action.icon else 0
    cap = keycap_width(ui, key) + (8 if action.label else 0) if key else 0
    words = min(ui.measure(action.label, style), box.w - picture - cap)
    x = box.centerx - (picture + words + cap) / 2
    if action.icon:
        ui.art(action.icon, square((x + 11, box.centery), 22), 0.4 if action.refusal else 1)
    ui.text(action.label, (x + picture, box.centery), style, width=words + 1)
    if key:
        keycap(ui, key, (x + picture + words + cap, box.centery), dark=dark, faint=bool(action.refusal))


def keycap_width(ui: Canvas, key: str) -> float:
    if is_for_pad(key):
        return glyph_width(BUTTONS[key]) if key in BUTTONS else 0
    return max(21, spans_width(ui, _key_spans(key, INK), TAG) + (4 if key.startswith("Shift+") else 10))


def _key_spans(key: str, ink: str) -> Spans:
    return [icon("shift", ink), key_label(key.removeprefix("Shift+"))] if key.startswith("Shift+") else [key_label(key)]


def keycap(ui: Canvas, key: str, right: Point, *, dark: bool = False, faint: bool = False) -> Box:
    """With a gamepad it is the sign of the key's button, or nothing."""
    if is_for_pad(key):
        return paint_glyph(ui, BUTTONS[key], right, faint=faint) if key in BUTTONS else Box(right, (0, 0))
    width = keycap_width(ui, key)
    box = Box(right[0] - width, right[1] - 11, width, 22)
    fill, edge, ink = ("#43362c", "#9c8d7a", CREAM) if dark else ("#fffdf6", "#a3947a", INK)
    ui.rect(box.move(0, 1.5), edge, 5)
    ui.rect(box, "#e6ddc8" if faint and not dark else fill, 5, edge=edge)
    ink = (_DIMMED if dark else "#8f7f69") if faint else ink
    middle = box.centerx - (2 if key.startswith("Shift+") else 0), box.centery
    spans(ui, _key_spans(key, ink), middle, TAG.coloured(ink), "centre")
    return box


def in_words(parts: Text | Spans) -> Text:
    return parts if isinstance(parts, Text) else joined(p if isinstance(p, Text) else p.meaning for p in parts)


def spans_width(ui: Canvas, parts: Text | Spans, style: TextStyle) -> float:
    items = [parts] if isinstance(parts, Text) else parts
    return sum((ui.measure(p, style) if isinstance(p, Text) else style.size * 1.25) + 3 for p in items) - 3


def spans(ui: Canvas, parts: Text | Spans, at: Point, style: TextStyle, align: Align = "left") -> Box:
    width = spans_width(ui, parts, style)
    x = left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
    for part in [parts] if isinstance(parts, Text) else parts:
        if isinstance(part, Text):
            x = ui.text(part, (x, at[1]), style).right + 3
        else:
            ui.art(part, place := square((x + style.size * 0.625, at[1]), style.size * 1.25))
            ui.caption(part.meaning, place)
            x += style.size * 1.25 + 3
    return Box(left, at[1] - style.size / 2, width, style.size)


def pill(
    ui: Canvas, parts: Text | Spans, at: Point, fill: str = TEAL, ink: str = WHITE, align: Align = "centre"
) -> Box:
    width = spans_width(ui, parts, TAG) + 18
    box = around((at[0] + width * {"left": 0.5, "centre": 0, "right": -0.5}[align], at[1]), width, 24)
    ui.rect(box, fill, 12, edge="#fffaf0c0")
    spans(ui, parts, box.center, TAG.coloured(ink), "centre")
    return box


def progress_bar(ui: Canvas, box: Box, share: float, colour: str) -> None:
    ui.rect(box, "#cfc3a8", box.h / 2)
    if share > 0:
        done = Box(box.x, box.y, max(box.h, box.w * min(1, share)), box.h)
        ui.rect(done, theme.lighter(colour, 0.15), box.h / 2, to=colour)


def choices(
    ui: Canvas,
    name: str,
    box: Box,
    labels: Mapping[Choice, Text],
    chosen: object,
    pick: Callable[[Choice], object],
    *,
    title: Text,
) -> None:
    """A row of which one is selected. Each is the control `name:value`. `title` says what is chosen."""
    widths = [ui.measure(label, LABEL) + 20 for label in labels.values()]
    for choice, part in zip(choice_actions(name, labels, chosen, pick, title), columns(box, widths, 5), strict=True):
        button(ui, part, choice, name)


def choice_actions(
    name: str, labels: Mapping[Choice, Text], chosen: object, pick: Callable[[Choice], object], title: Text
) -> list[Action]:
    actions = []
    for value, label in labels.items():
        actions.append(Action(f"{name}:{value}", label, partial(pick, value), selected=value == chosen, role="choice"))
        actions[-1].spoken = joined([title, label], ": ")
    return actions


def switch(ui: Canvas, name: str, box: Box, on: bool, turn: Callable[[bool], object], *, title: Text) -> None:
    choices(ui, name, box, {False: msg("Off"), True: msg("On")}, on, turn, title=title)


def stepper(
    ui: Canvas,
    name: str,
    box: Box,
    shown: Text,
    step: Callable[[int], object],
    ends: tuple[bool, bool],
    *,
    title: Text,
) -> None:
    """Minus, the value, plus. `ends` says whether it is at its lowest, and whether at its highest."""
    less, rest = cut_left(box, box.h + 2)
    more, middle = cut_right(rest, box.h + 2)
    ui.text(shown, middle.center, LABEL, "centre", middle.w)
    buttons = (
        (less, -1, "minus", msg("Less"), msg("This is the lowest.") if ends[0] else ""),
        (more, 1, "plus", msg("More"), msg("This is the highest.") if ends[1] else ""),
    )
    for part, way, sign, label, refusal in buttons:
        action = Action(f"{name}:{sign}", "", partial(step, way), icon=icon(sign), refusal=refusal)
        action.spoken = joined([title, label], ": ")
        button(ui, part, action, name)
        control = ui.controls[action.name]
        control.wheel, control.value = lambda turn, _: step(1 if turn > 0 else -1), shown
        control.step = step


def setting_row(ui: Canvas, box: Box, label: Text, explanation: Text, control_width: float) -> Box:
    """A label with its explanation beneath. Returns the room at the right for its control."""
    place, words = cut_right(box, control_width, 12)
    ui.text(label, (words.x, words.y + 12), LABEL, width=words.w)
    ui.paragraph(explanation, Box(words.x, words.y + 23, words.w, words.h - 23), SMALL)
    return Box(place.x, place.y + 3, place.w, 38)


def detail_style(action: Action) -> TextStyle:
    return SMALL.coloured(REFUSAL if action.refusal else INK if action.main else MUTED)
