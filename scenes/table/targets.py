"""The marks of a place that can be played, and of one that can be attacked."""

from functools import cache

from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, inset, square
from scenes.kit.theme import TEAL


def mark_corners(ui: Canvas, box: Box, colour: str = TEAL, size: float = 32) -> None:
    """Four brackets of that size, just inside the box."""
    inner = inset(box, size / 2 + 1)
    for quarter, centre in enumerate((inner.topleft, inner.topright, inner.bottomright, inner.bottomleft)):
        ui.art(_bracket(colour, quarter), square(centre, size))


@cache
def _bracket(colour: str, quarter: int) -> Drawing:
    pen = Pen()
    with pen.moved(16, 16, angle=90 * quarter):
        for ink, weight in (("#fffaf0", 6), (colour, 4)):
            pen.path("M-13 13V-5Q-13 -13 -5 -13H13", ink=ink, weight=weight)
    return pen.drawing(32, 32)


def _danger(fill: str, ink: str) -> Drawing:
    pen = Pen()
    for edge, weight in (("#3a0d05", 5), ("#fffaf0", 3)):
        pen.path("M16 3.5L29 27H3Z", edge, edge, weight)
    pen.path("M16 3.5L29 27H3Z", fill, "")
    pen.path("M16 12v6.5M16 23.2v.1", ink=ink, weight=3.4)
    return pen.drawing(32, 32)


DANGER, CAUTION = _danger("#d8290c", "#fffaf0"), _danger("#f7c432", "#2a1208")
