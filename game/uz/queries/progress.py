"""How far the farmers have come: the actions still needed, against the turns that are left."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.match import Match
from game.core.world import World
from game.uz.components import FARMERS, Day, Kitchen, Stock
from game.uz.events import Cooked
from game.uz.facts.goods import DISHES_TO_WIN, Goods, errands
from game.uz.facts.week import DAYS
from game.uz.systems.farm_turn import FarmTurn

TURNS = DAYS * len(FARMERS)


class DishPlan(NamedTuple):
    """One choice of the dishes that are still to be cooked."""

    actions: int
    dishes: tuple[str, ...]
    errands: dict[str, int]


@lru_cache(maxsize=1 << 12)
def dish_plans(kitchen: Kitchen, stock: Goods) -> list[DishPlan]:
    """The cheapest comes first."""
    left = [recipe for recipe in kitchen.recipes if recipe not in kitchen.cooked]
    choices = [(dishes, errands(dishes, stock)) for dishes in combinations(left, DISHES_TO_WIN - len(kitchen.cooked))]
    return sorted(DishPlan(sum(needed.values()) + len(dishes), dishes, needed) for dishes, needed in choices)


def actions_needed(world: World) -> int:
    """After the deal."""
    return dish_plans(world.the(Kitchen), world.the(Stock).goods)[0].actions


def actions_for_dish(world: World, recipe: str) -> int:
    """With the cooking."""
    return 1 + sum(errands([recipe], world.the(Stock).goods).values())


def days_left(world: World) -> int:
    """With today."""
    return DAYS + 1 - max(1, world.the(Day).number)


def turns_gone(world: World) -> int:
    top = world.pending[0] if world.pending else None
    today = top.farmer - 1 if isinstance(top, FarmTurn) else 0 if top else len(FARMERS)
    return max(0, world.the(Day).number - 1) * len(FARMERS) + today


def turn_of_last_dish(match: Match) -> int:
    """For a week that the farmers have won by cooking: from 1 to TURNS."""
    cook = next(event.farmer for event in match.records(match.ply - 1)[0].events if isinstance(event, Cooked))
    return (match.world.the(Day).number - 1) * len(FARMERS) + cook


def work_done(world: World) -> float:
    """As a share of all that two dishes take."""
    recipes = world.the(Kitchen).recipes
    return 1 - actions_needed(world) / dish_plans(Kitchen(recipes), ())[0].actions if recipes else 0
