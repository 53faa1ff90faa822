"""Cuts the sea of a generated world into coastal and oceanic zones."""

from collections.abc import Sequence
from math import dist

from game.civ.maps.grid import Grid
from game.core.geometry import middle

SMALLEST_OCEAN = 150
"""In cells. A smaller pocket of deep water counts as coastal."""


def split_sea(grid: Grid, sea: list[int], home: list[int], remote: list[int], shelf: int) -> tuple[set[int], set[int]]:
    """The coastal cells, within `shelf` steps of land, and the oceanic ones, which also ring the remote land."""
    from_home, from_remote = grid.steps(home, sea), grid.steps(remote, sea)
    deep: set[int] = set()
    for cell in sea:
        a, b = from_home.get(cell, grid.size), from_remote.get(cell, grid.size)
        if min(a, b) > shelf or (abs(a - b) <= 2 and min(a, b) > 1):
            deep.add(cell)
    oceanic = {cell for patch in grid.patches(deep) if len(patch) >= SMALLEST_OCEAN for cell in patch}
    return set(sea) - oceanic, oceanic


def divide(grid: Grid, cells: set[int], count: int, cost: Sequence[float]) -> list[list[int]] | None:
    """So many connected zones of like size. None if the water lies in more parts than that."""
    patches = grid.patches(cells)
    if not 0 < len(patches) <= count:
        return None
    shares = [1] * len(patches)
    for _ in range(count - len(patches)):
        shares[max(range(len(patches)), key=lambda n: len(patches[n]) / (shares[n] + 0.5))] += 1
    return [zone for patch, share in zip(patches, shares, strict=True) for zone in _cut(grid, patch, share, cost)]


def _cut(grid: Grid, patch: list[int], count: int, cost: Sequence[float]) -> list[list[int]]:
    if count == 1:
        return [patch]
    seeds = [next(reversed(grid.steps(patch[:1], patch)))]
    while len(seeds) < count:
        seeds.append(next(reversed(grid.steps(seeds, patch))))
    zones: list[list[int]] = []
    for _ in range(3):  # Lloyd's method evens them out
        zones = [[] for _ in seeds]
        for cell, index in grid.flood({seed: index for index, seed in enumerate(seeds)}, patch, cost).items():
            zones[index].append(cell)
        seeds = [_central_cell(grid, zone) for zone in zones]
    return zones


def _central_cell(grid: Grid, cells: list[int]) -> int:
    centre = middle([grid.centre(cell) for cell in cells])
    return min(cells, key=lambda cell: dist(grid.centre(cell), centre))
