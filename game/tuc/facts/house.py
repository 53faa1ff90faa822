"""H1 to H4, our house rules, as arithmetic on sets of planets."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from game.tuc.facts.chart import BAKU, NEIGHBOURS, NUMBER, TRAVEL_TECH, members

LEVY = 3
THRONE_PLANETS, FORGE_TROOPS, LIBRARY_LEVELS = 3, 2, 2
CENTRE = BAKU, NUMBER["antares"]
"""H4: these two always hold a relic."""


class Relic(IntEnum):
    """H4."""

    THRONE = 0
    FORGE = 1
    LIBRARY = 2


def persuaded(planet: int, tech: int, natives: int, techs: Sequence[int]) -> int:
    """H1: those of the natives who join after research that leaves the planet at that tech."""
    return sum([1 << other for other in members(NEIGHBOURS[planet] & natives) if techs[other] < tech])


def tech_on_joining(tech: int) -> int:
    """H1: envoys bring ships."""
    return max(tech, TRAVEL_TECH)


def count(planets: int, throne: int) -> int:
    """H4: what they count for. `throne` is the Throne's planet as a set."""
    return planets.bit_count() + (THRONE_PLANETS - 1 if planets & throne else 0)


@lru_cache(maxsize=1 << 15)
def heartland(planets: int, throne: int) -> int:
    """H2: the linked group of them that counts for most, and of equals the first in board order."""
    best = 0
    while planets:
        group, edge = 0, planets & -planets
        while edge:
            group, beyond = group | edge, 0
            for planet in members(edge):
                beyond |= NEIGHBOURS[planet]
            edge = beyond & planets & ~group
        planets ^= group
        if count(group, throne) > count(best, throne):
            best = group
    return best
