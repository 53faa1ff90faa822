"""Where each district, landmark and resource is. Each is sited in the order of its making, near its own spot."""

import math
from functools import partial
from itertools import repeat

from game.core.geometry import Point, Points, bounds_of, contains, middle
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.districts import Districts, is_outlined
from game.exnovo.atlas.features import FeatureSpecs, feature_of
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.land import FLOWING, STILL, Land
from game.exnovo.atlas.plots import Key, Plot, Plots
from game.exnovo.atlas.road_plan import crossing_near, middle_of
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.terrain import centre_of, is_open_water
from game.exnovo.facts.kinds import LINES
from game.exnovo.story.city import City, District, Element, Landmark

_BRIDGE_REACH = 90
_BY_THE_WATER = ("docks", "lighthouse")


@cached_in_first_argument
def _around(plots: Plots, point: Point, reach: float) -> list[Plot]:
    return plots.around(point, reach)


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
        self.bridges: dict[str, Points] = {}
        """The corners over which each leads."""
        self.districts = Districts(city, land, self.targets)
        self.owners = self.districts.owners
        self.centre_plots: set[Key] = set()
        """Where districts have their squares."""

    def settle(self) -> Steps[None]:
        """Districts take no heed of landmarks, which stand among their houses."""
        city = self._city
        standing = [landmark for landmark in city.landmarks if not is_line(landmark)]
        for element in sorted((*city.resources, *city.districts, *standing), key=lambda element: element.entry):
            yield
            self.targets[element.key] = self._target(element)
        for landmark in standing:
            yield
            self._place_landmark(landmark)
        yield from self.districts.share_out()
        for district in city.districts:
            self._place_district(district)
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

    def plots_of(self, key: str) -> list[Key]:
        return [plot for plot, owner in self.owners.items() if owner.key == key]

    def move(self, landmark: Landmark, to: Point) -> None:
        """It gives up its grounds."""
        self.grounds = {key: other for key, other in self.grounds.items() if other is not landmark}
        self.spots[landmark.key] = to

    def _place_district(self, district: District) -> None:
        target, home = self.targets[district.key], self.districts.homes.get(district.key)
        self.spots[district.key] = target if not home or contains(home.outline, target) else home.centre
        own = (self._plots.all[key] for key in self.plots_of(district.key) if key not in self.grounds)
        dry = (plot for plot in own if self._land.dry_share(plot) > 0.7)
        if centre := min(dry, key=lambda plot: math.dist(plot.centre, target), default=None):
            self.centre_plots.add(centre.key)

    def _target(self, element: Element) -> Point:
        if element.spot:
            return self._plots.inner.clamp(in_units(element.spot))
        if isinstance(element, District) and is_outlined(element):
            return self._plots.inner.clamp(in_units(middle(element.shape)))
        if isinstance(element, Landmark) and element.remnant == "terrain":
            lost = feature_of(self._land.sheet, self._specs.of(element, element.was, element.origin))
            return centre_of(self._land.sheet, lost)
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
        if landmark.kind == "bridge" and (crossing := self._free_crossing(target)):
            self.bridges[landmark.key], self.spots[landmark.key] = crossing, middle_of(crossing)
            return
        # Its picture stands above its foot, and must fit on the page.
        page = self._plots.page.grown(-span * 0.45)
        page = page._replace(top=page.top + span * 0.3)
        free = [p for p in _around(self._plots, target, 3 * span) if p.key not in self.grounds and page.holds(p.centre)]
        centres = (self._plots.all[key].centre for key in self.grounds)
        others = [centre for centre in centres if math.dist(centre, target) < 4.4 * span]

        def cost(plot: Plot) -> float:
            dry = land.dry_share(plot)
            inland = landmark.kind in _BY_THE_WATER and dry == 1
            wet = 0.0 if is_open_water(land, target, 20) else (3 if land.obstacle(plot.centre) else 0) + 1.2 * (1 - dry)
            crowding = sum(max(0, 1.35 * span - math.dist(plot.centre, other)) for other in others)
            return math.dist(plot.centre, target) + span * (wet + 1.2 if inland else wet) + 3 * crowding

        plot = min(free, key=cost, default=None)
        self.spots[landmark.key] = plot.centre if plot else target
        if plot:
            self.grounds[plot.key] = landmark

    def _free_crossing(self, target: Point) -> Points:
        taken = {corner for crossing in self.bridges.values() for corner in crossing}
        # Where two rivers meet, the nearest fair crossing may be some way off.
        reach = _BRIDGE_REACH * (2 if self._land.obstacle(target) else 1)
        tries = ((_BRIDGE_REACH, 0.7), (reach, 0.7), (reach, 0.2))
        return next(filter(None, (crossing_near(self._land, target, far, taken, bend) for far, bend in tries)), ())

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
