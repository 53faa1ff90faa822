"""Which roads there are: those that were drawn, those out into the world, and streets to all that is built."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import combinations, pairwise
from random import Random

from game.core.geometry import Point, Points, between, distance_to, nearest, polar
from game.exnovo.atlas.geometry import heading, resampled, runs
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.network import HIGHWAY, PATH, STREET, Network, without_spurs
from game.exnovo.atlas.plots import Key
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.walls import Circuit, water_near

_MOST_PATHS, _MOST_BRIDGES = 60, 24


def crossing_near(land: Land, point: Point, reach: float, taken: set[Point], straightness: float = 0.7) -> Points:
    """The corners of the squarest way over a river or a chasm there, or none."""
    plots, found = land.plots, list[Points]()
    for corner in sorted({corner for plot in plots.around(point, reach + plots.span) for corner in plot.outline}):
        dry = [other for other in plots.joined[corner] if not land.obstacle(other)]
        if land.obstacle(corner):
            ways = ((one, corner, other) for one, other in combinations(dry, 2))
            found += [way for way in ways if _bend(*way) > straightness and _spans(land, way)]
        else:
            found += [(corner, other) for other in dry if land.obstacle(between(corner, other, 0.5))]
    sound = (way for way in found if all(land.wetness(*link).obstacle != STILL for link in pairwise(way)))
    near = (way for way in sound if distance_to(way, point) < reach and taken.isdisjoint(way))
    return min(near, key=lambda way: math.dist(middle_of(way), point), default=())


def _spans(land: Land, way: Points) -> bool:
    """Whether its ends are on opposite banks."""
    return bool(land.wetness(way[0], way[-1]).length)


def middle_of(crossing: Points) -> Point:
    return crossing[1] if len(crossing) == 3 else between(crossing[0], crossing[1], 0.5)


def _bend(start: Point, corner: Point, end: Point) -> float:
    """1 for straight on, and -1 for straight back."""
    (ax, ay), (bx, by) = heading(start, corner), heading(corner, end)
    return ax * bx + ay * by


class RoadPlan:
    """`towns` are the middles of the districts, the oldest first, and `sights` those of the landmarks."""

    def __init__(self, land: Land, walls: Sequence[Circuit], towns: Sequence[Point], sights: Sequence[Point]) -> None:
        self._land, self._walls, self._sights, self._span = land, walls, sights, land.plots.span
        self.network = Network(land, walls)
        self.hubs = list(dict.fromkeys(self.network.corner_near(at, is_dry=land.obstacle(at) != STILL) for at in towns))
        self.landings: list[Point] = []
        """Where a road ends at the water."""

    def lay(
        self, drawn: Mapping[str, Points], bridges: Sequence[Points], gates: Sequence[Point], quays: Sequence[Point]
    ) -> Steps[None]:
        network = self.network
        for bridge in bridges:
            network.lay(bridge, STREET)
        for key, line in drawn.items():
            yield
            self._lay_drawn(key, line)
        if not self.hubs:
            return
        for gate in gates:
            yield
            self._open(gate)
        yield from self._lay_tracks()
        for n, hub in enumerate(self.hubs[1:], 1):
            first, *others = sorted(self.hubs[:n], key=partial(math.dist, hub))
            yield
            network.lay(network.between(hub, first), STREET)
            # A second street, in another direction, closes a loop.
            near = (other for other in others[:3] if math.dist(hub, other) < 4 * self._span)
            if other := next((other for other in near if _bend(first, hub, other) > -0.3), None):
                yield
                network.lay(self._over_land(network.between(hub, other)), STREET)
        for bridge in bridges:
            for way in (bridge, bridge[::-1]):
                yield
                self._lead_on(way[0])
        for quay in quays:
            yield
            self._join(network.corner_near(quay), STREET)
        for wall in self._walls:
            posts = [
                corner for stretch in wall.stretches for corner in stretch[1:-1] if not self._land.obstacle(corner)
            ]
            if wall.inside and posts and network.joined.keys().isdisjoint(posts):
                yield
                self._open(posts[len(posts) // 2])

    def add_bridges(self, built: Collection[Key], spacing: float) -> Steps[None]:
        """A town on both banks crosses its river every few blocks."""
        land, network, plots = self._land, self.network, self._land.plots
        rivers = (river for river in land.of_kind("river", "canal") if self.hubs and not river.is_plain)
        for point in (point for river in rivers for point in river.line[::4] if plots.page.holds(point)):
            if len(network.bridges) >= 2 * _MOST_BRIDGES:
                return
            is_wanted = all(math.dist(point, other) > max(spacing, 2.8 * self._span) for other in network.bridges)
            if is_wanted and plots.at(point).key in built:
                yield
                self._bridge(crossing_near(land, point, self._span / 3, network.posts), built)

    def _bridge(self, crossing: Points, built: Collection[Key]) -> None:
        """Only between houses, and never round the end of a wall."""
        network, ends = self.network, crossing[:1] + crossing[-1:]
        banks = [set(self._land.plots.at_corner(end)) for end in ends]
        if not banks or any(bank.isdisjoint(built) for bank in banks):
            return
        if any(wall.inside.isdisjoint(banks[0]) != wall.inside.isdisjoint(banks[1]) for wall in self._walls):
            return
        one, other = (network.search(e, network.joined.__contains__, shunned=network.posts, is_dry=True) for e in ends)
        if one[-1] in network.joined and other[-1] in network.joined:
            network.lay((*one[::-1], *crossing[1:-1], *other), STREET)

    def add_paths(self) -> Steps[None]:
        """To the landmarks out of town."""
        network = self.network
        for sight in self._sights[:_MOST_PATHS] if self.hubs else ():
            yield
            way = network.search(
                network.corner_near(sight), lambda corner: corner in network.joined, nearest(self.hubs, sight)
            )
            network.lay(way if not any(network.crosses(*link) for link in pairwise(way)) else (), PATH)

    def _lay_drawn(self, key: str, line: Points) -> None:
        """An end that was left in a field goes on, to the town or else to the rim."""
        land, network, page = self._land, self.network, self._land.plots.page
        shown = max(runs(line, map(page.holds, line)), key=len, default=())
        ashore = [n for n, point in enumerate(shown) if land.obstacle(point) != STILL]
        if not ashore:
            return
        shown = shown[ashore[0] : ashore[-1] + 1]
        if self.hubs and math.dist(shown[0], self.hubs[0]) < math.dist(shown[-1], self.hubs[0]):
            shown = shown[::-1]
        corners = network.follow(shown)
        for end, is_inner in ((shown[0], False), (shown[-1], True)):
            corners.reverse()
            if not page.grown(-12).holds(end):
                corners += network.search(corners[-1], network.is_outside, shunned=corners[-3:])[1:]
            elif is_inner and self.hubs:
                corners += network.between(corners[-1], nearest(self.hubs, end))[1:]
            elif (wet := water_near(land, end, 24)) and land.obstacle(wet) == STILL:
                self.landings.append(corners[-1])
            elif self.hubs and all(math.dist(end, sight) > self._span for sight in (*self._sights, *self.hubs)):
                corners += self._way_out(corners[-1], corners[-3:])[1:]
        network.lay(without_spurs(corners), HIGHWAY, key)
        if self.hubs and set(self.hubs).isdisjoint(corners):
            self._join(nearest(corners, self.hubs[0]), HIGHWAY)

    def _way_out(self, start: Point, shunned: Sequence[Point]) -> Points:
        """To the rim or, where the sea is in the way, to a landing."""
        way = self.network.search(start, self.network.is_outside, shunned=shunned)
        if (dry := self._over_land(way, keep=True)) != way:
            self.landings.append(dry[-1])
        return dry

    def _over_land(self, way: Points, *, keep: bool = False) -> Points:
        """Nothing of a way that needs a boat or, with `keep`, its first part."""
        wet = next((n for n, link in enumerate(pairwise(way)) if self.network.crosses(*link) == STILL), None)
        return way if wet is None else way[: wet + 1] if keep else ()

    def _join(self, corner: Point, rank: int) -> None:
        self.network.lay(self.network.between(corner, nearest(self.hubs, corner)), rank)

    def _open(self, gate: Point) -> None:
        network = self.network
        if gate not in network.joined:
            inward = network.between(gate, nearest(self.hubs, gate))
            wall = next(wall for wall in self._walls if any(gate in stretch for stretch in wall.stretches))
            near = {
                c
                for key in self._land.plots.at_corner(gate)
                if key in wall.inside
                for c in self._land.plots.all[key].outline
            }
            is_inward = len(inward) < 2 or inward[1] in near or not wall.inside
            onward = self._way_out(gate, [*near, *inward]) if is_inward else self._way_in(gate, wall, inward)
            network.lay((*onward[::-1], *inward[1:]), STREET)

    def _way_in(self, gate: Point, wall: Circuit, shunned: Points) -> Points:
        """Into a ring that has no district's middle in it."""
        plots = self._land.plots
        return self.network.search(gate, lambda c: wall.inside.issuperset(plots.at_corner(c)), shunned=shunned)

    def _lead_on(self, end: Point) -> None:
        """Both ends of a bridge lead somewhere on their own bank, and the whole is joined to the town."""
        network = self.network
        if len(network.joined[end]) == 1:
            way = network.search(
                end, lambda c: c != end and (c in network.joined or network.is_outside(c)), is_dry=True
            )
            network.lay(way, STREET)
        self._join(end, STREET)

    def _lay_tracks(self) -> Steps[None]:
        """To the four quarters, wherever there is land and no road leads yet."""
        network, centre, plots = self.network, self.hubs[0], self._land.plots
        rng = Random(plots.seed)
        turn = rng.uniform(0, math.tau)
        rim = [c for c in plots.joined if network.is_outside(c) and any(map(plots.page.holds, plots.joined[c]))]
        rim = [corner for corner in rim if not self._land.obstacle(corner) and self._land.cover(corner) != "void"]
        unserved = []
        for angle in (turn + n * math.tau / 4 + rng.uniform(-0.3, 0.3) for n in range(4)):
            yield
            behind = polar(centre, -1, angle)
            goal = max(rim, key=partial(_bend, behind, centre), default=None)
            if goal is None or _bend(behind, centre, goal) < 0.6:
                unserved.append(angle)
            elif all(_bend(out, centre, goal) > -0.7 for out in self._exits()):
                way = network.search(goal, centre.__eq__, centre)
                last = max(n for n, corner in enumerate(way) if n == 0 or network.is_outside(corner))
                network.lay(self._over_land(way[last:]), HIGHWAY if len(self._exits()) < 2 else STREET)
        for angle in unserved:
            yield
            ray = resampled((centre, polar(centre, plots.page.width, angle)), 12)
            shore = next((p for p, q in pairwise(ray) if self._land.obstacle(q) == STILL), centre)
            if len(self._exits()) + len(self.landings) < 2 and math.dist(shore, centre) > 2 * self._span:
                way = self._over_land(network.between(network.corner_near(shore), centre))
                network.lay(way, STREET)
                self.landings += way[:1]

    def _exits(self) -> list[Point]:
        return list(filter(self.network.is_outside, self.network.joined))
