"""Each town's chance of winning, from the year in which it should reach the target."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from random import Random

from game.ai.chances import Features, fitted_chances
from game.ai.search import shares
from game.core.match import Match
from game.core.world import World
from game.urbes.bot.annealing import best_of, most_people
from game.urbes.bot.any_town import (
    founded,
    good_orders,
    next_build_phase,
    next_build_year,
    plain_goal,
    quick_orders,
    rounded,
)
from game.urbes.bot.book import book
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.forecast import BuildOrder, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.bot.rivals import goal_against, rivals_of
from game.urbes.bot.weights import FARTHEST, QUICK, SHORTFALL, THOROUGH
from game.urbes.components import Census, GameSettings, Marks, Output, Ribbons, Stock, TownMap, Turn
from game.urbes.facts.buildings import Chart
from game.urbes.facts.fairs import RIBBON
from game.urbes.facts.goal import PRINTED_TARGET
from game.urbes.queries.outlook import has_played
from game.urbes.systems.fair import entry_of
from game.urbes.systems.year import ClosingRoll


def chances(match: Match, studied: int | None = None, rng: Random | None = None) -> Sequence[float]:
    """Each town's order gets a quick search, and that of the studied town a thorough one."""
    world, towns = match.world, range(match.config.seats)
    if match.winners is not None:
        return [1 / len(match.winners) if town in match.winners else 0.0 for town in towns]
    finishes = [finishing_year(world, town, rng if town == studied else None) for town in towns]
    if len(towns) == 1:  # alone, the rival is the best that the open sheet allows
        return shares([-finishes[0], -_par(world)], 1.5)[:1]
    return fitted_chances("urbes", features(world, finishes, studied), len(towns))


def features(world: World, finishes: Sequence[float], studied: int | None = None) -> Features:
    """A town's lag behind the leader, in years, counts for more as the end nears. So does its seat, as printed.

    For a studied town the time is that of its latest turn, so that ending the turn does not count as a loss of time.
    """
    settings, turn = world.the(GameSettings), world.the(Turn)
    mover = turn.town if studied is None else studied
    year = turn.year if mover == turn.town or has_played(world, mover) else turn.year - 1
    now = year + settings.place(mover, year) / settings.towns
    is_race = not settings.equal_turns and min(finishes) < settings.year_limit + 0.5
    last_year = math.ceil(min(finishes))
    seats = [settings.place(town, last_year) / settings.towns if is_race else 0 for town in range(settings.towns)]
    finishes = [finish + seat / 2 for finish, seat in zip(finishes, seats, strict=True)]
    soonest = min(finishes)
    to_go = max(0, min(soonest + 1, settings.year_limit + 0.5) - now)
    lost = max(0, soonest - _par(world)) * min(1, to_go)  # towns that have lost years are likely to lose more
    sureness = [1 / (1 + lost), 1 / (1 + lost + to_go), 1 / (1 + lost + 4 * to_go)]

    def row(town: int) -> list[float]:
        lag = math.log1p(3 * (finishes[town] - soonest))
        by_lag = [lag * weight for weight in sureness]
        seat, unused = seats[town] * sureness[1], [0.0] * len(by_lag)
        # Ribbons can overturn a lead, so a game with fairs has weights of its own.
        return [*unused, seat, *by_lag] if settings.has_fair else [*by_lag, seat, *unused]

    return {town: row(town) for town in range(settings.towns)}


def finishing_year(world: World, town: int, rng: Random | None = None) -> float:
    """When the town should reach the target, as a fraction that also ranks towns that finish in the same year."""
    turn, settings, bonus = world.the(Turn), world.the(GameSettings), float(world.get(town, Ribbons).worth)
    year = next_build_year(world, town)
    if year > turn.year > 0:
        is_rolling = town == turn.town and ClosingRoll in map(type, world.pending)
        closed = world.get(town, Stock).people + bonus if is_rolling else world.get(town, Census).people
        if closed >= settings.target or year > settings.year_limit:
            return _as_fraction(turn.year, closed, settings)
    start, goal = next_build_phase(world, town), goal_against(world, town, rivals_of(world, town), fairs=1)
    if goal.hurdles and (hurdle := goal.hurdles[0]).years_off < 0:
        bonus += RIBBON * hurdle.chance(entry_of(world, town, hurdle.contest))
        goal = plain_goal(world, town)
    if rng:
        orders = good_orders(start, goal, rng, THOROUGH)
    else:
        orders = quick_orders(start, plain_goal(world, town))
        if goal.hurdles and not goal.hurdles[0].years_off:
            orders = [*orders, _contending(rounded(start), orders[0], goal)]
    finishes = []
    for order in orders:
        years = list(islice(Forecast(start).years(order), min(goal.years_left, FARTHEST)))
        for passed, census in enumerate(years):
            count = census.people + bonus + RIBBON * sum(goal.ribbon_chances(years[:passed]))
            finishes.append(_as_fraction(year + passed, count, settings))
    return min(finishes)


@lru_cache(maxsize=2048)
def _contending(town: TownState, order: BuildOrder, goal: Goal) -> BuildOrder:
    """That order, varied with an eye on this year's fair."""
    forecast = Forecast(town)
    until_target = goal._replace(years_left=best_of(forecast, [order], goal).years)
    return most_people(forecast, [order], until_target, Random(0), QUICK)


def _par(world: World) -> int:
    return _soonest(world.get(0, TownMap).chart)


@cache
def _soonest(chart: Chart) -> int:
    """The year in which the book reaches the printed target on the open sheet."""
    town_map = founded(TownMap(chart=chart))
    output = Output.of(town_map)
    start = TownState(town_map, Stock(Stock().people + output.births, output.food, output.materials), Marks())
    orders = [remainder(order, town_map) for order in book(chart.charters)]
    return best_of(Forecast(start), orders, Goal(PRINTED_TARGET, FARTHEST)).years


def _as_fraction(year: int, people: float, settings: GameSettings) -> float:
    """A town that falls short is taken to grow on: a short search can miss the erasing that frees a full sheet."""
    lack = math.log(settings.target / max(people, 1))
    if lack > 0:
        return year + SHORTFALL * lack
    return year + (lack if settings.equal_turns else max(lack, -0.1))  # as printed, more people are only a reserve
