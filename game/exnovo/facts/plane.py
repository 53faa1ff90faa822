"""Points, lines and polygons, in kilometres. x runs east and y runs south."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist

Point = tuple[float, float]
Points = tuple[Point, ...]
Bounds = tuple[float, float, float, float]
"""West, north, east and south."""


def edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise((*polygon, polygon[0]))


def area(polygon: Sequence[Point]) -> float:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(polygon))) / 2


def middle(points: Sequence[Point]) -> Point:
    """The mean of the points, which lies inside a convex polygon."""
    across = down = 0.0
    for x, y in points:
        across += x
        down += y
    return across / len(points), down / len(points)


def extent(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def contains(polygon: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside, (ax, ay) = False, polygon[-1]
    for bx, by in polygon:
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
        ax, ay = bx, by
    return inside


def nearest_on(line: Sequence[Point], point: Point) -> Point:
    """The point of a polyline that is closest to the given one."""
    x, y = point
    best, least = line[0], dist(line[0], point)
    for (ax, ay), (bx, by) in pairwise(line):
        dx, dy = bx - ax, by - ay
        share = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)
        foot = (ax + dx * share, ay + dy * share) if 0 < share < 1 else (bx, by)
        if (gap := dist(foot, point)) < least:
            best, least = foot, gap
    return best


def distance_to(line: Sequence[Point], point: Point) -> float:
    return dist(nearest_on(line, point), point)


def along(line: Sequence[Point], step: float) -> list[Point]:
    """The polyline with points added so that none is further than `step` from the next."""
    points = [line[0]]
    for a, b in pairwise(line):
        parts = int(dist(a, b) / step) + 1
        points += [between(a, b, (n + 1) / parts) for n in range(parts)]
    return points
