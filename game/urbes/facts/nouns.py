"""What buildings, land and amounts are called, as labels and as the noun phrases that fill a sentence's slots."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.text import Text, msg, nmsg
from game.urbes.facts.buildings import KINDS, SCHOOL, Price, Shortage


class BuildingName(NamedTuple):
    title: Text
    caption: Text
    indefinite: Text
    definite: Text
    counted: Callable[[int], Text]


BUILDINGS = {
    "house": BuildingName(
        msg("House"), msg("house"), msg("a house"), msg("the house"), lambda n: nmsg("{n} house", "{n} houses", n)
    ),
    "factory": BuildingName(
        msg("Factory"),
        msg("factory"),
        msg("a factory"),
        msg("the factory"),
        lambda n: nmsg("{n} factory", "{n} factories", n),
    ),
    "school": BuildingName(
        msg("School"), msg("school"), msg("a school"), msg("the school"), lambda n: nmsg("{n} school", "{n} schools", n)
    ),
    "church": BuildingName(
        msg("Church"),
        msg("church"),
        msg("a church"),
        msg("the church"),
        lambda n: nmsg("{n} church", "{n} churches", n),
    ),
    "office": BuildingName(
        msg("Office"),
        msg("office"),
        msg("an office"),
        msg("the office"),
        lambda n: nmsg("{n} office", "{n} offices", n),
    ),
    "university": BuildingName(
        msg("University"),
        msg("university"),
        msg("a university"),
        msg("the university"),
        lambda n: nmsg("{n} university", "{n} universities", n),
    ),
    "basilica": BuildingName(
        msg("Basilica"),
        msg("basilica"),
        msg("a basilica"),
        msg("the basilica"),
        lambda n: nmsg("{n} basilica", "{n} basilicas", n),
    ),
}
LAND_TITLES = {"lake": msg("Lake"), "crag": msg("Crag"), "rubble": msg("Rubble"), "smoke": msg("Smoke")}
LAND_CAPTIONS = {"lake": msg("lake"), "crag": msg("crag"), "rubble": msg("rubble"), "smoke": msg("smoke")}
STOCK_TITLES = {"people": msg("People"), "food": msg("Food"), "materials": msg("Materials")}


def people(number: int) -> Text:
    return nmsg("{n} person", "{n} people", number)


def food(number: int) -> Text:
    return nmsg("{n} food", "{n} food", number)


def materials(number: int) -> Text:
    return nmsg("{n} material", "{n} materials", number)


def births(number: int) -> Text:
    return nmsg("{n} birth", "{n} births", number)


def ribbons(number: int) -> Text:
    return nmsg("{n} ribbon", "{n} ribbons", number)


def used_up_by(price: Price) -> Text:
    """`4 schools`, for a university."""
    assert price.uses_up is not None
    return BUILDINGS[KINDS[price.uses_up]].counted(price.used_up)


def needed(price: Price, shortage: Shortage) -> Text:
    """What a town with that shortage needs for a building of that price."""
    match shortage:
        case Shortage.BUILDINGS:
            return used_up_by(price)
        case Shortage.OLDER_BUILDINGS if price.uses_up == SCHOOL:
            return nmsg("{n} older school", "{n} older schools", price.used_up)
        case Shortage.OLDER_BUILDINGS:
            return nmsg("{n} older church", "{n} older churches", price.used_up)
        case Shortage.MATERIALS:
            return materials(price.materials)
        case Shortage.FOOD:
            return food(price.food)
        case Shortage.FIELD:
            return msg("a free field")
