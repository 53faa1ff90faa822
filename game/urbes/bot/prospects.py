"""Each town's chance of winning, from the year in which it should reach the target."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from game.ai.chances import Features, fitted_chances
from game.ai.search import shares
from game.core.match import Match
from game.core.world import World
from game.urbes.bot.annealing import Goal, improve, most_people
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.forecast import BuildOrder, TownState, years
from game.urbes.bot.siting import best_site
from game.urbes.bot.weights import FARTHEST, QUICK, SHORTFALL, SOONEST, THOROUGH, Weights
from game.urbes.components import Census, GameSettings, Marks, Stock, TownMap, Turn
from game.urbes.facts.buildings import FACTORY, HOUSE
from game.urbes.systems.construction import BuildDecision, set_map
from game.urbes.systems.economy import produce


def chances(match: Match, studied: int | None = None, rng: Random | None = None) -> Sequence[float]:
    """Each town's order gets a quick search, and that of the studied town a thorough one."""
    world, towns = match.world, range(match.config.seats)
    if match.winners is not None:
        return [1 / len(match.winners) if town in match.winners else 0.0 for town in towns]
    finishes = [finishing_year(world, town, rng if town == studied else None) for town in towns]
    if len(towns) == 1:  # alone, the rival is the best that the open sheet allows
        return shares([-finishes[0], -SOONEST], 1.5)[:1]
    return fitted_chances("urbes", features(world, finishes, studied), len(towns))


def features(world: World, finishes: Sequence[float], studied: int | None = None) -> Features:
    """A town's lag behind the leader, in years, counts for more as the end nears. So does its seat, as printed.

    For a studied town the time is that of its latest turn, so that ending the turn does not count as a loss of time.
    """
    settings, turn = world.the(GameSettings), world.the(Turn)
    mover = turn.town if studied is None else studied
    now = (turn.year - 1 if turn.town < mover else turn.year) + mover / settings.towns
    is_race = not settings.equal_turns and min(finishes) < settings.year_limit + 0.5
    seats = [town / settings.towns if is_race else 0 for town in range(settings.towns)]
    finishes = [finish + seat / 2 for finish, seat in zip(finishes, seats, strict=True)]
    soonest = min(finishes)
    to_go = max(0, min(soonest + 1, settings.year_limit + 0.5) - now)
    lost = max(0, soonest - SOONEST) * min(1, to_go)  # towns that have lost years are likely to lose more
    sureness = [1 / (1 + lost), 1 / (1 + lost + to_go), 1 / (1 + lost + 4 * to_go)]

    def row(town: int) -> list[float]:
        lag = math.log1p(3 * (finishes[town] - soonest))
        return [*(lag * weight for weight in sureness), seats[town] * sureness[1]]

    return {town: row(town) for town in range(settings.towns)}


def finishing_year(world: World, town: int, rng: Random | None = None) -> float:
    """When the town should reach the target, as a fraction that also ranks towns that finish in the same year."""
    turn, settings, fork = world.the(Turn), world.the(GameSettings), world.fork()
    # Until the first house all towns are alike, so there is no need to search every way that rough land may fall.
    town_map = world.get(town, TownMap) if world.get(0, TownMap).built else TownMap()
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
            return _as_fraction(turn.year, closed, settings)
        fork.set(Marks())
        produce(fork, town, year)
    start, goal = TownState.of(fork, town), Goal(settings.target, settings.year_limit - year + 1)
    orders = _good_orders(start, goal, rng, THOROUGH) if rng else _quick_orders(_rounded(start), goal)
    return min(
        _as_fraction(year + passed, census.people, settings)
        for order in orders
        for passed, census in enumerate(islice(years(start, order), min(goal.years_left, FARTHEST)))
    )


def _good_orders(town: TownState, goal: Goal, rng: Random, weights: Weights) -> list[BuildOrder]:
    """The best that is safe from a plague, and the best for the year before, which may reach the target without."""
    known = [remainder(order, town.town_map) for order in (*BOOK, PLAIN_ORDER)]
    best = improve(town, known, goal, rng, weights)
    brief = weights._replace(budget=weights.budget // 2)
    return [best.order, most_people(town, [best.order, *known], max(1, best.years - 1), rng, brief)]


@lru_cache(maxsize=2048)
def _quick_orders(town: TownState, goal: Goal) -> list[BuildOrder]:
    return _good_orders(town, goal, Random(0), QUICK)


def _rounded(town: TownState) -> TownState:
    """The dice move a town's people by a few, which seldom changes its best order, so one search serves them all."""
    stock = Stock(town.stock.people // 32 * 32 + 8, town.stock.food, town.stock.materials)
    return TownState(town.town_map, stock, town.marks)


def _as_fraction(year: int, people: float, settings: GameSettings) -> float:
    """A town that falls short is taken to grow on: a short search can miss the erasing that frees a full sheet."""
    lack = math.log(settings.target / max(people, 1))
    if lack > 0:
        return year + SHORTFALL * lack
    return year + (lack if settings.equal_turns else max(lack, -0.1))  # as printed, more people are only a reserve
