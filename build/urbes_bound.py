"""Proves that no town of Urbes has 200 people by year 8, by trying every build order in a kinder game.

In that game nobody eats, needs room or catches the plague, buildings cost no food, and land is without end until year
7. So offices and razing gain nothing before then, and no real town can be larger than the best one here.

Run: python -m uv run python build/urbes_bound.py
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.urbes.components import Stock
from game.urbes.facts.buildings import (
    BASILICA,
    CHURCH,
    FACTORY,
    HOUSE,
    OFFICE,
    PRICES,
    PRINTED_CHART,
    SCHOOL,
    UNIVERSITY,
    USED_UP,
)
from game.urbes.facts.grid import CELLS

YEAR, TARGET = 8, 200
effects = PRINTED_CHART.effects
Counts = tuple[int, ...]


def spendings(counts: Counts, materials: int, kind: int = BASILICA) -> Iterator[tuple[Counts, int]]:
    """Every way to build in one year, with the materials left. Great buildings come first, to use up only old ones."""
    if kind < 0:
        yield counts, materials
        return
    _, price, uses_up, _ = PRICES[kind]
    built = list(counts)
    while materials >= 0 and min(built) >= 0:
        yield from spendings(tuple(built), materials, kind - 1)
        if kind == OFFICE:
            return
        built[kind], materials = built[kind] + 1, materials - price
        if uses_up is not None:
            built[uses_up] -= USED_UP


@cache
def most_births(houses: int, churches: int, basilicas: int, materials: int, cells: int) -> int:
    """After a last year of building, with so many cells for the three kinds that give births."""
    most = 0
    for greater, more in product(range(churches // USED_UP + 1), range(materials // PRICES[CHURCH].materials + 1)):
        left = materials - greater * PRICES[BASILICA].materials - more * PRICES[CHURCH].materials
        for kept in range(churches - USED_UP * greater + 1) if left >= 0 else ():
            homes = min(houses + left // PRICES[HOUSE].materials, cells - kept - more - basilicas - greater)
            most = max(most, effects((homes, 0, 0, kept + more, 0, 0, basilicas + greater))[2])
    return most


def last_births(counts: Counts, saved: int) -> int:
    """U10: whatever yields materials in year 7 keeps its cell from being built on. The rest may have been razed."""
    most = 0
    for factories, schools, universities in product(
        *(range(counts[kind] + 1) for kind in (FACTORY, SCHOOL, UNIVERSITY))
    ):
        each = effects((0, factories, schools, 0, 0, universities, 0))[0]
        cells = len(CELLS) - factories - schools - universities
        most = max(most, most_births(counts[HOUSE], counts[CHURCH], counts[BASILICA], saved + factories * each, cells))
    return most


def most_people() -> int:
    """In year 8, without newcomers. Of two ways to the same buildings, it keeps the best of both."""
    towns: dict[Counts, tuple[int, int]] = {(1, 1, 0, 0, 0, 0, 0): (Stock().people, 0)}
    for _ in range(YEAR - 2):
        earlier, towns = towns, {}
        for counts, (people, saved) in earlier.items():
            each, _, births, _ = effects(counts)
            for built, left in spendings(counts, saved + counts[FACTORY] * each):
                known = towns.get(built, (0, 0))
                towns[built] = max(known[0], people + births), max(known[1], left)
    return max(people + effects(counts)[2] + last_births(counts, saved) for counts, (people, saved) in towns.items())


if __name__ == "__main__":
    bound = most_people()
    print(f"Births bring a town to at most {bound} people in year {YEAR}, and each roll adds at most one.")
    print(f"So whatever the dice, none reaches {TARGET} by then at a table of up to {(TARGET - 1 - bound) // YEAR}.")
