"""The terrain as a whole: where it is wet, what covers it, and what it leaves of each plot."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.core.geometry import Bounds, Point, Points, along, between, bounds_of, middle, signed_area
from game.exnovo.atlas.cache import Cache
from game.exnovo.atlas.features import Feature
from game.exnovo.atlas.geometry import cut, heading, paced, runs, step
from game.exnovo.atlas.mask import Mask
from game.exnovo.atlas.plots import Key, Plot, Plots
from game.exnovo.atlas.point_index import PointIndex

FLOWING, STILL, CHASM = 1, 2, 3
OBSTACLES = {"trench": CHASM, "river": FLOWING, "canal": FLOWING, "sea": STILL, "lake": STILL}
_STRAND, _QUAY = 9, 3.5
"""The room that plots leave along a shore, and that houses leave along any water."""

PlotsMaker = Callable[[int, float, Bounds, str, Points], Plots]


class Wetness(NamedTuple):
    obstacle: int
    length: float


DRY = Wetness(0, 0)


class Land:
    """`sheet` has the plots of the land without its waters."""

    def __init__(self, sheet: Plots, features: tuple[Feature, ...], plots_of: PlotsMaker = Plots) -> None:
        self.sheet, self.features, self.cache, self._plots_of = sheet, features, Cache(), plots_of
        self._obstacles, self._cover = Mask(sheet.page), Mask(sheet.page)
        self.obstacle = self._obstacles.at
        """What keeps a house from standing at a point, if anything."""
        self.is_clear = self._obstacles.is_empty
        self._kinds = ["", *dict.fromkeys(feature.kind for feature in features)]
        self._grounds: dict[Key, Points] = {}
        self._shares: dict[Key, float] = {}
        for feature in features:
            if feature.kind not in OBSTACLES:
                self._cover.fill(feature.rings, self._kinds.index(feature.kind))
        for kind, obstacle in OBSTACLES.items():
            for feature in self.of_kind(kind):
                self._obstacles.fill(feature.rings, obstacle)

    @cached_property
    def plots(self) -> Plots:
        sheet = self.sheet
        return self._plots_of(sheet.seed, sheet.span, sheet.page, sheet.style, self._banks())

    def of_kind(self, *kinds: str) -> list[Feature]:
        return [feature for feature in self.features if feature.kind in kinds]

    def cover(self, point: Point) -> str:
        """The kind of the latest dry terrain there."""
        return self._kinds[self._cover.at(point)]

    def wetness(self, start: Point, end: Point) -> Wetness:
        """What a straight way must cross, and for how far."""
        (x, y), (to_x, to_y) = start, end
        if self.is_clear((min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y))):
            return DRY
        met = list(filter(None, map(self.obstacle, along((start, end), 3))))
        return Wetness(STILL if STILL in met else met[0], 3 * len(met)) if met else DRY

    def ground(self, plot: Plot) -> Points:
        """The convex part of a plot that can be built on. It may be empty."""
        if plot.key not in self._grounds:
            is_dry = self.is_clear(bounds_of(plot.outline).grown(_QUAY))
            self._grounds[plot.key] = plot.outline if is_dry else self._dry_part(plot.outline)
        return self._grounds[plot.key]

    def dry_share(self, plot: Plot) -> float:
        if plot.key not in self._shares:
            ground = self.ground(plot)
            self._shares[plot.key] = 1 if ground is plot.outline else signed_area(ground) / signed_area(plot.outline)
        return self._shares[plot.key]

    def _dry_part(self, outline: Points) -> Points:
        rim = along((*outline, outline[0]), 4)[:-1]
        wet = list(map(self.obstacle, rim))
        if not any(wet):
            return () if self.obstacle(middle(outline)) else outline
        first = next(n for n, obstacle in enumerate(wet) if obstacle)
        stretches = runs(rim[first:] + rim[:first], (not obstacle for obstacle in wet[first:] + wet[:first]))
        dry = max(stretches, key=len, default=())
        if len(dry) < 6:
            return ()
        start, end = dry[-1], dry[0]
        way = heading(start, end)
        for depth in range(0, 60, 3):
            lost, part = cut(outline, step(start, way, 0, depth), way)
            if signed_area(part) < 120:
                break
            chord = [point for point in part if point in lost]
            if not any(map(self.obstacle, (*along(chord or part, 4), middle(part)))):
                return cut(part, step(start, way, 0, depth + _QUAY - 2), way)[1]
        return ()

    def _banks(self) -> Points:
        """Pairs of points that mirror each other in a river or a shore, which so comes to part two rows of plots."""
        span, page = self.sheet.span, self.sheet.page.grown(self.sheet.span)
        taken = PointIndex(0.55 * span)
        for feature in (*self.of_kind("sea", "lake"), *self.of_kind("river", "canal", "trench")):
            lines = [feature.line] if feature.line else [(*ring[::3], ring[0]) for ring in feature.rings]
            reach, inland = 0.42 * span + feature.width / 2, 0 if feature.line else _STRAND
            for line in () if feature.is_plain else lines:
                stops = [at for at, _ in paced(line, 0.24 * span)]
                for n in range(2, len(stops) - 1, 4):
                    way = heading(stops[n - 2], stops[min(n + 2, len(stops) - 1)])
                    at = between(stops[n], middle((stops[n - 1], stops[n + 1])), 0.5)
                    left, right = step(at, way, 0.13, -reach - inland), step(at, way, -0.07 * (n % 3), reach - inland)
                    is_bank = not self.obstacle(left) and (not self.obstacle(right)) == bool(feature.line)
                    if is_bank and page.holds(at) and not (taken.is_near(left) or taken.is_near(right)):
                        taken.add(left)
                        taken.add(right)
        return tuple(taken.points)
