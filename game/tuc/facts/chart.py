"""T2: the star chart and the round packet. A planet is its number in board order, and a set of planets is bits."""

import json
from functools import cache, lru_cache

from game.core.assets import ASSETS

_BOARD = json.loads((ASSETS / "tuc" / "board.json").read_text("utf-8"))

IDS: tuple[str, ...] = tuple(planet["id"] for planet in _BOARD["planets"])
NAMES: tuple[str, ...] = tuple(planet["name"] for planet in _BOARD["planets"])
PLACES: tuple[tuple[float, float], ...] = tuple((planet["x"], planet["y"]) for planet in _BOARD["planets"])
NATIVE_TECH: tuple[int, ...] = tuple(planet["tech"] for planet in _BOARD["planets"])
NUMBER = {name: planet for planet, name in enumerate(IDS)}
PLANETS = range(len(IDS))
EVERYWHERE = (1 << len(IDS)) - 1
BAKU = NUMBER["baku"]

LINES = tuple((NUMBER[one], NUMBER[other]) for one, other in _BOARD["lines"])
NEIGHBOURS = tuple(sum(1 << (sum(line) - planet) for line in LINES if planet in line) for planet in PLANETS)

_KEYS = {planet["key"]: 1 << number for number, planet in enumerate(_BOARD["planets"])}
PACKET = tuple(tuple(sum(_KEYS[key] for key in entry) for entry in page) for page in _BOARD["packet"])

TRAVEL_TECH, TOP_TECH = 4, 10


@lru_cache(maxsize=1 << 12)
def members(planets: int) -> tuple[int, ...]:
    """In board order."""
    return tuple(planet for planet in PLANETS if planets >> planet & 1)


def reach(planet: int, tech: int) -> int:
    """T12: where a ship that leaves this planet can land."""
    if tech < TRAVEL_TECH:
        return 0
    return NEIGHBOURS[planet] if tech < TOP_TECH else EVERYWHERE ^ 1 << planet


def page_of(round_number: int) -> int:
    """T6: the packet's page for that round, counted from 0."""
    return (round_number - 1) % len(PACKET)


@cache
def distances(start: int) -> tuple[int, ...]:
    """How many travel lines lie between that planet and each one."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in members(NEIGHBOURS[here]):
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return tuple(found[planet] for planet in PLANETS)
