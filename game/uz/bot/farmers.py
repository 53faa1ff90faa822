"""The farmers' day: one plan for easy and normal, and for hard the plan that best survives God's reply."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import Beam, Spots, WeekPlan, alternatives, search
from game.uz.bot.evaluation import GodPlan, best_reply, god_plans, margin, searched_margin
from game.uz.bot.planning_model import PlanningModel, model_of
from game.uz.bot.trades import turn_moves
from game.uz.bot.weights import Weights
from game.uz.components import GOD, Day, Farmer, GameSettings, Powers
from game.uz.facts.aims import aim_key
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS, DEATHS_TO_WIN
from game.uz.systems.disasters import deaths, disasters_of, effect_of
from game.uz.systems.farm_turn import FarmTurn

DEATH_EXTRA_TURNS = 3
"""The turns that closed tiles and dropped goods add to the cost of a death."""
SAFE = 4.0
"""A margin that needs no improving."""


class Effort(NamedTuple):
    """How far the hard AI looks, in widths of beam."""

    week: int = 240
    """Of the first search, which shares it out among the turns that are left."""
    today: int = 20
    later: int = 2
    """These two find other ways to spend today."""
    days: int = 8
    """How many ways to spend today are tried, for each of the cautions."""
    cautions: tuple[float, ...] = (0.0, 0.8)
    widths: tuple[int, ...] = (1, 3, 8)
    god_widths: tuple[int, ...] = (1, 4, 16)


class DayPlan(NamedTuple):
    choices: list[Choice]
    end_of_day: Match


class TestedDay(NamedTuple):
    choices: list[Choice]
    margin: float
    """After God's best reply."""


def plain_day(match: Match, beam: Beam, rng: Random, people: Sequence[int] = ()) -> DayPlan:
    model = model_of(match.world, people)
    return day_plan(match, model, search(model, beam, rng), people)


def best_day(match: Match, weights: Weights, effort: Effort, rng: Random, people: Sequence[int] = ()) -> TestedDay:
    """Alpha-beta over one day: the reply that spoiled the last plan is tried first on the next."""
    model, beams = model_of(match.world, people), [Beam(weights, width) for width in effort.widths]
    most, best, spoiler = -math.inf, None, GodPlan()
    for week_plan in _candidates(match.world, model, weights, effort, rng):
        if margin(match.world, week_plan.finish - 1, weights) <= most:
            continue
        day = day_plan(match, model, week_plan, people)
        if day.end_of_day.to_move == GOD:
            replies = sorted(god_plans(day.end_of_day), key=spoiler.__ne__)
            left, spoiler = best_reply(day.end_of_day, replies, beams, rng, most)
        elif day.end_of_day.winners is None:
            left = margin(day.end_of_day.world, week_plan.finish, weights)
        else:
            left = searched_margin(day.end_of_day, beams, rng)
        if left > most:
            most, best = left, day
        if most >= SAFE:
            break
    assert best
    return TestedDay(best.choices, most)


def _candidates(
    world: World, model: PlanningModel, weights: Weights, effort: Effort, rng: Random
) -> Iterator[WeekPlan]:
    yield search(model, Beam(weights, effort.week // len(model.slots), 0.15), rng)
    later, danger = Beam(weights, effort.later), _danger(world, weights)
    streams = [alternatives(model, Beam(weights, effort.today, care), later, danger, rng) for care in effort.cautions]
    yield from chain.from_iterable(islice(stream, effort.days) for stream in streams)


def _danger(world: World, weights: Weights) -> Callable[[Spots], float]:
    """Roughly what God's deadliest card gains on those places. Z23: a crowd is safe, for God may not kill three."""
    land, ready, days_left = world.the(Land), world.get(GOD, Powers).ready, DAYS - world.the(Day).number
    states, allowed = [farmer.state for farmer in world.all(Farmer).values()], DEATHS_TO_WIN - 1 - deaths(world)
    threats = [(effect_of(land, move), weights.delay(card)) for card in ready for move in disasters_of(land, card)]
    threats = [(effect, price) for effect, price in threats if effect.deadly or effect.infected]

    @cache
    def danger(spots: Spots) -> float:
        farmers, worst = list(map(Farmer, spots, states)), 0.0
        for effect, price in threats:
            if 0 < (doomed := sum(map(effect.kills, farmers))) <= (allowed + 1 if "blessing" in ready else allowed):
                worst = max(worst, min(doomed, allowed) * days_left + DEATH_EXTRA_TURNS - price)
        return worst

    return danger


def day_plan(match: Match, model: PlanningModel, week_plan: WeekPlan, people: Sequence[int]) -> DayPlan:
    """The whole team's moves for the rest of today, each tried on the real rules."""
    end_of_day, choices = match.clone(), []
    for day, farmer, aim, moves in turn_moves(model, week_plan.turns):
        is_person = match.world.the(GameSettings).seat_of(farmer) in people
        for index, choice in enumerate(moves):
            turn = end_of_day.decision
            if isinstance(turn, FarmTurn) and turn.farmer == farmer and end_of_day.world.the(Day).number == day:
                end_of_day.apply(choice.move)
                is_noted = index == 0 and not is_person
                choices.append(replace(choice, notes={aim_key(day, farmer): to_builtins(aim)}) if is_noted else choice)
    return DayPlan(choices, end_of_day)
