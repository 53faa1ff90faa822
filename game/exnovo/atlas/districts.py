"""Which plots each district takes. It spreads from its own spot, in one piece and on its own side of a river."""

import heapq
import math
from collections.abc import Mapping, Sequence

from game.core.geometry import Point, between, edges
from game.exnovo.atlas.features import plots_in
from game.exnovo.atlas.geometry import KM, in_units
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.plots import NOWHERE, Key, Plot
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.terrain import is_open_water
from game.exnovo.story.city import City, District

_FEWEST_PLOTS = (4, 6, 8)
_FURTHEST = 1.9
"""How far a district that is hemmed in may reach, in its own radii."""
_SHUNNED = {"volcano": 1.0, "void": 9.0, "mountains": 0.15, "wetland": 0.15}
_BUILDABLE = 0.3
_MARGIN = 26
"""No district spreads nearer the edge of the page."""


class Districts:
    def __init__(self, city: City, land: Land, targets: Mapping[str, Point]) -> None:
        self._city, self._land, self._plots, self._targets = city, land, land.plots, targets
        self.owners: dict[Key, District] = {}
        self.homes: dict[str, Plot] = {}
        """The plot from which each has spread."""
        self.stilted: set[str] = set()

    def radius(self, district: District) -> float:
        fewest = self._plots.span * math.sqrt(_FEWEST_PLOTS[district.density - 1] / math.pi)
        return max(fewest, self._city.reach(district.density, district.spread) * KM)

    def share_out(self) -> Steps[None]:
        """The nearest claims are met first, until each district has the room that its density needs."""
        districts, land = self._city.districts, self._land
        outlined = {d.key: plots_in(self._plots, (tuple(map(in_units, d.shape)),)) for d in districts if is_outlined(d)}
        for district in districts:
            self._settle(district, outlined.get(district.key))
        for district in reversed(districts):
            for key in sorted(outlined.get(district.key, ())):
                if self._can_build(self._plots.all[key], district):
                    self.owners.setdefault(key, district)
        needs = [0 if d.key in outlined else math.pi * (self.radius(d) / self._plots.span) ** 2 for d in districts]
        counts = [0] * len(districts)
        claims = [(-9.0, order, self.homes[d.key].key) for order, d in enumerate(districts) if d.key in self.homes]
        seen = {claim[1:] for claim in claims}
        while claims:
            urgency, order, key = heapq.heappop(claims)
            district, plot = districts[order], self._plots.all[key]
            if needs[order] < 0.4 or (urgency > -9 and key in self.owners):
                continue
            yield
            self.owners[key] = district
            needs[order] -= 1 if district.key in self.stilted else land.dry_share(plot)
            counts[order] += 1
            for other in self._next_to(plot, district):
                if (order, other.key) not in seen and (distance := self._distance(other, district)) < _FURTHEST:
                    seen.add((order, other.key))
                    heapq.heappush(claims, (distance - 0.35 * (counts[order] == 1), order, other.key))

    def _settle(self, district: District, outlined: set[Key] | None) -> None:
        target, plots = self._targets[district.key], self._plots
        if is_open_water(self._land, target, 14):
            self.stilted.add(district.key)
        near = (plots.holding(target), *plots.around(target, 4 * plots.span))
        free = [plot for plot in near if plot.key not in self.owners]
        within = [plot for plot in free if outlined and plot.key in outlined]
        if home := next((plot for plot in (*within, *free) if self._can_build(plot, district)), None):
            self.homes[district.key], self.owners[home.key] = home, district

    def _can_build(self, plot: Plot, district: District) -> bool:
        is_afloat = district.key in self.stilted and self._land.obstacle(plot.centre) == STILL
        return is_afloat or self._land.dry_share(plot) > _BUILDABLE

    def _next_to(self, plot: Plot, district: District) -> Sequence[Plot]:
        land, plots, found = self._land, self._plots, []
        inner = plots.page.grown(-_MARGIN)
        for edge, key in zip(edges(plot.outline), plot.neighbours, strict=True):
            if key != NOWHERE and key not in self.owners and all(map(inner.holds, plots.all[key].outline)):
                other, door = plots.all[key], between(*edge, 0.5)
                ways = (land.wetness(door, middle_of) for middle_of in (plot.centre, other.centre))
                is_open = district.key in self.stilted or all(way.obstacle in (0, STILL) for way in ways)
                if is_open and self._can_build(other, district):
                    found.append(other)
        return found

    def _distance(self, plot: Plot, district: District) -> float:
        radii = math.dist(plot.centre, self._targets[district.key]) / self.radius(district)
        return radii + _SHUNNED.get(self._land.cover(plot.centre), 0)


def is_outlined(district: District) -> bool:
    return len(set(district.shape)) > 2
