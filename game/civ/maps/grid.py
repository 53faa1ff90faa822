"""The honeycomb on which maps are cut. Three cells meet at each corner, so no two spaces touch at a point alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from random import Random

from game.civ.maps.chart import EDGE, HEIGHT, WIDTH

Labels = list[int]
"""For each cell, the space that it belongs to."""


class Grid:
    """Rows are alternately one cell longer, which puts a cell's six neighbours at fixed offsets."""

    def __init__(self, columns: int) -> None:
        self.pitch = WIDTH / (columns - 1)
        self._period = 2 * columns + 1
        rows = round(HEIGHT / (self.pitch * 0.866)) + 2
        self._rise = HEIGHT / (rows - 2)
        self.size = (rows * self._period + 1) // 2
        self.around = (1, columns + 1, columns, -1, -columns - 1, -columns)
        self.inner = [
            cell
            for cell in range(columns + 1, self.size - columns - 1)
            if 2 <= 2 * cell % self._period < self._period - 2
        ]
        """All cells but the rim, which lies off the sheet."""

    def centre(self, cell: int) -> tuple[float, float]:
        row, across = divmod(2 * cell, self._period)
        return (across - 1) * self.pitch / 2, (row - 0.5) * self._rise

    def cell_at(self, x: float, y: float) -> int:
        return round((round(y / self._rise + 0.5) * self._period + 2 * x / self.pitch + 1) / 2)

    def blank(self, label: int) -> Labels:
        labels = [EDGE] * self.size
        for cell in self.inner:
            labels[cell] = label
        return labels

    def noise(self, rng: Random, wavelengths: Sequence[float]) -> list[float]:
        """Smooth values from 0 to 1: one layer for each wavelength, the shorter ones fainter."""
        values, centres = [0.0] * self.size, [self.centre(cell) for cell in self.inner]
        weights = [0.7**index for index in range(len(wavelengths))]
        for length, weight in zip(wavelengths, weights, strict=True):
            across, share = int(WIDTH / length) + 2, weight / sum(weights)
            knots = [rng.random() * share for _ in range(across * (int(HEIGHT / length) + 2))]
            for cell, (x, y) in zip(self.inner, centres, strict=True):
                u, v, knot = x / length % 1, y / length % 1, int(y / length) * across + int(x / length)
                top = knots[knot] * (1 - u) + knots[knot + 1] * u
                values[cell] += top * (1 - v) + (knots[knot + across] * (1 - u) + knots[knot + across + 1] * u) * v
        return values

    def flood(self, seeds: Mapping[int, int], within: Iterable[int], cost: Sequence[float]) -> dict[int, int]:
        """Gives each cell within reach the label of the seed from which the way is cheapest."""
        found, free = dict(seeds), set(within).difference(seeds)
        heap = [(0.0, cell) for cell in seeds]
        heapify(heap)
        while heap:
            spent, cell = heappop(heap)
            for step in self.around:
                if (other := cell + step) in free:
                    free.remove(other)
                    found[other] = found[cell]
                    heappush(heap, (spent + cost[other], other))
        return found

    def steps(self, starts: Iterable[int], within: Iterable[int]) -> dict[int, int]:
        """How far each cell within reach is from the nearest start, nearest first."""
        found = dict.fromkeys(starts, 0)
        queue, free = list(found), set(within).difference(found)
        for cell in queue:
            for step in self.around:
                if (other := cell + step) in free:
                    free.remove(other)
                    found[other] = found[cell] + 1
                    queue.append(other)
        return found

    def patches(self, cells: Iterable[int]) -> list[list[int]]:
        """The connected parts, largest first."""
        free, parts = set(cells), []
        for start in sorted(free):
            if start in free:
                free.remove(start)
                part = [start]
                for cell in part:
                    near = [cell + step for step in self.around if cell + step in free]
                    free.difference_update(near)
                    part += near
                parts.append(part)
        return sorted(parts, key=len, reverse=True)

    def contacts(self, labels: Labels) -> Iterator[tuple[int, int]]:
        """Each cell and direction whose neighbour has a lower label."""
        for turn, step in enumerate(self.around):
            yield from ((cell, turn) for cell in self.inner if labels[cell] > labels[cell + step])

    def smooth(self, labels: Labels, may_become: Callable[[int, int], bool]) -> None:
        """A cell that is mostly surrounded by one other space joins it."""
        for cell in sorted({cell + step for cell, turn in self.contacts(labels) for step in (0, self.around[turn])}):
            if labels[cell] != EDGE:
                ((label, count),) = Counter(labels[cell + step] for step in self.around).most_common(1)
                if count >= 4 and label != EDGE and may_become(labels[cell], label):
                    labels[cell] = label
