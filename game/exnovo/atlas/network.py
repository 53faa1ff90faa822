"""The roads as a graph on the corners of the plots, and the search for a way through it."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, repeat
from typing import NamedTuple

from game.core.geometry import Point, Points, between
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.geometry import resampled
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.plots import Edge, Key
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.walls import Circuit

PATH, STREET, HIGHWAY = 1, 2, 3
_GOING = {"mountains": 4, "volcano": 9, "void": 60, "wetland": 2.5, "hills": 1.4, "woods": 1.3}
_NEW_ROAD, _OLD_ROAD = 1.2, 0.6
_GATE, _BRIDGE, _BARRED = 110, 50, 5000
"""What they add to the cost of a way, which is counted in map units."""


class Way(NamedTuple):
    corners: Points
    rank: int
    key: str = ""
    """Of the landmark, if it is one."""


@cached_in_first_argument
def _costs(land: Land) -> dict[Edge, tuple[float, int]]:
    return {}


def _cost(land: Land, start: Point, end: Point) -> tuple[float, int]:
    """Of a new road, and what it would have to cross. Rivers are crossed squarely, since only what is wet counts."""
    obstacle, wet = land.wetness(start, end)
    cost = math.dist(start, end) * _NEW_ROAD * _GOING.get(land.cover(between(start, end, 0.5)), 1)
    if obstacle == STILL:
        return cost + 200 + 12 * wet, obstacle
    if obstacle:
        return cost + _BRIDGE + wet * (60 if land.obstacle(start) and land.obstacle(end) else 3), obstacle
    return cost, 0


class Network:
    def __init__(self, land: Land, walls: Iterable[Circuit] = ()) -> None:
        self._land, self._plots, self._costs = land, land.plots, _costs(land)
        self.ways: list[Way] = []
        self.ranks: dict[Edge, int] = {}
        """Of each link, both ways round."""
        self.joined: dict[Point, list[Point]] = {}
        self.through: dict[Key, tuple[Edge, ...]] = {}
        """The links that cross a plot. Only those to a gate do."""
        stretches = [stretch for wall in walls for stretch in wall.stretches]
        self.walled = {side for s in stretches for edge in pairwise(s) for side in (edge, edge[::-1])}
        self.posts = {corner for stretch in stretches for corner in stretch}
        self._ends = {s[end] for s in stretches if s[0] != s[-1] for end in (0, -1)}
        self._gates, self._bridges = PointIndex(2.2 * land.plots.span), PointIndex(1.3 * land.plots.span)
        self._inner = land.plots.page.grown(-0.3 * land.plots.span)
        self._beyond = land.plots.page.grown(4)

    def corner_near(self, point: Point, *, is_dry: bool = True) -> Point:
        """Off the walls and on the page, if there is such a one close by."""
        plots = self._plots
        near = {corner for plot in (plots.at(point), *plots.around(point, 1.5 * plots.span)) for corner in plot.outline}

        def is_unfit(corner: Point) -> bool:
            return (
                (is_dry and bool(self._land.obstacle(corner))) or corner in self.posts or not self._inner.holds(corner)
            )

        return min(near, key=lambda corner: (is_unfit(corner), math.dist(corner, point), corner))

    def is_outside(self, corner: Point) -> bool:
        return not self._beyond.holds(corner)

    def search(
        self,
        start: Point,
        is_goal: Callable[[Point], bool],
        towards: Point | None = None,
        *,
        straying: Callable[[Point], float] | None = None,
        shunned: Collection[Point] = (),
        is_dry: bool = False,
    ) -> Points:
        """The corners of a cheap way, or just the start. `straying` multiplies the cost of a link, given its middle."""
        came, spent, queue, done = {start: start}, {start: 0.0}, [(0.0, start)], set(shunned) - {start}
        while queue:
            if (here := heapq.heappop(queue)[1]) in done:
                continue
            if is_goal(here):
                trail = [here]
                while trail[-1] != start:
                    trail.append(came[trail[-1]])
                return tuple(reversed(trail))
            done.add(here)
            for there, factor in self._onward(here):
                if there in done or (is_dry and self.crosses(here, there)):
                    continue
                cost = self._price(here, there) * factor * (straying(between(here, there, 0.5)) if straying else 1)
                if (total := spent[here] + cost) < spent.get(there, math.inf):
                    came[there], spent[there] = here, total
                    heapq.heappush(queue, (total + (math.dist(there, towards) if towards else 0), there))
        return (start,)

    def between(self, start: Point, goal: Point, shunned: Collection[Point] = ()) -> Points:
        return self.search(start, goal.__eq__, goal, shunned=shunned)

    def follow(self, line: Points, *, is_dry: bool = True) -> list[Point]:
        """Corners that keep close to a drawn line. It is taken in legs, so that a loop is not cut short."""
        span = self._plots.span
        stops = resampled(line, span / 4)
        trail = [self.corner_near(stops[0], is_dry=is_dry)]
        for first in range(0, max(1, len(stops) - 1), 24):
            leg = stops[first : first + 25]
            goal = self.corner_near(leg[-1], is_dry=is_dry)
            trail += self.search(trail[-1], goal.__eq__, goal, straying=partial(_straying, leg, span))[1:]
        return without_spurs(trail)

    def lay(self, corners: Sequence[Point], rank: int, key: str = "") -> None:
        if len(corners) < 2:
            return
        self.ways.append(Way(tuple(corners), rank, key))
        for start, end in pairwise(corners):
            if (start, end) not in self.ranks:
                self._link(start, end)
            self.ranks[start, end] = self.ranks[end, start] = max(rank, self.ranks.get((start, end), 0))

    @property
    def bridges(self) -> Sequence[Point]:
        return self._bridges.points

    def crosses(self, start: Point, end: Point) -> int:
        """The obstacle on a link, if any."""
        return self._known(start, end)[1]

    def plot_of(self, start: Point, end: Point) -> Key:
        """The plot that a link crosses, or one that it borders."""
        plots = self._plots
        bordered = plots.right_of.get((start, end)) or plots.right_of.get((end, start))
        return bordered or next(key for key in plots.at_corner(start) if end in plots.all[key].outline)

    def _link(self, start: Point, end: Point) -> None:
        for one, other in ((start, end), (end, start)):
            if one in self.posts and one not in self.joined:
                self._gates.add(one)
            self.joined.setdefault(one, []).append(other)
        if end not in self._plots.joined[start] and start not in self._plots.joined[end]:
            key = self.plot_of(start, end)
            self.through[key] = (*self.through.get(key, ()), (start, end))
        if self.crosses(start, end) not in (0, STILL):
            self._bridges.add(min(start, end, between(start, end, 0.5), key=lambda p: not self._land.obstacle(p)))

    def _onward(self, here: Point) -> Iterator[tuple[Point, float]]:
        """Most corners of a wall have a street on one side only, so a way to a gate may cross a plot."""
        plots, posts = self._plots, self.posts
        yield from zip(plots.joined[here], repeat(1.0 if self._inner.holds(here) else 3.0))
        for key in plots.at_corner(here) if posts else ():
            outline = plots.all[key].outline
            if here in posts or not posts.isdisjoint(outline):
                for there in outline:
                    if (here in posts) != (there in posts) and there not in plots.joined[here]:
                        is_known = (here, there) in self.ranks
                        if is_known or not (key in self.through or self.crosses(here, there)):
                            yield there, 1.0 if is_known else 1.25

    def _known(self, start: Point, end: Point) -> tuple[float, int]:
        if not (known := self._costs.get((start, end))):
            known = self._costs[start, end] = self._costs[end, start] = _cost(self._land, *sorted((start, end)))
        return known

    def _price(self, start: Point, end: Point) -> float:
        if (start, end) in self.ranks:
            return math.dist(start, end) * _OLD_ROAD
        cost, obstacle = self._known(start, end)
        if end in self.posts and end not in self.joined:
            cost += _GATE * (6 if end in self._ends or self._gates.is_near(end) else 1)
        if (start, end) in self.walled or (start in self.posts and end in self.posts):
            cost += _BARRED
        if obstacle and (self._is_by_a_bridge(start) or self._is_by_a_bridge(end)):
            cost += _BARRED / 4
        if any(c in self.joined and self._land.obstacle(c) not in (0, STILL) for c in (start, end) if obstacle):
            cost += _BARRED  # no road branches off a bridge
        return cost

    def _is_by_a_bridge(self, corner: Point) -> bool:
        if self._land.obstacle(corner):
            return self._bridges.is_near(corner)
        return any(self.crosses(corner, other) for other in self.joined.get(corner, ()))


def without_spurs(corners: Iterable[Point]) -> list[Point]:
    trail: list[Point] = []
    for corner in corners:
        if corner in trail[-6:]:
            del trail[len(trail) - trail[::-1].index(corner) :]
        else:
            trail.append(corner)
    return trail


def _straying(line: Points, span: float, point: Point) -> float:
    return 1 + (min(map(math.dist, line, repeat(point))) / (0.3 * span)) ** 2
