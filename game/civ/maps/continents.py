"""Where a generated world has land: a lattice of plots, of which some become regions."""

from math import dist, sqrt
from random import Random

from game.civ.facts.paths import spread
from game.civ.maps.chart import HEIGHT, WIDTH

LAND_SHARE = 0.37
REMOTE_GAP = 3
"""Plots from the remote land to any other, which leaves room for two coasts and an ocean between them."""
SITES_BY_MASS = {
    2: [(2,), (2,), (1, 1)],
    3: [(3,), (3,), (1, 1, 1)],
    4: [(4,), (2, 2), (2, 2)],
    5: [(5,), (3, 2), (3, 2)],
    6: [(6,), (3, 3), (4, 2), (2, 2, 2)],
}
"""No seat has a continent to itself unless all do."""


class Lattice:
    def __init__(self, regions: int) -> None:
        side = sqrt(WIDTH * HEIGHT * LAND_SHARE / regions / 0.866)
        columns, rows = round(WIDTH / side), round(HEIGHT / side / 0.866)
        self.side = WIDTH / columns
        self.places = [
            ((column + row % 2 / 2) * self.side, row * HEIGHT / rows)
            for row in range(rows + 1)
            for column in range(columns + 1 - row % 2)
        ]
        reach = 1.3 * self.side
        self.graph = [[n for n, b in enumerate(self.places) if 0 < dist(a, b) < reach] for a in self.places]
        margin = 0.7 * self.side
        self.inland = [n for n, (x, y) in enumerate(self.places) if margin < x < WIDTH - margin and 1 < y < HEIGHT - 1]

    def beyond(self, plots: list[int], gap: int) -> set[int]:
        """The plots that may be land and are at least so far from these."""
        far = spread(self.graph, plots)
        return {plot for plot in self.inland if far.get(plot, gap) >= gap}


def raise_land(rng: Random, lattice: Lattice, regions: int, sites: tuple[int, ...]) -> list[list[int]] | None:
    """The plots of each continent, then of the islands and the remote land. None if they did not fit."""
    remote_size, islands = 5 if regions > 50 else 4 if regions > 30 else 3, rng.randint(0, regions // 20)
    by_the_side = sorted(lattice.inland, key=lambda plot: -abs(lattice.places[plot][0] - WIDTH / 2))
    remote = [rng.choice(by_the_side[: len(by_the_side) // 6])]
    while len(remote) < remote_size:
        edge = [plot for member in remote for plot in lattice.graph[member] if plot in lattice.inland]
        remote.append(rng.choice([plot for plot in edge if plot not in remote]))
    free = lattice.beyond(remote, REMOTE_GAP)
    settled = regions - remote_size - islands
    sizes = [settled * count // sum(sites) for count in sites]
    sizes[0] += settled - sum(sizes)
    masses = []
    for size in [*sizes, *[1] * islands]:
        mass = _grow(rng, lattice, free, size)
        if len(mass) < size:
            return None
        masses.append(mass)
        free &= lattice.beyond(mass, 2)
    return [*masses, remote]


def _grow(rng: Random, lattice: Lattice, free: set[int], size: int) -> list[int]:
    """Starts from one end of the free plots, and favours neither a lump nor a string."""
    if not free:
        return []
    by_longitude = sorted(free, key=lambda plot: lattice.places[plot], reverse=rng.random() < 0.5)
    mass = [rng.choice(by_longitude[: len(free) // 5 + 1])]
    while len(mass) < size:
        edge = sorted({plot for member in mass for plot in lattice.graph[member]} & free - set(mass))
        if not edge:
            break
        contacts = [sum(other in mass for other in lattice.graph[plot]) for plot in edge]
        mass += rng.choices(edge, [(0, 3, 6, 3, 3, 30, 300)[count] for count in contacts])
    return mass
