"""The land cut into plots. The seed fixes them, so that whatever is built on one leaves the others alone."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

from game.exnovo.atlas.geometry import Bounds, box_about
from game.exnovo.facts.plane import Point, Points, between, edges, middle

Key = tuple[int, int]
Corner = frozenset[Key]
"""A corner is named by the three plots that meet at it."""

_HASTE = 1.6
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
        self.inner = page.grown(-1)
        columns = range(math.floor(page.left / span) - 1, math.ceil(page.right / span) + 1)
        rows = range(math.floor(page.top / span) - 1, math.ceil(page.bottom / span) + 1)
        self._sites = {
            (x, y): self._site(x, y)
            for x in range(columns.start - 2, columns.stop + 2)
            for y in range(rows.start - 2, rows.stop + 2)
        }
        self.all = {(x, y): self._cell((x, y)) for x in columns for y in rows}

    def dice(self, key: Key, purpose: int) -> Random:
        return Random(((self.seed * 1009 + key[0] + 500) * 1009 + key[1] + 500) * 101 + purpose)

    def at(self, point: Point) -> Plot:
        x, y = self.page.clamp(point)
        column, row = int(x // self.span), int(y // self.span)
        near = product((column - 1, column, column + 1), (row - 1, row, row + 1))
        return self.all[min([(math.dist(self._sites[key], (x, y)), key) for key in near if key in self.all])[1]]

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

    def way(self, start: Point, goal: Point, toll: Callable[[Point], float]) -> Points:
        """A cheap way along the plots' edges. A toll multiplies the length of an edge, and is at least 1."""
        points, lanes = self._network
        first, last = self._corner_near(start), self._corner_near(goal)
        came, cost, queue = {first: first}, {first: 0.0}, [(0.0, first)]
        while queue and (here := heapq.heappop(queue)[1]) != last:
            for there, length, halfway in lanes[here]:
                known = cost.get(there, math.inf)
                if cost[here] + length < known and (total := cost[here] + length * toll(halfway)) < known:
                    came[there], cost[there] = here, total
                    heapq.heappush(queue, (total + _HASTE * math.dist(points[there], points[last]), there))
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
        dice = self.dice((x, y), 0)
        return (x + dice.uniform(0.08, 0.92)) * self.span, (y + dice.uniform(0.08, 0.92)) * self.span

    def _cell(self, key: Key) -> Plot:
        site = self._sites[key]
        ring = [(corner, key) for corner in box_about(site, 4 * self.span, 4 * self.span).corners]
        rivals = [(key[0] + dx, key[1] + dy) for dx, dy in _AROUND]
        for n, (distance, other) in enumerate(sorted([(math.dist(site, self._sites[k]), k) for k in rivals])):
            if n > 5 and distance > 2 * max(math.dist(site, corner) for corner, _ in ring):
                break
            ring = _nearer(ring, site, self._sites[other], other)
        outline, neighbours = zip(*ring, strict=True)
        return Plot(key, middle(outline), outline, neighbours)


def _corner(plot: Plot, side: int) -> Corner:
    return frozenset((plot.key, plot.neighbours[side], plot.neighbours[side - 1]))


def _nearer(ring: list[tuple[Point, Key]], site: Point, rival: Point, name: Key) -> list[tuple[Point, Key]]:
    """The part of a cell that is nearer its site than the rival. The new edge takes the rival's name."""
    dx, dy = rival[0] - site[0], rival[1] - site[1]
    level = (dx * (rival[0] + site[0]) + dy * (rival[1] + site[1])) / 2
    beyond = [dx * x + dy * y - level for (x, y), _ in ring]
    if max(beyond) <= 0:
        return ring
    kept = []
    for index, (point, neighbour) in enumerate(ring):
        following = (index + 1) % len(ring)
        here, there = beyond[index], beyond[following]
        if here <= 0:
            kept.append((point, neighbour))
        if (here <= 0) != (there <= 0):
            kept.append((between(point, ring[following][0], here / (here - there)), name if here <= 0 else neighbour))
    return kept
