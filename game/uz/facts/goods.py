"""Z5 and Z18: the goods, where they come from, and the dishes that they make."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Goods = tuple[str, ...]
"""In alphabetical order, with a good twice if there are two."""


class Source(NamedTuple):
    tile: str
    price: str = ""


SOURCES = {
    "water": Source("lake"),
    "honey": Source("lake"),
    "wheat": Source("field", "water"),
    "potato": Source("field", "water"),
    "milk": Source("pasture", "wheat"),
    "apple": Source("pasture", "water"),
    "flour": Source("windmill", "wheat"),
    "egg": Source("barn", "apple"),
    "bacon": Source("barn", "potato"),
}
"""Each good comes after its price."""
TOKENS = 2
DISHES_TO_WIN = 2

RECIPES: dict[str, Goods] = {
    "breakfast": ("apple", "bacon", "egg", "potato"),
    "cookies": ("flour", "honey", "milk", "water"),
    "eggnog": ("egg", "honey", "milk", "water"),
    "muffin": ("egg", "honey", "milk", "wheat"),
    "pie": ("apple", "egg", "flour", "milk"),
    "soup": ("bacon", "milk", "potato", "water"),
}
BACKS = {
    "blessing": "eggnog",
    "disease": "muffin",
    "drought": "pie",
    "flood": "breakfast",
    "lightning": "cookies",
    "tornado": "soup",
}
"""God's six cards, each with the recipe on its back."""


def offered(tile: str) -> list[str]:
    return [good for good, source in SOURCES.items() if source.tile == tile]


def chain(good: str) -> list[str]:
    """What must be got, in order, to have that good: water, apple, egg."""
    price = SOURCES[good].price
    return [*chain(price), good] if price else [good]


@lru_cache(maxsize=1 << 13)
def changed(goods: Goods, gained: Goods = (), lost: Goods = ()) -> Goods:
    kept = [*goods, *gained]
    for good in lost:
        kept.remove(good)
    return tuple(sorted(kept))


def errands(dishes: Iterable[str], stock: Goods) -> dict[str, int]:
    """How often each good must still be got for those dishes, by a team that has that stock."""
    needed = dict.fromkeys(SOURCES, 0)
    for dish in dishes:
        for good in RECIPES[dish]:
            needed[good] += 1
    for good in reversed(SOURCES):
        needed[good] = max(0, needed[good] - stock.count(good))
        if price := SOURCES[good].price:
            needed[price] += needed[good]
    return needed
