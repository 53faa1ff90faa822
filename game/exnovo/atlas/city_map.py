"""A city turned into shapes."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from game.core.geometry import Bounds, Point, Points, area, between, bounds_of, box_about, edges, middle, nearest
from game.exnovo.atlas import routes, terrain
from game.exnovo.atlas.art.badges import arms_glyph, resource_glyph
from game.exnovo.atlas.art.monuments import picture_of
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.countryside import RoutePoint, Surroundings, country_plot
from game.exnovo.atlas.decorations import arrange, compass
from game.exnovo.atlas.features import FIRST_PAGE, Feature, FeatureSpecs, feature_of, page_of, with_islands
from game.exnovo.atlas.gates import Gate, named
from game.exnovo.atlas.geometry import KM, circle, coarseness, in_km, in_units, noise, paced, rounded, warped
from game.exnovo.atlas.land import STILL, Cut, Land, cuts_along
from game.exnovo.atlas.measures import direction
from game.exnovo.atlas.palette import PALETTES
from game.exnovo.atlas.plots import Key, Plots
from game.exnovo.atlas.shapes import INK, Glyph, Layer, Paint, Piece, PieceBuilder, Stamp
from game.exnovo.atlas.sites import Sites, is_line
from game.exnovo.atlas.sketch import sketch_pieces
from game.exnovo.atlas.steps import Steps, finished
from game.exnovo.atlas.streets import DistrictTraits, green_plot, quay, ruined_plot, town_plot
from game.exnovo.facts.kinds import WATERS
from game.exnovo.facts.scale import OLD_TOWN
from game.exnovo.story.city import City, Landmark

PlotsMaker = Callable[[int, float, Bounds], Plots]
LandMaker = Callable[[Plots, tuple[Feature, ...]], Land]
_ROAD_WIDTH, _LANE_WIDTH = 8.5, 4.6
_LANDMARK_SCALES = {
    "castle": 1.3,
    "palace": 1.25,
    "temple": 1.25,
    "arena": 1.15,
    "statue": 0.9,
    "fountain": 0.9,
    "ruins": 0.85,
}


class CityMap:
    """Its shapes and fields are in map units, and its methods speak in units of the sheet, as the city does.

    It is complete once its `steps` have been taken, which `lay_out_map` and `MapCache` see to.
    """

    def __init__(self, city: City, plots_of: PlotsMaker = Plots, land_of: LandMaker = Land) -> None:
        self.city, self.palette = city, PALETTES[city.style]
        self.page = page_of(city)
        self.pieces: list[Piece] = []
        """The ground comes first."""
        self.features: dict[str, Feature] = {}
        """Terrain, and the landmarks that are lines."""
        self.pictures: dict[str, Bounds] = {}
        """The box around each landmark's picture, each resource's badge and each faction's first arms."""
        self.shields: list[Bounds] = []
        self._roads: list[Points] = []
        self._paved: set[Key] = set()
        self._walls: list[Points] = []
        self._cuts: dict[Key, tuple[Cut, ...]] = defaultdict(tuple)
        self.steps = self._draw(plots_of, land_of)

    def _draw(self, plots_of: PlotsMaker, land_of: LandMaker) -> Steps[None]:
        city = self.city
        self.plots = plots_of(city.seed, _span(city), self.page)
        self._cache = self.plots.cache
        yield
        self.pieces.append(self._cache.call(terrain.ground, self.page, city.seed, self.palette))
        self._specs = FeatureSpecs(city, self.plots)
        yield
        canals = [landmark for landmark in city.landmarks if landmark.kind == "canal" and not landmark.remnant]
        features = []
        for element in (*city.terrain, *canals):
            features.append(feature_of(self.plots, self._specs.of(element)))
            yield
        self.features = {feature.key: feature for feature in with_islands(features)}
        self.land = land_of(self.plots, tuple(self.features.values()))
        yield
        self.sites = Sites(city, self.land, self._specs)
        yield from self.sites.settle()
        self.anchors = dict(self.sites.spots)
        settled = [*city.districts, *(landmark for landmark in city.landmarks if landmark.remnant == "district")]
        self._settled = [self.sites.targets[element.key] for element in sorted(settled, key=lambda e: e.entry)]
        yield from self._draw_terrain()
        yield from self._draw_routes()
        yield from self._draw_plots()
        yield from self._draw_pictures()
        town = (bounds_of(self.plots.all[key].outline) for key in self.sites.owners)
        small = (
            box_about(self.anchors[t.key], 130, 130) for t in city.terrain if t.kind in ("volcano", "lake", "caves")
        )
        yield
        self.decorations = arrange(self.page, [*town, *small, *self.pictures.values()])
        self.pieces += sketch_pieces(city.sketch, self._cache)
        self.pieces.append(self._cache.call(compass, self.decorations.compass))
        self.pieces = [piece for piece in self.pieces if piece.marks or piece.stamps]

    def spot(self, key: str) -> Point | None:
        """Where an element is drawn. A faction without a landmark is nowhere."""
        return in_km(self.anchors[key]) if key in self.anchors else None

    def outlines(self, key: str) -> list[Points]:
        """Rings around an element as it is drawn. A point is in it if an odd number of them hold the point."""
        rings: list[Points]
        if key in self.features:
            rings = list(self.features[key].rings)
        elif key in self.pictures:
            rings = [self.pictures[key].corners]
        else:
            rings = self.plots.outlines({plot for plot, owner in self.sites.owners.items() if owner.key == key})
        if not rings and key in self.anchors:
            rings = [circle(self.anchors[key], 30)]
        return [tuple(map(in_km, ring)) for ring in rings]

    def metres_between(self, start: Point, end: Point) -> float:
        return math.dist(start, end) * self.city.metres

    def doorsteps(self, key: str) -> list[Point]:
        """Dry places on the streets of a district, a plot apart, from its middle outwards. There is at least one."""
        centre, places = self.anchors[key], []
        for plot in (self.plots.all[plot] for plot, owner in self.sites.owners.items() if owner.key == key):
            fronts = (between(between(*edge, 0.5), plot.centre, 0.3) for edge in edges(plot.outline))
            places += [front for front in fronts if not self.land.obstacle(front)][:1]
        return [in_km(place) for place in sorted(places, key=partial(math.dist, centre)) or [centre]]

    @cached_property
    def gates(self) -> tuple[Gate, ...]:
        """Where the roads from outside enter the town."""
        owners, gates = self.sites.owners, []
        centre = middle([self.plots.all[key].centre for key in owners] or [self.page.centre])
        walls = [self.features[mark.key] for mark in self.city.landmarks if mark.kind == "wall"]
        for line in filter(None, self._roads):
            inward = line[::-1] if self.page.holds(line[0]) else line
            at = next((point for point in inward if self.plots.at(point).key in owners), None)
            if at and not self.page.holds(inward[0]):
                wall = next((w.key for w in walls if math.dist(nearest(w.line, at), at) < 40), "")
                road = next((key for key, feature in self.features.items() if feature.line == line), "")
                gates.append(Gate(in_km(at), direction(centre, at), wall, road, owners[self.plots.at(at).key].key))
        return named(gates, self.city.style)

    def _draw_terrain(self) -> Steps[None]:
        for feature in self.features.values():
            is_water = feature.kind in (*WATERS, "canal")
            self.pieces.append(
                self._cache.call(terrain.water, feature, self.palette)
                if is_water
                else terrain.relief(self.plots, feature, self.palette)
            )
            yield
        self.pieces += terrain.depths(self.land, self.palette)
        yield
        for region in self.city.regions:
            if region.void:
                self.pieces.append(self._cache.call(terrain.void, tuple(map(in_units, region.outline)), self.page))

    def _draw_routes(self) -> Steps[None]:
        lines = [landmark for landmark in self.city.landmarks if is_line(landmark) or landmark.remnant == "terrain"]
        walls = [landmark for landmark in lines if (landmark.was or landmark.kind) == "wall"]
        highways = []
        for landmark in lines:
            if (landmark.was or landmark.kind) != "wall":
                yield
                highways += self._draw_line(landmark)
        yield
        lanes = []
        for track in routes.tracks(self.land, self._settled[0], highways[:1]) if self._settled else ():
            lanes.append(track)
            yield
        for n, start in enumerate(self._settled[1:], 1):
            yield
            lanes.append(routes.lane(self.land, start, nearest(self._settled[:n], start)))
        bridges = [crossing.at for crossing in self.sites.bridges.values()]
        for line, width in [*((line, _ROAD_WIDTH) for line in highways), *((line, _LANE_WIDTH) for line in lanes)]:
            yield
            piece, crossings = routes.road(self.land, line, width, self.palette)
            self.pieces.append(piece)
            self._roads.append(line)
            self._paved |= self._cache.call(routes.paving, line)
            bridges += crossings
        for district in self.city.districts:
            yield
            crossing = self.sites.crossing_near(self.sites.targets[district.key], 55 + 10 * district.density)
            if crossing and all(math.dist(crossing.at, other) > 80 for other in bridges):
                bridges.append(crossing.at)
                self.pieces.append(routes.bridge(crossing, self.palette, grand=False))
        self.pieces += [routes.bridge(crossing, self.palette, grand=True) for crossing in self.sites.bridges.values()]
        for landmark in walls:
            yield
            self._draw_wall(landmark)
        if not walls:
            yield from self._draw_old_wall()
        for key, feature in self.features.items():
            yield
            self.anchors.setdefault(key, terrain.centre_of(self.plots, feature))

    def _draw_line(self, landmark: Landmark) -> list[Points]:
        """Returns its line if it is a road in use that is drawn in detail."""
        feature = feature_of(self.plots, self._specs.of(landmark, landmark.was, landmark.origin))
        if is_line(landmark):
            self.features[landmark.key] = feature
        if feature.kind == "aqueduct" and not (feature.is_plain and landmark.remnant):
            self.pieces.append(self._cache.call(routes.aqueduct, feature, self.palette, bool(landmark.remnant)))
        elif landmark.remnant:
            self.pieces.append(self._cache.call(terrain.remnant_outline, feature, self.palette))
        elif feature.kind == "road" and feature.is_plain:
            self.pieces.append(self._cache.call(routes.plain_road, feature.line, _ROAD_WIDTH, self.palette))
        elif feature.kind == "road":
            self._part_plots(feature.line, 9)
            return [feature.line]
        return []

    def _draw_wall(self, landmark: Landmark) -> None:
        spec, is_ruined = self._specs.of(landmark), bool(landmark.remnant)
        lines = routes.wall_lines(self.plots, spec)
        for line in lines:
            if spec.is_plain:
                self.pieces.append(self._cache.call(routes.plain_wall, line, self.palette, is_ruined))
                continue
            self._add_wall(line, is_ruined, 1)
            if line[0] != line[-1]:
                self._part_plots(line, 11)
        self.features[landmark.key] = routes.wall_feature(self.land, landmark.key, max(lines, key=len))

    def _draw_old_wall(self) -> Steps[None]:
        """Scenery: a town that has taken root keeps a low wall round its oldest part, until it is given a real one."""
        city, sites = self.city, self.sites
        reach = OLD_TOWN * KM * city.spread
        old = [d for d in city.districts if math.dist(sites.targets[d.key], self._settled[0]) < reach]
        if city.size == "village" or sum(district.density for district in old) < 3:
            return
        yield
        keys = {district.key for district in old} - sites.stilted
        built = {key for key, owner in sites.owners.items() if owner.key in keys}
        built |= {key for key in sites.grounds if len(built.intersection(self.plots.all[key].neighbours)) > 1}
        if line := max(routes.rings_around(self.plots.filled(built), self.plots), key=area, default=()):
            yield
            self._add_wall(line, False, 0.85)

    def _add_wall(self, line: Points, is_ruined: bool, bulk: float) -> None:
        gates = routes.gates_in(self.plots, line, self._paved)
        self.pieces.append(routes.wall(self.land, line, gates, self.palette, is_ruined, bulk))
        self._walls.append(line)

    def _part_plots(self, line: Points, gap: float) -> None:
        for key, cut in cuts_along(self.plots, line, gap):
            self._cuts[key] += (cut,)

    def _draw_plots(self) -> Steps[None]:
        land, palette, sites = self.land, self.palette, self.sites
        if not (self.city.geography or self.city.elements):
            return
        route_points: dict[Key, tuple[RoutePoint, ...]] = defaultdict(tuple)
        for n, line in enumerate((*self._roads, *self._walls)):
            yield
            for key, near in _route_points(self.plots, line, n < len(self._roads)).items():
                route_points[key] += near
        built, sight = {*sites.owners, *sites.grounds}, self.page.grown(self.plots.span * 0.6)
        reaches = ((400 if n == 0 else 230) * math.sqrt(self.city.spread) for n in range(len(self._settled)))
        farmland = {
            key for at, far in zip(self._settled, reaches, strict=True) for key in _farmland_around(self.plots, at, far)
        }
        for key, plot in self.plots.all.items():
            yield
            in_town = sum(other in sites.owners for other in plot.neighbours)
            if district := sites.owners.get(key):
                stilted = district.key in sites.stilted
                traits = DistrictTraits(district.kind, district.density, district.version, district.layer, stilted)
                self.pieces.append(town_plot(land, palette, key, traits, key in sites.centre_plots, self._cuts[key]))
            elif (key in sites.grounds and in_town) or (key in sites.commons and in_town > 1):
                self.pieces.append(green_plot(land, palette, key, self._cuts[key], key in sites.commons))
            elif key in sites.ruins:
                self.pieces.append(ruined_plot(land, palette, key))
            elif key not in sites.grounds and sight.holds(plot.centre):
                beside = tuple(other for other in plot.neighbours if other in built)
                surroundings = Surroundings(key in farmland, bool(in_town), beside, route_points[key])
                self.pieces.append(country_plot(land, palette, key, surroundings))
            if key in sites.grounds and sites.grounds[key].kind == "docks":
                self.pieces.append(quay(land, palette, key))

    def _draw_pictures(self) -> Steps[None]:
        span, factions = self.plots.span, {faction.key: faction for faction in self.city.factions}
        for landmark in self.city.landmarks:
            yield
            x, y = self.anchors[landmark.key]
            right, top = x + 20, y - 22
            if not is_line(landmark) and landmark.key not in self.sites.bridges:
                scale = (span + 14) * _LANDMARK_SCALES.get(landmark.kind, 1) / 108
                box = self._stamp(picture_of(landmark, self.palette), (x, y + span / 5), scale, Layer.STANDING)
                self.pictures[landmark.key], right, top = box, x + 44 * scale, y - 36 * scale
                if self.land.obstacle((x, y)) == STILL:
                    self.pieces.append(self._islet((x, y + span / 8), 56 * scale))
            if faction := factions.get(landmark.owner):
                at = self.page.grown(-30).clamp((right, top))
                self.shields.append(self._stamp(arms_glyph(faction.kind, faction.colour), at, 0.2 + span / 560))
                self.pictures.setdefault(faction.key, self.shields[-1])
                self.anchors.setdefault(faction.key, at)
        for resource in self.city.resources:
            at = self.anchors[resource.key]
            self.pictures[resource.key] = self._stamp(resource_glyph(resource.kind), at, 0.27 + span / 560)

    def _stamp(self, glyph: Glyph, at: Point, scale: float, layer: Layer = Layer.ARMS) -> Bounds:
        drawing = PieceBuilder()
        drawing.stamp(glyph, at, scale, layer)
        self.pieces.append(drawing.piece())
        return Stamp(glyph, at, scale).bounds

    def _islet(self, at: Point, radius: float) -> Piece:
        drawing, shore = PieceBuilder(), rounded(warped(circle(at, radius, 10, 0.55), 5, 50, 1), 2, closed=True)
        drawing.shape(Layer.DECK, Paint(self.palette.ground, INK, 1.3), shore)
        return drawing.piece()


def lay_out_map(city: City) -> CityMap:
    drawn = CityMap(city)
    finished(drawn.steps)
    return drawn


class MapCache:
    """The last few maps of one city, with the plots and the land that they share. Whatever draws the city holds one."""

    def __init__(self) -> None:
        self._begin_map = lru_cache(4)(partial(CityMap, plots_of=lru_cache(3)(Plots), land_of=lru_cache(8)(Land)))

    def steps(self, city: City) -> Steps[CityMap]:
        """Work that was given up goes on from where it stopped."""
        drawn = self._begin_map(city)
        for _ in drawn.steps:  # `yield from` would close the map's steps along with these
            yield
        return drawn


def _span(city: City) -> float:
    """The width of a plot. A greater city has more regions from the start, and is drawn finer."""
    regions = sum(FIRST_PAGE.holds(in_units(region.centre)) for region in city.regions)
    has_begun = city.geography or city.elements
    usual = min(76, max(52, 92 - 5 * math.sqrt(regions))) if has_begun else 200
    return round(usual * coarseness(page_of(city)))


@cached_in_first_argument
def _route_points(plots: Plots, line: Points, is_road: bool) -> dict[Key, tuple[RoutePoint, ...]]:
    near: dict[Key, list[RoutePoint]] = defaultdict(list)
    for at, way in paced(line, 11):
        plot = plots.at(at)
        for key in (plot.key, *plot.neighbours):
            if key in plots.all and math.dist(plots.all[key].centre, at) < plots.span * 1.15:
                near[key].append(RoutePoint(at, way, is_road))
    return {key: tuple(route_points) for key, route_points in near.items()}


@cached_in_first_argument
def _farmland_around(plots: Plots, town: Point, reach: float) -> list[Key]:
    near = (plot for plot in plots.all.values() if math.dist(plot.centre, town) < reach + 110)
    return [plot.key for plot in near if math.dist(plot.centre, town) < reach + 110 * noise(plot.centre, 330, 1)]
