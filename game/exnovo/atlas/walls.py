"""Where walls run: along the edges of plots, and wherever water does not guard the town already."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.geometry import Point, Points, area, between, edges, length_of, polar, signed_area
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import FeatureSpec, plots_in
from game.exnovo.atlas.geometry import heading, step
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.plots import NOWHERE, Key

_MOAT = 20
"""Water as near as this stands in for a wall."""


class Circuit(NamedTuple):
    key: str
    inside: frozenset[Key]
    """Empty for a wall that is only a line."""
    stretches: tuple[Points, ...]
    """From corner to corner, with the outside to the left. One that closes ends where it began."""


def is_ring(land: Land, shape: Points) -> bool:
    """Whether it closes, or is a bow from water to water, which was meant to close off a town."""
    if len(set(shape)) < 3:
        return len(set(shape)) < 2
    gap = math.dist(shape[0], shape[-1])
    if gap <= 50:
        return area(shape) >= 2500
    return length_of(shape) > 1.2 * gap and all(water_near(land, shape[end], 45) for end in (0, -1))


@cached_in_first_argument
def ring_wall(land: Land, spec: FeatureSpec, towns: tuple[frozenset[Key], ...], sights: tuple[Points, ...]) -> Circuit:
    """A bow takes in those of the `towns` that it holds much of. A landmark, given as points, is wholly in or out."""
    plots, shape = land.plots, spec.shape
    inside = plots_in(plots, (shape,) if len(set(shape)) > 2 else spec.regions)
    if shape and math.dist(shape[0], shape[-1]) > 50:
        inside = inside.union(*(town for town in towns if len(town & inside) > len(town) / 3))
    on_page = plots.page.grown(-0.7 * plots.span)
    inside = {key for key in plots.filled(inside) if on_page.holds(plots.all[key].centre)} or inside
    inside = {key for key in inside if sum(k in inside for k in plots.all[key].neighbours) > 1} or inside
    for sight in sights:
        if (under := {plots.at(point).key for point in sight}) & inside:
            inside |= under
    inside = _without_stray_banks(land, plots.filled(plots.filled(inside, 0.5), 0.5))
    inside |= plots_in(plots, holes) - {NOWHERE} if (holes := _holes(land, inside)) else set()
    stretches = [s for ring in plots.outlines(inside) if signed_area(ring) > 0 for s in _standing(land, ring)]
    return Circuit(spec.key, frozenset(inside), tuple(stretches))


def _holes(land: Land, inside: Collection[Key]) -> tuple[Points, ...]:
    return tuple(ring for ring in land.plots.outlines(inside) if signed_area(ring) < 0)


def _without_stray_banks(land: Land, inside: set[Key]) -> set[Key]:
    """A plot or two across the water are not worth a wall of their own."""
    plots, left, parts = land.plots, {key for key in inside if land.dry_share(land.plots.all[key]) > 0.3}, []
    while left:
        part = [min(left)]
        left.remove(part[0])
        for plot in map(plots.all.__getitem__, part):
            near = [
                k for k in plot.neighbours if k in left and not land.wetness(plot.centre, plots.all[k].centre).length
            ]
            part += dict.fromkeys(near)
            left -= set(near)
        parts.append(part)
    most = max(map(len, parts), default=0)
    return inside.difference(*(part for part in parts if len(part) < min(4, most)))


def _standing(land: Land, ring: Points) -> Iterable[Points]:
    sides = list(edges(ring))
    is_open = [not _is_guarded(land, *side) for side in sides]
    if all(is_open):
        return [(*ring, ring[0])]
    first, stretches = is_open.index(False), list[list[Point]]()
    for n in range(first, first + len(sides)):
        if is_open[n % len(sides)]:
            start, end = sides[n % len(sides)]
            if not is_open[n % len(sides) - 1]:
                stretches.append([start])
            stretches[-1].append(end)
    return (tuple(stretch) for stretch in stretches if _faces_land(land, stretch))


def _faces_land(land: Land, stretch: Sequence[Point]) -> bool:
    """A spit of beach needs no wall, unless a river runs out there."""
    if any(
        (wet := water_near(land, stretch[end], 2 * _MOAT)) is None or land.obstacle(wet) != STILL for end in (0, -1)
    ):
        return True
    outside = (land.plots.right_of.get(side[::-1]) for side in pairwise(stretch))
    return not all(key and land.obstacle(land.plots.all[key].centre) == STILL for key in outside)


def _is_guarded(land: Land, start: Point, end: Point) -> bool:
    way = heading(start, end)
    stops = [between(start, end, share) for share in (0.1, 0.37, 0.63, 0.9)]
    return all(any(land.obstacle(step(stop, way, 0, -out)) for out in range(0, _MOAT + 1, 4)) for stop in stops)


def line_wall(key: str, shape: Points, follow: Callable[[Points], Sequence[Point]]) -> Circuit:
    """`follow` gives the corners along a line. A line too short to pass two of them stands as it was drawn."""
    corners = tuple(follow(shape))
    return Circuit(key, frozenset(), (corners if len(corners) > 1 else (shape[0], step(shape[-1], (1, 0), 4)),))


def water_near(land: Land, point: Point, reach: int) -> Point | None:
    """The nearest wet point."""
    rings = (polar(point, far, turn * math.tau / 12) for far in range(0, reach + 1, 4) for turn in range(12))
    return next(filter(land.obstacle, rings), None)


def carried_to_water(land: Land, stretch: Points) -> Points:
    """An end near water runs on into it, so that nobody can walk round."""
    if stretch[0] == stretch[-1]:
        return stretch
    first, last = (None if land.obstacle(p) else water_near(land, p, 2 * _MOAT) for p in (stretch[0], stretch[-1]))
    return (*filter(None, [first]), *stretch, *filter(None, [last]))
