"""How a town hangs together: its sites, walls, roads, gates and piers. Nothing here is drawn yet."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.core.geometry import Point, Points, along, bounds_of, middle, nearest
from game.exnovo.atlas import walls
from game.exnovo.atlas.features import FeatureSpecs, feature_of
from game.exnovo.atlas.gates import Gate, Gateway, entrances, gateways, named
from game.exnovo.atlas.geometry import KM, in_km
from game.exnovo.atlas.harbours import Harbours
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.measures import direction
from game.exnovo.atlas.network import Network
from game.exnovo.atlas.road_plan import RoadPlan, middle_of
from game.exnovo.atlas.roads import Roads
from game.exnovo.atlas.sites import Sites, is_line
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.walls import Circuit
from game.exnovo.story.city import City, Landmark

_MOST_WALLS = 12
"""Roads heed only so many."""
_BRIDGE_SPACING = 250
"""In metres."""


class TownPlan:
    """It is complete once its `steps` have been taken."""

    def __init__(self, city: City, land: Land, specs: FeatureSpecs) -> None:
        self._city, self._land, self._specs = city, land, specs
        self.sites = Sites(city, land, specs)
        self.circuits: dict[str, Circuit] = {}
        """Of the walls, standing or ruined."""
        self.gatehouses: dict[Point, Landmark] = {}

    def steps(self) -> Steps[None]:
        city, land, sites = self._city, self._land, self.sites
        yield from sites.settle()
        for landmark in city.landmarks:
            if (
                is_line(landmark)
                and (landmark.was or landmark.kind) == "wall"
                and not self._specs.of(landmark).is_plain
            ):
                yield
                self.circuits[landmark.key] = self._circuit(landmark)
        self.walls = [self.circuits[m.key] for m in city.landmarks if m.key in self.circuits and not m.remnant][
            :_MOST_WALLS
        ]
        self._place_gatehouses()
        yield
        self.built = {*sites.owners, *(key for key in (*sites.grounds, *sites.commons) if self.in_town(key))}
        ports = [(sites.targets[d.key], set(sites.plots_of(d.key))) for d in city.districts if d.kind == "harbour"]
        ports += [(sites.spots[mark.key], {key}) for key, mark in sites.grounds.items() if mark.kind == "docks"]
        harbours = Harbours(land, ports, sites.owners)
        yield
        settled = [*city.districts, *(landmark for landmark in city.landmarks if landmark.remnant == "district")]
        self.towns = [
            sites.targets[e.key] if e.key[0] == "l" else sites.spots[e.key]
            for e in sorted(settled, key=lambda e: e.entry)
        ]
        sights = [sites.spots[m.key] for key, m in sites.grounds.items() if not (m.remnant or key in self.built)]
        plan = RoadPlan(land, self.walls, self.towns, sights)
        yield from plan.lay(
            dict(self._drawn_roads()), list(sites.bridges.values()), list(self.gatehouses), harbours.quays
        )
        yield from plan.add_bridges(self.built, _BRIDGE_SPACING / city.metres * KM)
        yield from plan.add_paths()
        self.network, self.hubs, self.landings = plan.network, plan.hubs, plan.landings
        yield
        self.roads = Roads(land, self.network, self.built)
        self.through = self.roads.through()
        sites.spots |= {key: middle_of(tuple(map(self.roads.place, way))) for key, way in sites.bridges.items()}
        yield
        self.gateways = list(gateways(land, self.network, self.roads, self.walls))
        self.gateways += entrances(land, self.network, self.built, {gate.corner for gate in self.gateways})
        decks = (point for span in self.roads.spans if not span.is_ferry for point in along(span.line, 8))
        wet_ends = (
            point for wall in self.walls for s in wall.stretches for point in (s[0], s[-1], *filter(land.obstacle, s))
        )
        self.piers = harbours.piers(plan.landings, decks, wet_ends)

    def in_town(self, key: tuple[int, int]) -> bool:
        """Of a landmark's grounds, or of a common."""
        beside = sum(other in self.sites.owners for other in self._land.plots.all[key].neighbours)
        return key in self.sites.owners or beside > (0 if key in self.sites.grounds else 1)

    def gates(self) -> tuple[Gate, ...]:
        """Clockwise from the north."""
        plots, owners = self._land.plots, self.sites.owners
        centre = middle([plots.all[key].centre for key in owners] or [plots.page.centre])
        rings = [wall for wall in self.walls if wall.inside and wall.stretches]
        # The gazetteer measures from the middle of town, so only a ring that lies elsewhere has a middle of its own.
        centres = {w.key: bounds_of(chain(*w.stretches)).centre for w in rings if plots.at(centre).key not in w.inside}
        within = {wall.key: [key for key in owners if key in wall.inside] for wall in rings}

        def gate(gateway: Gateway) -> Gate:
            roads = (way.key for way in self.network.ways if way.key and gateway.corner in way.corners)
            behind = within.get(gateway.wall) or owners
            near = min(behind, key=lambda key: math.dist(plots.all[key].centre, gateway.at), default=None)
            house = self.gatehouses.get(gateway.corner)
            return Gate(
                in_km(gateway.at),
                direction(centres.get(gateway.wall, centre), gateway.at),
                gateway.wall,
                next(roads, ""),
                owners[near].key if near else "",
                *((house.key, house.name) if house else ()),
            )

        def bearing(gateway: Gateway) -> float:
            return (math.atan2(gateway.at[0] - centre[0], centre[1] - gateway.at[1]) + math.tau / 16) % math.tau

        return named(map(gate, sorted(self.gateways, key=bearing)), self._city.style)

    def _circuit(self, landmark: Landmark) -> Circuit:
        land, spec, sites = self._land, self._specs.of(landmark), self.sites
        if not walls.is_ring(land, spec.shape):
            return walls.line_wall(landmark.key, spec.shape, partial(Network(land).follow, is_dry=False))
        towns = tuple(frozenset(sites.plots_of(district.key)) for district in self._city.districts)
        span = land.plots.span
        feet = (sites.spots[mark.key] for mark in sites.grounds.values() if mark.kind != "gate" and not mark.remnant)
        sights = tuple(((x, y), (x - 0.5 * span, y), (x + 0.5 * span, y), (x, y - 0.5 * span)) for x, y in feet)
        return walls.ring_wall(land, spec, towns, sights)

    def _place_gatehouses(self) -> None:
        """A gate that was put near a wall stands in it."""
        posts = [c for wall in self.walls for s in wall.stretches for c in s[1:-1] if not self._land.obstacle(c)]
        for landmark in [mark for mark in self.sites.grounds.values() if mark.kind == "gate" and posts]:
            target = self.sites.targets[landmark.key]
            if (post := nearest(posts, target)) not in self.gatehouses and math.dist(
                post, target
            ) < 2.5 * self._land.plots.span:
                self.gatehouses[post] = landmark
                self.sites.move(landmark, post)

    def _drawn_roads(self) -> Iterator[tuple[str, Points]]:
        for landmark in self._city.landmarks:
            if landmark.kind == "road" and not landmark.remnant and not (spec := self._specs.of(landmark)).is_plain:
                yield landmark.key, feature_of(self._land.sheet, spec).line
