"""The stars of a challenge or a daily puzzle."""

from collections.abc import Sequence
from functools import cache

from game.core.text import Text, msg
from game.session.exercises import MOST_STARS
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, star
from scenes.kit.geometry import Box, columns, square
from scenes.kit.theme import LABEL


@cache
def _star(is_earned: bool) -> Drawing:
    pen = Pen(wobble=0)
    fill, ink = (pen.fade("#ffe48a", "#eda21c"), "#8a5a10") if is_earned else ("#ddd3ba", "#a3947a")
    pen.shape(star((12, 13), 11, 5), fill, ink, 1.1)
    return pen.drawing(24, 24)


def describe_stars(earned: int) -> Text:
    return msg("{stars} of {most} stars", stars=earned, most=MOST_STARS)


def paint_stars(ui: Canvas, box: Box, earned: int) -> None:
    for number, place in enumerate(columns(box, MOST_STARS)):
        ui.art(_star(number < earned), place)


def paint_marks(ui: Canvas, row: Box, marks: Sequence[Text]) -> None:
    """What earns one star, two and three, side by side."""
    widths = [13 * number + 8 + ui.measure(mark, LABEL) for number, mark in enumerate(marks, 1)]
    x, gap = row.x, min(26, (row.w - sum(widths)) / (len(marks) - 1))
    for number, (mark, width) in enumerate(zip(marks, widths, strict=True), 1):
        for index in range(number):
            ui.art(_star(True), square((x + 8 + 13 * index, row.centery - 1), 18))
        ui.text(mark, (x + width, row.centery), LABEL, "right")
        x += width + gap
