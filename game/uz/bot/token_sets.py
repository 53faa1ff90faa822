"""Sets of tokens as bits, and the chores that a team with such a stock still has to do."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.uz.bot.weights import Weights
from game.uz.components import FARMERS, Kitchen
from game.uz.facts.goods import DISHES_TO_WIN, RECIPES, SOURCES, TOKENS, Goods, chain
from game.uz.facts.land import TILES
from game.uz.queries.progress import TURNS, dish_plans

WIDTH = TOKENS * len(SOURCES)
EVERY_TOKEN = (1 << WIDTH) - 1
BITS = {good: 3 << TOKENS * index for index, good in enumerate(SOURCES)}
"""The two tokens of each good."""
LANES = {number: 1 << WIDTH * index for index, number in enumerate(FARMERS)}
"""Multiplies a set of tokens into that farmer's part of `WorkState.reach`."""
EVERY_LANE = sum(LANES.values())
_FIRSTS = EVERY_TOKEN // 3
_ALPHABETICAL = sorted(BITS.items())
_LINKS = {good: len(chain(good)) for good in SOURCES}


class Chore(NamedTuple):
    name: str
    """A good or a recipe."""
    prices: tuple[int, ...]
    gain: int
    """The tokens of the good, or 0 for a dish."""


class Needs(NamedTuple):
    actions: int
    work: float
    """The actions, weighted so that the planner starts the long chains first."""
    chores: dict[str, tuple[Chore, ...]]
    """Those that are of use, by tile."""
    tiles: frozenset[str]
    """Those that must not burn."""


@lru_cache(maxsize=1 << 10)
def goods_of(tokens: int) -> Goods:
    return tuple(good for good, bits in _ALPHABETICAL if tokens & bits for _ in range((tokens & bits).bit_count()))


def needs(recipes: tuple[str, ...], cooked: tuple[str, ...], stock: int, weights: Weights) -> Needs:
    """It does not matter which of a good's two tokens is in play, so both ask the same question."""
    first, second = stock & _FIRSTS, stock >> 1 & _FIRSTS
    return _needs(recipes, cooked, first | second | (first & second) << 1, weights)


@lru_cache(maxsize=1 << 12)
def _needs(recipes: tuple[str, ...], cooked: tuple[str, ...], stock: int, weights: Weights) -> Needs:
    """Dishes that cost one action more stay open, because they may suit the land or the weather better."""
    if len(cooked) == DISHES_TO_WIN:
        return Needs(0, -TURNS, {}, frozenset())
    choices = dish_plans(Kitchen(recipes, cooked), goods_of(stock))
    best = choices[0]
    close = [dish_plan for dish_plan in choices if dish_plan.actions <= best.actions + 1]
    wanted = {good for dish_plan in close for good, times in dish_plan.errands.items() if times}
    chores: dict[str, tuple[Chore, ...]] = dict.fromkeys(TILES, ())
    for good, bits in BITS.items():
        if good in wanted and bits & ~stock:
            chores[SOURCES[good].tile] += (_chore(good),)
    dishes = (_chore(dish) for dish in recipes if any(dish in dish_plan.dishes for dish_plan in close))
    chores["farmhouse"] = tuple(dish for dish in dishes if all(stock & price for price in dish.prices))
    work, payment, tiles = weights.dish * len(best.dishes), 0, {"windmill"}
    for good, times in best.errands.items():
        if times:
            tile, price = SOURCES[good]
            work += times * (weights.honey if good == "honey" else (1, weights.crop, weights.produce)[_LINKS[good] - 1])
            payment |= BITS.get(price, 0)
            tiles.add(tile)
    return Needs(best.actions, work - weights.payment * (stock & payment).bit_count(), chores, frozenset(tiles))


@cache
def _chore(name: str) -> Chore:
    if name in RECIPES:
        return Chore(name, tuple(BITS[good] for good in RECIPES[name]), 0)
    price = SOURCES[name].price
    return Chore(name, (BITS[price],) if price else (), BITS[name])
