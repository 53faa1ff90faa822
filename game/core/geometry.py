"""Points, lines and polygons, in any unit. x runs to the right and y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin
from typing import NamedTuple

Point = tuple[float, float]
Points = tuple[Point, ...]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> Points:
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Bounds") -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def overlap(self, other: "Bounds") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        return max(0, across) * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def box_about(centre: Point, width: float, height: float) -> Bounds:
    return Bounds(centre[0] - width / 2, centre[1] - height / 2, centre[0] + width / 2, centre[1] + height / 2)


def edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise((*polygon, polygon[0]))


def signed_area(polygon: Sequence[Point]) -> float:
    """Negative if it runs anticlockwise."""
    if not polygon:
        return 0
    twice, (ax, ay) = 0.0, polygon[0]
    for bx, by in (*polygon[1:], polygon[0]):
        twice += ax * by - bx * ay
        ax, ay = bx, by
    return twice / 2


def area(polygon: Sequence[Point]) -> float:
    return abs(signed_area(polygon))


def middle(points: Sequence[Point]) -> Point:
    """The mean of the points, which lies inside a convex polygon."""
    across = down = 0.0
    for x, y in points:
        across += x
        down += y
    return across / len(points), down / len(points)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def polar(centre: Point, radius: float, angle: float) -> Point:
    """The angle is in radians, clockwise from the right."""
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


def contains(polygon: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside, (ax, ay) = False, polygon[-1]
    for bx, by in polygon:
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
        ax, ay = bx, by
    return inside


def encloses(rings: Iterable[Sequence[Point]], point: Point) -> bool:
    """By the even-odd rule, so that a ring within a ring is a hole."""
    return sum(contains(ring, point) for ring in rings) % 2 == 1


def length_of(line: Sequence[Point]) -> float:
    return sum(map(dist, line, line[1:]))


def nearest(points: Iterable[Point], to: Point) -> Point:
    return min(points, key=lambda point: dist(point, to))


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
