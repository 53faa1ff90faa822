"""Small animations that every board uses. Each paints at a progress from 0 to 1, between named places."""

import math

from game.core.geometry import Point, between
from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import square
from scenes.kit.tween import ease_in_out, ease_out
from scenes.kit.widgets import Spans, pill

RISE = 18


def float_label(
    place: str, words: Text | Spans, colour: str, ui: Canvas, progress: float, anchor: Point = (0.5, 0.5)
) -> None:
    """It rises to `anchor`, which is in shares of the place's width and height."""
    if box := ui.places.get(place):
        below = RISE * (1 - ease_out(progress))
        pill(ui, words, (box.x + box.w * anchor[0], box.y + box.h * anchor[1] + below), colour)


def fly(drawing: Drawing, start: str, end: str, side: float, ui: Canvas, progress: float) -> None:
    """In an arc."""
    if start in ui.places and end in ui.places:
        x, y = between(ui.places[start].center, ui.places[end].center, ease_in_out(progress))
        ui.art(drawing, square((x, y - 50 * math.sin(math.pi * progress)), side))
