"""The land cut into plots. The seed fixes them, so that whatever is built on one leaves the others alone."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import product, repeat
from random import Random
from typing import NamedTuple

from game.core.geometry import Bounds, Point, Points, between, box_about, edges, middle
from game.exnovo.atlas.cache import Cache

Key = tuple[int, int]
Corner = frozenset[Key]
"""A corner is named by the three plots that meet at it."""

_HEURISTIC_WEIGHT = 1.6
"""Overrating the distance left finds a way that is nearly the cheapest, and much sooner."""
_AROUND = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y]


class Plot(NamedTuple):
    key: Key
    centre: Point
    outline: Points
    neighbours: tuple[Key, ...]
    """Across the edge that starts at each point of the outline."""


class Plots:
    """The Voronoi cells of a shaken grid, reaching a little beyond the page."""

    def __init__(self, seed: int, span: float, page: Bounds) -> None:
        self.seed, self.span, self.page = seed, span, page
        self.cache = Cache()
        self.inner = page.grown(-1)
        columns = range(math.floor(page.left / span) - 1, math.ceil(page.right / span) + 1)
        rows = range(math.floor(page.top / span) - 1, math.ceil(page.bottom / span) + 1)
        self._sites = {
            (x, y): self._site(x, y)
            for x in range(columns.start - 2, columns.stop + 2)
            for y in range(rows.start - 2, rows.stop + 2)
        }
        self._nearby: dict[Key, tuple[list[Key], list[Point]]] = {}
        self.all = {(x, y): self._cell((x, y)) for x in columns for y in rows}

    @cached_property
    def centres(self) -> dict[Key, Point]:
        """Those beyond the page are drawn in to its rim."""
        return {key: self.inner.clamp(plot.centre) for key, plot in self.all.items()}

    def rng(self, key: Key, purpose: int) -> Random:
        return Random(((self.seed * 1009 + key[0] + 500) * 1009 + key[1] + 500) * 101 + purpose)

    def at(self, point: Point) -> Plot:
        x, y = point = point if self.page.holds(point) else self.page.clamp(point)
        keys, sites = self._near(int(x // self.span), int(y // self.span))
        distances = list(map(math.dist, sites, repeat(point)))
        return self.all[keys[distances.index(min(distances))]]

    def _near(self, column: int, row: int) -> tuple[list[Key], list[Point]]:
        if (column, row) not in self._nearby:
            keys = [k for k in product((column - 1, column, column + 1), (row - 1, row, row + 1)) if k in self.all]
            self._nearby[column, row] = keys, [self._sites[key] for key in keys]
        return self._nearby[column, row]

    def outlines(self, keys: Collection[Key]) -> list[Points]:
        """The rings around a set of plots: clockwise, and the other way around holes."""
        left = {(k, side) for k in keys for side, other in enumerate(self.all[k].neighbours) if other not in keys}
        rings = []
        for key, side in sorted(left):
            ring = []
            while (key, side) in left:
                left.remove((key, side))
                plot = self.all[key]
                ring.append(plot.outline[side])
                side = (side + 1) % len(plot.outline)
                if (other := plot.neighbours[side]) in keys:
                    others = self.all[other].neighbours
                    key, side = other, (others.index(key) + 1) % len(others)
            if len(ring) > 2:
                rings.append(tuple(ring))
        return rings

    def filled(self, keys: Iterable[Key], share: float = 0.5) -> set[Key]:
        """With every plot that has more than that share of its sides against the set."""
        chosen = set(keys)
        fringe = {other for key in chosen for other in self.all[key].neighbours if other in self.all} - chosen
        sides = {key: self.all[key].neighbours for key in fringe}
        return chosen | {key for key in fringe if sum(k in chosen for k in sides[key]) > share * len(sides[key])}

    def way(self, start: Point, goal: Point, cost_at: Callable[[Point], float]) -> Points:
        """A cheap way along the plots' edges. `cost_at` multiplies the length of an edge, and is at least 1."""
        points, lanes = self._network
        first, last = self._corner_near(start), self._corner_near(goal)
        came, cost, queue = {first: first}, {first: 0.0}, [(0.0, first)]
        while queue and (here := heapq.heappop(queue)[1]) != last:
            for there, length, halfway in lanes[here]:
                known = cost.get(there, math.inf)
                if cost[here] + length < known and (total := cost[here] + length * cost_at(halfway)) < known:
                    came[there], cost[there] = here, total
                    heapq.heappush(queue, (total + _HEURISTIC_WEIGHT * math.dist(points[there], points[last]), there))
        trail = [last if last in came else first]
        while trail[-1] != first:
            trail.append(came[trail[-1]])
        return tuple(points[corner] for corner in reversed(trail))

    def _corner_near(self, point: Point) -> int:
        plot = self.at(point)
        side = min(range(len(plot.outline)), key=lambda index: math.dist(plot.outline[index], point))
        return self._numbers[_corner(plot, side)]

    @cached_property
    def _numbers(self) -> dict[Corner, int]:
        corners = (_corner(plot, side) for plot in self.all.values() for side in range(len(plot.outline)))
        return {corner: number for number, corner in enumerate(dict.fromkeys(corners))}

    @cached_property
    def _network(self) -> tuple[dict[int, Point], dict[int, list[tuple[int, float, Point]]]]:
        points: dict[int, Point] = {}
        lanes: dict[int, list[tuple[int, float, Point]]] = {number: [] for number in self._numbers.values()}
        for plot in self.all.values():
            numbers = [self._numbers[_corner(plot, side)] for side in range(len(plot.outline))]
            for side, (start, end) in enumerate(edges(plot.outline)):
                points[numbers[side]] = start
                lanes[numbers[side]].append(
                    (numbers[(side + 1) % len(numbers)], math.dist(start, end), between(start, end, 0.5))
                )
        return points, lanes

    def _site(self, x: int, y: int) -> Point:
        rng = self.rng((x, y), 0)
        return (x + rng.uniform(0.08, 0.92)) * self.span, (y + rng.uniform(0.08, 0.92)) * self.span

    def _cell(self, key: Key) -> Plot:
        site, reach = self._sites[key], 4 * self.span
        outline, neighbours = list(box_about(site, reach, reach).corners), [key] * 4
        rivals = [(key[0] + dx, key[1] + dy) for dx, dy in _AROUND]
        distances = map(math.dist, repeat(site), map(self._sites.__getitem__, rivals))
        for n, (distance, other) in enumerate(sorted(zip(distances, rivals, strict=True))):
            if n > 5 and distance > 2 * max(map(math.dist, repeat(site), outline)):
                break
            outline, neighbours = _nearer(outline, neighbours, site, self._sites[other], other)
        return Plot(key, middle(outline), tuple(outline), tuple(neighbours))


def _corner(plot: Plot, side: int) -> Corner:
    return frozenset((plot.key, plot.neighbours[side], plot.neighbours[side - 1]))


def _nearer(
    outline: list[Point], sides: list[Key], site: Point, rival: Point, name: Key
) -> tuple[list[Point], list[Key]]:
    """The part of a cell that is nearer its site than the rival. The new edge takes the rival's name."""
    dx, dy = rival[0] - site[0], rival[1] - site[1]
    level = (dx * (rival[0] + site[0]) + dy * (rival[1] + site[1])) / 2
    beyond = [dx * x + dy * y - level for x, y in outline]
    if max(beyond) <= 0:
        return outline, sides
    points, names, corners = [], [], len(outline)
    for index, here in enumerate(beyond):
        there = beyond[index + 1 - corners]
        if here <= 0:
            points.append(outline[index])
            names.append(sides[index])
        if (here <= 0) != (there <= 0):
            points.append(between(outline[index], outline[index + 1 - corners], here / (here - there)))
            names.append(name if here <= 0 else sides[index])
    return points, names
