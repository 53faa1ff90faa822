"""The farmers' day: one plan for easy and normal, and for hard the plan that best survives God's reply."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.world import World
from game.uz.bot.handovers import scripts
from game.uz.bot.itinerary import Itinerary, Spots, Temper, alternatives, search
from game.uz.bot.outlook import Plan, best_reply, god_plans, margin, searched_margin
from game.uz.bot.sketch import Sketch, sketch
from game.uz.bot.weights import Weights
from game.uz.components import DAYS, DEATHS_TO_WIN, GOD, Day, Farmer, Powers, Week
from game.uz.facts.land import Land
from game.uz.systems.disasters import aims, deaths, reach_of
from game.uz.systems.farming import FarmTurn
from game.uz.wording import aim_key

HAVOC = 3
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
    ladder: tuple[int, ...] = (1, 3, 8)
    god_ladder: tuple[int, ...] = (1, 4, 16)


class Workday(NamedTuple):
    choices: list[Choice]
    dusk: Match


def plain_day(match: Match, temper: Temper, rng: Random, people: Sequence[int] = ()) -> Workday:
    drawn = sketch(match.world, people)
    return _workday(match, drawn, search(drawn, temper, rng), people)


def best_day(match: Match, weights: Weights, effort: Effort, rng: Random, people: Sequence[int] = ()) -> Workday:
    """Alpha-beta over one day: the reply that spoiled the last plan is tried first on the next."""
    drawn, ladder = sketch(match.world, people), [Temper(weights, width) for width in effort.ladder]
    most, best, spoiler = -math.inf, None, Plan()
    for itinerary in _candidates(match.world, drawn, weights, effort, rng):
        if margin(match.world, itinerary.finish - 1, weights) <= most:
            continue
        day = _workday(match, drawn, itinerary, people)
        if day.dusk.to_move == GOD:
            replies = sorted(god_plans(day.dusk), key=spoiler.__ne__)
            left, spoiler = best_reply(day.dusk, replies, ladder, rng, most)
        elif day.dusk.winners is None:
            left = margin(day.dusk.world, itinerary.finish, weights)
        else:
            left = searched_margin(day.dusk, ladder, rng)
        if left > most:
            most, best = left, day
        if most >= SAFE:
            break
    assert best
    return best


def _candidates(world: World, drawn: Sketch, weights: Weights, effort: Effort, rng: Random) -> Iterator[Itinerary]:
    yield search(drawn, Temper(weights, effort.week // len(drawn.slots), 0.15), rng)
    later, danger = Temper(weights, effort.later), _danger(world, weights)
    streams = [alternatives(drawn, Temper(weights, effort.today, care), later, danger, rng) for care in effort.cautions]
    yield from chain.from_iterable(islice(stream, effort.days) for stream in streams)


def _danger(world: World, weights: Weights) -> Callable[[Spots], float]:
    """Roughly what God's deadliest card gains on those places. Z23: a crowd is safe, for God may not kill three."""
    land, ready, days_left = world.the(Land), world.get(GOD, Powers).ready, DAYS - world.the(Day).number
    states, allowed = [farmer.state for farmer in world.all(Farmer).values()], DEATHS_TO_WIN - 1 - deaths(world)
    threats = [(reach_of(land, move), weights.delay(card)) for card in ready for move in aims(land, card)]
    threats = [(reach, price) for reach, price in threats if reach.deadly or reach.infected]

    @cache
    def danger(spots: Spots) -> float:
        farmers, worst = list(map(Farmer, spots, states)), 0.0
        for reach, price in threats:
            if 0 < (doomed := sum(map(reach.kills, farmers))) <= allowed + ("blessing" in ready):
                worst = max(worst, min(doomed, allowed) * days_left + HAVOC - price)
        return worst

    return danger


def _workday(match: Match, drawn: Sketch, itinerary: Itinerary, people: Sequence[int]) -> Workday:
    """The whole team's moves for the rest of today, each tried on the real rules."""
    dusk, choices = match.clone(), []
    for day, farmer, aim, moves in scripts(drawn, itinerary.outings):
        is_person = match.world.the(Week).seat_of(farmer) in people
        for index, choice in enumerate(moves):
            turn = dusk.decision
            if isinstance(turn, FarmTurn) and turn.farmer == farmer and dusk.world.the(Day).number == day:
                dusk.apply(choice.move)
                choices.append(choice if index or is_person else replace(choice, notes={aim_key(day, farmer): aim}))
    return Workday(choices, dusk)
