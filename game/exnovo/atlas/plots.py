"""The land cut into plots, along whose edges run all streets, roads and walls.

The seed and the waters fix them, so that whatever is built on one leaves the others alone.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, partial
from itertools import compress, repeat
from random import Random
from typing import NamedTuple

from game.core.geometry import Bounds, Point, Points, contains, edges, middle
from game.exnovo.atlas.cache import Cache
from game.exnovo.atlas.lattices import Key as Key
from game.exnovo.atlas.lattices import lattice
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.steps import Steps

Edge = tuple[Point, Point]
NOWHERE = (10**9, 0)
_SHORTEST_EDGE = 0.2
"""In spans. A shorter one becomes a corner, so that streets meet at crossroads."""


class Plot(NamedTuple):
    key: Key
    centre: Point
    outline: Points
    """Plots that meet at a corner have the very same point for it."""
    neighbours: tuple[Key, ...]
    """Across the edge that starts at each point of the outline."""


class Plots:
    """The Voronoi cells of a lattice, reaching a little beyond the page. They are cut by `steps`, or when first needed.

    `banks` are points that take the place of the lattice's near water, so that plots end at the water's edge.
    """

    def __init__(self, seed: int, span: float, page: Bounds, style: str = "northern", banks: Points = ()) -> None:
        self.seed, self.span, self.page, self.style, self._banks = seed, span, page, style, banks
        self.cache = Cache()
        self.inner = page.grown(-1)
        self.right_of: dict[Edge, Key] = {}
        self.joined: dict[Point, list[Point]] = {}
        """For each corner, the corners at the other ends of its edges."""
        self._all: dict[Key, Plot] = {}
        self._buckets: dict[Key, list[Point]] = {}
        self._keys: dict[Point, Key] = {}
        self._nearby: dict[Key, list[Point]] = {}
        self._cutting = _cut(seed, span, page, style, banks, self._buckets, self._keys)
        self._cells: dict[Key, Points] = {}

    def steps(self) -> Steps[None]:
        """Work that was given up goes on from where it stopped."""
        for cells in self._cutting:
            self._cells |= cells
            yield
        if not self._all:
            self._join()

    @cached_property
    def all(self) -> dict[Key, Plot]:
        for _ in self.steps():
            pass
        return self._all

    @cached_property
    def centres(self) -> dict[Key, Point]:
        """Those beyond the page are drawn in to its rim."""
        return {key: self.inner.clamp(plot.centre) for key, plot in self.all.items()}

    def rng(self, key: Key, purpose: int) -> Random:
        return Random(((self.seed * 1009 + key[0] + 500) * 1009 + key[1] + 500) * 101 + purpose)

    def at(self, point: Point) -> Plot:
        """Right to within a few units, and quick."""
        plots, (x, y) = self.all, (point := point if self.page.holds(point) else self.page.clamp(point))
        bucket = int(x // self.span), int(y // self.span)
        if not (sites := self._nearby.get(bucket)):
            near = ([s for s in _gathered(self._buckets, bucket, reach) if s in self._keys] for reach in (1, 3))
            sites = self._nearby[bucket] = next(filter(None, near))
        distances = list(map(math.dist, sites, repeat(point)))
        return plots[self._keys[sites[distances.index(min(distances))]]]

    def holding(self, point: Point) -> Plot:
        near = self.at(point)
        tried = (self.all[key] for key in (near.key, *near.neighbours) if key != NOWHERE)
        return next((plot for plot in tried if contains(plot.outline, point)), near)

    def around(self, point: Point, reach: float) -> list[Plot]:
        """Those on the page whose centres are within reach, the nearest first."""
        plots, bucket = self.all, (int(point[0] // self.span), int(point[1] // self.span))
        sites = _gathered(self._buckets, bucket, math.ceil(reach / self.span))
        near = ((math.dist(plots[key].centre, point), key) for key in map(self._keys.get, sites) if key)
        return [plots[key] for gap, key in sorted(near) if gap < reach and self.page.holds(plots[key].centre)]

    def at_corner(self, corner: Point) -> list[Key]:
        return [self.right_of[corner, other] for other in self.joined[corner] if (corner, other) in self.right_of]

    def outlines(self, keys: Collection[Key]) -> list[Points]:
        """The rings around a set of plots: clockwise, and the other way around holes."""
        onward: dict[Point, list[Point]] = defaultdict(list)
        for plot in map(self.all.__getitem__, sorted(keys)):
            for (start, end), other in zip(edges(plot.outline), plot.neighbours, strict=True):
                if other not in keys:
                    onward[start].append(end)
        rings = []
        for first in list(onward):
            trail = [first]
            while onward[trail[-1]]:
                if (corner := onward[trail[-1]].pop()) in trail:
                    rings.append(tuple(trail[trail.index(corner) :]))
                    del trail[trail.index(corner) :]
                trail.append(corner)
        return [ring for ring in rings if len(ring) > 2]

    def filled(self, keys: Iterable[Key], share: float = 0.5) -> set[Key]:
        """With every plot that has more than that share of its outline against the set."""
        chosen = set(keys)
        fringe = {other for key in chosen for other in self.all[key].neighbours} - chosen - {NOWHERE}

        def is_enclosed(plot: Plot) -> bool:
            lengths = [math.dist(*edge) for edge in edges(plot.outline)]
            return sum(compress(lengths, (key in chosen for key in plot.neighbours))) > share * sum(lengths)

        return chosen | {key for key in fringe if is_enclosed(self.all[key])}

    def _join(self) -> None:
        cells, right_of = self._cells, self.right_of
        for key, outline in cells.items():
            right_of.update(dict.fromkeys(edges(outline), key))
        for start, end in right_of:
            self.joined.setdefault(start, []).append(end)
            self.joined.setdefault(end, [])
        for key, outline in cells.items():
            neighbours = tuple([right_of.get((end, start), NOWHERE) for start, end in edges(outline)])
            self._all[key] = Plot(key, middle(outline), outline, neighbours)


def _cut(
    seed: int,
    span: float,
    page: Bounds,
    style: str,
    banks: Points,
    buckets: dict[Key, list[Point]],
    keys: dict[Point, Key],
) -> Iterable[dict[Key, Points]]:
    """Fills the buckets and the keys. It yields nothing but empty tables until the cells are ready."""
    near_water, reach = PointIndex(0.72 * span, banks), page.grown(1.2 * span)
    sites = [
        (key, site) for key, site in lattice(style, seed, span, page.grown(3 * span)) if not near_water.is_near(site)
    ]
    for key, (x, y) in (*sites, *(((round(x) + 10**6, round(y)), (x, y)) for x, y in banks)):
        buckets.setdefault((int(x // span), int(y // span)), []).append((x, y))
        if reach.holds((x, y)):
            keys[x, y] = key
    cells = {}
    for n, (site, key) in enumerate(keys.items()):
        if n % 16 == 0:
            yield {}
        cells[key] = _cell(site, buckets, span)
    yield {}
    yield _without_short_edges(cells, _SHORTEST_EDGE * span)


def _gathered(buckets: dict[Key, list[Point]], centre: Key, reach: int) -> list[Point]:
    (column, row), steps, found = centre, range(-reach, reach + 1), list[Point]()
    for x in steps:
        for y in steps:
            found += buckets.get((column + x, row + y), ())
    return found


def _cell(site: Point, buckets: dict[Key, list[Point]], span: float) -> Points:
    """Cut by one rival after another, the nearest first. It is worked out about the site, as complex numbers."""
    (x, y), far = site, 3 * span
    bucket, outline = (
        (int(x // span), int(y // span)),
        [-far - far * 1j, far - far * 1j, far + far * 1j, -far + far * 1j],
    )
    radius = 2 * far
    for reach in (2, 4):
        for a, b in sorted(_gathered(buckets, bucket, reach), key=partial(math.dist, site))[1:]:
            if abs(rival := complex(a - x, b - y)) > 2 * radius:
                break
            inverse = 2 / rival
            beyond = [(corner * inverse).real - 1 for corner in outline]
            if max(beyond) > 1e-9:
                kept, last, was = [], outline[-1], beyond[-1]
                for corner, now in zip(outline, beyond, strict=True):
                    if (now > 0) != (was > 0):
                        kept.append(last + (corner - last) * (was / (was - now)))
                    if now <= 0:
                        kept.append(corner)
                    last, was = corner, now
                outline, radius = kept, max(map(abs, kept))
        if 2 * radius <= reach * span:
            break
    return tuple(dict.fromkeys([((x + z.real) * 64 // 1 / 64, (y + z.imag) * 64 // 1 / 64) for z in outline]))


def _without_short_edges(cells: dict[Key, Points], shortest: float) -> dict[Key, Points]:
    short: dict[Edge, list[Key]] = defaultdict(list)
    for key, outline in cells.items():
        for start, end in edges(outline):
            if math.dist(start, end) < shortest:
                short[min(start, end), max(start, end)].append(key)
    moved: dict[Point, Point] = {}
    sides = {key: len(outline) for key, outline in cells.items()}
    for edge in sorted(short, key=lambda edge: math.dist(*edge)):
        if not moved.keys() & edge and all(sides[key] > 3 for key in short[edge]):
            moved |= dict.fromkeys(edge, middle(edge))
            sides |= {key: sides[key] - 1 for key in short[edge]}
    return {key: tuple(dict.fromkeys(map(moved.get, outline, outline))) for key, outline in cells.items()}
