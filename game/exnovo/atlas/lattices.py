"""The points from which plots grow. Their arrangement gives each style its pattern of streets."""

import math
from collections.abc import Iterator
from random import Random

from game.core.geometry import Bounds, Point, bounds_of
from game.exnovo.atlas.geometry import noise

Key = tuple[int, int]

_LATTICES = {
    "northern": (0.42, 0.0, 1.0, 0.0),
    "southern": (0.012, 0.0, 0.86, 0.1),
    "desert": (0.36, 0.5, 0.8, 0.3),
    "future": (0.004, 0.5, math.sqrt(0.75), 0.0),
}
"""How far points are shaken, how far every second row is shifted, how high a row is, and how far rows bend."""


def lattice(style: str, seed: int, span: float, within: Bounds) -> Iterator[tuple[Key, Point]]:
    """A point is the same whatever the bounds."""
    shake, shift, rise, bend = _LATTICES[style]
    rng = Random(seed)
    angle, shakes = rng.uniform(0.14, 0.4) * rng.choice((-1, 1)), [rng.uniform(-shake, shake) for _ in range(1021)]
    cos, sin, width = math.cos(angle), math.sin(angle), span / math.sqrt(rise)
    across, down = width, width * rise
    box = bounds_of((x * cos + y * sin, y * cos - x * sin) for x, y in within.grown(span).corners)
    for row in range(math.floor(box.top / down), math.ceil(box.bottom / down)):
        # Of the turned box, only the columns that can lie within the bounds.
        ends = [
            ((x + row * down * sin) / cos, (y - row * down * cos) / sin) for x, y in within.grown(span).corners[::2]
        ]
        first, last = max(map(min, zip(*ends, strict=True))), min(map(max, zip(*ends, strict=True)))
        for column in range(math.floor(first / across), math.ceil(last / across)):
            luck = column * 7919 + row * 104729 + column * row * 31
            u, v = (column + shift * (row % 2) + shakes[luck % 1021]) * across, (row + shakes[luck % 1019]) * down
            if bend:
                u, v = (
                    u + bend * span * noise((u, v), 15 * span, seed),
                    v + bend * span * noise((v, u), 13 * span, seed),
                )
            if within.holds(point := (u * cos - v * sin, u * sin + v * cos)):
                yield (column, row), point
