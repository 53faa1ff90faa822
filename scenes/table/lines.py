"""One line of the log or of the digest: an emblem and a sentence."""

from collections.abc import Callable

from game.core.events import Line
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, square
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.theme import BODY, MINT, SMALLEST, TextStyle

TEXT = BODY.sized(16)
INDENT, PADDING = 27, 4


def line_height(ui: Canvas, line: Line, width: float, style: TextStyle = TEXT) -> float:
    return ui.text_height(line.text, style, width - INDENT) + PADDING


def paint_line(
    ui: Canvas, box: Box, name: str, line: Line, press: Callable[[], object], style: TextStyle, *, is_chosen: bool
) -> None:
    words = Box(box.x + INDENT, box.y + PADDING / 2, box.w - INDENT, box.h - PADDING)
    text = _opening(ui, translate(line.text), words, style)
    tip = None if text == translate(line.text) else Tip(rows=[line.text])
    lit = ui.add(Control(name, box, press, tip=tip, group="log", label=line.text, role="item"))
    if (lit and line.places) or is_chosen:
        ui.rect(box, MINT, 5)
    ui.art(emblem(line.seat if line.emblem is None else line.emblem), square((box.x + 11, box.y + 12), 20))
    ui.paragraph(text, words, style)


def _opening(ui: Canvas, text: str, box: Box, style: TextStyle) -> str:
    """An entry that is too long for the whole panel ends after a word, and its tooltip has the rest."""
    words = text.split(" ")
    while len(words) > 1 and ui.text_height(text, style.sized(SMALLEST), box.w) > box.h + 2:
        words.pop()
        text = " ".join(words) + " …"
    return text
