"""Where the AI lays a card: the farmers want short hauls and dry fields, and God wants neither."""

from functools import cache
from random import Random

from game.ai.strategy import Choice
from game.uz.facts.goods import RECIPES, SOURCES, chain
from game.uz.facts.land import Land, flooded
from game.uz.systems.laying import placements

FLOOD_COST = 1.5
_WHIMS = {"easy": 12.0, "normal": 2.0, "hard": 0.3}


def choose_place(land: Land, level: str, rng: Random, *, for_god: bool) -> Choice:
    sign, whim = -1 if for_god else 1, _WHIMS[level]
    costs = {move: sign * toil(land.covered(move.tiles_by_cell)) + whim * rng.random() for move in placements(land)}
    reason = "It makes the farmers' hauls long." if for_god else "It keeps the hauls short and the crops dry."
    return Choice(min(costs, key=costs.__getitem__), reason)


@cache
def toil(land: Land) -> float:
    """The steps that the goods of an average dish travel, once both sides have laid the rest as well as they can."""
    if land.free:
        outcomes = [toil(land.covered(move.tiles_by_cell)) for move in placements(land)]
        return max(outcomes) if len(land.unused) == 2 else min(outcomes)
    stops = (
        [*(SOURCES[link].tile for link in chain(good)), "farmhouse"] for goods in RECIPES.values() for good in goods
    )
    hauls = sum(land.steps(*way[leg : leg + 2]) for way in stops for leg in range(len(way) - 1))
    return hauls / len(RECIPES) + FLOOD_COST * len(flooded(land))
