"""Searching for the build order that reaches the target soonest, and then with the most people."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.ai.search import anneal
from game.urbes.bot.forecast import RAZE, WAIT, Order, Town, years
from game.urbes.components import Sheet
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, OFFICE, PRICES, SCHOOL, UNIVERSITY, USED_UP

LETTERS = "hfscoubHFSCOUB."
"""An order as text: a kind's initial builds it, its capital razes it and a dot waits."""
FARTHEST = 24
HEAT = 4
_ITEMS = (
    *(HOUSE, CHURCH, SCHOOL, OFFICE, FACTORY) * 3,
    *(UNIVERSITY, BASILICA) * 2,
    *(RAZE + FACTORY, RAZE + FACTORY, RAZE + SCHOOL, RAZE + CHURCH, RAZE + OFFICE, RAZE + HOUSE, WAIT),
)


class Goal(NamedTuple):
    target: int
    years_left: int
    """Counting this one."""


class Outlook(NamedTuple):
    order: Order
    years: int
    """Until the target or the last year, counting this one."""
    people: float


def read_order(text: str) -> Order:
    return tuple(map(LETTERS.index, text))


def remainder(order: Order, sheet: Sheet) -> Order:
    """A whole game's order, less what the sheet already shows."""
    built = [cells.bit_count() for cells in sheet.plots]
    for kind, price in enumerate(PRICES):
        if price.uses_up is not None:
            built[price.uses_up] += USED_UP * built[kind]
    rest = []
    for item in order:
        if item < RAZE and built[item]:
            built[item] -= 1
        else:
            rest.append(item)
    return tuple(rest)


def outlook(town: Town, order: Order, goal: Goal) -> Outlook:
    """When that order reaches the target with enough people to spare for a plague."""
    for passed, year in enumerate(islice(years(town, order), min(goal.years_left, FARTHEST)), 1):  # noqa: B007
        if year.people - year.houses >= goal.target:
            break
    return Outlook(order, passed, year.people - year.houses)


def best_of(town: Town, orders: Iterable[Order], goal: Goal) -> Outlook:
    return min((outlook(town, order, goal) for order in orders), key=lambda seen: (seen.years, -seen.people))


def improve(town: Town, starts: list[Order], goal: Goal, rng: Random, budget: int) -> Outlook:
    """Tries for one year sooner while that works, then spends what is left on more people."""
    best = best_of(town, starts, goal)
    share = budget // 3
    while best.years > 1 and budget >= 2 * share > 0:
        sooner = outlook(town, most_people(town, [best.order, *starts], best.years - 1, rng, share), goal)
        if sooner.years >= best.years:
            budget -= share
            break
        best, budget = sooner, budget - share // 2
    larger = most_people(town, [best.order, *starts], best.years, rng, budget)
    return best_of(town, [larger, best.order], goal)


def most_people(town: Town, starts: list[Order], horizon: int, rng: Random, budget: int) -> Order:
    """The best order found for the census so many years on, without the items that add nothing to it."""

    def tried(order: Order) -> tuple[float, Order]:
        # Only what was carried out is kept. Dead items would otherwise pile up and drown the search.
        *earlier, last = islice(years(town, order), horizon)
        kept = tuple(item for year in earlier for item, _ in year.done)
        if last.done:
            last = next(islice(years(town, kept), horizon - 1, None))
        return last.people - last.houses - 0.01 * len(kept), kept

    best = anneal(
        map(tried, starts), lambda old, _: tried(_vary(old[1], rng)), itemgetter(0), rng, budget=budget, heat=HEAT
    )[1]
    for index in reversed(range(len(best[1]))):
        best = max(best, tried(best[1][:index] + best[1][index + 1 :]))
    return best[1]


def _vary(order: Order, rng: Random) -> Order:
    items = list(order)
    for _ in range(1 + (rng.random() < 0.5) + (rng.random() < 0.2)):
        change = rng.random()
        taken = items.pop(rng.randrange(len(items))) if items and change < 0.7 else None
        if taken is None or change < 0.2:
            items.insert(rng.randint(0, len(items)), rng.choice(_ITEMS))
        elif change < 0.5:
            items.insert(rng.randint(0, len(items)), taken)
    return tuple(items)
