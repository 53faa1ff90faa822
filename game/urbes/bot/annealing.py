"""Searching for the build order that reaches the target soonest, and then with the most people."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.ai.search import anneal
from game.urbes.bot.forecast import PIN, RAZE, WAIT, BuildOrder, Forecast, ForecastYear
from game.urbes.bot.goal import Goal
from game.urbes.bot.weights import FARTHEST, HOPEFUL, LONGER, NEAR, RESITING, Weights
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, OFFICE, SCHOOL, UNIVERSITY
from game.urbes.facts.fairs import CONTESTS
from game.urbes.facts.grid import BIT

_PINS = tuple(PIN * cell for cell in BIT.values())
_ITEMS = (
    *(HOUSE, CHURCH, SCHOOL, OFFICE, FACTORY) * 3,
    *(UNIVERSITY, BASILICA) * 2,
    *(RAZE + FACTORY, RAZE + FACTORY, RAZE + SCHOOL, RAZE + CHURCH, RAZE + OFFICE, RAZE + HOUSE, WAIT),
)

Trial = tuple[float, list[int], list[ForecastYear]]
"""An order's worth, the items of it that were carried out, and its years."""


class Estimate(NamedTuple):
    order: BuildOrder
    years: int
    """Until the target or the last year, counting this one."""
    census: int
    """The people in that year, with the ribbons that it is likely to win."""
    worth: float
    """The people, and each ribbon's stake by its chance."""

    @property
    def rank(self) -> tuple[int, float]:
        """The better has the lower."""
        return self.years, -self.worth


def estimate(forecast: Forecast, order: BuildOrder, goal: Goal) -> Estimate:
    """When that order reaches the target. It allows nothing for a plague: a year is worth more than that risk."""
    earlier: list[ForecastYear] = []
    for year in forecast.years(order):
        count = year.people + goal.likely_bonus(earlier)
        if count >= goal.target or len(earlier) + 1 >= min(goal.years_left, FARTHEST):
            break
        earlier.append(year)
    return Estimate(order, len(earlier) + 1, count, year.people + goal.stake * sum(goal.ribbon_chances(earlier)))


def best_of(forecast: Forecast, orders: Iterable[BuildOrder], goal: Goal) -> Estimate:
    best = None
    for order in orders:
        seen = estimate(forecast, order, goal)
        if best is None or (seen.census < goal.target, seen.rank) < (best.census < goal.target, best.rank):
            best, goal = seen, goal._replace(years_left=seen.years)
    assert best is not None
    return best


def improve(forecast: Forecast, starts: list[BuildOrder], goal: Goal, rng: Random, weights: Weights) -> Estimate:
    """Tries for one year sooner while that works, then spends what is left on more people."""

    def search(orders: list[BuildOrder], years: int, budget: int) -> BuildOrder:
        return most_people(forecast, orders, goal._replace(years_left=years), rng, weights._replace(budget=budget))

    best, budget, share = best_of(forecast, starts, goal), weights.budget, weights.budget // 3
    if best.years > 1 and best.census < goal.target:
        later = _beyond(forecast, starts, goal, rng, weights._replace(budget=share))
        best = best_of(forecast, [best.order, *later], goal)
    while best.years > 1 and budget >= 2 * share > 0:
        probe = search([best.order, *starts], best.years - 1, share // 5)
        if estimate(forecast, probe, goal._replace(years_left=best.years - 1)).census < HOPEFUL * goal.target - NEAR:
            break
        sooner = estimate(forecast, search([probe], best.years - 1, share), goal)
        if sooner.years >= best.years:
            budget -= share
            break
        best, budget = sooner, budget - share // 2
    if best.years > 1 and (bids := _bids(forecast, best.order, goal)):
        starts, budget = [search(bids, best.years, budget // 4), *starts], budget - budget // 4
    return best_of(forecast, [search([best.order, *starts], best.years, budget), best.order], goal)


def _bids(forecast: Forecast, order: BuildOrder, goal: Goal) -> list[BuildOrder]:
    """The order with enough added to win this year's fair. Small changes seldom get there: half a bid is waste."""
    if not goal.hurdles or (hurdle := goal.hurdles[0]).years_off:
        return []
    year = forecast.year(forecast.start, order)
    if (lack := math.ceil(hurdle.enough) - year.entry(hurdle.contest)) <= 0:
        return []
    kinds = CONTESTS[hurdle.contest].kinds
    extras = [(kind,) * lack for kind in kinds] or (
        [(HOUSE,), (HOUSE, HOUSE)] if hurdle.contest == "farms" else [(WAIT,)]
    )
    bids = [(*order[:at], *extra, *order[at:]) for extra in extras for at in range(year.taken + 1)]
    return [bid for bid in bids if hurdle.chance(forecast.year(forecast.start, bid).entry(hurdle.contest))]


def _beyond(
    forecast: Forecast, starts: list[BuildOrder], goal: Goal, rng: Random, weights: Weights
) -> list[BuildOrder]:
    """When no order reaches the target: those for the years just after the best has peaked, each from the last."""
    span = min(goal.years_left, FARTHEST)
    censuses = ([year.people for year in islice(forecast.years(order), span)] for order in starts)
    highest = max(censuses, key=max)
    peak, found = highest.index(max(highest)) + 1, list[BuildOrder]()
    for horizon in range(peak + 1, min(peak + LONGER, span) + 1):
        found.append(most_people(forecast, [*found, *starts], goal._replace(years_left=horizon), rng, weights))
        if estimate(forecast, found[-1], goal).census >= goal.target:
            break
    return found


def most_people(forecast: Forecast, starts: list[BuildOrder], goal: Goal, rng: Random, weights: Weights) -> BuildOrder:
    """The best order found for the census of the goal's last year, without the items that add nothing to it."""
    building_years, play_year, plague_chance = goal.years_left - 1, forecast.year, weights.plague_chance
    hurdles = [hurdle for hurdle in goal.hurdles if hurdle.years_off < building_years]

    def tried(order: list[int], changed: int = 0, known: Sequence[ForecastYear] = ()) -> Trial:
        """`known` are the years of an order that differs from this one only from the index `changed` on."""
        start, position, years = forecast.start, 0, []
        for year in known:
            if position + len(year.done) >= changed:
                break
            start, position = year.after, position + len(year.done)
            years.append(year)
        # Only what was carried out is kept. Dead items would otherwise pile up and drown the search.
        kept = order[:position]
        for _ in range(len(years), building_years):
            year = play_year(start, order[position:])
            start, position = year.after, position + year.taken
            years.append(year)
            kept += year.done
        people = min(start.people, start.food)
        spare = min(start.people - people, NEAR) + min(start.room - people, NEAR) + min(start.food - people, NEAR)
        worth = people - plague_chance * start.counts[HOUSE] + 0.01 * spare - 0.1 * len(kept)
        for hurdle in hurdles:
            worth += goal.stake * hurdle.chance(years[hurdle.years_off].entry(hurdle.contest))
        return worth, kept, years

    def varied(old: Trial, rng: Random) -> Trial:
        order = old[1][:]
        return tried(order, _vary(order, rng), old[2])

    if not building_years:
        return ()
    trials = (tried(list(order)) for order in starts)
    best = anneal(trials, varied, itemgetter(0), rng, budget=weights.budget, heat=weights.heat)[1]
    for index in reversed(range(len(best[1]))):
        best = max(best, tried(best[1][:index] + best[1][index + 1 :], index, best[2]), key=itemgetter(0))
    return tuple(best[1])


def _vary(items: list[int], rng: Random) -> int:
    """Changes the order a little, and returns the first index that it has touched."""
    random = rng.random  # several times quicker than randrange
    if items and random() < RESITING:
        # An item takes another cell, and any item that was pinned there takes its place.
        index, cell = int(random() * len(items)), _PINS[int(random() * len(_PINS))]
        first, own = index, items[index] & -PIN
        for other in [other for other, item in enumerate(items) if item & cell]:
            items[other] += own - cell
            first = min(first, other)
        items[index] = items[index] % PIN + cell
        return first
    first = len(items)
    for _ in range(1 + (1 if random() < 0.5 else 0) + (1 if random() < 0.2 else 0)):
        change, item = random(), None
        if items and change < 0.7:
            item = items.pop(index := int(random() * len(items)))
            first = min(first, index)
        if item is None or change < 0.2:
            item = _ITEMS[int(random() * len(_ITEMS))]
        elif change < 0.3:
            item %= PIN
        elif change >= 0.5:
            continue
        items.insert(index := int(random() * (len(items) + 1)), item)
        first = min(first, index)
    return first
