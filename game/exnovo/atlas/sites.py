"""Which plots each district and landmark takes. Each is sited in the order of its making, near its own spot."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import repeat
from typing import NamedTuple

from game.core.geometry import Point, Points, bounds_of, contains
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import FeatureSpecs, feature_of
from game.exnovo.atlas.geometry import KM, in_units, paced
from game.exnovo.atlas.land import FLOWING, STILL, Land
from game.exnovo.atlas.plots import Key, Plot, Plots
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.terrain import centre_of, is_open_water
from game.exnovo.facts.kinds import LINES
from game.exnovo.story.city import City, District, Element, Landmark

_FEWEST_PLOTS = (5, 8, 11)
_BRIDGE_REACH = 90
_BY_THE_WATER = ("docks", "lighthouse")


class Crossing(NamedTuple):
    at: Point
    way: Point
    """Along the river."""
    width: float


@cached_in_first_argument
def _crossings(land: Land) -> tuple[PointIndex, dict[Point, Crossing]]:
    crossings: dict[Point, Crossing] = {}
    for river in land.of_kind("river", "canal", "trench"):
        for at, way in () if river.is_plain else paced(river.line, 12):
            if land.obstacle(at) != STILL:
                crossings.setdefault(at, Crossing(at, way, river.width))
    return PointIndex(_BRIDGE_REACH, crossings), crossings


@cached_in_first_argument
def _around(plots: Plots, point: Point, reach: float) -> list[Plot]:
    """The nearest first."""
    (column, row), steps = plots.at(point).key, math.ceil(reach / plots.span) + 1
    keys = ((column + x, row + y) for x in range(-steps, steps + 1) for y in range(-steps, steps + 1))
    block = [plots.all[key] for key in keys if key in plots.all]
    near = [plot for plot in block if math.dist(plot.centre, point) < reach and plots.page.holds(plot.centre)]
    return sorted(near, key=lambda plot: math.dist(plot.centre, point))


@cached_in_first_argument
def _places_in(plots: Plots, region: Points) -> list[Point]:
    outline, inner = tuple(map(in_units, region)), plots.page.grown(-35)
    return [plot.centre for plot in plots.all.values() if inner.holds(plot.centre) and contains(outline, plot.centre)]


def is_line(landmark: Landmark) -> bool:
    return (landmark.was if landmark.remnant else landmark.kind) in LINES


class Sites:
    def __init__(self, city: City, land: Land, specs: FeatureSpecs) -> None:
        self._city, self._land, self._plots, self._specs = city, land, land.plots, specs
        self.spots: dict[str, Point] = {}
        self.targets: dict[str, Point] = {}
        """Where each was meant to be. Unlike its spot, that does not change as its neighbours do."""
        self.grounds: dict[Key, Landmark] = {}
        self.bridges: dict[str, Crossing] = {}
        self.owners: dict[Key, District] = {}
        self.centre_plots: set[Key] = set()
        self.stilted: set[str] = set()

    def settle(self) -> Steps[None]:
        city = self._city
        standing = [landmark for landmark in city.landmarks if not is_line(landmark)]
        for element in sorted((*city.resources, *city.districts, *standing), key=lambda element: element.entry):
            yield
            self.targets[element.key] = self._target(element)
        for landmark in standing:
            yield
            self._place_landmark(landmark)
        yield from self._share_out(city.districts)
        for resource in city.resources:
            yield
            self._place_resource(resource.key)
        self.commons = self._plots.filled({*self.owners, *self.grounds}, 0.7) - {*self.owners, *self.grounds}
        self.ruins = {
            plot.key
            for landmark in standing
            if landmark.remnant == "district"
            for plot in _around(self._plots, self.targets[landmark.key], 70)
        }

    def crossing_near(self, point: Point, reach: float) -> Crossing | None:
        """No further than `_BRIDGE_REACH`."""
        index, crossings = _crossings(self._land)
        at = min(index.around(point), key=partial(math.dist, point), default=None)
        return crossings[at] if at and math.dist(at, point) < reach else None

    def _target(self, element: Element) -> Point:
        if element.spot:
            return self._plots.inner.clamp(in_units(element.spot))
        if isinstance(element, Landmark) and element.remnant == "terrain":
            lost = feature_of(self._plots, self._specs.of(element, element.was, element.origin))
            return centre_of(self._plots, lost)
        region = self._city.region(element.regions[0])
        places, centre = _places_in(self._plots, region.outline), in_units(region.centre)
        towns = [self.targets[district.key] for district in self._city.districts if district.key in self.targets]
        rivals = towns if isinstance(element, District) else list(self.targets.values())
        room = 135 * self._city.spread if isinstance(element, District) else self._plots.span
        reach = bounds_of(in_units(corner) for corner in region.outline).grown(room)
        rivals = list(filter(reach.holds, rivals))

        def cost(place: Point) -> float:
            crowding = sum(room - gap for gap in map(math.dist, repeat(place), rivals) if gap < room)
            return (
                math.dist(place, towns[0] if towns else centre)
                + 4 * crowding
                + (5000 if self._land.obstacle(place) else 0)
            )

        return min(places, key=cost, default=self._plots.page.grown(-35).clamp(centre))

    def _place_landmark(self, landmark: Landmark) -> None:
        target, land, span = self.targets[landmark.key], self._land, self._plots.span
        if landmark.kind == "bridge" and (crossing := self.crossing_near(target, _BRIDGE_REACH)):
            self.bridges[landmark.key], self.spots[landmark.key] = crossing, crossing.at
            return
        # Its picture stands above its foot, and must fit on the page.
        page = self._plots.page.grown(-span * 0.45)
        page = page._replace(top=page.top + span * 0.3)
        free = [p for p in _around(self._plots, target, 3 * span) if p.key not in self.grounds and page.holds(p.centre)]
        centres = (self._plots.all[key].centre for key in self.grounds)
        others = [centre for centre in centres if math.dist(centre, target) < 4.4 * span]

        def cost(plot: Plot) -> float:
            dry = land.dry_share(plot)
            inland = landmark.kind in _BY_THE_WATER and plot.key not in land.banks
            wet = 0.0 if is_open_water(land, target, 20) else (3 if land.obstacle(plot.centre) else 0) + 1.2 * (1 - dry)
            crowding = sum(max(0, 1.35 * span - math.dist(plot.centre, other)) for other in others)
            return math.dist(plot.centre, target) + span * (wet + 1.2 if inland else wet) + 3 * crowding

        plot = min(free, key=cost, default=None)
        self.spots[landmark.key] = plot.centre if plot else target
        if plot:
            self.grounds[plot.key] = landmark

    def _share_out(self, districts: Iterable[District]) -> Steps[None]:
        """The nearest claims are met first, until each district has the room that its density needs."""
        claims, needs = [], {}
        for order, district in enumerate(districts):
            yield
            target, level = self.targets[district.key], district.density - 1
            reach = self._city.reach(district.density) * KM / self._plots.span
            needs[district.key] = max(_FEWEST_PLOTS[level], math.pi * reach**2)
            radius = self._plots.span * math.sqrt(needs[district.key] / math.pi)
            plots = [plot for plot in _around(self._plots, target, 1.6 * radius) if plot.key not in self.grounds]
            if is_open_water(self._land, target, 14):
                self.stilted.add(district.key)
            else:
                plots = [plot for plot in plots if self._land.dry_share(plot) > 0.2]
            for rank, plot in enumerate(plots):
                urgency = math.dist(plot.centre, target) / radius - (1 if rank < 2 else 0)
                claims.append((urgency, order, plot, district))
            self.spots[district.key] = target
        housed = set()
        for _, _, plot, district in sorted(claims, key=lambda claim: claim[:2]):
            if plot.key not in self.owners and needs[district.key] > 0.4:
                dry = 1 if district.key in self.stilted else self._land.dry_share(plot)
                self.owners[plot.key] = district
                needs[district.key] -= dry
                if district.key not in housed and dry > 0.75:
                    housed.add(district.key)
                    self.centre_plots.add(plot.key)

    def _place_resource(self, key: str) -> None:
        """A resource's badge lies where streets or hedges meet, clear of the pictures and of other badges."""
        target, span = self.targets[key], self._plots.span
        taken = [(x, y - span / 5) for x, y in (self.spots[other.key] for other in self.grounds.values())]
        badges = [self.spots[other.key] for other in self._city.resources if other.key in self.spots]
        inner, is_wet = self._plots.page.grown(-20), self._land.obstacle(target) in (FLOWING, STILL)
        corners = (target, *(corner for plot in _around(self._plots, target, 2 * span) for corner in plot.outline))
        clear = (
            corner
            for corner in sorted(corners, key=partial(math.dist, target))
            if inner.holds(corner)
            and (is_wet or not self._land.obstacle(corner))
            and all(math.dist(corner, other) > 0.6 * span + 10 for other in taken)
            and all(math.dist(corner, other) > 58 for other in badges)
        )
        self.spots[key] = next(clear, target)
