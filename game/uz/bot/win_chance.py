"""The farmers' chance of winning, for the review's graph."""

import math
from random import Random

from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import Beam
from game.uz.bot.evaluation import after, god_plans, margin, searched_margin
from game.uz.bot.planning_model import model_of
from game.uz.bot.weights import TUNED
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, Kitchen, Settings
from game.uz.queries.progress import TURNS, actions_needed
from game.uz.systems.disasters import deaths

SPREAD = 1.2
"""The margin that is worth odds of e to 1."""
BEFORE_THE_DEAL = {True: 0.6, False: 0.1}
"""The farmers' chance, under the balanced rules and as printed."""
QUICK_BEAMS = (Beam(TUNED, 1), Beam(TUNED, 3))


def farmers_chance(match: Match) -> float:
    """It searches only near the end. Earlier it counts actions, which is steadier from one move to the next."""
    world = match.world
    if match.winners is not None:
        return float(GOD not in match.winners)
    if not world.the(Kitchen).recipes:
        return BEFORE_THE_DEAL[world.the(Settings).balanced]
    if match.to_move == GOD:
        return min(farmers_chance(after(match, plan)) for plan in god_plans(match))
    if actions_needed(world) <= len(FARMERS):
        return chance_of(searched_margin(match, QUICK_BEAMS, Random(0)))
    return chance_of(margin(world, _counted_finish(world), TUNED))


def chance_of(spare: float) -> float:
    return 1 / (1 + math.exp(-spare / SPREAD))


def _counted_finish(world: World) -> float:
    left = actions_needed(world) + 0.5 * len(world.the(Fires).tiles) + 0.3 * deaths(world)
    today, farmers = world.the(Day), world.all(Farmer)
    hindrance = TUNED.delay(today.card) / (2 * len(FARMERS))
    for slot in model_of(world).slots:
        if slot.action and farmers[slot.farmer].is_living:
            left -= 0.96 - hindrance if slot.day == today.number else 0.96
        if left <= 0:
            return slot.number + left
    return TURNS + left
