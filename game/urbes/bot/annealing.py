"""Searching for the build order that reaches the target soonest, and then with the most people."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.ai.search import anneal
from game.urbes.bot.forecast import PIN, RAZE, WAIT, BuildOrder, TownState, years
from game.urbes.bot.weights import FARTHEST, HOPEFUL, LONGER, NEAR, RESITING, Weights
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, OFFICE, SCHOOL, UNIVERSITY
from game.urbes.facts.grid import BIT

_PINS = tuple(PIN * cell for cell in BIT.values())
_ITEMS = (
    *(HOUSE, CHURCH, SCHOOL, OFFICE, FACTORY) * 3,
    *(UNIVERSITY, BASILICA) * 2,
    *(RAZE + FACTORY, RAZE + FACTORY, RAZE + SCHOOL, RAZE + CHURCH, RAZE + OFFICE, RAZE + HOUSE, WAIT),
)


class Goal(NamedTuple):
    target: int
    years_left: int
    """Counting this one."""


class Estimate(NamedTuple):
    order: BuildOrder
    years: int
    """Until the target or the last year, counting this one."""
    people: int
    survivors: int
    """Of a plague in that year."""


def estimate(town: TownState, order: BuildOrder, goal: Goal) -> Estimate:
    """When that order reaches the target with enough people to spare for a plague."""
    for passed, year in enumerate(islice(years(town, order), min(goal.years_left, FARTHEST)), 1):  # noqa: B007
        if year.people - year.houses >= goal.target:
            break
    return Estimate(order, passed, year.people, year.people - year.houses)


def best_of(town: TownState, orders: Iterable[BuildOrder], goal: Goal) -> Estimate:
    return min((estimate(town, order, goal) for order in orders), key=lambda seen: (seen.years, -seen.people))


def improve(town: TownState, starts: list[BuildOrder], goal: Goal, rng: Random, weights: Weights) -> Estimate:
    """Tries for one year sooner while that works, then spends what is left on more people."""
    best, budget, share = best_of(town, starts, goal), weights.budget, weights.budget // 3
    brief = weights._replace(budget=share)
    if best.years > 1 and best.survivors < goal.target:
        best = best_of(town, [best.order, *_beyond(town, starts, goal, rng, brief)], goal)
    while best.years > 1 and budget >= 2 * share > 0:
        earlier = goal._replace(years_left=best.years - 1)
        probe = most_people(town, [best.order, *starts], best.years - 1, rng, weights._replace(budget=share // 5))
        if estimate(town, probe, earlier).people < HOPEFUL * goal.target - NEAR:
            break
        sooner = estimate(town, most_people(town, [probe], best.years - 1, rng, brief), goal)
        if sooner.years >= best.years:
            budget -= share
            break
        best, budget = sooner, budget - share // 2
    larger = most_people(town, [best.order, *starts], best.years, rng, weights._replace(budget=budget))
    return best_of(town, [larger, best.order], goal)


def _beyond(town: TownState, starts: list[BuildOrder], goal: Goal, rng: Random, weights: Weights) -> list[BuildOrder]:
    """When no order reaches the target: those for the years just after the best has peaked, each from the last."""
    span = min(goal.years_left, FARTHEST)
    censuses = ([year.people for year in islice(years(town, order), span)] for order in starts)
    highest = max(censuses, key=max)
    peak, found = highest.index(max(highest)) + 1, list[BuildOrder]()
    for horizon in range(peak + 1, min(peak + LONGER, span) + 1):
        found.append(most_people(town, [*found, *starts], horizon, rng, weights))
        if estimate(town, found[-1], goal).survivors >= goal.target:
            break
    return found


def most_people(town: TownState, starts: list[BuildOrder], horizon: int, rng: Random, weights: Weights) -> BuildOrder:
    """The best order found for the census so many years on, without the items that add nothing to it."""

    def tried(order: BuildOrder) -> tuple[float, BuildOrder]:
        # Only what was carried out is kept. Dead items would otherwise pile up and drown the search.
        *earlier, last = islice(years(town, order, horizon), horizon)
        kept = tuple([item + PIN * cell for year in earlier for item, cell in year.done])
        spare = sum(min(limit - last.people, NEAR) for limit in last.limits)
        return last.people - weights.plague_chance * last.houses + 0.01 * spare - 0.1 * len(kept), kept

    def varied(old: tuple[float, BuildOrder], rng: Random) -> tuple[float, BuildOrder]:
        return tried(_vary(old[1], rng))

    if horizon == 1:
        return ()
    best = anneal(map(tried, starts), varied, itemgetter(0), rng, budget=weights.budget, heat=weights.heat)[1]
    for index in reversed(range(len(best[1]))):
        best = max(best, tried(best[1][:index] + best[1][index + 1 :]))
    return best[1]


def _vary(order: BuildOrder, rng: Random) -> BuildOrder:
    items = list(order)
    if items and rng.random() < RESITING:
        # An item takes another cell, and any item that was pinned there takes its place.
        index, cell = rng.randrange(len(items)), rng.choice(_PINS)
        item = items[index]
        items = [other % PIN + item - item % PIN if other - other % PIN == cell else other for other in items]
        items[index] = item % PIN + cell
        return tuple(items)
    for _ in range(1 + (1 if rng.random() < 0.5 else 0) + (1 if rng.random() < 0.2 else 0)):
        change = rng.random()
        taken = items.pop(rng.randrange(len(items))) if items and change < 0.7 else None
        if taken is None or change < 0.2:
            items.insert(rng.randint(0, len(items)), rng.choice(_ITEMS))
        elif change < 0.5:
            items.insert(rng.randint(0, len(items)), taken % PIN if change < 0.3 else taken)
    return tuple(items)
