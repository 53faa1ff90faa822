"""Articles of the gazetteer, one under another in a region that scrolls."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.text import Text, joined
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, cut_top, inset
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import BODY, HEADING, INK, LABEL, MINT, MUTED, PLACE, REFUSAL, TextStyle
from scenes.kit.widgets import Action, button

_PICTURE, _BUTTON, _LABEL = 58, 52, 128
_TEXT, _DETAIL, _FACTS = BODY.sized(18), BODY.sized(17), PLACE.sized(17).coloured("#54463b")
_LEAD = LABEL.sized(16)


class Row(NamedTuple):
    name: str
    heading: Text
    facts: Text = ""
    paragraphs: Sequence[Text] = ()
    details: Sequence[tuple[Text, Text, bool]] = ()
    """Each a label, a text and whether it is private."""
    picture: Drawing | None = None
    colour: str = INK
    press: Callable[[], object] | None = None
    action: Action | None = None
    """A small button at its right."""


class _Block(NamedTuple):
    text: Text
    style: TextStyle
    left: float
    top: float
    width: float
    height: float


class ArticleList:
    def __init__(self, label: Text) -> None:
        self._scroll = Scroll("articles", label)
        self._rows: Sequence[Row] = ()
        self._laid_out: list[tuple[float, list[_Block]]] = []
        self._size: object = None

    def show(self, rows: Sequence[Row], *, from_top: bool) -> None:
        self._rows, self._size = rows, None
        if from_top:
            self._scroll.offset = 0

    def paint(self, ui: Canvas, box: Box, nothing: Text) -> None:
        if self._size != (size := (box.w, ui.scale)):
            self._size, self._laid_out = size, [_lay_out(ui, row, box.w - BAR) for row in self._rows]
        if not self._rows:
            ui.text(nothing, box.center, PLACE.sized(20), "centre", box.w)
        with self._scroll.region(ui, box, sum(height for height, _ in self._laid_out)) as content:
            for row, (height, blocks) in zip(self._rows, self._laid_out, strict=True):
                place, content = cut_top(content, height)
                _paint_row(ui, place, row, blocks, box)


def _lay_out(ui: Canvas, row: Row, width: float) -> tuple[float, list[_Block]]:
    left = _PICTURE if row.picture else 10
    width, y, blocks = width - left - _BUTTON, 8.0, []

    def add(text: Text, style: TextStyle, indent: float = 0, room: float = 0) -> float:
        height = ui.text_height(text, style, room or width - indent) if text else 0
        blocks.append(_Block(text, style, left + indent, y, room or width - indent, height))
        return height

    y += add(row.heading, HEADING.coloured(row.colour))
    y += add(row.facts, _FACTS)
    for paragraph in row.paragraphs:
        y += add(paragraph, _TEXT) + 3
    lead = min(2 * _LABEL, max([_LABEL, *(ui.measure(label, _LEAD) + 14 for label, _, _ in row.details)]))
    for label, text, is_private in row.details:
        y += (
            max(add(label, _LEAD.coloured(REFUSAL if is_private else MUTED), 0, lead - 8), add(text, _DETAIL, lead)) + 2
        )
    return max(y + 10, 58 if row.picture or row.action else 0), blocks


def _paint_row(ui: Canvas, place: Box, row: Row, blocks: list[_Block], sight: Box) -> None:
    def value() -> Text:
        return joined([block.text for block in blocks[1:]])

    control = Control(
        row.name, inset(place, 0, 2), row.press, group="entries", label=row.heading, role="item", value=value
    )
    is_lit = ui.add(control)
    if not place.colliderect(sight):
        return
    if is_lit and row.press:
        ui.rect(inset(place, 0, 2), MINT, 8)
    if row.picture:
        ui.art(row.picture, Box(place.x + 6, place.y + 8, 44, 42))
    for text, style, left, top, width, height in blocks:
        if text and (box := Box(place.x + left, place.y + top, width, height + 1)).colliderect(sight):
            ui.paragraph(text, box, style)
    if row.action:
        button(ui, Box(place.right - 46, place.y + 8, 40, 36), row.action, "entries")
