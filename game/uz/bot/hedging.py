"""The farmers' day under Z28. A prayer stops one card, so they try to leave God no two good ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import DETOUR, Beam, Spots, WeekPlan, alternatives, earliest, search
from game.uz.bot.farmers import DayPlan, day_plan
from game.uz.bot.outlook import HASTE, Outlook, Stakes, outlook_of
from game.uz.bot.planning_model import PlanningModel, model_of
from game.uz.bot.weights import CLOSURE_DELAYS, SICK_TURNS, Weights
from game.uz.components import FARMERS, GOD, Farmer, Powers
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS, DEATHS_TO_WIN
from game.uz.systems.disasters import deaths, disasters_of, effect_of


class Breadth(NamedTuple):
    """How many ways to spend the day are looked at."""

    week: int = 4
    today: int = 20
    later: int = 2
    """These three are widths of beam."""
    days: int = 4
    """For each of the cautions."""
    cautions: tuple[float, ...] = (0.0, 0.8)


LAST_WIDTH = 16
"""Of the search on a day after which God has no more to say."""


def hedged_days(
    match: Match, weights: Weights, breadth: Breadth, rng: Random, people: Sequence[int] = ()
) -> Iterator[DayPlan]:
    """The best comes first, by a count of what each card would cost tomorrow."""
    model = model_of(match.world, people)
    return (day_plan(match, model, plan, people) for _, plan in rated_plans(match.world, model, weights, breadth, rng))


def rated_plans(
    world: World, model: PlanningModel, weights: Weights, breadth: Breadth, rng: Random
) -> list[tuple[float, WeekPlan]]:
    """Each with the farmers' chance, the best first."""
    outlook, first = outlook_of(world), search(model, Beam(weights, breadth.week, 0.15), rng)
    dusk = outlook.day * len(FARMERS)
    if dusk < first.finish > earliest(model, weights) and (outlook.day == DAYS or earliest(model, weights) <= dusk):
        first = min(first, search(model, Beam(weights, LAST_WIDTH), rng), key=lambda plan: plan.finish)
    if first.finish <= dusk or outlook.day == DAYS:
        return [(outlook.chance(first.finish), first)]

    stakes_at = cache(partial(counted_stakes, world, outlook.tomorrow()))
    turn_worth = max(HASTE, (outlook.chance(first.finish - 1) - outlook.chance(first.finish + 1)) / 2)
    danger = cache(lambda spots: -stakes_at(first.finish)(spots).chance / turn_worth)
    plans = [first]
    for caution in breadth.cautions:
        beams = Beam(weights, breadth.today, caution), Beam(weights, breadth.later)
        plans += islice(alternatives(model, *beams, danger, rng), breadth.days)

    def chance(plan: WeekPlan) -> float:
        if plan.finish <= dusk:
            return outlook.chance(plan.finish)
        return stakes_at(plan.finish)(_at_dusk(model, plan)).chance

    return sorted(((chance(plan), plan) for plan in plans), key=itemgetter(0), reverse=True)


def _at_dusk(model: PlanningModel, plan: WeekPlan) -> Spots:
    ends = {turn.slot.farmer: turn.route[-1] for turn in plan.turns if turn.slot.day == model.slots[0].day}
    return tuple(ends.get(farmer, tile) for farmer, tile in zip(FARMERS, model.start.spots, strict=True))


def counted_stakes(world: World, outlook: Outlook, finish: float) -> Callable[[Spots], Stakes]:
    """Of the outlook's day, for farmers who would finish then and who stand on those tiles. Nothing is searched."""
    land, states = world.the(Land), [farmer.state for farmer in world.all(Farmer).values()]
    allowed, can_bless = DEATHS_TO_WIN - 1 - deaths(world), "blessing" in world.get(GOD, Powers).ready
    living, turns_left = len(FARMERS) - deaths(world), max(len(FARMERS), finish - (outlook.day - 1) * len(FARMERS))
    effects = [(card, effect_of(land, move)) for card in outlook.cards for move in disasters_of(land, card)]
    victims = [
        (
            card,
            {(n, tile) for n, state in enumerate(states) for tile in effect.tiles if effect.kills(Farmer(tile, state))},
            {(n, tile) for n, state in enumerate(states) for tile in effect.infected if state == "well"},
        )
        for card, effect in effects
    ]

    @cache
    def stakes(tolls: frozenset[tuple[str, int, int]]) -> Stakes:
        finishes: dict[str, float] = {}
        for card, killed, sick in sorted(tolls):
            lost = killed * (turns_left / (living - killed) + DETOUR) + sick * SICK_TURNS
            finishes[card] = max(finishes.get(card, 0), outlook.delayed(finish, card, CLOSURE_DELAYS[card] + lost))
        return outlook.stakes(finish, finishes)

    def stakes_for(spots: Spots) -> Stakes:
        placed = set(enumerate(spots))
        tolls = ((card, len(placed & doomed), len(placed & struck)) for card, doomed, struck in victims)
        return stakes(frozenset((c, min(n, allowed), sick) for c, n, sick in tolls if n <= allowed + can_bless))

    return stakes_for
