"""The outline of each terrain: as it was drawn, or else from its regions, and then roughened."""

import math
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from game.core.geometry import (
    Bounds,
    Point,
    Points,
    area,
    between,
    bounds_of,
    contains,
    length_of,
    middle,
    nearest,
    signed_area,
)
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.geometry import KM, beside, circle, heading, in_units, noise, resampled, rounded, step, warped
from game.exnovo.atlas.plots import Key, Plots
from game.exnovo.facts.kinds import LINES, WATERS
from game.exnovo.facts.regions import HEIGHT, WIDTH
from game.exnovo.story.city import City, Element

FIRST_PAGE = Bounds(0, 0, WIDTH * KM, HEIGHT * KM)
_WIDTHS = {"river": 27, "trench": 34, "canal": 12, "road": 8, "wall": 5, "aqueduct": 7}
_GREAT_RIVER = 44
_WITH_SCARPS = ("plateau", "depression", "trench")
"""They take three times as long to paint."""
_ALL_SHAPES = 1000 * KM
"""About ten times the length of all that is drawn in a large city. Features beyond it are plain."""


class Feature(NamedTuple):
    key: str
    kind: str
    rings: tuple[Points, ...]
    """Clockwise around it, and the other way around its holes."""
    line: Points = ()
    width: float = 0
    is_plain: bool = False


class FeatureSpec(NamedTuple):
    """All that decides a feature's shape, so that a new name costs no new drawing."""

    key: str
    kind: str
    shape: Points
    regions: tuple[Points, ...]
    great: bool
    version: int
    is_plain: bool
    """Whether it goes without rough edges, banks, ripples, scarps, bridges and towers."""


def page_of(city: City) -> Bounds:
    return Bounds(*(edge * KM for edge in city.bounds))


class FeatureSpecs:
    """However much a city holds, its features are a bounded amount of work to draw."""

    def __init__(self, city: City, plots: Plots) -> None:
        self._regions = {region.key: tuple(map(in_units, region.outline)) for region in city.regions}
        shaped = [element for element in (*city.terrain, *city.landmarks) if element.has_shape]
        shapes = {element.key: _on_page(plots, element.shape) for element in shaped}
        longest = _longest_shape(length_of(shape) for shape in shapes.values() if shape)
        self._shapes: dict[str, Points] = {}
        self._plain: set[str] = set()
        drawn = 0.0
        for element in shaped:
            shape = shapes[element.key]
            while len(shape) > (2 if element.kind in LINES else 4) and length_of(shape) > longest:
                shape = (*shape[:-1:2], shape[-1])
            self._shapes[element.key] = shape
            length = length_of(shape) if shape else KM * len(element.regions)
            drawn += 3 * length if element.kind in _WITH_SCARPS else length
            if drawn > _ALL_SHAPES:
                self._plain.add(element.key)

    def of(self, element: Element, kind: str = "", key: str = "") -> FeatureSpec:
        shape, regions = self._shapes.get(element.key, ()), tuple(self._regions[name] for name in element.regions)
        great, is_plain = getattr(element, "geography", False), element.key in self._plain
        return FeatureSpec(key or element.key, kind or element.kind, shape, regions, great, element.version, is_plain)


@cached_in_first_argument
def _on_page(plots: Plots, shape: Points) -> Points:
    points, reach = tuple([(x * KM, y * KM) for x, y in shape]), plots.page.grown(120)
    is_within = not points or all(map(reach.holds, bounds_of(points).corners))
    return points if is_within else tuple(map(reach.clamp, points))


def _longest_shape(shape_lengths: Iterable[float]) -> float:
    """The length to which the longest shapes are simplified, so that all together keep within `_ALL_SHAPES`."""
    left, lengths = float(_ALL_SHAPES), sorted(shape_lengths)
    for n, length in enumerate(lengths):
        if length > (share := left / (len(lengths) - n)):
            return share
        left -= length
    return math.inf


def plots_in(plots: Plots, outlines: tuple[Points, ...]) -> set[Key]:
    """An outline too small to hold a plot's centre gets the plot that it lies in."""
    return set[Key]().union(*(_plots_in(plots, outline) for outline in outlines))


@cached_in_first_argument
def _plots_in(plots: Plots, outline: Points) -> set[Key]:
    box = bounds_of(outline)
    inside = {key for key, centre in plots.centres.items() if box.holds(centre) and contains(outline, centre)}
    return inside or {plots.at(middle(outline)).key}


@cached_in_first_argument
def feature_of(plots: Plots, spec: FeatureSpec) -> Feature:
    phase = (plots.seed + crc32(spec.key.encode()) + 17 * spec.version) % 628 / 100
    if spec.kind in LINES:
        return _ribbon(spec, plots, phase)
    if spec.is_plain and (outlines := _outlines(spec, plots, phase)):
        return Feature(spec.key, spec.kind, tuple(outlines), is_plain=True)
    rings = (warped(resampled((*ring, ring[0]), 18)[:-1], 13, 190, phase) for ring in _outlines(spec, plots, phase))
    rough = (rounded(warped(ring, 5.5, 71, phase + 1), 2, closed=True) for ring in rings if len(ring) > 2)
    fallback = (circle(middle(spec.shape or spec.regions[0]), 30),)
    return Feature(spec.key, spec.kind, tuple(rough) or fallback)


def with_islands(features: list[Feature]) -> list[Feature]:
    """Dry terrain that was put out at sea rises from it."""
    raised = list(features)
    dry = [(n, f.rings[0]) for n, f in enumerate(features) if f.kind not in (*WATERS, *LINES) and len(f.rings) == 1]
    boxes = {n: bounds_of(shore[::5]) for n, shore in dry}
    for n, sea in enumerate(features):
        if sea.kind != "sea":
            continue
        rings = [(bounds_of(ring), ring) for ring in sea.rings]
        reach = bounds_of(corner for box, _ in rings for corner in box.corners)
        for later, shore in dry:
            if later > n and all(map(reach.holds, boxes[later].corners)) and _is_within(shore, rings):
                rings.append((bounds_of(shore), shore[::-1]))
        raised[n] = sea._replace(rings=tuple(ring for _, ring in rings))
    return raised


def _is_within(shore: Points, rings: list[tuple[Bounds, Points]]) -> bool:
    """Rounding gave each ring four points for one, which are not needed here."""
    return all(sum(box.holds(point) and contains(ring[::4], point) for box, ring in rings) % 2 for point in shore[::5])


def _outlines(spec: FeatureSpec, plots: Plots, phase: float) -> list[Points]:
    page = FIRST_PAGE if spec.great else plots.page
    if len(spec.shape) > 2 and area(spec.shape) > 400:
        ring = spec.shape if signed_area(spec.shape) > 0 else spec.shape[::-1]
        if spec.kind == "sea" and all(page.grown(-0.01).holds(point) for point in ring):
            return [plots.page.grown(60).corners, rounded(ring[::-1], 1, closed=True)]
        reaching = tuple(_past_rim(point, page, plots.page) for point in resampled((*ring, ring[0]), 50)[:-1])
        return [rounded(reaching, 1, closed=True)]
    outlines = spec.regions
    if spec.kind in ("lake", "volcano", "caves"):
        radii = (min(110, max(45, 0.36 * math.sqrt(area(region)))) for region in outlines)
        outlines = tuple(circle(middle(region), r, 14, 0.8) for region, r in zip(outlines, radii, strict=True))
        if len(outlines) == 1:
            return [warped(outlines[0], 14, 240, phase)]
    rings = plots.outlines(plots.filled(plots_in(plots, outlines), 0.55))
    return [rounded([_past_rim(point, plots.page, plots.page) for point in ring], 2, closed=True) for ring in rings]


def _past_rim(point: Point, rim: Bounds, page: Bounds) -> Point:
    """What reaches the rim goes on beyond it, also over a strip that was added later."""
    (x, y), near, far = point, rim.grown(-6), page.grown(70)
    return (
        far.left if x < near.left else far.right if x > near.right else x,
        far.top if y < near.top else far.bottom if y > near.bottom else y,
    )


def _ribbon(spec: FeatureSpec, plots: Plots, phase: float) -> Feature:
    course = spec.shape if len(set(spec.shape)) > 1 else _course(spec, plots.page)
    if spec.kind in ("river", "road"):
        course = _continued(_continued(course, plots.page)[::-1], plots.page)[::-1]
    sway = {"river": 16, "trench": 9, "road": 7}.get(spec.kind, 0)
    if spec.is_plain:
        line = resampled(course, 90)
    elif sway:
        line = rounded(warped(resampled(rounded(course, 2), 30), sway, 210, phase), 2)
    else:
        line = resampled(course, 9)
    width = _GREAT_RIVER if spec.great and spec.kind == "river" else _WIDTHS[spec.kind]
    return ribbon(Feature(spec.key, spec.kind, (), line, width, spec.is_plain), plots.page)


def ribbon(feature: Feature, page: Bounds) -> Feature:
    """With the ring around its line. A river that begins on the page swells from a spring."""
    line, left, right = feature.line, [], []
    for n, (at, aside) in enumerate(zip(line, beside(line, feature.width / 2), strict=True)):
        share = 1.0
        if feature.kind == "trench":
            share = math.sin(math.pi * (n + 0.5) / len(line)) ** 0.5 * (1 + 0.3 * noise(at, 34, feature.width))
        elif feature.kind == "river":
            spring = min(1, 0.2 + n / 26) if page.holds(line[0]) else 1
            share = spring * (1 + 0.14 * noise(at, 190, feature.width))
        left.append(between(at, aside, -share))
        right.append(between(at, aside, share))
    return feature._replace(rings=((*left, *right[::-1]),))


def _course(spec: FeatureSpec, page: Bounds) -> Points:
    """Through the middles of its regions. A river or a road comes from the rim, and a river returns to it."""
    left = [middle(outline) for outline in spec.regions]
    stops = [left.pop(0)]
    while left:
        stops.append(left.pop(left.index(nearest(left, stops[-1]))))
    if spec.kind in ("river", "road"):
        stops.insert(0, nearest(rim_points(stops[0], page), stops[0]))
    if spec.kind == "river":
        ways_out = [point for point in rim_points(stops[-1], page) if math.dist(point, stops[0]) > page.height / 2]
        stops.append(nearest(ways_out, stops[-1]))
    if len(set(stops)) == 1:
        far = max(spec.regions[0], key=lambda corner: math.dist(corner, stops[0]))
        return step(stops[0], heading(stops[0], far), -70), step(stops[0], heading(stops[0], far), 70)
    return tuple(stops)


def rim_points(point: Point, page: Bounds) -> Points:
    return (page.left, point[1]), (page.right, point[1]), (point[0], page.top), (point[0], page.bottom)


def _continued(course: Points, page: Bounds) -> Points:
    """A line that ends at the rim, as it is or as it was before strips were added, runs on out of sight."""
    end = course[-1]
    if FIRST_PAGE.grown(-14).holds(end) or not page.grown(70).holds(end):
        return course
    (x, y), first = end, FIRST_PAGE
    past = (first.left - x, x - first.right, first.top - y, y - first.bottom)
    return (*course, rim_points(end, page.grown(70))[past.index(max(past))])
