"""What the AI expects of any town, a rival's too: its next build phase, and a good order from there."""

from functools import lru_cache
from random import Random

from game.core.world import World
from game.urbes.bot.annealing import improve, most_people
from game.urbes.bot.book import PLAIN_ORDER, book
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.forecast import BuildOrder, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.bot.siting import best_site
from game.urbes.bot.weights import QUICK, Weights
from game.urbes.components import GameSettings, Marks, Ribbons, Stock, TownMap, Turn
from game.urbes.facts.buildings import FACTORY, HOUSE
from game.urbes.queries.outlook import has_played
from game.urbes.systems.construction import BuildDecision, set_map
from game.urbes.systems.economy import produce


def next_build_year(world: World, town: int) -> int:
    turn = world.the(Turn)
    if _is_building(world, town):
        return turn.year
    return turn.year + 1 if town == turn.town or has_played(world, town) or not turn.year else turn.year


def next_build_phase(world: World, town: int) -> TownState:
    """The one under way, or else as it will open if the dice are calm."""
    if _is_building(world, town):
        return TownState.of(world, town)
    fork = world.fork()
    if not world.the(Turn).year:
        # Until the first house all towns are alike, so there is no need to search every way that the draws may fall.
        town_map = world.get(town, TownMap) if world.get(0, TownMap).built else TownMap()
        set_map(fork, town, founded(town_map))
    fork.set(Marks())
    produce(fork, town, next_build_year(world, town))
    return TownState.of(fork, town)


def founded(town_map: TownMap) -> TownMap:
    for kind in (HOUSE, FACTORY):
        if not town_map.count(kind):
            town_map = town_map.with_building(kind, best_site(town_map, kind))
    return town_map


def plain_goal(world: World, town: int) -> Goal:
    """From the town's next build phase, and with no thought for the fairs to come."""
    settings = world.the(GameSettings)
    return Goal(
        settings.target - world.get(town, Ribbons).worth, settings.year_limit - next_build_year(world, town) + 1
    )


def good_orders(town: TownState, goal: Goal, rng: Random, weights: Weights) -> list[BuildOrder]:
    """The best found, and the best for the year before, which may come near the target."""
    known = [remainder(order, town.town_map) for order in (*book(town.town_map.chart.charters), PLAIN_ORDER)]
    forecast = Forecast(town)
    best = improve(forecast, known, goal, rng, weights)
    earlier, brief = goal._replace(years_left=max(1, best.years - 1)), weights._replace(budget=weights.budget // 2)
    return [best.order, most_people(forecast, [best.order, *known], earlier, rng, brief)]


def quick_orders(town: TownState, goal: Goal) -> list[BuildOrder]:
    return _quick_orders(rounded(town), goal)


def rounded(town: TownState) -> TownState:
    """The dice move a town's people by a few, which seldom changes its best order, so one search serves them all."""
    stock = Stock(town.stock.people // 32 * 32 + 8, town.stock.food, town.stock.materials)
    return TownState(town.town_map, stock, town.marks)


@lru_cache(maxsize=2048)
def _quick_orders(town: TownState, goal: Goal) -> list[BuildOrder]:
    return good_orders(town, goal, Random(0), QUICK)


def _is_building(world: World, town: int) -> bool:
    return town == world.the(Turn).town and any(isinstance(entry, BuildDecision) for entry in world.pending)
