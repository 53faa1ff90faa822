"""Where the AI lays a card: the farmers want short hauls and dry fields, and God wants neither."""

from functools import cache
from random import Random

from game.ai.strategy import Choice
from game.core.text import msg
from game.uz.facts.goods import RECIPES, SOURCES, chain
from game.uz.facts.land import Land, flooded, is_central
from game.uz.facts.week import STEPS
from game.uz.systems.laying import placements

HAUL_COST, FLOOD_COST = 0.2, 0.7
"""Of each step that the goods of an average dish travel, and of each tile that a flood covers."""
CORNER_COST = 1.0
"""Of a farmhouse outside the middle column, from where some tile is more than a turn away."""
FAR_LAKE_COST = 3.0
"""Of a lake that nobody can reach on the first day."""
_NOISE = {"easy": 12.0, "normal": 2.0, "hard": 0.1}


def choose_place(land: Land, level: str, rng: Random, *, for_god: bool) -> Choice:
    sign, noise = -1 if for_god else 1, _NOISE[level]
    costs = {
        move: sign * land_cost(land.covered(move.tiles_by_cell)) + noise * rng.random() for move in placements(land)
    }
    reason = msg("It makes the farmers' hauls long.") if for_god else msg("It keeps the hauls short and the crops dry.")
    return Choice(min(costs, key=costs.__getitem__), reason)


@cache
def land_cost(land: Land) -> float:
    """How hard the land is to work, once both sides have laid the rest as well as they can."""
    if land.free:
        outcomes = [land_cost(land.covered(move.tiles_by_cell)) for move in placements(land)]
        return max(outcomes) if len(land.unused) == 2 else min(outcomes)
    stops = (
        [*(SOURCES[link].tile for link in chain(good)), "farmhouse"] for goods in RECIPES.values() for good in goods
    )
    hauls = sum(land.steps(*way[leg : leg + 2]) for way in stops for leg in range(len(way) - 1))
    is_cornered, is_dry = not is_central(land, "farmhouse"), land.steps("farmhouse", "lake") > STEPS
    hauling = HAUL_COST * hauls / len(RECIPES)
    corner, far_lake = CORNER_COST if is_cornered else 0, FAR_LAKE_COST if is_dry else 0
    return hauling + FLOOD_COST * len(flooded(land)) + corner + far_lake
