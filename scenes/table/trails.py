"""The rivals' last moves on a board: a line of darts from place to place, or an emblem where something was done."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from game.core.geometry import Point, between
from game.core.reporter import Trail
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import square
from scenes.kit.icons import emblem
from scenes.kit.theme import SEAT_COLOURS

TURNS = 24
"""Darts point in so many directions, so that few pictures serve every trail."""


def paint_trails(ui: Canvas, trails: Iterable[Trail], clearance: float, side: float = 17) -> None:
    """Between named places, keeping that far from their centres. A place that is not on show is left out."""
    for trail in trails:
        start, end = ui.places.get(trail.start), ui.places.get(trail.end)
        if start and trail.start == trail.end:
            ui.art(emblem(trail.emblem), square((start.right - side, start.y + side), side * 1.3))
        elif start and end:
            paint_darts(ui, [start.center, end.center], SEAT_COLOURS[trail.emblem], clearance, side)


def paint_darts(ui: Canvas, way: Sequence[Point], colour: str, clearance: float, side: float) -> None:
    """They keep to the right, so that the way back can be told from the way there."""
    whole, passed = sum(math.dist(*leg) for leg in pairwise(way)), 0.0
    clearance = min(clearance, whole / 3)
    number = max(1, round((whole - 2 * clearance) / (side * 1.25)))
    marks = [clearance + (whole - 2 * clearance) * (index + 0.5) / number for index in range(number)]
    for start, end in pairwise(way):
        length, angle = math.dist(start, end), math.atan2(end[1] - start[1], end[0] - start[0])
        drawing = _dart(colour, round(angle / math.tau * TURNS) % TURNS)
        for mark in (mark - passed for mark in marks if passed <= mark < passed + length):
            x, y = between(start, end, mark / length)
            ui.art(drawing, square((x - math.sin(angle) * side * 0.4, y + math.cos(angle) * side * 0.4), side))
        passed += length


@cache
def _dart(colour: str, turn: int) -> Drawing:
    pen = Pen()
    with pen.moved(12, 12, angle=turn * 360 / TURNS):
        pen.path("M9 0L-7 -7.5L-3.5 0L-7 7.5Z", colour, "#fffaf0", 1.4)
    return pen.drawing(24, 24)
