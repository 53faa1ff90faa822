"""What suggestions need to know of the map: water, rough country and the heart of the town."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat
from math import dist, inf, tau
from typing import NamedTuple

from game.core.geometry import Bounds, Point, Points, along, bounds_of, contains, distance_to, middle, polar
from game.exnovo.facts.kinds import LINES, WATERS
from game.exnovo.story.city import City, Element

RIVER_BANK = 0.1
_MOST_POINTS = 5_000
"""Of shapes with more points than this in all, only some points are looked at."""


def polar_in_turns(centre: Point, reach: float, turn: float) -> Point:
    return polar(centre, reach, tau * turn)


def is_island_shore(city: City, kind: str, shape: Points) -> bool:
    """A sea drawn wholly on the map lies around its outline, not inside it."""
    west, north, east, south = city.bounds
    return kind == "sea" and bool(shape) and all(west < x < east and north < y < south for x, y in shape)


def region_at(city: City, point: Point) -> str:
    """Empty off the map."""
    return next((region.key for region in city.regions if contains(region.outline, point)), "")


def regions_under(city: City, kind: str, shape: Points) -> list[str]:
    """Those that a line passes through, or whose middle an outline covers. A small outline gets those it touches."""
    is_outside = is_island_shore(city, kind, shape)
    covered = [] if kind in LINES else [r.key for r in city.regions if contains(shape, r.centre) != is_outside]
    if covered:
        return covered
    west, north, east, south = city.bounds
    on_map = ((x, y) for x, y in along(shape, 0.15) if west <= x <= east and north <= y <= south)
    return list(dict.fromkeys(filter(None, (region_at(city, point) for point in on_map))))


class _Area(NamedTuple):
    kind: str
    outline: Points
    extent: Bounds
    is_outside: bool

    def holds(self, point: Point) -> bool:
        west, north, east, south = self.extent
        is_near = west <= point[0] <= east and north <= point[1] <= south
        return (is_near and contains(self.outline, point)) != self.is_outside


class Ground:
    def __init__(self, city: City) -> None:
        self.city = city
        self.centre = middle((city.bounds[:2], city.bounds[2:]))
        self._stride = sum(len(element.shape) for element in city.elements) // _MOST_POINTS + 1
        self._areas = [
            _Area(t.kind, outline, bounds_of(outline), is_island_shore(city, t.kind, t.shape))
            for t in city.terrain
            if t.kind not in LINES
            for outline in self._outlines(t)
        ]
        self._waters = [area for area in self._areas if area.kind in WATERS]
        self._gorges = [self.course(t) for t in city.terrain if t.kind == "trench"]
        self.rivers = [self.course(t) for t in city.terrain if t.kind == "river"]
        self._shores = [(*water.outline, water.outline[0]) for water in self._waters]

    def _outlines(self, element: Element) -> list[Points]:
        return [self.course(element)] if element.shape else [self.city.region(key).outline for key in element.regions]

    def course(self, element: Element) -> Points:
        shape = element.shape[:: max(1, min(self._stride, len(element.shape) // 4))]
        return shape or tuple(self.city.region(key).centre for key in element.regions)

    def spot(self, element: Element) -> Point:
        return element.spot or middle(self.course(element))

    def kinds_at(self, point: Point) -> set[str]:
        return {area.kind for area in self._areas if area.holds(point)}

    def is_afloat(self, point: Point) -> bool:
        """On a sea or a lake."""
        return any(water.holds(point) for water in self._waters)

    def to_shore(self, point: Point) -> float:
        return min((distance_to(shore, point) for shore in self._shores), default=inf)

    def to_river(self, point: Point) -> float:
        return min((distance_to(river, point) for river in self.rivers), default=inf) - RIVER_BANK

    def to_water(self, point: Point) -> float:
        """Negative on water."""
        return -self.to_shore(point) if self.is_afloat(point) else min(self.to_shore(point), self.to_river(point))

    @cached_property
    def waterfronts(self) -> list[Points]:
        """Of the best water for a harbour: the sea, or else a river, or else a lake."""
        seas = [shore for water, shore in zip(self._waters, self._shores, strict=True) if water.kind == "sea"]
        return seas or self.rivers or self._shores

    def to_harbour(self, point: Point) -> float:
        return min((distance_to(front, point) for front in self.waterfronts), default=inf)

    @property
    def has_water(self) -> bool:
        return bool(self.rivers or self._shores)

    def to_rim(self, point: Point) -> float:
        west, north, east, south = self.city.bounds
        return min(point[0] - west, east - point[0], point[1] - north, south - point[1])

    def to_corner(self, point: Point) -> float:
        west, north, east, south = self.city.bounds
        return min(dist(point, (x, y)) for x in (west, east) for y in (north, south))

    def to_town(self, point: Point) -> float:
        """To the edge of the nearest district. Negative inside one."""
        return min([dist(point, at) - reach for at, reach in self.town or [(self.heart, self.city.reach(1))]])

    @cached_property
    def town(self) -> list[tuple[Point, float]]:
        return [(self.spot(d), self.city.reach(d.density, d.spread)) for d in self.city.districts]

    def roughness(self, point: Point) -> float:
        costs = {"mountains": 1.0, "volcano": 3.0, "wetland": 1.0, "caves": 1.0, "woods": 0.3, "barrens": 0.5}
        gorges = (distance_to(gorge, point) for gorge in self._gorges)
        return sum(costs.get(kind, 0) for kind in sorted(self.kinds_at(point))) + (
            3 if min(gorges, default=1) < 0.35 else 0
        )

    @cached_property
    def heart(self) -> Point:
        """The oldest district or, before there is one, the best place for it: dry, level, central and by water."""
        if self.town:
            return self.town[0][0]
        sources = [self.spot(resource) for resource in self.city.resources]

        def cost(point: Point) -> float:
            water = self.to_water(point)
            thirst = 9 if water < 0.25 else 0.8 * min(self.to_harbour(point), 1.8)
            supply = abs(dist(point, sources[0]) - 0.9) if sources else 0
            return dist(point, self.centre) * 0.85 + thirst + self.roughness(point) + supply

        return min(self.lattice(0.4), key=cost)

    def picture_spot(self, kind: str, shape: Points) -> Point:
        """A point on the map that belongs to the shape."""
        is_outside = is_island_shore(self.city, kind, shape)
        within = [] if kind in LINES else [p for p in self.lattice(0.5) if contains(shape, p) != is_outside]
        points = [point for point in within or shape if self.to_rim(point) > 0.2] or [self.centre]
        centre = middle(points)
        return min(points, key=lambda point: dist(point, centre))

    def lattice(self, step: float) -> list[Point]:
        west, north, east, south = self.city.bounds
        across, down = int((east - west) / step), int((south - north) / step)
        return [(west + step * (x + 0.5), north + step * (y + 0.5)) for x in range(across) for y in range(down)]

    def longest_dry(self, line: Sequence[Point]) -> Points:
        """The longest stretch of the line that is on land, with a step to the water at each end."""
        runs: list[list[int]] = [[]]
        for index, point in enumerate(line):
            if self.is_afloat(point):
                runs.append([])
            else:
                runs[-1].append(index)
        best = max(runs, key=len)
        return tuple(line[max(0, best[0] - 1) : best[-1] + 2] if best else line)


def clearance(point: Point, others: Iterable[Point], most: float) -> float:
    return min([most, *map(dist, repeat(point), others)])
