"""The panel under the board: the prompt, and a button for each thing that can be done."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.core.text import Text
from scenes.kit import button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, columns, cut_left, cut_top, inset, square
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import BODY, INK, LABEL, PROMPT, SMALL, TextStyle
from scenes.kit.widgets import Action, button_face, detail_style, keycap, keycap_width, panel, spans, spans_width
from scenes.table.board import Prompt

GAP, WIDEST, HEIGHT = 6, 300, 66
_HELP, LINE = BODY.sized(20), 22
"""Of a prompt that wraps."""
ROOMY = 520
"""A lower window has no room for buttons of two lines."""
STEP = 12  # widths go in steps, so that a changed number seldom moves the buttons
_DETAIL_ROOM = 84  # kept free, so that buttons stay put when a price gives way to a refusal


def paint_prompt(ui: Canvas, box: Box, prompt: Prompt) -> Box:
    """Paints the panel and its sentence. Returns the room for buttons."""
    panel(ui, box, "#ece4d3")
    if ui.is_compact:
        line = _paint_wrapped(ui, inset(box, 6, 3), prompt)
        rest = Box(line.x, line.bottom + 3, line.w, button_rows.HEIGHT)
    else:
        line, rest = cut_top(inset(box, 10, 6), 34, 2)
        _paint_sentence(ui, line, prompt)
    ui.places["prompt"], ui.places["buttons"] = line, rest
    ui.announce(Order.PROMPT, prompt.lead, prompt.help)
    ui.art(emblem(prompt.seat), square((line.x + 17, line.centery), 27))
    return rest


def _paint_wrapped(ui: Canvas, room: Box, prompt: Prompt) -> Box:
    """The help goes under the lead, and either may take more lines. Returns what they take."""
    words = cut_left(room, 39)[1]
    lead, advice = (_fitted(ui, text, style, words.w) for text, style in ((prompt.lead, PROMPT), (prompt.help, _HELP)))
    whole = Box(room.topleft, (room.w, max(LINE * (len(lead[0]) + len(advice[0])), 2 * LINE)))
    y = whole.centery - LINE * (len(lead[0]) + len(advice[0])) / 2
    for text, (lines, style) in ((prompt.lead, lead), (prompt.help, advice)):
        ui.caption(text, Box(words.x, y, words.w, LINE * len(lines)))
        with ui.unspoken():
            for number, line in enumerate(lines):
                ui.text(line, (words.x, y + LINE * (number + 0.5)), style)
        y += LINE * len(lines)
    return whole


def _fitted(ui: Canvas, text: Text, style: TextStyle, width: float) -> tuple[Sequence[str], TextStyle]:
    """Up to three sizes smaller, if that saves a line."""
    styles = (style.sized(style.size - less) for less in range(4))
    return min(((ui.wrap(text, each, width) if text else (), each) for each in styles), key=lambda way: len(way[0]))


def _paint_sentence(ui: Canvas, line: Box, prompt: Prompt) -> None:
    left, size = line.x + 39, PROMPT.size

    def needed() -> float:
        return ui.measure(prompt.lead, PROMPT.sized(size)) + 10 + ui.measure(prompt.help, BODY.sized(size - 1))

    while size > 16 and needed() > line.right - left:
        size -= 1
    if needed() > line.right - left and prompt.help:
        ui.text(prompt.lead, (left, line.y + 8), PROMPT.sized(17), width=line.right - left)
        ui.text(prompt.help, (left, line.y + 26), BODY.sized(15), width=line.right - left)
    else:
        lead = ui.text(prompt.lead, (left, line.centery), PROMPT.sized(size), width=line.right - left)
        ui.text(prompt.help, (lead.right + 10, line.centery), BODY.sized(size - 1))


class Fit(NamedTuple):
    picture: float
    size: float
    wraps: bool = False
    """Whether a detail may take two lines."""


_FITS = (Fit(46, 18), Fit(42, 17), Fit(36, 17), Fit(28, 16), Fit(26, 16, True), Fit(0, 16, True))


def _looks(ui: Canvas, action: Action) -> Hashable:
    detail = action.detail if isinstance(action.detail, Text) else tuple(action.detail)
    return action.label, action.key_shown(ui), action.icon, detail, bool(action.refusal), action.main


def paint_actions(ui: Canvas, row: Box, actions: Sequence[Action]) -> None:
    """In a narrow window the icons shrink, then the details wrap, and last the icons give way.

    With large text they may have only one line each, and then `places["buttons"]` says how many rows they took.
    """
    room = row.w - GAP * (len(actions) - 1)
    details = [spans_width(ui, action.detail, SMALL) for action in actions]
    for fit in _FITS:
        needs = [_needed(ui, action, detail, fit) for action, detail in zip(actions, details, strict=True)]
        if sum(needs) <= room:
            break
    if ui.is_compact:
        if fit.wraps or ui.box.h < ROOMY:
            ui.places["buttons"] = button_rows.paint_button_rows(ui, row, actions, "actions")
            return
        row = ui.places["buttons"] = Box(row.topleft, (row.w, HEIGHT))
    spare = max(0, room - sum(needs)) / max(1, len(needs))
    widths = [need + spare if len(needs) > 3 else max(need, min(WIDEST, need + spare)) for need in needs]
    share = room / max(1, len(needs))
    equal = share if len(needs) > 3 else min(WIDEST, share)
    if all(need <= equal for need in needs):  # equal buttons stay put when their words change
        widths = [equal] * len(needs)
    used = Box(row.x, row.y, min(row.w, sum(widths) + row.w - room), row.h)
    for action, box in zip(actions, columns(used, widths, GAP), strict=True):
        _paint_action(ui, box, action, fit.picture if action.icon else 0, fit.size)


def _needed(ui: Canvas, action: Action, detail: float, fit: Fit) -> float:
    head = ui.measure(action.label, LABEL.sized(fit.size)) + (
        keycap_width(ui, action.widest_key) + 5 if action.key else 0
    )
    has_picture = bool(fit.picture and action.icon)
    if fit.wraps and isinstance(action.detail, Text):
        detail *= 0.7
    elif has_picture and action.detail and not fit.wraps:
        head = max(head, _DETAIL_ROOM)
    need = max(head + (fit.picture + 12 if has_picture else 14), detail + 14)
    return need if fit.wraps else math.ceil(need / STEP) * STEP


def _paint_action(ui: Canvas, box: Box, action: Action, picture: float, size: float) -> None:
    face = button_face(ui, box, action, "actions")
    key, looks = action.key_shown(ui), ("action", _looks(ui, action), picture, size)
    ui.layer(looks, face, lambda on: _paint_words(on, on.box, action, key, picture, size), read=True)


def _paint_words(ui: Canvas, face: Box, action: Action, key: str, picture: float, size: float) -> None:
    off = bool(action.refusal)
    left, detail = (
        face.x + (picture + 6 if picture else 7 if face.w < 160 else 14),
        spans_width(ui, action.detail, SMALL),
    )
    detail_left = max(face.x + 6, min(left, face.right - 5 - detail))  # a long detail runs on under the icon
    wraps = isinstance(action.detail, Text) and detail > face.w - 9
    y, right = face.y + (15 if wraps else 20) if action.detail else face.centery, face.right - 5
    if action.icon and picture:
        is_raised, side = detail_left < left - 3, min(picture - 2, 28 if action.icon.width <= 24 else picture)
        place = square(
            (face.x + 3 + picture / 2, y if is_raised else face.centery), min(side, 33) if is_raised else side
        )
        ui.art(action.icon, place, 0.5 if off else 1, grey=off)
    if action.key:
        right = keycap(ui, key, (right, y - 1), faint=off).x - 3
    ink = "#7d705d" if off else INK
    ui.text(action.label, (left, y), LABEL.sized(size).coloured(ink), width=right - left + 1)
    if not isinstance(action.detail, Text):
        spans(ui, action.detail, (detail_left + 2, face.y + 46), LABEL.sized(16).coloured(ink))
        return
    first, *rest = ui.wrap(action.detail, SMALL, face.w - 9) if wraps else [translate(action.detail)]
    for text, down in ((first, 36), (" ".join(rest), 52)) if wraps else ((first, 46),):
        ui.text(text, (detail_left, face.y + down), detail_style(action), width=face.right - detail_left - 2)
