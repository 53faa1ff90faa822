"""The farmers' chance of winning, for the review's graph."""

import math
from random import Random
from statistics import fmean

from game.ai.chances import Features, fitted_chances
from game.core.events import CHANCE
from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import Beam, earliest, search
from game.uz.bot.duel import Foresight, left_alone, searched_duel
from game.uz.bot.evaluation import after, god_plans, margin
from game.uz.bot.hedging import counted_stakes
from game.uz.bot.layout import choose_place
from game.uz.bot.outlook import outlook_of
from game.uz.bot.planning_model import model_of
from game.uz.bot.weights import TUNED
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, GameSettings, Kitchen
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.queries.chances import quickest_dishes
from game.uz.queries.progress import TURNS, actions_needed
from game.uz.systems.disasters import deaths
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.laying import Laying

QUICK_BEAMS = (Beam(TUNED, 1), Beam(TUNED, 3))
OPEN_FEATURES, PRAYER_FEATURES = 6, 4
"""Games with and without Z28 are fitted together, each with weights of its own."""


def farmers_chance(match: Match, rng: Random | None = None) -> float:
    """God is taken to find the best card for today. With `rng`, the rest of the week is searched and not counted."""
    world = match.world
    if match.winners is not None:
        return float(GOD not in match.winners)
    if isinstance(match.decision, Laying):
        place = choose_place(world.the(Land), "hard", Random(0), for_god=match.to_move == GOD)
        return farmers_chance(after(match, (place.move,)))
    if match.to_move == CHANCE:
        return fmean(map(farmers_chance, _deals(match).values()))
    if quickest_dishes(world) is None:
        return 0.0
    if match.to_move == GOD and not world.the(GameSettings).prayer:
        return min(farmers_chance(after(match, plan), rng) for plan in god_plans(match))
    return fitted_chances("uz", features(match, rng), 2)[1]


def _deals(match: Match) -> dict[tuple[str, ...], Match]:
    """Every way in which the deal can end, by its recipes. They are equally likely."""
    if match.to_move != CHANCE:
        return {match.world.the(Kitchen).recipes: match}
    return {recipes: dealt for move in match.legal() for recipes, dealt in _deals(after(match, (move,))).items()}


def shown_chance(match: Match, outlook_chance: float) -> float:
    """Under Z28. The outlook's chance is that among good players, and this one is fitted to players of all kinds."""
    if match.winners is not None:
        return float(GOD not in match.winners)
    if quickest_dishes(match.world) is None:
        return 0.0
    return fitted_chances("uz", _prayer_features(match.world, outlook_chance), 2)[1]


def features(match: Match, rng: Random | None = None) -> Features:
    """The first farmer's seat stands for the team. Only a game that is still open has any."""
    world = match.world
    if not world.the(Day).number or match.winners is not None or quickest_dishes(world) is None:
        return {}
    if world.the(GameSettings).prayer:
        return _prayer_features(world, _outlook_chance(match))
    if not isinstance(match.decision, FarmTurn):
        return {}
    finish = _finish(world, rng)
    spare, week_gone = margin(world, finish, TUNED), world.the(Day).number / DAYS
    near, far = math.tanh(spare / 3), math.tanh(spare / 12)
    unhindered = math.tanh((TURNS + 0.5 - finish) / 4)  # a careless God may never use the cards well
    row = [1, 0 if world.the(GameSettings).balanced else 1, week_gone, near * week_gone, far, unhindered]
    return _by_seat([*row, *[0] * PRAYER_FEATURES])


def _prayer_features(world: World, chance: float) -> Features:
    chance, week_gone = min(1.04, max(-0.04, chance)), world.the(Day).number / DAYS
    lead = math.log((chance + 0.05) / (1.05 - chance))
    return _by_seat([*[0] * OPEN_FEATURES, 1, week_gone, lead, lead * week_gone])


def _by_seat(row: list[float]) -> Features:
    return {GOD: [0] * len(row), 1: row}


def _outlook_chance(match: Match) -> float:
    """It never looks at the face-down card, so the chance moves only when that is turned."""
    world, outlook = match.world, outlook_of(match.world)
    if isinstance(match.decision, FarmTurn):
        return outlook.chance(_finish(world, None))
    if actions_needed(world) <= len(FARMERS):
        return searched_duel(match, Foresight(QUICK_BEAMS), Random(0)).stakes.chance
    spots = tuple(farmer.at for farmer in world.all(Farmer).values())
    return counted_stakes(world, outlook, _finish(left_alone(match).world, None))(spots).chance


def _finish(world: World, rng: Random | None) -> float:
    """Counting is steadier from one move to the next, but near the end it matters who stands where."""
    if not rng and actions_needed(world) > len(FARMERS):
        return _counted_finish(world)
    model, finish = model_of(world), math.inf
    for beam in QUICK_BEAMS:
        if finish > earliest(model, TUNED):
            finish = min(finish, search(model, beam, rng or Random(0)).finish)
    return finish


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
