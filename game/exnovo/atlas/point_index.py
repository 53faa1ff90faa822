"""Points that say at once whether one of them is near, however many they are."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from game.core.geometry import Point


class PointIndex:
    def __init__(self, reach: float, points: Iterable[Point] = ()) -> None:
        self.points: list[Point] = []
        self._reach = reach
        self._around: dict[tuple[int, int], list[Point]] = {}
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        self.points.append(point)
        x, y = self._cell(point)
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            self._around.setdefault(cell, []).append(point)

    def is_near(self, point: Point) -> bool:
        return any(math.dist(point, other) <= self._reach for other in self.around(point))

    def around(self, point: Point) -> Sequence[Point]:
        """All that are within reach, and some that are not."""
        return self._around.get(self._cell(point), ())

    def _cell(self, point: Point) -> tuple[int, int]:
        return int(point[0] // self._reach), int(point[1] // self._reach)
