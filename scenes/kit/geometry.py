"""Boxes in layout units, which the canvas turns into pixels."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.core.geometry import Point, bounds_of

Box = FRect

LEAST_SIZE = (1280, 720)
"""A window has at least so many units, or with large text at least half as many each way."""


def is_compact(window: Box) -> bool:
    """Whether large text has left it less than LEAST_SIZE, so that screens must reflow or scroll."""
    return window.w < LEAST_SIZE[0] - 1 or window.h < LEAST_SIZE[1] - 1


def inset(box: Box, across: float, down: float | None = None) -> Box:
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def square(centre: Point, side: float) -> Box:
    return around(centre, side, side)


def around(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def box_around(points: Iterable[Point]) -> Box:
    left, top, right, bottom = bounds_of(points)
    return Box(left, top, right - left, bottom - top)


def fitted(width: float, height: float, box: Box) -> Box:
    """The largest box of that shape in the middle of `box`."""
    scale = min(box.w / width, box.h / height)
    return around(box.center, width * scale, height * scale)


def columns(box: Box, weights: int | Sequence[float], gap: float = 0) -> list[Box]:
    """Side by side: so many equal parts, or parts in these proportions."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit, left, parts = (box.w - gap * (len(shares) - 1)) / (sum(shares) or 1), box.x, []
    for share in shares:
        parts.append(Box(left, box.y, share * unit, box.h))
        left += share * unit + gap
    return parts


def rows(box: Box, weights: int | Sequence[float], gap: float = 0) -> list[Box]:
    return [Box(box.x, part.x, box.w, part.w) for part in columns(Box(box.y, 0, box.h, 0), weights, gap)]


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """The strip, and the rest."""
    return Box(box.x, box.y, box.w, height), Box(box.x, box.y + height + gap, box.w, box.h - height - gap)


def cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    return cut_top(box, box.h - height - gap, gap)[::-1]


def cut_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    return Box(box.x, box.y, width, box.h), Box(box.x + width + gap, box.y, box.w - width - gap, box.h)


def cut_right(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    return cut_left(box, box.w - width - gap, gap)[::-1]
