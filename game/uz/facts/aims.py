"""What a computer farmer is working towards. A save keeps it in ids, so that it reads in any language."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from game.core.text import Text, msg
from game.uz.facts.goods import RECIPES, SOURCES
from game.uz.facts.land import TILES
from game.uz.facts.names import some_good, the_dish, the_good, the_tile

FIRE = "fire"
_PURPOSES = (*SOURCES, *RECIPES, FIRE)
_SLOTS: dict[str, tuple[Collection[str], Collection[str]]] = {
    "cook": (RECIPES, [""]),
    "fetch": (SOURCES, ["", *_PURPOSES]),
    "carry": (SOURCES, _PURPOSES),
    "prepare": ([*SOURCES, *RECIPES], [""]),
    "douse": (TILES, [""]),
    "recover": ([""], [""]),
    "wait": ([""], [""]),
}
"""By task: what its item may be, and its purpose."""


class Aim(Struct, frozen=True, omit_defaults=True):
    task: str
    item: str = ""
    purpose: str = ""
    """The good, dish or fire on which the item will be spent."""

    @property
    def is_valid(self) -> bool:
        items, purposes = _SLOTS.get(self.task, ((), ()))
        return self.item in items and self.purpose in purposes


class AimWords(NamedTuple):
    activity: Text
    """A noun phrase: `cooking the Eggnog`."""
    statement: Text
    """A sentence: `Ada is cooking the Eggnog.`"""


def aim_key(day: int, farmer: int) -> str:
    """The name of the annotation."""
    return f"aim:{day}:{farmer}"


def purpose_name(purpose: str) -> Text:
    if purpose == FIRE:
        return msg("the fire")
    return the_dish(purpose) if purpose in RECIPES else the_good(purpose)


def describe_aim(aim: Aim | str, farmer: Text = "") -> AimWords:
    """A save of version 0.1.0 holds English words instead, which are shown as they are."""
    match aim:
        case str():
            # Translators: {activity} is English from an old save, such as "fetching water".
            return AimWords(aim, msg("{farmer} is {activity}.", farmer=farmer, activity=aim))
        case Aim("cook", recipe):
            return AimWords(
                msg("cooking {dish}", dish=the_dish(recipe)),
                msg("{farmer} is cooking {dish}.", farmer=farmer, dish=the_dish(recipe)),
            )
        case Aim("fetch", good, ""):
            return AimWords(
                msg("fetching {good}", good=some_good(good)),
                msg("{farmer} is fetching {good}.", farmer=farmer, good=some_good(good)),
            )
        case Aim("fetch", good, purpose):
            name, use = some_good(good), purpose_name(purpose)
            return AimWords(
                msg("fetching {good} for {purpose}", good=name, purpose=use),
                msg("{farmer} is fetching {good} for {purpose}.", farmer=farmer, good=name, purpose=use),
            )
        case Aim("carry", good, purpose):
            name, use = some_good(good), purpose_name(purpose)
            return AimWords(
                msg("carrying {good} for {purpose}", good=name, purpose=use),
                msg("{farmer} is carrying {good} for {purpose}.", farmer=farmer, good=name, purpose=use),
            )
        case Aim("prepare", recipe) if recipe in RECIPES:
            return AimWords(
                msg("getting ready to cook {dish}", dish=the_dish(recipe)),
                msg("{farmer} is getting ready to cook {dish}.", farmer=farmer, dish=the_dish(recipe)),
            )
        case Aim("prepare", good):
            return AimWords(
                msg("getting ready to fetch {good}", good=some_good(good)),
                msg("{farmer} is getting ready to fetch {good}.", farmer=farmer, good=some_good(good)),
            )
        case Aim("douse", tile):
            return AimWords(
                msg("fighting the fire at {tile}", tile=the_tile(tile)),
                msg("{farmer} is fighting the fire at {tile}.", farmer=farmer, tile=the_tile(tile)),
            )
        case Aim("recover"):
            return AimWords(
                msg("recovering the dropped goods"), msg("{farmer} is recovering the dropped goods.", farmer=farmer)
            )
    return AimWords(msg("standing by for the others"), msg("{farmer} is standing by for the others.", farmer=farmer))
