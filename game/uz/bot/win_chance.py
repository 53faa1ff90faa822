"""The farmers' chance of winning, for the review's graph."""

import math
from itertools import combinations
from random import Random
from statistics import fmean

from game.ai.chances import Features, fitted_chances
from game.core.events import CHANCE
from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import Beam, search
from game.uz.bot.evaluation import after, god_plans, margin
from game.uz.bot.layout import choose_place
from game.uz.bot.planning_model import model_of
from game.uz.bot.weights import TUNED
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, GameSettings, Powers
from game.uz.facts.deals import HAND_SIZE
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.queries.chances import quickest_dishes
from game.uz.queries.progress import TURNS, actions_needed
from game.uz.systems.disasters import deaths
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.laying import Laying

QUICK_BEAMS = (Beam(TUNED, 1), Beam(TUNED, 3))


def farmers_chance(match: Match, rng: Random | None = None) -> float:
    """God is taken to find the best card for today. With `rng`, the rest of the week is searched and not counted."""
    world = match.world
    if match.winners is not None:
        return float(GOD not in match.winners)
    if isinstance(match.decision, Laying):
        place = choose_place(world.the(Land), "hard", Random(0), for_god=match.to_move == GOD)
        return farmers_chance(after(match, (place.move,)))
    if match.to_move == CHANCE:
        hands = combinations(match.legal(), HAND_SIZE - len(world.get(GOD, Powers).held))
        return fmean(farmers_chance(after(match, hand)) for hand in hands)
    if quickest_dishes(world) is None:
        return 0.0
    if match.to_move == GOD:
        return min(farmers_chance(after(match, plan), rng) for plan in god_plans(match))
    return fitted_chances("uz", features(match, rng), 2)[1]


def features(match: Match, rng: Random | None = None) -> Features:
    """The first farmer's seat stands for the team. Only a farmer's turn in a game that is still open has any."""
    world = match.world
    if not isinstance(match.decision, FarmTurn) or quickest_dishes(world) is None:
        return {}
    # Counting is steadier from one move to the next, but near the end it matters who stands where.
    if rng or actions_needed(world) <= len(FARMERS):
        finish = min(search(model_of(world), beam, rng or Random(0)).finish for beam in QUICK_BEAMS)
    else:
        finish = _counted_finish(world)
    spare, week_gone = margin(world, finish, TUNED), world.the(Day).number / DAYS
    near, far = math.tanh(spare / 3), math.tanh(spare / 12)
    unhindered = math.tanh((TURNS + 0.5 - finish) / 4)  # a careless God may never use the cards well
    row = [1, 0 if world.the(GameSettings).balanced else 1, week_gone, near * week_gone, far, unhindered]
    return {GOD: [0] * len(row), 1: row}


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
