"""Searching for the build order that reaches the target soonest, and then with the most people."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.ai.search import anneal
from game.urbes.bot.forecast import PIN, RAZE, WAIT, Order, Town, years
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, OFFICE, SCHOOL, UNIVERSITY
from game.urbes.facts.grid import BIT

FARTHEST = 24
HOPEFUL = 0.95
"""A year sooner is worth a search if a glance comes near this share of the target."""
LONGER = 3
"""The years by which the search stretches an order that falls short."""
NEAR = 30
"""Spare births, room or food up to this much tell the search that it is close to a better order."""
RESITING = 0.2
"""The share of variations that move a building rather than change the order."""
_PINS = tuple(PIN * cell for cell in BIT.values())
_ITEMS = (
    *(HOUSE, CHURCH, SCHOOL, OFFICE, FACTORY) * 3,
    *(UNIVERSITY, BASILICA) * 2,
    *(RAZE + FACTORY, RAZE + FACTORY, RAZE + SCHOOL, RAZE + CHURCH, RAZE + OFFICE, RAZE + HOUSE, WAIT),
)


class Temper(NamedTuple):
    budget: int
    """The orders that one year's search may try."""
    heat: float = 1.5
    """The people that an early step of the annealing may lose."""
    dread: float = 0.1
    """The chance of a plague in the last year, which takes a person for each house."""


class Goal(NamedTuple):
    target: int
    years_left: int
    """Counting this one."""


class Outlook(NamedTuple):
    order: Order
    years: int
    """Until the target or the last year, counting this one."""
    people: int
    survivors: int
    """Of a plague in that year."""


def outlook(town: Town, order: Order, goal: Goal) -> Outlook:
    """When that order reaches the target with enough people to spare for a plague."""
    for passed, year in enumerate(islice(years(town, order), min(goal.years_left, FARTHEST)), 1):  # noqa: B007
        if year.people - year.houses >= goal.target:
            break
    return Outlook(order, passed, year.people, year.people - year.houses)


def best_of(town: Town, orders: Iterable[Order], goal: Goal) -> Outlook:
    return min((outlook(town, order, goal) for order in orders), key=lambda seen: (seen.years, -seen.people))


def improve(town: Town, starts: list[Order], goal: Goal, rng: Random, temper: Temper) -> Outlook:
    """Tries for one year sooner while that works, then spends what is left on more people."""
    best, budget, share = best_of(town, starts, goal), temper.budget, temper.budget // 3
    hasty = temper._replace(budget=share)
    if best.years > 1 and best.survivors < goal.target:
        best = best_of(town, [best.order, *_beyond(town, starts, goal, rng, hasty)], goal)
    while best.years > 1 and budget >= 2 * share > 0:
        earlier = goal._replace(years_left=best.years - 1)
        probe = most_people(town, [best.order, *starts], best.years - 1, rng, temper._replace(budget=share // 5))
        if outlook(town, probe, earlier).people < HOPEFUL * goal.target - NEAR:
            break
        sooner = outlook(town, most_people(town, [probe], best.years - 1, rng, hasty), goal)
        if sooner.years >= best.years:
            budget -= share
            break
        best, budget = sooner, budget - share // 2
    larger = most_people(town, [best.order, *starts], best.years, rng, temper._replace(budget=budget))
    return best_of(town, [larger, best.order], goal)


def _beyond(town: Town, starts: list[Order], goal: Goal, rng: Random, temper: Temper) -> list[Order]:
    """When no order reaches the target: those for the years just after the best has peaked, each from the last."""
    span = min(goal.years_left, FARTHEST)
    censuses = ([year.people for year in islice(years(town, order), span)] for order in starts)
    highest = max(censuses, key=max)
    peak, found = highest.index(max(highest)) + 1, list[Order]()
    for horizon in range(peak + 1, min(peak + LONGER, span) + 1):
        found.append(most_people(town, [*found, *starts], horizon, rng, temper))
        if outlook(town, found[-1], goal).survivors >= goal.target:
            break
    return found


def most_people(town: Town, starts: list[Order], horizon: int, rng: Random, temper: Temper) -> Order:
    """The best order found for the census so many years on, without the items that add nothing to it."""

    def tried(order: Order) -> tuple[float, Order]:
        # Only what was carried out is kept. Dead items would otherwise pile up and drown the search.
        *earlier, last = islice(years(town, order, horizon), horizon)
        kept = tuple([item + PIN * cell for year in earlier for item, cell in year.done])
        spare = sum(min(limit - last.people, NEAR) for limit in last.limits)
        return last.people - temper.dread * last.houses + 0.01 * spare - 0.1 * len(kept), kept

    def varied(old: tuple[float, Order], rng: Random) -> tuple[float, Order]:
        return tried(_vary(old[1], rng))

    if horizon == 1:
        return ()
    best = anneal(map(tried, starts), varied, itemgetter(0), rng, budget=temper.budget, heat=temper.heat)[1]
    for index in reversed(range(len(best[1]))):
        best = max(best, tried(best[1][:index] + best[1][index + 1 :]))
    return best[1]


def _vary(order: Order, rng: Random) -> Order:
    items = list(order)
    if items and rng.random() < RESITING:
        # An item takes another cell, and any item that was pinned there takes its place.
        index, cell = rng.randrange(len(items)), rng.choice(_PINS)
        item = items[index]
        items = [other % PIN + item - item % PIN if other - other % PIN == cell else other for other in items]
        items[index] = item % PIN + cell
        return tuple(items)
    for _ in range(1 + (rng.random() < 0.5) + (rng.random() < 0.2)):
        change = rng.random()
        taken = items.pop(rng.randrange(len(items))) if items and change < 0.7 else None
        if taken is None or change < 0.2:
            items.insert(rng.randint(0, len(items)), rng.choice(_ITEMS))
        elif change < 0.5:
            items.insert(rng.randint(0, len(items)), taken % PIN if change < 0.3 else taken)
    return tuple(items)
