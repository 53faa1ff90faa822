"""From labelled cells to a chart."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import dist, hypot

from game.civ.maps.chart import EDGE, HEIGHT, WIDTH, Border, Spot
from game.civ.maps.grid import Grid, Labels
from game.core.geometry import Point, middle

Line = list[Point]
Side = tuple[int, int]
"""A cell, and the direction of one of its six sides."""


def trace(grid: Grid, labels: Labels, shape: Callable[[int, int, Line], Line]) -> tuple[Border, ...]:
    """Every border, from one meeting of three spaces to the next. `shape` may redraw it between its ends."""
    borders = []
    seen: set[Side] = set()
    for side in grid.contacts(labels):
        if side in seen:
            continue
        back = _walk(grid, labels, side, -1)
        sides = _walk(grid, labels, back[-1], 1)
        seen.update(sides)
        inner, outer = labels[side[0]], labels[side[0] + grid.around[side[1]]]
        middles = [_meeting_point(grid, labels, [cell, cell + grid.around[turn]]) for cell, turn in sides]
        line = [_corner(grid, labels, sides[0], -1), *middles, _corner(grid, labels, sides[-1], 1)]
        shaped = shape(inner, outer, line)
        points = [(min(max(round(x), 0), WIDTH), min(max(round(y), 0), HEIGHT)) for x, y in shaped]
        borders.append(Border.through(inner, outer, points))
    return tuple(borders)


def _walk(grid: Grid, labels: Labels, start: Side, sense: int) -> list[Side]:
    cell, turn = start
    inner, outer, sides = labels[cell], labels[cell + grid.around[turn]], [start]
    while True:
        ahead = cell + grid.around[(turn + sense) % 6]
        if labels[ahead] == inner:
            cell, turn = ahead, (turn - sense) % 6
        elif labels[ahead] == outer:
            turn = (turn + sense) % 6
        else:
            return sides
        if (cell, turn) == start:
            return sides
        sides.append((cell, turn))


def _corner(grid: Grid, labels: Labels, side: Side, sense: int) -> Point:
    cell, turn = side
    return _meeting_point(
        grid, labels, sorted([cell, cell + grid.around[turn], cell + grid.around[(turn + sense) % 6]])
    )


def _meeting_point(grid: Grid, labels: Labels, cells: Sequence[int]) -> Point:
    """Beside the rim, it lies on the edge of the sheet."""
    x, y = middle([grid.centre(cell) for cell in cells])
    if any(labels[cell] == EDGE for cell in cells):
        x = 0 if x < grid.pitch * 0.7 else WIDTH if x > WIDTH - grid.pitch * 0.7 else x
        y = 0 if y < grid.pitch * 0.5 else HEIGHT if y > HEIGHT - grid.pitch * 0.5 else y
    return x, y


def relaxed(line: Line, rounds: int) -> Line:
    """Smoother, with the same ends."""
    for _ in range(rounds):
        triples = zip(line, line[1:], line[2:], strict=False)
        line = [line[0], *(((a + c + e) / 3, (b + d + f) / 3) for (a, b), (c, d), (e, f) in triples), line[-1]]
    return line


def simplified(line: Line, tolerance: float) -> Line:
    """Douglas and Peucker's method: without the points that lie within the tolerance of the rest."""
    if len(line) < 3:
        return line
    (x1, y1), (x2, y2) = line[0], line[-1]
    length = hypot(x2 - x1, y2 - y1)
    if length < tolerance:
        offsets = [dist(point, line[0]) for point in line[1:-1]]
    else:
        offsets = [abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length for x, y in line[1:-1]]
    if max(offsets) <= tolerance:
        return [line[0], line[-1]]
    split = offsets.index(max(offsets)) + 1
    return simplified(line[: split + 1], tolerance)[:-1] + simplified(line[split:], tolerance)


def anchors(grid: Grid, labels: Labels, spaces: int) -> tuple[Spot, ...]:
    """For each space, a spot deep inside it and near its middle."""
    rim = [cell for cell in grid.inner if any(labels[cell + step] != labels[cell] for step in grid.around)]
    depth, members = grid.steps(rim, grid.inner), defaultdict(list)
    for cell in grid.inner:
        members[labels[cell]].append(cell)

    def anchor(cells: list[int]) -> Spot:
        mean = middle([grid.centre(cell) for cell in cells])
        x, y = grid.centre(max(cells, key=lambda cell: depth[cell] * grid.pitch - dist(grid.centre(cell), mean) / 5))
        return round(x), round(y)

    return tuple(anchor(members[space]) for space in range(spaces))
