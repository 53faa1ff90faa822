"""Each town's chance of winning, from the year in which it should reach the target."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from math import inf
from random import Random

from game.ai.search import shares
from game.core.match import Match
from game.core.world import World
from game.urbes.bot.annealing import Estimate, Goal, estimate, improve
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.forecast import BuildOrder, TownState, years
from game.urbes.bot.siting import best_site
from game.urbes.bot.weights import FARTHEST, FASTEST_GROWTH, QUICK, SOONEST, THOROUGH
from game.urbes.components import Census, Marks, Settings, Stock, TownMap, Turn
from game.urbes.facts.buildings import FACTORY, HOUSE
from game.urbes.systems.construction import BuildDecision, set_map
from game.urbes.systems.economy import produce


def chances(match: Match, studied: int | None = None, rng: Random | None = None) -> Sequence[float]:
    """Each town's order gets a quick search, and that of the studied town a thorough one."""
    world, settings = match.world, match.world.the(Settings)
    if match.winners is not None:
        return [1 / len(match.winners) if town in match.winners else 0.0 for town in range(settings.towns)]
    finishes = [_finishing_year(world, town, rng if town == studied else None) for town in range(settings.towns)]
    if settings.towns == 1:  # alone, the rival is the best that the open sheet allows
        return shares([-finishes[0], -SOONEST], 1.5)[:1]
    lead = 0 if settings.equal_turns else 0.5 / settings.towns
    years_to_go = max(0.0, min(finishes) - world.the(Turn).year)
    years_lost = max(0.0, min(finishes) - SOONEST)  # towns that have lost years are likely to lose more
    spread = 0.15 + 0.1 * years_to_go + 0.15 * years_lost * min(1, years_to_go)
    return shares([-finish - lead * town for town, finish in enumerate(finishes)], spread)


def _finishing_year(world: World, town: int, rng: Random | None) -> float:
    """When the town should reach the target, as a fraction that also ranks towns that finish in the same year."""
    turn, settings, fork = world.the(Turn), world.the(Settings), world.fork()
    if not world.get(0, TownMap).built:
        return SOONEST
    town_map = world.get(town, TownMap)
    if not turn.year:
        for kind in (HOUSE, FACTORY):
            if not town_map.count(kind):
                town_map = town_map.with_building(kind, best_site(town_map, kind))
        set_map(fork, town, town_map)
    building = town == turn.town and any(isinstance(entry, BuildDecision) for entry in world.pending)
    year = turn.year + 1 if not building and (town <= turn.town or not turn.year) else turn.year
    if not building:
        closed = world.get(town, Stock).people if town == turn.town else world.get(town, Census).people
        if turn.year and town <= turn.town and (closed >= settings.target or year > settings.year_limit):
            return _as_fraction(turn.year, closed, settings.target)
        fork.set(Marks())
        produce(fork, town, year)
    start, goal = TownState.of(fork, town), Goal(settings.target, settings.year_limit - year + 1)
    best = improve(start, _orders(start), goal, rng, THOROUGH) if rng else _quick_estimate(start, goal)
    if best.survivors < goal.target and (needed := _years_if_unstuck(start, best.order, goal)) < goal.years_left:
        return year + needed - 1
    return _as_fraction(year + best.years - 1, best.survivors, settings.target)


def _years_if_unstuck(town: TownState, order: BuildOrder, goal: Goal) -> float:
    """A short search can miss the erasing that frees a full sheet, so a town that stalls is taken to grow on."""
    estimates = [inf]
    for each in (order, *_orders(town)):
        people = [year.people for year in islice(years(town, each), FARTHEST)]
        for passed, (before, after) in enumerate(pairwise(people), 2):
            if after > before:
                estimates.append(passed + max(0, goal.target - after) / min(after - before, FASTEST_GROWTH))
    return min(estimates)


def _quick_estimate(town: TownState, goal: Goal) -> Estimate:
    """The dice move a town's people by a few, which seldom changes its best order, so one search serves them all."""
    stock = Stock(town.stock.people // 32 * 32 + 8, town.stock.food, town.stock.materials)
    return estimate(town, _quick_order(TownState(town.town_map, stock, town.marks), goal), goal)


@lru_cache(maxsize=2048)
def _quick_order(town: TownState, goal: Goal) -> BuildOrder:
    return improve(town, _orders(town), goal, Random(0), QUICK).order


def _orders(town: TownState) -> list[BuildOrder]:
    return [remainder(order, town.town_map) for order in (*BOOK, PLAIN_ORDER)]


def _as_fraction(year: int, people: float, target: int) -> float:
    return year + (target / max(people, target / 8) - 1)
