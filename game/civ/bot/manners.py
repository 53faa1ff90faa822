"""How each people leans. The factors are small, so that a manner shows without costing games."""

from game.civ.bot.weights import Weights
from game.civ.facts.peoples import Manner
from game.civ.queries.peoples import people_of
from game.core.world import World

LEANINGS: dict[Manner, dict[str, float]] = {
    "pioneers": {"expansion": 1.5, "era_delay": 1.3},
    "seafarers": {"colonising": 1.6, "navy": 1.4, "raiding": 1.25},
    "builders": {"growth": 1.5},
    "guardians": {"guarding": 1.25, "least_odds": 1.4, "arming": 0.8},
    "conquerors": {"arming": 1.4, "conquest": 1.2},
    "scholars": {"tech": 1.45, "saving": 1.1},
}


def with_manner(weights: Weights, world: World, seat: int) -> Weights:
    people = people_of(world, seat)
    return weights.scaled(**LEANINGS[people.manner]) if people else weights
