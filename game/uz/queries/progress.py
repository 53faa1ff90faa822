"""How far the farmers have come: the actions still needed, against the turns that are left."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.core.world import World
from game.uz.components import DAYS, FARMERS, Day, Kitchen, Stock
from game.uz.facts.goods import DISHES_TO_WIN, Goods, errands
from game.uz.systems.farming import FarmTurn

TURNS = DAYS * len(FARMERS)
CLOSERS = ("disease", "tornado")
"""The cards that can shut the farmhouse for a whole day."""


class Menu(NamedTuple):
    """One choice of the dishes that are still to be cooked."""

    actions: int
    dishes: tuple[str, ...]
    errands: dict[str, int]


@lru_cache(maxsize=1 << 12)
def menus(kitchen: Kitchen, stock: Goods) -> list[Menu]:
    """The cheapest comes first."""
    left = [recipe for recipe in kitchen.recipes if recipe not in kitchen.cooked]
    choices = [(dishes, errands(dishes, stock)) for dishes in combinations(left, DISHES_TO_WIN - len(kitchen.cooked))]
    return sorted(Menu(sum(needed.values()) + len(dishes), dishes, needed) for dishes, needed in choices)


def actions_needed(world: World) -> int:
    """After the deal."""
    return menus(world.the(Kitchen), world.the(Stock).goods)[0].actions


def turns_gone(world: World) -> int:
    top = world.pending[0] if world.pending else None
    today = top.farmer - 1 if isinstance(top, FarmTurn) else 0 if top else len(FARMERS)
    return max(0, world.the(Day).number - 1) * len(FARMERS) + today


def work_done(world: World) -> float:
    """As a share of all that two dishes take."""
    recipes = world.the(Kitchen).recipes
    return 1 - actions_needed(world) / menus(Kitchen(recipes), ())[0].actions if recipes else 0


def leaning(powers: tuple[str, ...], *, balanced: bool) -> tuple[str, str]:
    """Whom a deal favours when both sides play well, and why."""
    closers = [card for card in CLOSERS if card in powers]
    if not balanced:
        return "God", "As printed, every card comes back after a day's rest, and a careful God almost never loses."
    if len(closers) == len(CLOSERS):
        return "God", "Tornado and disease can each shut the farmhouse, so God can take away the last two days."
    if "tornado" in closers:
        return "neither side", "The tornado can shut the farmhouse on day 6, so the farmers should cook by day 5."
    if closers:
        return "the farmers", "Only disease can shut the farmhouse, and cooking by day 5 is within reach."
    return "the farmers", "None of God's cards can shut the farmhouse for a whole day."
