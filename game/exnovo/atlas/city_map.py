"""A city turned into shapes."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from game.core.geometry import (
    Bounds,
    Point,
    Points,
    between,
    bounds_of,
    box_about,
    distance_to,
    edges,
    length_of,
)
from game.exnovo.atlas import defences, harbours, routes, terrain
from game.exnovo.atlas.art.badges import arms_glyph, resource_glyph
from game.exnovo.atlas.art.monuments import picture_of
from game.exnovo.atlas.decorations import arrange, compass
from game.exnovo.atlas.features import FIRST_PAGE, Feature, FeatureSpecs, feature_of, page_of, ribbon, with_islands
from game.exnovo.atlas.gates import Gate
from game.exnovo.atlas.gauge import Gauge, gauge_of
from game.exnovo.atlas.geometry import circle, coarseness, in_km, in_units, resampled, rounded, warped
from game.exnovo.atlas.land import OBSTACLES, STILL, Land, PlotsMaker
from game.exnovo.atlas.network import HIGHWAY
from game.exnovo.atlas.palette import PALETTES, Palette
from game.exnovo.atlas.plot_builder import Look
from game.exnovo.atlas.plot_uses import plot_pieces
from game.exnovo.atlas.plots import Plots
from game.exnovo.atlas.roads import Span, Stretch
from game.exnovo.atlas.shapes import INK, Glyph, Layer, Paint, Piece, PieceBuilder, Stamp
from game.exnovo.atlas.sites import is_line
from game.exnovo.atlas.sketch import sketch_pieces
from game.exnovo.atlas.steps import Steps, finished
from game.exnovo.atlas.town_plan import TownPlan
from game.exnovo.atlas.walls import carried_to_water
from game.exnovo.atlas.waters import joined
from game.exnovo.facts.kinds import WATERS
from game.exnovo.story.city import City, Landmark

LandMaker = Callable[[Plots, tuple[Feature, ...], PlotsMaker], Land]
_LANDMARK_SCALES = {
    "castle": 1.3,
    "palace": 1.25,
    "temple": 1.25,
    "arena": 1.15,
    "statue": 0.9,
    "fountain": 0.9,
    "ruins": 0.8,
    "gate": 0.8,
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
        self._open_points: dict[str, list[Point]] = {}
        self.steps = self._draw(plots_of, land_of)

    def _draw(self, plots_of: PlotsMaker, land_of: LandMaker) -> Steps[None]:
        city = self.city
        self.sheet = plots_of(city.seed, _span(city), self.page, city.style, ())
        self._cache, self.gauge = self.sheet.cache, gauge_of(city.metres, self.sheet.span)
        self.pieces.append(self._cache.call(terrain.ground, self.page, city.seed, self.palette))
        self._specs = FeatureSpecs(city, self.sheet)
        yield
        canals = [landmark for landmark in city.landmarks if landmark.kind == "canal" and not landmark.remnant]
        features = []
        for element in (*city.terrain, *canals):
            features.append(feature_of(self.sheet, self._specs.of(element)))
            yield
        features, self._channels = joined(self.sheet, with_islands(features))
        self.features = {feature.key: feature for feature in features}
        voids = [Feature(r.key, "void", (tuple(map(in_units, r.outline)),)) for r in city.regions if r.void]
        yield
        self.land = land_of(self.sheet, (*features, *self._channels, *voids), plots_of)
        yield
        self.plots = self.land.plots
        yield from self.plots.steps()
        self.plan = TownPlan(city, self.land, self._specs)
        yield from self.plan.steps()
        self.sites = self.plan.sites
        self.anchors = dict(self.sites.spots)
        yield from self._draw_terrain()
        yield from self._draw_roads()
        yield from self._draw_lines()
        for key in self.features:
            yield
            self.anchors.setdefault(key, self.open_points(key)[0])
        if city.geography or city.elements:
            self.pieces += yield from plot_pieces(city, self.land, Look(self.palette, self.gauge), self.plan)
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
            rings = self.plots.outlines(set(self.sites.plots_of(key)))
        if not rings and key in self.anchors:
            rings = [circle(self.anchors[key], 30)]
        return [tuple(map(in_km, ring)) for ring in rings]

    def metres_between(self, start: Point, end: Point) -> float:
        return math.dist(start, end) * self.city.metres

    def doorsteps(self, key: str) -> list[Point]:
        """Dry places on the streets of a district, a plot apart, from its middle outwards. There is at least one."""
        centre, places = self.anchors[key], []
        for plot in (self.plots.all[plot] for plot in self.sites.plots_of(key) if plot not in self.sites.grounds):
            fronts = (
                between(between(*edge, 0.5), plot.centre, 0.3) for edge in edges(self.land.ground(plot) or plot.outline)
            )
            places += [front for front in fronts if not self.land.obstacle(front)][:1]
        return [in_km(place) for place in sorted(places, key=partial(math.dist, centre)) or [centre]]

    @cached_property
    def gates(self) -> tuple[Gate, ...]:
        """Those in the walls and, where no wall is in its way, the place where a road from outside enters the town."""
        return self.plan.gates()

    def open_points(self, key: str) -> list[Point]:
        """Points of a terrain or a line, deep inside it first. Those where it is hidden by something else come last."""
        if key not in self._open_points:
            self._open_points[key] = self._sorted_points(self.features[key])
        return self._open_points[key]

    def _sorted_points(self, feature: Feature) -> list[Point]:
        land = self.land
        points = terrain.inner_points(self.sheet, feature)

        def is_hidden(point: Point) -> bool:
            if feature.line:
                return land.obstacle(point) not in (0, OBSTACLES.get(feature.kind))
            if any(self.plots.at((point[0] + aside, point[1])).key in self.plan.built for aside in (0, -40, 40)):
                return True
            if feature.kind in WATERS:
                return land.cover(point) == "void"
            return bool(land.obstacle(point)) or land.cover(point) != feature.kind

        return list(points) if feature.kind == "volcano" else sorted(points[:60], key=is_hidden)

    def _draw_terrain(self) -> Steps[None]:
        for feature in (*self.features.values(), *self._channels):
            is_water = feature.kind in (*WATERS, "canal")
            self.pieces.append(
                self._cache.call(terrain.water, feature, self.palette)
                if is_water
                else terrain.relief(self.sheet, feature, self.palette)
            )
            yield
        self.pieces += terrain.depths(self.land, self.palette)
        yield
        self.pieces += [self._cache.call(terrain.void, void.rings[0], self.page) for void in self.land.of_kind("void")]

    def _draw_roads(self) -> Steps[None]:
        plan, call, gauge, palette = self.plan, self._cache.call, self.gauge, self.palette
        self.pieces += [call(routes.road, stretch, gauge, palette) for stretch in plan.roads.stretches]
        yield
        named = [self.anchors[key] for key in self.sites.bridges]
        for span in plan.roads.spans:
            is_grand = any(distance_to(span.line, at) < 12 for at in named)
            self.pieces.append(call(routes.span, span, gauge, palette, is_grand))
        self.pieces += [call(harbours.pier, pier, gauge, palette) for pier in plan.piers]
        for way in plan.network.ways:
            if way.key:
                line = resampled(plan.roads.line(way.corners), 8)
                self.features[way.key] = ribbon(Feature(way.key, "road", (), line, 10), self.page)

    def _draw_lines(self) -> Steps[None]:
        """Walls, aqueducts, and what is left of lines and terrain."""
        for landmark in self.city.landmarks:
            if landmark.key in self.features or not (is_line(landmark) or landmark.remnant == "terrain"):
                continue
            yield
            if landmark.key in self.plan.circuits:
                self._draw_wall(landmark)
                continue
            feature = feature_of(self.sheet, self._specs.of(landmark, landmark.was, landmark.origin))
            if is_line(landmark):
                self.features[landmark.key] = feature
            self.pieces.append(self._cache.call(_line_piece, feature, self.gauge, self.palette, bool(landmark.remnant)))
        size, road = defences.thickness(self.plots.span), self.gauge.highway
        for gate in self.plan.gateways:
            if gate.wall and gate.corner not in self.plan.gatehouses:
                self.pieces.append(self._cache.call(defences.gatehouse, gate.at, gate.way, road, size, self.palette))

    def _draw_wall(self, landmark: Landmark) -> None:
        land, circuit = self.land, self.plan.circuits[landmark.key]
        for stretch in circuit.stretches:
            line, passed = carried_to_water(land, stretch), tuple(c for c in stretch if c in self.plan.network.joined)
            self.pieces.append(
                defences.wall(land, line, passed, self.gauge.highway, self.palette, bool(landmark.remnant))
            )
        shore = (ring for ring in self.plots.outlines(circuit.inside))
        longest = max(circuit.stretches or shore, key=length_of)
        self.features[landmark.key] = defences.wall_feature(land, landmark.key, longest)

    def _draw_pictures(self) -> Steps[None]:
        span, factions = self.plots.span, {faction.key: faction for faction in self.city.factions}
        for landmark in self.city.landmarks:
            yield
            x, y = self.anchors[landmark.key]
            right, top = x + 20, y - 22
            if not is_line(landmark) and landmark.key not in self.sites.bridges:
                scale = (span + 8) * _LANDMARK_SCALES.get(landmark.kind, 1) / 108
                box = self._stamp(picture_of(landmark, self.palette), (x, y + span / 5), scale, Layer.LANDMARK)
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
        self._begin_map = lru_cache(4)(partial(CityMap, plots_of=lru_cache(5)(Plots), land_of=lru_cache(8)(Land)))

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


def _line_piece(feature: Feature, gauge: Gauge, palette: Palette, is_lost: bool) -> Piece:
    """A road or a wall comes here only if it is plain, or wholly at sea."""
    if feature.kind == "wall":
        return defences.plain_wall(feature.line, palette, is_lost)
    if feature.kind == "aqueduct" and not (feature.is_plain and is_lost):
        return routes.aqueduct(feature, palette, is_lost)
    if is_lost:
        return terrain.remnant_outline(feature, palette)
    if feature.is_plain:
        return routes.road(Stretch(feature.line, HIGHWAY, False), gauge, palette)
    return routes.span(Span(feature.line, HIGHWAY, is_ferry=True), gauge, palette, False)
