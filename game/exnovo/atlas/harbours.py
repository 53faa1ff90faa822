"""Piers. A harbour has them on its own waterfront, and on the best water that the map has."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.core.geometry import Point, along
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.gauge import Gauge
from game.exnovo.atlas.geometry import heading, oblong, paced, step
from game.exnovo.atlas.land import FLOWING, STILL, Land
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Key
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.routes import deck
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, shaded

WORTH = {"sea": 3, "river": 2, "lake": 1, "canal": 0}
_TIMBER = "#c9a06a"


class Berth(NamedTuple):
    foot: Point
    way: Point
    """Out over the water."""
    length: float
    water: str
    """Its kind."""
    plot: Key

    @property
    def head(self) -> Point:
        return step(self.foot, self.way, self.length)


@cached_in_first_argument
def berths(land: Land) -> tuple[Berth, ...]:
    """Every place where a pier has room, with water to spare beyond it."""
    found, page = [], land.plots.page.grown(-40)
    for water in land.of_kind(*WORTH):
        obstacle, length = (FLOWING, water.width * 0.27) if water.line else (STILL, 24 if water.kind == "sea" else 15)
        for ring in () if water.is_plain or length < 5 else water.rings:
            stops = [at for at, _ in paced(ring, 11)]
            for before, at, after in zip(stops[::2], stops[1::2], stops[2::2], strict=False):
                way = heading(after, before)
                out, behind = (way[1], -way[0]), step(at, way, 0, 7)
                beyond = (land.obstacle(step(at, out, length * share)) for share in (0.5, 1, 1.5, 2.2))
                if page.holds(at) and not land.obstacle(behind) and all(met == obstacle for met in beyond):
                    found.append(Berth(at, out, length, water.kind, land.plots.at(step(at, out, -22)).key))
    return tuple(found)


class Harbours:
    """`ports` gives the middle and the plots of each harbour district and of all docks."""

    def __init__(self, land: Land, ports: Sequence[tuple[Point, Collection[Key]]], town: Mapping[Key, object]) -> None:
        self._all = berths(land) if ports or (town and land.of_kind("sea")) else ()
        best = max((WORTH[berth.water] for berth in self._all), default=0)
        finest = [berth for berth in self._all if WORTH[berth.water] == best]
        self._wanted: list[tuple[list[Berth], int]] = []
        self.quays: list[Point] = []
        """Where the piers on the best water begin, for a road to lead to."""
        for centre, plots in ports if finest else ():
            own = _nearest((berth for berth in self._all if berth.plot in plots), centre)
            first = min(
                finest, key=lambda b: math.dist(b.foot, centre) - 300 * (b.plot in plots) - 150 * (b.plot in town)
            )
            same_bank = (berth for berth in finest if math.dist(berth.way, first.way) < 1.4)
            near = [
                b for b in _nearest(same_bank, first.foot)[:12] if b.plot in plots or math.dist(b.foot, first.foot) < 70
            ]
            self._wanted += [(near, 7 if len(plots) > 1 else 2), ([b for b in own if WORTH[b.water] < best], 2)]
            self.quays.append(step(first.foot, first.way, -9))
        if not ports and (front := [berth for berth in finest if berth.plot in town]):
            self._wanted.append((_nearest(front, front[len(front) // 2].foot)[:4], 2))

    def piers(self, landings: Iterable[Point], bridges: Iterable[Point], walls: Iterable[Point]) -> list[Berth]:
        """Clear of bridges, of walls and of each other."""
        taken, barred, piers = PointIndex(17), PointIndex(19, (*bridges, *walls)), []
        jetties = [([b for b in _nearest(self._all, at)[:3] if math.dist(b.foot, at) < 60], 1) for at in landings]
        for choices, most in (*self._wanted, *jetties):
            for berth in choices:
                points = along((berth.foot, berth.head), 8)
                if most and not any(taken.is_near(point) or barred.is_near(point) for point in points):
                    most -= 1
                    piers.append(berth)
                    for point in points:
                        taken.add(point)
        return piers


def _nearest(choices: Iterable[Berth], to: Point) -> list[Berth]:
    return sorted(choices, key=lambda berth: math.dist(berth.foot, to))


def pier(berth: Berth, gauge: Gauge, palette: Palette) -> Piece:
    """With a boat or two alongside."""
    drawing, rng, (foot, way, length, *_) = PieceBuilder(), Random(round(sum(berth.foot))), berth
    size, is_future = 0.42 + gauge.house / 26, palette.style == "future"
    reach = length * rng.uniform(0.8, 1)
    deck(drawing, (step(foot, way, -4), step(foot, way, reach)), 3.6 * size, palette.plaster if is_future else _TIMBER)
    quay = oblong(step(foot, way, -3), way, 6, 21)
    drawing.shape(Layer.RAIL, Paint(shaded(palette.stone, 0.08), shaded(palette.stone, 0.08), 3), quay)
    hull = palette.plaster if is_future else "#9a6438"
    if length < 15:
        _boat(drawing, step(foot, way, reach + 3.5 * size, 7 * size), (way[1], -way[0]), size * 0.85, hull)
    for side in (-1, 1) if length >= 15 else ():
        if rng.random() < 0.6:
            _boat(drawing, step(foot, way, reach * rng.uniform(0.35, 0.55), side * 6.4 * size), way, size, hull)
    return drawing.piece()


def _boat(drawing: PieceBuilder, stern: Point, way: Point, size: float, colour: str) -> None:
    hull = ((0, -2.2), (7, -3.2), (13, -2.2), (18, 0), (13, 2.2), (7, 3.2), (0, 2.2))
    drawing.shape(Layer.PIER, Paint(colour, INK, 0.7), [step(stern, way, x * size, y * size) for x, y in hull])
    drawing.line(
        Layer.BOAT, Paint(ink="#f3e6c4", weight=size), (step(stern, way, 3 * size), step(stern, way, 12 * size))
    )
