"""The dotted way that a farmer would walk."""

import math
from collections.abc import Sequence
from functools import lru_cache

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, between, inset
from scenes.kit.ink import Drawing, Pen, xy
from scenes.kit.theme import TEAL


def paint_trail(ui: Canvas, stands: Sequence[Box]) -> None:
    points = [box.center for box in stands]
    for end, inner in ((0, 1), (-1, -2)):
        points[end] = between(points[end], points[inner], stands[0].w * 0.7 / math.dist(points[end], points[inner]))
    (x, y), (far_x, far_y) = points[0], points[-1]
    if abs(y - far_y) < 1:  # along a row it arches over the other farmers
        points = [(x, y), ((x + far_x) / 2, y - min(abs(far_x - x) * 0.45, stands[0].h * 1.7)), (far_x, y)]
    box = inset(stands[0].unionall(stands), -4, -stands[0].h)
    ui.art(_trail(tuple((x - box.x, y - box.y) for x, y in points), box.w, box.h), box)


@lru_cache(maxsize=64)
def _trail(points: tuple[Point, ...], width: float, height: float) -> Drawing:
    pen, (x, y), tip = Pen(), points[-2], points[-1]
    way = f"M{xy(points[0])}Q{xy(points[len(points) // 2])} {xy(tip)}"
    for ink, weight in (("#ffffff", 8), (TEAL, 4.5)):
        pen.path(way, ink=ink, weight=weight, dash="9 13")
    with pen.moved(*tip, angle=math.degrees(math.atan2(tip[1] - y, tip[0] - x))):
        pen.path("M6 0L-14 -11L-9 0L-14 11Z", TEAL, "#ffffff", 2.4)
    return pen.drawing(width, height)
