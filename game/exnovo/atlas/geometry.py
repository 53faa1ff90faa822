"""The geometry that only the map needs, in map units.

Polygons that are cut or shrunk must be convex, and run clockwise on the page.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.core.geometry import Bounds, Point, Points, between, edges

KM = 200
"""Map units in a kilometre."""
_FINEST_PAGE = 200 * KM * KM


def coarseness(page: Bounds) -> float:
    """How much larger the grain of a vast page is, so that it takes no longer to draw than one of 200 km²."""
    return max(1, math.sqrt(page.width * page.height / _FINEST_PAGE))


def heading(start: Point, end: Point) -> Point:
    """A step of length 1."""
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)


def step(start: Point, way: Point, ahead: float, aside: float = 0) -> Point:
    """`aside` is to the right of the way, which along a polygon's edge is inwards."""
    return start[0] + way[0] * ahead - way[1] * aside, start[1] + way[1] * ahead + way[0] * aside


def circle(centre: Point, radius: float, corners: int = 12, squash: float = 1) -> Points:
    angles = (math.tau * corner / corners for corner in range(corners))
    return tuple((centre[0] + radius * math.cos(a), centre[1] + radius * squash * math.sin(a)) for a in angles)


def oblong(centre: Point, way: Point, length: float, width: float) -> Points:
    (x, y), (dx, dy) = centre, way
    ax, ay, bx, by = dx * length / 2, dy * length / 2, -dy * width / 2, dx * width / 2
    px, py, qx, qy = x - ax, y - ay, x + ax, y + ay
    return (px - bx, py - by), (qx - bx, qy - by), (qx + bx, qy + by), (px + bx, py + by)


def cut(polygon: Sequence[Point], through: Point, way: Point) -> tuple[Points, Points]:
    """The parts to the left and to the right of a line. Either may be empty."""
    if not polygon:
        return (), ()
    left: list[Point] = []
    right: list[Point] = []
    (dx, dy), (px, py) = way, polygon[-1]
    level = dx * through[1] - dy * through[0]
    before = dx * py - dy * px - level
    for point in polygon:
        qx, qy = point
        side = dx * qy - dy * qx - level
        if (side > 0) != (before > 0):
            share = before / (before - side)
            crossing = px + (qx - px) * share, py + (qy - py) * share
            left.append(crossing)
            right.append(crossing)
        (right if side > 0 else left).append(point)
        px, py, before = qx, qy, side
    return tuple(left), tuple(right)


def parted(polygon: Sequence[Point], through: Point, way: Point, gap: float) -> tuple[Points, Points]:
    """As `cut`, with a lane left between the parts."""
    left, rest = cut(polygon, step(through, way, 0, -gap / 2), way)
    return left, cut(rest, step(through, way, 0, gap / 2), way)[1]


def shrunk(polygon: Sequence[Point], by: float) -> Points:
    rest = tuple(polygon)
    for start, end in edges(polygon):
        if math.dist(start, end) > 0.01:
            way = heading(start, end)
            rest = cut(rest, step(start, way, 0, by), way)[1]
    return rest


def longest_edge(polygon: Sequence[Point]) -> tuple[Point, Point]:
    return max(edges(polygon), key=lambda edge: math.dist(*edge))


def furrows(polygon: Points, gap: float) -> list[Points]:
    """Lines across it, beside its longest edge."""
    if len(polygon) < 3:
        return []
    start, end = longest_edge(polygon)
    dx, dy = heading(start, end)
    depths = [dx * (y - start[1]) - dy * (x - start[0]) for x, y in polygon]
    sides = list(zip(polygon, polygon[1:] + polygon[:1], depths, depths[1:] + depths[:1], strict=True))
    levels = (gap * (n + 0.6) for n in range(int(max(depths) / gap + 0.2)))
    return [
        tuple([between(p, q, (level - a) / (b - a)) for p, q, a, b in sides if (a < level) != (b < level)])
        for level in levels
    ]


def rounded(points: Sequence[Point], times: int = 2, *, closed: bool = False) -> Points:
    """With its corners cut, so many times over."""
    line = tuple(points)
    for _ in range(times if len(line) > 2 else 0):
        inner = [between(p, q, share) for p, q in (edges(line) if closed else pairwise(line)) for share in (0.25, 0.75)]
        line = tuple(inner) if closed else (line[0], *inner[1:-1], line[-1])
    return line


def paced(line: Sequence[Point], pace: float) -> list[tuple[Point, Point]]:
    """Points a pace apart along the line, from its start, each with the way ahead."""
    stops, due = [], 0.0
    for start, end in pairwise(line):
        length, way = math.dist(start, end), heading(start, end)
        while due < length:
            stops.append((step(start, way, due), way))
            due += pace
        due -= length
    return stops


def resampled(line: Sequence[Point], pace: float) -> Points:
    return (*(point for point, _ in paced(line, pace)), line[-1])


def beside(line: Sequence[Point], aside: float, *, closed: bool = False) -> Points:
    """A line that keeps that far to the right of a smooth one."""
    padded = (line[-1], *line, line[0]) if closed else (line[0], *line, line[-1])
    return tuple(step(at, heading(p, q), 0, aside) for p, at, q in zip(padded, line, padded[2:], strict=False))


def runs(line: Sequence[Point], kept: Iterable[bool]) -> list[Points]:
    """The unbroken stretches of two or more points that are kept."""
    stretches: list[list[Point]] = [[]]
    for point, keep in zip(line, kept, strict=True):
        if keep:
            stretches[-1].append(point)
        elif stretches[-1]:
            stretches.append([])
    return [tuple(stretch) for stretch in stretches if len(stretch) > 1]


def noise(point: Point, wavelength: float, phase: float) -> float:
    """Smooth noise from -1 to 1."""
    x, y = point[0] * math.tau / wavelength, point[1] * math.tau / wavelength
    first = math.sin(0.8 * x + 0.5 * y + phase + 1.3 * math.sin(0.6 * y - 0.3 * x + 2 * phase))
    return 0.6 * first + 0.4 * math.sin(1.5 * y - 0.9 * x + 3 * phase + math.sin(1.1 * x + phase))


def warped(line: Iterable[Point], by: float, wavelength: float, phase: float) -> Points:
    return tuple((p[0] + by * noise(p, wavelength, phase), p[1] + by * noise(p, wavelength, phase + 2)) for p in line)


def in_units(point: Point) -> Point:
    return point[0] * KM, point[1] * KM


def in_km(point: Point) -> Point:
    return point[0] / KM, point[1] / KM
