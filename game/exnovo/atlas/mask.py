"""A coarse picture of the page, which answers at once what lies at a point."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_

from game.core.geometry import Bounds, Point, Points, edges
from game.exnovo.atlas.geometry import coarseness

GRAIN = 3
_WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Mask:
    def __init__(self, page: Bounds) -> None:
        self._left, self._top, self._grain = page.left, page.top, GRAIN * coarseness(page)
        self._width, self._height = math.ceil(page.width / self._grain), math.ceil(page.height / self._grain)
        self._rows = [bytearray(self._width) for _ in range(self._height)]
        self._bits = [0] * self._height
        """Each row again, with a bit for each cell that is filled."""

    def at(self, point: Point) -> int:
        """Beyond the rim, what lies at the rim."""
        column, row = int((point[0] - self._left) / self._grain), int((point[1] - self._top) / self._grain)
        if 0 <= column < self._width and 0 <= row < self._height:
            return self._rows[row][column]
        return self._rows[min(max(row, 0), self._height - 1)][min(max(column, 0), self._width - 1)]

    def is_empty(self, box: tuple[float, float, float, float]) -> bool:
        grain, last_column, last_row = self._grain, self._width - 1, self._height - 1
        left, right = int((box[0] - self._left) / grain), int((box[2] - self._left) / grain)
        top, bottom = int((box[1] - self._top) / grain), int((box[3] - self._top) / grain)
        if left < 0 or top < 0 or right > last_column or bottom > last_row:
            left, right = (min(max(column, 0), last_column) for column in (left, right))
            top, bottom = (min(max(row, 0), last_row) for row in (top, bottom))
        return not reduce(or_, self._bits[top : bottom + 1]) >> left & (2 << right - left) - 1

    def fill(self, rings: Iterable[Points], value: int) -> None:
        """A ring that runs the other way makes a hole."""
        crossings: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for ring in rings:
            cells = [((x - self._left) / self._grain - 0.5, (y - self._top) / self._grain - 0.5) for x, y in ring]
            for (px, py), (qx, qy) in edges(cells):
                for row in range(max(0, math.ceil(min(py, qy))), min(self._height, math.ceil(max(py, qy)))):
                    column = math.ceil(px + (qx - px) * (row - py) / (qy - py))
                    crossings[row].append((min(max(column, 0), self._width), 1 if qy > py else -1))
        for row, marks in crossings.items():
            winding = start = 0
            for column, turn in sorted(marks):
                if winding:
                    self._rows[row][start:column] = bytes([value]) * (column - start)
                    self._bits[row] |= (1 << column) - (1 << start)
                winding, start = winding + turn, column


def contours(heights: list[list[float]], level: float) -> list[Points]:
    """The rings around the part of a grid that is above the level, in columns and rows (marching squares)."""
    high = {(x, y) for y, row in enumerate(heights) for x, height in enumerate(row) if height > level}
    # A ring passes between a high node and a low neighbour. It is followed by turning about the high one.
    passes = {(x, y, dx, dy) for x, y in high for dx, dy in _WAYS if (x + dx, y + dy) not in high}
    rings = []
    for x, y, dx, dy in sorted(passes):
        ring = []
        while (x, y, dx, dy) in passes:
            passes.remove((x, y, dx, dy))
            on_grid = 0 <= y + dy < len(heights) and 0 <= x + dx < len(heights[0])
            share = (heights[y][x] - level) / (heights[y][x] - (heights[y + dy][x + dx] if on_grid else 0))
            ring.append((x + dx * share, y + dy * share))
            if (x - dy, y + dx) not in high:
                dx, dy = -dy, dx
            elif (x - dy + dx, y + dx + dy) not in high:
                x, y = x - dy, y + dx
            else:
                x, y, dx, dy = x - dy + dx, y + dx + dy, dy, -dx
        if len(ring) > 4:
            rings.append(tuple(ring))
    return rings
