"""Build orders as text, and what is left of one for a town that is partly built."""

import re
from functools import lru_cache

from game.urbes.bot.forecast import PIN, RAZE, WAIT, BuildOrder
from game.urbes.components import TownMap
from game.urbes.facts.buildings import Chart
from game.urbes.facts.grid import BIT, names

LETTERS = "hfscoubHFSCOUB."
"""An order as text: a kind's initial builds it, its capital razes it and a dot waits. A cell may follow."""


def read_order(text: str) -> BuildOrder:
    items = re.findall(r"(.)([a-h][1-4])?", text)
    return tuple(LETTERS.index(letter) + PIN * BIT.get(cell, 0) for letter, cell in items)


def written(order: BuildOrder) -> str:
    return "".join(LETTERS[item % PIN] + "".join(names(item // PIN)) for item in order)


def unpinned(order: BuildOrder) -> BuildOrder:
    return tuple(item % PIN for item in order)


def remainder(order: BuildOrder, town_map: TownMap) -> BuildOrder:
    """A whole game's order, less what the sheet already shows."""
    built = town_map.counts
    if (done := _progress(order, town_map.chart).get(tuple(built))) is not None:
        return order[done:]
    for kind, price in enumerate(town_map.chart.prices):
        if price.uses_up is not None:
            built[price.uses_up] += price.used_up * built[kind]
    rest = []
    for item in order:
        if (kind := item % PIN) < RAZE and built[kind]:
            built[kind] -= 1
        else:
            rest.append(item)
    return tuple(rest)


@lru_cache(maxsize=256)
def _progress(order: BuildOrder, chart: Chart) -> dict[tuple[int, ...], int]:
    """How many items are done when a town that follows the order first has so many buildings of each kind."""
    counts, progress = [0] * RAZE, dict[tuple[int, ...], int]()
    for done, item in enumerate(unpinned(order), 1):
        if item < RAZE:
            counts[item] += 1
            if (uses_up := chart.prices[item].uses_up) is not None:
                counts[uses_up] -= chart.prices[item].used_up
        elif item != WAIT:
            counts[item - RAZE] -= 1
        progress.setdefault(tuple(counts), done)
    return progress
