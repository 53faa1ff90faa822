"""The terrain as a whole: where it is wet, what covers it, and where a bank runs through a plot."""

from typing import NamedTuple

from game.core.geometry import Point, Points, middle, signed_area
from game.exnovo.atlas.cache import Cache, cached_in_first_argument
from game.exnovo.atlas.features import Feature
from game.exnovo.atlas.geometry import heading, parted, resampled, step
from game.exnovo.atlas.mask import Mask
from game.exnovo.atlas.plots import Key, Plot, Plots

FLOWING, STILL, CHASM = 1, 2, 3
_OBSTACLES = {"trench": CHASM, "river": FLOWING, "canal": FLOWING, "sea": STILL, "lake": STILL}


class Cut(NamedTuple):
    """A straight stretch of a bank or a road, which parts the plot that it crosses."""

    through: Point
    way: Point
    gap: float


class Land:
    def __init__(self, plots: Plots, features: tuple[Feature, ...]) -> None:
        self.plots, self.features, self.cache = plots, features, Cache()
        self._obstacles, self._cover = Mask(plots.page), Mask(plots.page)
        self._kinds = ["", *dict.fromkeys(feature.kind for feature in features)]
        self._dry: dict[Key, float] = {}
        self.banks: dict[Key, tuple[Cut, ...]] = {}
        for feature in features:
            if feature.kind not in _OBSTACLES:
                self._cover.fill(feature.rings, self._kinds.index(feature.kind))
        for kind, obstacle in _OBSTACLES.items():
            for feature in self.of_kind(kind):
                self._obstacles.fill(feature.rings, obstacle)
                if feature.is_plain:
                    continue
                for bank in [feature.line] if feature.line else feature.rings:
                    for key, cut in cuts_along(plots, bank, feature.width + 9):
                        self.banks[key] = (*self.banks.get(key, ()), cut)

    def of_kind(self, *kinds: str) -> list[Feature]:
        return [feature for feature in self.features if feature.kind in kinds]

    def obstacle(self, point: Point) -> int:
        """What keeps a house from standing there, if anything."""
        return self._obstacles.at(point)

    def cover(self, point: Point) -> str:
        """The kind of the latest dry terrain there."""
        return self._kinds[self._cover.at(point)]

    def dry_share(self, plot: Plot) -> float:
        if plot.key not in self._dry:
            points = (*plot.outline, plot.centre, plot.centre)
            self._dry[plot.key] = sum(not self.obstacle(point) for point in points) / len(points)
        return self._dry[plot.key]

    def dry_parts(self, outline: Points, cuts: tuple[Cut, ...]) -> list[Points]:
        parts = [outline]
        for cut in cuts:
            parts = [half for part in parts for half in parted(part, *cut) if len(half) > 2]
        return [part for part in parts if signed_area(part) > 40 and not self.obstacle(middle(part))]


@cached_in_first_argument
def cuts_along(plots: Plots, line: Points, gap: float) -> tuple[tuple[Key, Cut], ...]:
    stops, cuts = resampled(line, 9), []
    entered: dict[Key, int] = {}
    for n, stop in enumerate(stops):
        here: list[Key] = []
        if n + 1 < len(stops) and plots.page.holds(stop):
            way = heading(stop, stops[n + 1])
            here = [plots.at(step(stop, way, 0, aside)).key for aside in ((-gap / 2, 0, gap / 2) if gap > 12 else (0,))]
        for key in [key for key in entered if key not in here]:
            first = max(0, entered.pop(key) - 1)
            cuts.append((key, Cut(middle(stops[first : n + 1]), heading(stops[first], stop), gap)))
        for key in here:
            entered.setdefault(key, n)
    return tuple(cuts)
