"""Where the AI lays a card: the farmers want short hauls and dry fields, and God wants neither."""

from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.strategy import Choice
from game.core.text import Text, msg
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
_FOR_FARMERS = (
    msg("It keeps the hauls short."),
    msg("It leaves a flood less land to cover."),
    msg("It plans for a farmhouse in the middle column, from where every tile is in reach."),
    msg("It keeps the lake within a turn of the farmhouse."),
)
_FOR_GOD = (
    msg("It makes the farmers' hauls long."),
    msg("It gives a flood more land to cover."),
    msg("It keeps the farmhouse out of the middle column, so that some tiles are far from it."),
    msg("It keeps the lake more than a turn from the farmhouse."),
)
"""Both in the order of `Costs`."""


class Costs(NamedTuple):
    hauls: float
    flood: float
    corner: float
    far_lake: float


def choose_place(land: Land, level: str, rng: Random, *, for_god: bool) -> Choice:
    sign, noise = -1 if for_god else 1, _NOISE[level]
    costs = {move: land_costs(land.covered(move.tiles_by_cell)) for move in placements(land)}
    best = min(costs, key=lambda move: sign * sum(costs[move]) + noise * rng.random())
    gains = [sign * (fmean(each[part] for each in costs.values()) - cost) for part, cost in enumerate(costs[best])]
    return Choice(best, _reason(gains, _FOR_GOD if for_god else _FOR_FARMERS))


def _reason(gains: list[float], reasons: tuple[Text, ...]) -> Text:
    """The cost in which the place differs most from the average one."""
    return reasons[gains.index(max(gains))] if max(gains) > 1e-9 else msg("Any place will do.")


@cache
def land_costs(land: Land) -> Costs:
    """How hard the land is to work, once both sides have laid the rest as well as they can."""
    if land.free:
        outcomes = [land_costs(land.covered(move.tiles_by_cell)) for move in placements(land)]
        return max(outcomes, key=sum) if len(land.unused) == 2 else min(outcomes, key=sum)
    stops = (
        [*(SOURCES[link].tile for link in chain(good)), "farmhouse"] for goods in RECIPES.values() for good in goods
    )
    hauls = sum(land.steps(*way[leg : leg + 2]) for way in stops for leg in range(len(way) - 1))
    is_cornered, is_dry = not is_central(land, "farmhouse"), land.steps("farmhouse", "lake") > STEPS
    hauling = HAUL_COST * hauls / len(RECIPES)
    corner, far_lake = CORNER_COST if is_cornered else 0, FAR_LAKE_COST if is_dry else 0
    return Costs(hauling, FLOOD_COST * len(flooded(land)), corner, far_lake)
