"""What a player reads for each good, tile, card and dish, by its id."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.text import Text, listed, msg
from game.uz.facts.goods import Goods


class GoodName(NamedTuple):
    label: Text
    bare: Text
    definite: Text
    indefinite: Text
    negative: Text


class TileName(NamedTuple):
    label: Text
    proper: Text
    """As the name of a place, in the log and in tooltips."""
    common: Text
    """As a plain noun, in refusals."""


class CardName(NamedTuple):
    label: Text
    bare: Text
    definite: Text


class DishName(NamedTuple):
    label: Text
    definite: Text


GOOD_NAMES = {
    "water": GoodName(msg("Water"), msg("water"), msg("the water"), msg("water"), msg("no water")),
    "honey": GoodName(msg("Honey"), msg("honey"), msg("the honey"), msg("honey"), msg("no honey")),
    "wheat": GoodName(msg("Wheat"), msg("wheat"), msg("the wheat"), msg("wheat"), msg("no wheat")),
    "potato": GoodName(msg("Potato"), msg("potato"), msg("the potato"), msg("a potato"), msg("no potato")),
    "milk": GoodName(msg("Milk"), msg("milk"), msg("the milk"), msg("milk"), msg("no milk")),
    "apple": GoodName(msg("Apple"), msg("apple"), msg("the apple"), msg("an apple"), msg("no apple")),
    "flour": GoodName(msg("Flour"), msg("flour"), msg("the flour"), msg("flour"), msg("no flour")),
    "egg": GoodName(msg("Egg"), msg("egg"), msg("the egg"), msg("an egg"), msg("no egg")),
    "bacon": GoodName(msg("Bacon"), msg("bacon"), msg("the bacon"), msg("bacon"), msg("no bacon")),
}
TILE_NAMES = {
    "farmhouse": TileName(msg("Farmhouse"), msg("the Farmhouse"), msg("the farmhouse")),
    "windmill": TileName(msg("Windmill"), msg("the Windmill"), msg("the windmill")),
    "barn": TileName(msg("Barn"), msg("the Barn"), msg("the barn")),
    "lake": TileName(msg("Lake"), msg("the Lake"), msg("the lake")),
    "field": TileName(msg("Field"), msg("the Field"), msg("the field")),
    "pasture": TileName(msg("Pasture"), msg("the Pasture"), msg("the pasture")),
}
CARD_NAMES = {
    "blessing": CardName(msg("Blessing"), msg("blessing"), msg("the blessing")),
    "disease": CardName(msg("Disease"), msg("disease"), msg("the disease")),
    "drought": CardName(msg("Drought"), msg("drought"), msg("the drought")),
    "flood": CardName(msg("Flood"), msg("flood"), msg("the flood")),
    "lightning": CardName(msg("Lightning"), msg("lightning"), msg("the lightning")),
    "tornado": CardName(msg("Tornado"), msg("tornado"), msg("the tornado")),
}
DISH_NAMES = {
    "breakfast": DishName(msg("Breakfast"), msg("the Breakfast")),
    "cookies": DishName(msg("Cookies"), msg("the Cookies")),
    "eggnog": DishName(msg("Eggnog"), msg("the Eggnog")),
    "muffin": DishName(msg("Honey Muffin"), msg("the Honey Muffin")),
    "pie": DishName(msg("Apple Pie"), msg("the Apple Pie")),
    "soup": DishName(msg("Potato Soup"), msg("the Potato Soup")),
}


def some_good(good: str) -> Text:
    return GOOD_NAMES[good].indefinite


def the_good(good: str) -> Text:
    return GOOD_NAMES[good].definite


def the_tile(tile: str) -> Text:
    return TILE_NAMES[tile].proper


def the_tiles(tiles: Iterable[str]) -> Text:
    return listed(map(the_tile, tiles))


def the_card(card: str) -> Text:
    return CARD_NAMES[card].definite


def the_dish(recipe: str) -> Text:
    return DISH_NAMES[recipe].definite


def listed_goods(goods: Goods) -> Text:
    """`an egg and both water tokens`."""
    return listed(
        some_good(good) if goods.count(good) == 1 else msg("both {good} tokens", good=GOOD_NAMES[good].bare)
        for good in dict.fromkeys(goods)
    )
