"""Making the waters one system: rivers and canals end in water or leave the page, and near lakes join."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.geometry import Bounds, Point, Points, between, bounds_of, encloses, nearest
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import Feature, ribbon, rim_points
from game.exnovo.atlas.geometry import circle, heading, noise, resampled, rounded, step
from game.exnovo.atlas.plots import Plots

_MOST_JOINED = 40
"""Waters beyond so many are left as they were drawn."""
_NARROWEST_ISTHMUS, _LONGEST_OUTFLOW = 32, 240
_OVERSHOOT = 8
"""So many of a line's last points may lie past the water that it was meant to end in."""


def joined(plots: Plots, features: Sequence[Feature]) -> tuple[list[Feature], list[Feature]]:
    """The features with their lines carried on, and the channels and basins that join them."""
    detailed = [feature for feature in features if not feature.is_plain]
    still = [feature for feature in detailed if feature.kind in ("sea", "lake")][:_MOST_JOINED]
    waters, basins = list(still), []
    for feature in [feature for feature in detailed if feature.kind in ("river", "canal")][:_MOST_JOINED]:
        flowing, *basin = _flowing(plots, feature, tuple(waters))
        waters.append(flowing)
        basins += basin
    mouths = tuple(water.line[-1] for water in waters if water.kind == "river")
    changed = {water.key: water for water in waters}
    return [changed.get(f.key, f) for f in features], [*basins, *_channels(plots, tuple(still), mouths)]


def _is_in(water: Feature, point: Point) -> bool:
    if water.line:
        return math.dist(nearest(water.line, point), point) < water.width * 0.4 and encloses(water.rings, point)
    return encloses((ring[::2] for ring in water.rings), point)


@cached_in_first_argument
def _flowing(plots: Plots, feature: Feature, waters: tuple[Feature, ...]) -> tuple[Feature, ...]:
    """A river may rise from a spring or a lake close by, and a canal gets a basin at its dry end."""
    page, line = plots.page, feature.line

    def is_wet(point: Point) -> bool:
        return any(_is_in(water, point) for water in waters)

    def outlet(end: Point) -> tuple[float, Point]:
        """How far it is to the nearest water or rim, and a point well inside that."""
        if not page.holds(end) or is_wet(end):
            return 0, end
        rim = nearest(rim_points(end, page.grown(60)), end)
        found = [(2 * math.dist(end, rim), rim)]
        for water in waters:
            shore = [point for ring in (water.line,) * bool(water.line) or water.rings for point in ring]
            if bank := min(filter(page.holds, shore), key=partial(math.dist, end), default=None):
                found.append((math.dist(end, bank), bank if water.line else step(bank, heading(end, bank), 24)))
        return min(found)

    (to_source, _), (to_mouth, _) = outlet(line[0]), outlet(line[-1])
    is_spent = to_mouth > _LONGEST_OUTFLOW or (page.holds(line[0]) and to_source < to_mouth)
    if to_source < to_mouth and (feature.kind == "canal" or is_spent):
        line = line[::-1]
    for back in range(1, min(_OVERSHOOT, len(line) - 2)) if outlet(line[-1])[0] else ():
        if is_wet(line[-1 - back]):
            line = line[:-back]
            break
    gap, goal = outlet(line[-1])
    if gap:
        line = (*line[:-1], *_course(line[-1], goal, feature))
    gap, source = outlet(line[0])
    if 0 < gap < 2 * _NARROWEST_ISTHMUS and any(_is_in(water, source) for water in waters if water.kind == "lake"):
        line = (*_course(source, line[0], feature), *line[1:])
    if line is not feature.line:
        feature = ribbon(feature._replace(line=line), page)
    if feature.kind == "canal" and outlet(line[0])[0]:
        return feature, Feature(feature.key, "canal", (circle(line[0], 15, 14),))
    return (feature,)


def _course(start: Point, goal: Point, feature: Feature) -> Points:
    way, length = heading(start, goal), math.dist(start, goal)
    sway, count = min(14, length / 9) * (feature.kind != "canal"), int(length / 30) + 2
    stops = [between(start, goal, n / count) for n in range(1, count)]
    return resampled(rounded((start, *(step(p, way, 0, sway * noise(p, 170, 1)) for p in stops), goal), 2), 7.5)


@cached_in_first_argument
def _channels(plots: Plots, still: tuple[Feature, ...], mouths: Points) -> tuple[Feature, ...]:
    """A lake opens into a water that it nearly touches, and one that a river feeds drains to a sea close by."""
    channels = []
    shores = [[p for ring in water.rings for p in ring[::6] if plots.page.holds(p)] for water in still]
    for n, lake in enumerate(still):
        for m, other in enumerate(still):
            if lake.kind != "lake" or not (shores[n] and shores[m]) or (other.kind == "lake" and m >= n):
                continue
            is_outflow = other.kind == "sea" and any(_is_in(lake, mouth) for mouth in mouths)
            reach = _LONGEST_OUTFLOW if is_outflow else _NARROWEST_ISTHMUS
            if ends := _narrows(shores[n], shores[m], bounds_of(shores[n]).grown(reach), reach):
                if any(_is_in(other, point) for point in shores[n][::2]) or _is_in(lake, ends[1]):
                    continue
                way = heading(*ends)
                line = _course(step(ends[0], way, -22), step(ends[1], way, 22), lake)
                channels.append(ribbon(Feature(lake.key, "river", (), line, 24), Bounds(0, 0, 0, 0)))
    return tuple(channels)


def _narrows(shore: list[Point], other: list[Point], near: Bounds, reach: float) -> tuple[Point, Point] | None:
    pairs = ((nearest(shore, point), point) for point in other if near.holds(point))
    return min((pair for pair in pairs if math.dist(*pair) < reach), key=lambda pair: math.dist(*pair), default=None)
