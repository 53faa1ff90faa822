"""Turns a honeycomb of plots into something that looks like land, without changing what touches what."""

from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

from game.civ.maps.chart import EDGE, HEIGHT, LAKE, WIDTH
from game.civ.maps.grid import Grid, Labels
from game.civ.maps.tracing import Line, relaxed, simplified

WAVES = ((4.5, 0.2), (2.1, 0.08), (0.9, 0.045), (0.4, 0.02))
"""Length and height, in plots."""
FADE = 200
"""Waves die away over this distance from the edge of the sheet."""


def fray(grid: Grid, labels: Labels, relief: list[float], reach: float) -> None:
    """Cuts bays where the relief is low and builds capes where it is high, up to so many cells."""
    land = {cell: labels[cell] for cell in grid.inner if labels[cell] >= 0}
    water = [cell for cell in grid.inner if labels[cell] == LAKE]
    nearest, offshore = grid.flood(land, water, [1.0] * grid.size), grid.steps(land, water)
    margin = grid.steps((cell for cell, label in enumerate(labels) if label == EDGE), grid.inner)
    for cell, inland in grid.steps(water, land).items():
        if 0 < inland < min(reach, (0.5 - relief[cell]) * 5 * reach):
            labels[cell] = LAKE
    for cell in water:
        if offshore[cell] < min(0.8 * reach, (relief[cell] - 0.45) * 5 * reach) and margin[cell] > 2:
            labels[cell] = nearest[cell]


class Distortion:
    """Bends the whole sheet by a series of shears, each of which keeps every point's neighbours."""

    def __init__(self, rng: Random, plot: float, regions: int) -> None:
        self._rng, self._regions = rng, regions
        self._waves = []
        for length, height in WAVES:
            start = rng.uniform(0, pi)
            for angle in (start, start + pi / 3, start + 2 * pi / 3):
                pitch = tau / (plot * length * rng.uniform(0.75, 1.3))
                self._waves.append((cos(angle), sin(angle), pitch, rng.uniform(0, tau), height * plot))

    def bend(self, x: float, y: float) -> tuple[float, float]:
        for dx, dy, pitch, phase, height in self._waves:
            shift = height * sin((x * dx + y * dy) * pitch + phase)
            x, y = x - dy * shift * min(x, WIDTH - x, FADE) / FADE, y + dx * shift * min(y, HEIGHT - y, FADE) / FADE
        return x, y

    def shape(self, inner: int, outer: int, line: Line) -> Line:
        """Coasts are ragged, land borders wander, and the lines between zones sweep."""
        line = [self.bend(*point) for point in relaxed(line, 0 if outer == EDGE else 1)]
        if outer == EDGE or (outer >= 0 and inner < self._regions):
            return simplified(line, 0.8)
        if outer >= self._regions:
            return simplified(relaxed(line, 5), 0.8)
        ragged = [line[0]]
        for (x1, y1), (x2, y2) in pairwise(line):
            jag = self._rng.uniform(-0.4, 0.4)
            ragged += [((x1 + x2) / 2 + (y2 - y1) * jag, (y1 + y2) / 2 - (x2 - x1) * jag), (x2, y2)]
        return simplified(ragged, 0.9)
