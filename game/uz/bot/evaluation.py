"""Judging a position by its margin: the turns that the farmers have to spare, if God uses every card well."""

import math
from collections.abc import Sequence
from random import Random

from game.core.match import Match
from game.core.moves import Move
from game.core.world import World
from game.uz.bot.beam_search import Beam, earliest, search
from game.uz.bot.planning_model import model_of
from game.uz.bot.weights import Weights
from game.uz.components import FARMERS, GOD, Day, GameSettings, Powers
from game.uz.facts.deals import CLOSERS
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.moves import Bless
from game.uz.queries.progress import TURNS
from game.uz.systems.disasters import disasters_of, foresee
from game.uz.systems.god_turn import GodTurn

CERTAIN = 30.0
"""The margin of a finished game."""
HOPELESS = 8.0
"""Taken off when no open day follows this one."""
WEATHER = ("drought", "flood")
INDOOR_TURNS, OUTDOOR_TURNS = 2, 6
"""The weather cannot hold up the last few turns of work, and does its worst only if so many more come before them."""
SLACK = 2.5
"""The turns that wider searches can be hoped to save on a beam of 1. A beam of n leaves 1/n of that."""

GodPlan = tuple[Move, ...]
"""A whole turn of God's."""
Beams = Sequence[Beam]
"""Ever wider searches. A wider one is made only while its answer could matter."""


def outdoor_share(finish: float, days_done: int) -> float:
    """How much of its worst the weather can still do."""
    return min(1, max(0, finish - days_done * len(FARMERS) - INDOOR_TURNS) / OUTDOOR_TURNS)


def margin(world: World, finish: float, weights: Weights) -> float:
    """On a farmer's turn, given the turn in which they would finish if God did no more."""
    today, powers = world.the(Day).number, world.get(GOD, Powers)
    days_left = DAYS - today
    if finish <= today * len(FARMERS):
        return CERTAIN - 1 - finish / TURNS
    if world.the(GameSettings).balanced:
        plays = list(powers.ready)
    else:
        plays = [
            card for card in powers.held for _ in range((days_left if card in powers.spent else days_left + 1) // 2)
        ]
    shut = sorted({card for card in plays if card in CLOSERS})[:days_left]
    for card in shut:
        plays.remove(card)
    outdoors = outdoor_share(finish, today)
    delays = sorted((weights.delay(card) * (outdoors if card in WEATHER else 1) for card in plays), reverse=True)
    lost = sum(delays[: days_left - len(shut)]) + (outdoors * weights.tornado_threat if "tornado" in shut else 0)
    spare = TURNS - len(FARMERS) * len(shut) - finish - lost + 0.5
    if len(shut) == days_left:
        spare -= HOPELESS
    # A shut farmhouse is surer than a search that found no way.
    if not days_left and "farmhouse" in world.the(Day).closed:
        spare -= HOPELESS
    return spare


def searched_margin(
    match: Match, beams: Beams, rng: Random, floor: float = -math.inf, enough: float = math.inf
) -> float:
    """After the deal, and after God's best reply if it is God's turn. It is exact only between the two bounds."""
    if match.winners is not None:
        return -CERTAIN if GOD in match.winners else CERTAIN
    if match.to_move == GOD:
        return best_reply(match, god_plans(match), beams, rng, floor)[0]
    model, weights, finish = model_of(match.world), beams[0].weights, math.inf
    soonest = earliest(model, weights)
    if (ceiling := margin(match.world, soonest, weights)) <= floor:
        return ceiling
    for beam in beams:
        finish = min(finish, search(model, beam, rng).finish)
        found = margin(match.world, finish, weights)
        if found >= min(ceiling, enough) or margin(match.world, finish - SLACK / beam.width, weights) <= floor:
            break
    return found


def best_reply(
    match: Match, plans: Sequence[GodPlan], beams: Beams, rng: Random, floor: float = -math.inf
) -> tuple[float, GodPlan]:
    """The plan that leaves the least margin, or the first that leaves no more than the floor."""
    least, best = math.inf, plans[0]
    for plan in plans:
        if (left := searched_margin(after(match, plan), beams, rng, floor, least)) < least:
            least, best = left, plan
            if least <= floor:
                break
    return least, best


def god_plans(match: Match) -> list[GodPlan]:
    """Those that do not lose at once, passing first. A blessing is of use only to prevent the third death."""
    world, turn, legal = match.world, match.decision, match.legal()
    assert isinstance(turn, GodTurn)
    strikes = [move for card in world.get(GOD, Powers).ready for move in disasters_of(world.the(Land), card)]
    plans: list[GodPlan] = [(move,) for move in legal if move not in strikes and not isinstance(move, Bless)]
    for move in strikes:
        outcome = foresee(world, move, turn.blessed)
        if not outcome.is_fatal:
            plans.append((move,))
        elif Bless(outcome.killed[-1]) in legal and not foresee(world, move, outcome.killed[-1]).is_fatal:
            plans.append((Bless(outcome.killed[-1]), move))
    return plans


def after(match: Match, plan: GodPlan) -> Match:
    ahead = match.clone()
    for move in plan:
        ahead.play(move)
    return ahead
