"""C7: what a map must offer when it is made. The faults are for developers, and no player reads them."""

from collections.abc import Collection, Iterable
from itertools import combinations

from game.civ.facts.paths import Graph, spread
from game.civ.maps.atlas import Atlas

MOST_LAND_NEIGHBOURS = 6
SITE_GAP = 3
REGIONS_A_SITE = 6
REMOTE_REGIONS = 3


def distances(graph: Graph, starts: Iterable[int], within: Collection[int]) -> dict[int, int]:
    """The steps from the nearest start to all that can be reached without leaving `within`."""
    outside = set(range(len(graph))).difference(within)
    return {space: far for space, far in spread(graph, starts, outside).items() if space not in outside}


def land_masses(graph: Graph, regions: int) -> list[list[int]]:
    masses: list[list[int]] = []
    for region in range(regions):
        if not any(region in mass for mass in masses):
            masses.append(sorted(distances(graph, [region], range(regions))))
    return masses


def suits_a_site(graph: Graph, regions: int, region: int) -> bool:
    inland = sum(other < regions for other in graph[region])
    return 2 <= inland < len(graph[region])


def flaw(atlas: Atlas) -> str:
    """The first demand of C7 that the map fails, or nothing."""
    graph, land = atlas.neighbours, range(atlas.regions)
    sea, masses = range(atlas.regions, len(graph)), land_masses(graph, atlas.regions)
    if len(distances(graph, sea[:1], sea)) != atlas.zones:
        return "its zones do not form one sea"
    if not all(any(other in sea for region in mass for other in graph[region]) for mass in masses):
        return "a land mass does not touch the sea"
    if any(sum(other in land for other in graph[region]) > MOST_LAND_NEIGHBOURS for region in land):
        return f"a region has more than {MOST_LAND_NEIGHBOURS} land neighbours"
    if not all(suits_a_site(graph, atlas.regions, site) for site in atlas.sites):
        return "a start site lacks a coast or two land neighbours"
    if any(distances(graph, [a], land).get(b, SITE_GAP) < SITE_GAP for a, b in combinations(atlas.sites, 2)):
        return f"two start sites are less than {SITE_GAP} steps apart"
    if any(len(mass) < REGIONS_A_SITE * sum(site in mass for site in atlas.sites) for mass in masses):
        return "a land mass is too small for its start sites"
    near = distances(graph, atlas.sites, set(range(len(graph))) - atlas.oceanic)
    if not any(len(mass) >= REMOTE_REGIONS and mass[0] not in near for mass in masses):
        return "no land lies beyond the ocean"
    return ""
