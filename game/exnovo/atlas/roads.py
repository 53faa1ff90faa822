"""The roads as lines: straight in the town, winding outside it, and on bridges or ferries over water."""

import math
from collections.abc import Collection
from itertools import groupby, pairwise
from typing import NamedTuple

from game.core.geometry import Point, Points, along, between, contains, length_of, middle, nearest_on, signed_area
from game.exnovo.atlas.geometry import runs
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.network import Network
from game.exnovo.atlas.plots import Edge, Key

_LONGEST_CAUSEWAY = 90


class Stretch(NamedTuple):
    line: Points
    rank: int
    in_town: bool


class Span(NamedTuple):
    """A road's way over water or a chasm."""

    line: Points
    rank: int
    is_ferry: bool


class Roads:
    def __init__(self, land: Land, network: Network, built: Collection[Key]) -> None:
        self._land, self._network, self._built = land, network, built
        self._places = {corner: corner for corner in network.joined}
        loose = self._relax()
        ends = {way.corners[end] for way in network.ways for end in (0, -1)}
        self._bends = {corner for corner in loose - ends if self._can_bend(corner)}
        self.stretches: list[Stretch] = []
        self.spans: list[Span] = []
        drawn: set[frozenset[Point]] = set()
        for way in sorted(network.ways, key=lambda way: -way.rank):
            for is_new, fresh in groupby(pairwise(way.corners), lambda link: frozenset(link) not in drawn):
                run = list(fresh)
                if is_new:
                    self._add([run[0][0], *(end for _, end in run)], way.rank)
                    drawn.update(map(frozenset, run))

    def line(self, corners: Points | list[Point]) -> Points:
        points = [
            point
            for start, end in pairwise(corners)
            for point in (*self._half(start, end), *self._half(end, start)[::-1])
        ]
        return tuple(point for point, _ in groupby(points))

    def place(self, corner: Point) -> Point:
        return self._places[corner]

    def through(self) -> dict[Key, tuple[Edge, ...]]:
        """The roads across each built plot: those to a gate, and those that were straightened for a bridge."""
        plots, places = self._land.plots, self._places
        crossed = {key: list(links) for key, links in self._network.through.items()}
        for start, end in self._network.ranks:
            if places[start] != start and self._land.obstacle(start):
                for key in {*plots.at_corner(start), *plots.at_corner(end)}:
                    stops = along((places[start], places[end]), 6)[:-1]
                    if any(contains(plots.all[key].outline, stop) for stop in stops):
                        crossed.setdefault(key, []).append((start, end))
        return {
            key: tuple(dict.fromkeys((places[min(link)], places[max(link)]) for link in links))
            for key, links in crossed.items()
            if key in self._built
        }

    def _add(self, corners: list[Point], rank: int) -> None:
        for in_town, links in groupby(pairwise(corners), self._is_in_town):
            run = list(links)
            self.stretches.append(Stretch(self.line([run[0][0], *(end for _, end in run)]), rank, in_town))
        for is_wet, links in groupby(pairwise(corners), lambda link: bool(self._network.crosses(*link))):
            if is_wet:
                run = list(links)
                stops = along(self.line([run[0][0], *(end for _, end in run)]), 2)
                wet = [0, 0, *map(self._land.obstacle, stops), 0, 0]
                decked = [any(wet[n : n + 5]) for n in range(len(stops))]
                # One bridge takes two waters that have only a strip of land between them.
                closed = (any(decked[max(0, n - 4) : n + 1]) and any(decked[n : n + 5]) for n in range(len(stops)))
                for span in runs(stops, closed):
                    is_ferry = (
                        length_of(span) > _LONGEST_CAUSEWAY and self._land.obstacle(span[len(span) // 2]) == STILL
                    )
                    is_straight = length_of(span) < math.dist(span[0], span[-1]) + 0.2
                    self.spans.append(
                        Span((span[0], span[-1]) if is_straight else (*span[:-1:4], span[-1]), rank, is_ferry)
                    )

    def _is_in_town(self, link: tuple[Point, Point]) -> bool:
        sides = self._land.plots.right_of.get(link[::-1]), self._network.plot_of(*link)
        return any(side in self._built for side in sides)

    def _relax(self) -> set[Point]:
        """Draws each corner in the open towards its neighbours, and puts back those that then get wet or cut a wall."""
        land, network, places = self._land, self._network, self._places
        joined, loose = network.joined, set()
        for corner, others in joined.items():
            obstacle = land.obstacle(corner)
            if obstacle not in (0, STILL) and len(others) == 2:
                places[corner] = nearest_on([places[other] for other in others], corner)
                if not land.obstacle(places[corner]):
                    places[corner] = corner
            elif len(others) > 1 and corner not in network.posts and not network.is_outside(corner):
                is_free = not any(key in self._built for key in land.plots.at_corner(corner))
                if is_free and (obstacle == STILL or not any(network.crosses(corner, other) for other in others)):
                    loose.add(corner)
        order = sorted(loose)
        for _ in range(3):
            places |= {c: between(places[c], middle([places[other] for other in joined[c]]), 0.5) for c in order}
        while astray := [c for c in order if places[c] != c and not self._is_sound(c)]:
            places |= {corner: corner for corner in astray}
        return loose

    def _is_sound(self, corner: Point) -> bool:
        land, here = self._land, self._places[corner]
        if land.obstacle(corner):
            return land.obstacle(here) == STILL
        others = self._network.joined[corner]
        if any(self._cuts_a_wall(here, other) for other in others if other in self._network.posts):
            return False
        return not any(land.wetness(here, self._places[other]).length for other in others)

    def _cuts_a_wall(self, start: Point, gate: Point) -> bool:
        def is_parted(by: Edge, ends: Edge) -> bool:
            return signed_area((*by, ends[0])) * signed_area((*by, ends[1])) < 0

        sides = (side for side in self._network.walled if side[0] < side[1] and gate not in side)
        return any(is_parted((start, gate), side) and is_parted(side, (start, gate)) for side in sides)

    def _can_bend(self, corner: Point) -> bool:
        others = self._network.joined[corner]
        if len(others) != 2:
            return False
        start, end = (between(self._places[corner], self._places[other], 0.4) for other in others)
        return bool(self._land.obstacle(corner)) or not self._land.wetness(start, end).length

    def _half(self, corner: Point, towards: Point) -> Points:
        """From a corner, or from the middle of the curve that takes its place, to half way along a link."""
        here = self._places[corner]
        if corner not in self._bends:
            return (here,)
        before = next(other for other in self._network.joined[corner] if other != towards)
        start, end = (between(here, self._places[other], 0.48) for other in (before, towards))
        return tuple(between(between(start, here, t), between(here, end, t), t) for t in (0.5, 0.67, 0.84, 1))
