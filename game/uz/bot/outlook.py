"""Judging a position by its margin: the turns that the farmers have to spare, if God uses every card well."""

import math
from random import Random

from game.core.match import Match
from game.core.moves import Move
from game.core.world import World
from game.uz.bot.itinerary import Temper, search
from game.uz.bot.sketch import sketch
from game.uz.components import DAYS, FARMERS, GOD, Day, Farmer, Fires, Kitchen, Powers, Week
from game.uz.facts.deals import CLOSERS
from game.uz.facts.land import Land
from game.uz.moves import Bless
from game.uz.queries.progress import TURNS, actions_needed
from game.uz.systems.disasters import aims, deaths, foresee
from game.uz.systems.heaven import GodTurn

CERTAIN = 30.0
"""The margin of a finished game."""
HOPELESS = 8.0
"""Taken off when no open day follows this one."""
DELAYS = {"blessing": 0.0, "flood": 1.0, "lightning": 1.0, "drought": 2.5, "disease": 3.0, "tornado": 4.0}
"""The turns that one well-aimed card usually costs."""
SPREAD = 1.2
"""The margin that is worth odds of e to 1."""
BEFORE_THE_DEAL = {True: 0.6, False: 0.1}
"""The farmers' chance, under the balanced rules and as printed."""
_GLANCE = Temper(4)


def margin(world: World, finish: float) -> float:
    """On a farmer's turn, given the turn in which they would finish if God did no more."""
    today, powers = world.the(Day).number, world.get(GOD, Powers)
    days_left = DAYS - today
    if finish <= today * len(FARMERS):
        return CERTAIN - 1 - finish / TURNS
    if world.the(Week).balanced:
        plays = list(powers.ready)
    else:
        plays = [card for card in powers.held for _ in range((days_left + (card not in powers.spent)) // 2)]
    shut = sorted({card for card in plays if card in CLOSERS})[:days_left]
    for card in shut:
        plays.remove(card)
    delays = sorted((DELAYS[card] for card in plays), reverse=True)[: days_left - len(shut)]
    spare = TURNS - len(FARMERS) * len(shut) - finish - sum(delays) + 0.5
    # A shut farmhouse is surer than a search that found no way.
    is_sealed = not days_left and "farmhouse" in world.the(Day).closed
    return spare - HOPELESS * (len(shut) == days_left) - HOPELESS * is_sealed


def searched_margin(match: Match, temper: Temper, rng: Random) -> float:
    """After the deal. If it is God's turn, after God's best reply."""
    if match.winners is not None:
        return -CERTAIN if GOD in match.winners else CERTAIN
    if match.to_move == GOD:
        return min(searched_margin(after(match, plan), temper, rng) for plan in god_plans(match))
    return margin(match.world, search(sketch(match.world), temper, rng).finish)


def god_plans(match: Match) -> list[tuple[Move, ...]]:
    """God's whole turns that do not lose at once. A blessing is of use only to prevent the third death."""
    world, turn, legal = match.world, match.decision, match.legal()
    assert isinstance(turn, GodTurn)
    strikes = [move for card in world.get(GOD, Powers).ready for move in aims(world.the(Land), card)]
    plans: list[tuple[Move, ...]] = [(move,) for move in legal if move not in strikes and not isinstance(move, Bless)]
    for move in strikes:
        blow = foresee(world, move, turn.blessed)
        if not blow.is_fatal:
            plans.append((move,))
        elif Bless(blow.killed[-1]) in legal and not foresee(world, move, blow.killed[-1]).is_fatal:
            plans.append((Bless(blow.killed[-1]), move))
    return plans


def after(match: Match, moves: tuple[Move, ...]) -> Match:
    ahead = match.clone()
    for move in moves:
        ahead.play(move)
    return ahead


def farmers_chance(match: Match) -> float:
    """It searches only near the end. Earlier it counts actions, which is steadier from one move to the next."""
    world = match.world
    if match.winners is not None:
        return float(GOD not in match.winners)
    if not world.the(Kitchen).recipes:
        return BEFORE_THE_DEAL[world.the(Week).balanced]
    if match.to_move == GOD:
        return min(farmers_chance(after(match, plan)) for plan in god_plans(match))
    is_near = actions_needed(world) <= len(FARMERS)
    spare = searched_margin(match, _GLANCE, Random(0)) if is_near else margin(world, _counted_finish(world))
    return chance_of(spare)


def chance_of(spare: float) -> float:
    return 1 / (1 + math.exp(-spare / SPREAD))


def _counted_finish(world: World) -> float:
    left = actions_needed(world) + 0.5 * len(world.the(Fires).tiles) + 0.3 * deaths(world)
    today, farmers = world.the(Day), world.all(Farmer)
    hindrance = DELAYS.get(today.card, 0) / (2 * len(FARMERS))
    for slot in sketch(world).slots:
        if slot.action and farmers[slot.farmer].is_living:
            left -= 0.96 - hindrance * (slot.day == today.number)
        if left <= 0:
            return slot.number + left
    return TURNS + left
