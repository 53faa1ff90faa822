"""C8: a world made from a seed. Drafts are drawn until one meets C7."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations
from random import Random

from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import HEIGHT, LAKE, WIDTH, Chart
from game.civ.maps.continents import SITES_BY_MASS, Lattice, raise_land
from game.civ.maps.distortion import Distortion, fray
from game.civ.maps.fairness import SITE_GAP, distances, flaw, land_masses, suits_a_site
from game.civ.maps.grid import Grid, Labels
from game.civ.maps.naming import region_names, zone_names
from game.civ.maps.tracing import anchors, trace
from game.civ.maps.waters import divide, split_sea

SIZES = {2: (24, 8, 2), 3: (34, 11, 3), 4: (44, 15, 4), 5: (54, 18, 5), 6: (64, 21, 5)}
"""By seats: regions, zones, and how many of the zones are oceanic."""


@cache
def _grid(seats: int) -> Grid:
    """About eight cells to a plot."""
    return Grid(60 + 11 * seats)


@lru_cache(maxsize=8)
def generate(seats: int, seed: int) -> Atlas:
    rng, lattice = Random(f"civ {seats} {seed}"), Lattice(SIZES[seats][0])
    sites = rng.choice(SITES_BY_MASS[seats])
    relief = _grid(seats).noise(rng, [lattice.side * 0.5, lattice.side * 0.25])
    while True:
        masses = raise_land(rng, lattice, SIZES[seats][0], sites)
        labels = masses and _cut(rng, lattice, masses, seats, relief)
        if masses and labels and (atlas := _finish(rng, labels, masses, sites, lattice.side)):
            return atlas


def _cut(rng: Random, lattice: Lattice, masses: list[list[int]], seats: int, relief: list[float]) -> Labels | None:
    """Labels every cell: regions mass by mass, then coastal zones, then oceanic ones."""
    grid, (regions, zones, oceans) = _grid(seats), SIZES[seats]
    plots = [plot for mass in masses for plot in sorted(mass)]
    seeds, stray, margin = {}, lattice.side * 0.08, grid.pitch * 1.5
    for plot, (x, y) in enumerate(lattice.places):
        x = min(max(x + rng.uniform(-stray, stray), margin), WIDTH - margin)
        y = min(max(y + rng.uniform(-stray, stray), margin), HEIGHT - margin)
        seeds[grid.cell_at(x, y)] = plots.index(plot) if plot in plots else LAKE
    labels = grid.blank(LAKE)
    offshore = [cell for cell in grid.inner if _clear_of_the_edge(grid, cell)]
    cost = [1 + height for height in relief]
    for cell, label in grid.flood(seeds, offshore, cost).items():
        labels[cell] = label
    fray(grid, labels, relief, lattice.side * 0.32 / grid.pitch)
    grid.smooth(labels, lambda old, new: True)
    sea, *lakes = grid.patches(cell for cell in grid.inner if labels[cell] == LAKE)
    if sum(map(len, lakes)) > len(sea) / 40:
        return None
    first_remote = regions - len(masses[-1])
    home = [cell for cell in grid.inner if 0 <= labels[cell] < first_remote]
    remote = [cell for cell in grid.inner if labels[cell] >= first_remote]
    coastal, oceanic = split_sea(grid, sea, home, remote, round(lattice.side * 0.5 / grid.pitch))
    deep = divide(grid, oceanic, oceans, cost)
    shallow = deep and divide(grid, coastal, zones - oceans, cost)
    if not (deep and shallow):
        return None
    for zone, cells in enumerate([*shallow, *deep], regions):
        for cell in cells:
            labels[cell] = zone
    return labels


def _clear_of_the_edge(grid: Grid, cell: int) -> bool:
    x, y = grid.centre(cell)
    return min(x, y, WIDTH - x, HEIGHT - y) > grid.pitch * 1.4


def _finish(rng: Random, labels: Labels, masses: list[list[int]], shares: tuple[int, ...], plot: float) -> Atlas | None:
    """The finished map, if the cut is a good one."""
    grid, (regions, zones, oceans) = _grid(sum(shares)), SIZES[sum(shares)]
    areas = [labels.count(space) for space in range(regions + zones)]
    if min(areas) < 0.45 * sum(areas[:regions]) / regions:
        return None
    distortion = Distortion(rng, plot, regions)
    bent = (distortion.bend(*anchor) for anchor in anchors(grid, labels, regions + zones))
    chart = Chart(tuple((round(x), round(y)) for x, y in bent), trace(grid, labels, distortion.shape))
    draft = Atlas.charted(chart, regions, (), ())
    found = land_masses(draft.neighbours, regions)
    if list(map(len, found)) != list(map(len, masses)) or len(draft.oceanic) != oceans:
        return None
    sites = [site for mass, share in zip(found, shares, strict=False) for site in _sites(rng, draft, mass, share)]
    draft = replace(draft, sites=tuple(sorted(sites)))
    if len(sites) != sum(shares) or flaw(draft):
        return None
    names = region_names(rng, found)
    shores = [[names[other] for other in near if other < regions] for near in draft.neighbours[regions:]]
    return replace(draft, names=(*names, *zone_names(rng, shores)))


def _sites(rng: Random, atlas: Atlas, mass: list[int], count: int) -> list[int]:
    """Of some spreads of sites, the one whose worst site is nearest to the most land."""
    far = {r: distances(atlas.neighbours, [r], mass) for r in mass if suits_a_site(atlas.neighbours, atlas.regions, r)}

    def least_room(sites: list[int]) -> tuple[float, int]:
        room = dict.fromkeys(sites, 0.0)
        for region in mass:
            least = min(far[site][region] for site in sites)
            nearest = [site for site in sites if far[site][region] == least]
            for site in nearest:
                room[site] += 1 / len(nearest) / (1 + least / 4)
        return min(room.values()), min((far[a][b] for a, b in combinations(sites, 2)), default=0)

    spreads = []
    for _ in range(60):
        sites: list[int] = []
        for region in rng.sample(list(far), len(far)):
            if len(sites) < count and all(far[site][region] >= SITE_GAP for site in sites):
                sites.append(region)
        if len(sites) == count:
            spreads.append(sites)
    return max(spreads, key=least_room, default=[])
