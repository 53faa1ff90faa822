"""Each town's chance of winning, from the year in which it should reach the target."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from math import inf
from random import Random

from game.ai.search import shares
from game.core.match import Match
from game.core.world import World
from game.urbes.bot.annealing import FARTHEST, Goal, Outlook, Temper, improve, outlook
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.forecast import Order, Town, years
from game.urbes.bot.orders import remainder
from game.urbes.bot.siting import best_site
from game.urbes.components import Census, Marks, Race, Sheet, Stock, Turn
from game.urbes.facts.buildings import FACTORY, HOUSE
from game.urbes.systems.construction import Building, redraw
from game.urbes.systems.economy import produce

GLANCE, STUDY = Temper(150), Temper(600)
SOONEST = 9.0
FASTEST_GROWTH = 20
"""The people that a stalled town is credited with in a year, at most."""


def chances(match: Match, studied: int | None = None, rng: Random | None = None) -> Sequence[float]:
    """Each town's order is searched at a glance, and that of the studied town with more care."""
    world, race = match.world, match.world.the(Race)
    if match.winners is not None:
        return [(town in match.winners) / max(1, len(match.winners)) for town in range(race.towns)]
    finishes = [_finishing_year(world, town, rng if town == studied else None) for town in range(race.towns)]
    if race.towns == 1:  # alone, the rival is the best that the open sheet allows
        return shares([-finishes[0], -SOONEST], 1.5)[:1]
    lead = 0 if race.equal_turns else 0.5 / race.towns
    years_to_go = max(0.0, min(finishes) - world.the(Turn).year)
    years_lost = max(0.0, min(finishes) - SOONEST)  # towns that have lost years are likely to lose more
    spread = 0.15 + 0.1 * years_to_go + 0.15 * years_lost * min(1, years_to_go)
    return shares([-finish - lead * town for town, finish in enumerate(finishes)], spread)


def _finishing_year(world: World, town: int, rng: Random | None) -> float:
    """When the town should reach the target, as a fraction that also ranks towns that finish in the same year."""
    turn, race, fork = world.the(Turn), world.the(Race), world.fork()
    sheet = world.get(town, Sheet)
    if not turn.year:
        for kind in (HOUSE, FACTORY):
            if not sheet.count(kind):
                sheet = sheet.with_building(kind, best_site(sheet, kind))
        redraw(fork, town, sheet)
    building = town == turn.town and any(isinstance(entry, Building) for entry in world.pending)
    year = turn.year + (not building and (town <= turn.town or not turn.year))
    if not building:
        closed = world.get(town, Stock).people if town == turn.town else world.get(town, Census).people
        if turn.year and town <= turn.town and (closed >= race.target or year > race.year_limit):
            return _as_fraction(turn.year, closed, race.target)
        fork.set(Marks())
        produce(fork, town, year)
    start, goal = Town.of(fork, town), Goal(race.target, race.year_limit - year + 1)
    best = improve(start, _orders(start), goal, rng, STUDY) if rng else _quick_outlook(start, goal)
    if best.survivors < goal.target and (needed := _years_if_unstuck(start, best.order, goal)) < goal.years_left:
        return year + needed - 1
    return _as_fraction(year + best.years - 1, best.survivors, race.target)


def _years_if_unstuck(town: Town, order: Order, goal: Goal) -> float:
    """A short search can miss the erasing that frees a full sheet, so a town that stalls is taken to grow on."""
    estimates = [inf]
    for each in (order, *_orders(town)):
        people = [year.people for year in islice(years(town, each), FARTHEST)]
        for passed, (before, after) in enumerate(pairwise(people), 2):
            if after > before:
                estimates.append(passed + max(0, goal.target - after) / min(after - before, FASTEST_GROWTH))
    return min(estimates)


def _quick_outlook(town: Town, goal: Goal) -> Outlook:
    """The dice move a town's people by a few, which seldom changes its best order, so one search serves them all."""
    stock = Stock(town.stock.people // 32 * 32 + 8, town.stock.food, town.stock.materials)
    return outlook(town, _glance(Town(town.sheet, stock, town.marks), goal), goal)


@lru_cache(maxsize=2048)
def _glance(town: Town, goal: Goal) -> Order:
    return improve(town, _orders(town), goal, Random(0), GLANCE).order


def _orders(town: Town) -> list[Order]:
    return [remainder(order, town.sheet) for order in (*BOOK, PLAIN_ORDER)]


def _as_fraction(year: int, people: float, target: int) -> float:
    return year + (target / max(people, target / 8) - 1)
