"""Whether a map holds together. Shapely judges the shapes as they are drawn, with none of the atlas's own geometry.

A long run: python -m uv run python -m tests.maps 200 [FIRST_SEED]
"""

import re
import sys
from collections import Counter, defaultdict
from itertools import combinations
from statistics import median

import shapely
from shapely import LineString, Point, Polygon, box, unary_union

from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.geometry import KM, in_units
from game.exnovo.atlas.shapes import Layer
from game.exnovo.facts.kinds import STYLES
from game.exnovo.story.city_builder import city_of
from tests.game.exnovo.cities import played


def city_for(seed):
    """Every 24 seeds have each size in each style."""
    return city_of(played(seed, seed % 6 + 1, seed // 24 % 5 + 2, STYLES[seed // 6 % 4]))


def figures(path):
    numbers = (list(map(float, re.findall(r"-?[\d.]+", figure))) for figure in path.split("M")[1:])
    return [list(zip(each[::2], each[1::2], strict=True)) for each in numbers]


def filled(rings):
    """By the even-odd rule."""
    shape = Polygon()
    for ring in rings:
        shape = shape.symmetric_difference(Polygon(ring).buffer(0)) if len(ring) > 2 else shape
    return shape


def parts(shape):
    return [part for part in shapely.get_parts(shape) if not part.is_empty]


def place(shape):
    point = shape.representative_point()
    return f"({point.x:.0f}, {point.y:.0f})"


class Oracle:
    def __init__(self, city):
        self.city, self.map = city, lay_out_map(city)
        drawn, self.page, self.span = self.map, box(*self.map.page), self.map.plots.span
        marks = defaultdict(list)
        for piece in drawn.pieces:
            is_aqueduct = {Layer.WALL, Layer.EAVES} <= {layer for layer, _ in piece.marks}
            for layer, mark in () if is_aqueduct else piece.marks:
                marks[layer].append(mark)
        self.marks = marks
        self.waters = [filled(figures(mark.path)) for mark in marks[Layer.WATER]]
        self.water = unary_union(self.waters)
        self.barrier = unary_union([self.water, *(filled(figures(mark.path)) for mark in marks[Layer.CHASM])])
        self.lines = [LineString(stretch.line) for stretch in drawn.plan.roads.stretches]
        self.roads = unary_union(self.lines)
        self.walls = unary_union(self.strokes(Layer.WALL, lambda paint: not paint.dash))
        self.gates = [Point(in_units(gate.at)) for gate in drawn.gates if gate.wall]
        self.districts = {
            d.key: filled([list(map(in_units, r)) for r in drawn.outlines(d.key)]) for d in city.districts
        }
        self.town = unary_union(list(self.districts.values()))
        self.piers = [LineString((pier.foot, pier.head)) for pier in drawn.plan.piers]
        roofs = [Polygon(f) for mark in marks[Layer.ROOF] if mark.paint.fill for f in figures(mark.path)]
        self.roofs = [roof for roof in roofs if roof.is_valid] + self.strokes(Layer.ROOF, lambda paint: not paint.fill)

    def strokes(self, layer, is_wanted):
        return [LineString(f) for mark in self.marks[layer] if is_wanted(mark.paint) for f in figures(mark.path)]

    def shape_of(self, *kinds):
        rings = (
            [list(map(in_units, r)) for r in self.map.outlines(t.key)] for t in self.city.terrain if t.kind in kinds
        )
        return unary_union([filled(each) for each in rings]).intersection(self.page)

    def faults(self):
        checks = (
            self.network,
            self.crossings,
            self.defences,
            self.rivers,
            self.harbours,
            self.quarters,
            self.houses,
            self.sights,
        )
        return [fault for check in checks for fault in check()]

    def network(self):
        if not self.districts:
            return
        systems = parts(self.roads.buffer(0.5))
        if len(systems) > 1:
            yield f"roads in pieces: {place(min(systems, key=lambda system: system.area))}"
        for key, outline in self.districts.items():
            if not outline.distance(self.roads) < 2:
                yield f"no road to a district: {key}"
        lands = parts(self.page.difference(self.shape_of("sea", "lake").buffer(self.span / 3)))
        is_mainland = any(land.intersects(self.town) and land.intersects(self.page.exterior) for land in lands)
        if not self.roads.intersects(self.page.exterior) and (is_mainland or not self.piers):
            yield "no way in: from the edge or by sea"
        sights = [Point(self.map.anchors[mark.key]) for mark in self.city.landmarks if not mark.has_shape]
        goals = [self.town, self.page.exterior, *sights, *self.piers]
        for n, line in enumerate(self.lines):
            for end in map(Point, (line.coords[0], line.coords[-1])):
                is_loose = (
                    self.page.contains(end) and sum(shapely.dwithin(self.lines, end, 0.5)) == 1 and not line.is_closed
                )
                if is_loose and not any(shapely.dwithin(goals, end, 1.3 * self.span)):
                    yield f"a road stops in a field: {place(end)} {n}"

    def crossings(self):
        decks = [Polygon(f) for mark in self.marks[Layer.DECK] if mark.paint.fill for f in figures(mark.path)]
        ferries = [
            line.buffer(3) for line in self.strokes(Layer.DECK, lambda paint: len(paint.dash) and paint.dash[0] > 1)
        ]
        wading = self.roads.intersection(self.barrier.buffer(-3)).difference(unary_union([*decks, *ferries]).buffer(1))
        if (wading := wading.intersection(self.page)).length > 2:
            yield f"a road through water: {place(wading)}"
        bridges = [LineString(span.line) for span in self.map.plan.roads.spans if not span.is_ferry]
        for one, other in combinations(bridges, 2):
            if one.distance(other) < 8:
                yield f"bridges meet: {place(one)}"
        for end in (Point(bridge.coords[n]) for bridge in bridges for n in (0, -1)):
            if (
                self.page.contains(end)
                and self.barrier.buffer(-3).contains(end)
                and not self.map.sites.districts.stilted
            ):
                yield f"a bridge ends in water: {place(end)}"

    def defences(self):
        if self.walls.intersects(self.roads):
            yield f"a road meets solid wall: {place(self.walls.intersection(self.roads))}"
        for gate in self.gates:
            if gate.distance(self.roads) > 1:
                yield f"a gate without a road: {place(gate)}"
        if any(cut := shapely.intersects(self.walls, self.roofs)):
            yield f"a wall cuts a house: {place(self.roofs[list(cut).index(True)])}"
        closed = unary_union([self.barrier.buffer(3), self.walls.buffer(3), *(gate.buffer(12) for gate in self.gates)])
        for wall in self.map.plan.walls:
            if not wall.inside:
                continue
            inside = unary_union([Polygon(self.map.plots.all[key].outline) for key in wall.inside])
            core, beyond = inside.buffer(-self.span / 2), self.page.difference(inside.buffer(self.span))
            if any(part.intersects(core) and part.intersects(beyond) for part in parts(self.page.difference(closed))):
                yield f"a wall leaves the land open: {wall.key}"
            if wall.stretches and self.districts and not any(shapely.dwithin(self.gates, inside, 12)):
                yield f"a wall without a gate: {wall.key}"

    def rivers(self):
        dry = {mark.key for mark in self.city.landmarks if mark.remnant}
        for key, water in self.map.features.items():
            if water.kind in ("river", "canal") and key not in dry:
                own = Polygon(water.rings[0]).buffer(0)
                others = [other for other in self.waters if other.symmetric_difference(own).area > own.area / 10]
                for end in map(Point, water.line[-1:] + water.line[:1] * (water.kind == "canal")):
                    if self.page.contains(end) and not any(shapely.dwithin(others or [Polygon()], end, 1)):
                        yield f"a {water.kind} ends on land: {place(end)}"
        lakes = [self.shape_of(kind) for kind in ("lake", "sea")]
        for one, other in combinations(parts(unary_union(lakes)), 2):
            if one.distance(other) < 15 and not any(
                p.covers(one.buffer(-2)) and p.intersects(other) for p in parts(self.water)
            ):
                yield f"waters nearly touch: {place(one)}"

    def harbours(self):
        for one, other in combinations(self.piers, 2):
            if one.distance(other) < 8:
                yield f"piers pile up: {place(one)}"
        for pier in self.piers:
            foot, head = map(Point, pier.coords)
            if not self.water.contains(head) or foot.distance(self.water.boundary) > 4:
                yield f"a pier is not at the water's edge: {place(pier)}"
        if any(e.kind in ("harbour", "docks") for e in (*self.city.districts, *self.city.landmarks)):
            best = next(
                (shape for kind in ("sea", "river", "lake") if (shape := self.shape_of(kind)).area > 3000), None
            )
            if best and not any(best.contains(Point(pier.coords[1])) for pier in self.piers):
                yield "no harbour on the best water"

    def quarters(self):
        marked = unary_union(
            [*self.strokes(Layer.BOUNDARY, bool), self.walls, *self.strokes(Layer.WALL, bool), *self.gates]
        )
        for district in self.city.districts:
            outline = self.districts[district.key]
            region = Polygon(map(in_units, self.city.region(district.regions[0]).outline))
            spot = Point(in_units(district.spot)) if district.spot else region
            if len(parts(outline.buffer(0.1))) != 1:
                yield f"a district in pieces: {district.key}"
            if outline.distance(spot) > self.span * 0.6:
                yield f"a district has left its place: {district.key}"
            banks = sorted(part.area for part in parts(outline.difference(self.shape_of("river"))))
            if len(banks) > 1 and banks[-2] > self.span**2:
                yield f"a district on both banks: {district.key}"
        for (key, one), (_, other) in combinations(self.districts.items(), 2):
            shared = one.intersection(other)
            if shared.area > 1:
                yield f"districts overlap: {key}"
            elif shared.length and shared.difference(marked.buffer(12)).difference(self.barrier.buffer(6)).length > 20:
                yield f"a border is not shown: {place(shared)}"
        if not self.page.buffer(-13).contains(self.town.difference(self.barrier)):
            yield "the town runs off the sheet"

    def houses(self):
        afloat = unary_union([self.districts[key] for key in self.map.sites.districts.stilted])
        deep, streets = self.barrier.buffer(-3).difference(afloat), self.roads.difference(afloat)
        for name, shape in (("in water", deep), ("on a road", streets)):
            shapely.prepare(shape)
            if any(hit := shapely.intersects(shape, self.roofs)):
                yield f"a house {name}: {place(self.roofs[list(hit).index(True)])}"
        if self.districts and not 15 < self.city.population / self.hectares < 800:
            yield f"people and ground disagree: {self.city.population / self.hectares:.0f} to the hectare"

    def sights(self):
        decks = [LineString(span.line) for span in self.map.plan.roads.spans]
        for mark in self.city.landmarks:
            if mark.spot and not mark.has_shape:
                at, spot = Point(self.map.anchors[mark.key]), Point(in_units(mark.spot))
                if at.distance(spot) > self.span * (2.6 if mark.kind in ("bridge", "gate") else 2):
                    yield f"a landmark has left its place: {mark.key} {at.distance(spot) / self.span:.1f}"
                is_over_a_river = mark.kind == "bridge" and self.shape_of("river").contains(spot)
                if is_over_a_river and not any(shapely.dwithin(decks or [Polygon()], at, 20)):
                    yield f"a bridge spans nothing: {place(at)}"

    @property
    def hectares(self):
        return self.town.difference(self.water).area * (self.city.metres / KM) ** 2 / 10_000


def main(count, first=0):
    kinds, grounds, faulty = Counter(), defaultdict(list), 0
    for seed in range(int(first), int(first) + int(count)):
        oracle = Oracle(city_for(seed))
        faults = oracle.faults()
        grounds[oracle.city.size].append(oracle.hectares)
        kinds.update(fault.partition(":")[0] for fault in faults)
        faulty += bool(faults)
        for fault in faults:
            print(f"Seed {seed}: {fault}", file=sys.stderr)
    for size, hectares in grounds.items():
        print(f"{size}: {min(hectares):.0f} to {max(hectares):.0f} hectares, median {median(hectares):.0f}")
    print(f"{faulty} of {count} maps have a fault.", *(f"{n} of: {kind}." for kind, n in kinds.most_common()))
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main(*sys.argv[1:])
