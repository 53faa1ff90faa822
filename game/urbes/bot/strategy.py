"""The AI of Urbes. Normal and hard plan the build order to the end of the game, and play one year of it."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.ai.chances import Features
from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END, Move
from game.core.text import Text, joined, listed, msg
from game.urbes.bot.annealing import Estimate, Goal, improve
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.easy import easy_choice, sampled_site
from game.urbes.bot.final_turn import is_final_turn, plague_precautions
from game.urbes.bot.forecast import RAZE, WAIT, BuildOrder, TownState, years
from game.urbes.bot.prospects import chances, features, finishing_year
from game.urbes.bot.siting import best_site
from game.urbes.bot.verdict import verdict
from game.urbes.bot.weights import HARD, NORMAL, RICH, Weights
from game.urbes.components import Settings, Stock, TownMap, Turn
from game.urbes.facts import nouns
from game.urbes.facts.buildings import HOUSE, KINDS
from game.urbes.facts.grid import BIT, names, nearest
from game.urbes.moves import Build, Consume, Raze
from game.urbes.queries.preview import preview
from game.urbes.systems.construction import ConsumeDecision
from game.urbes.systems.founding import FirstBuilding

_NO_USE = msg("More building would not help.")
_SAVING_FOR = (
    msg("Save up for the next house."),
    msg("Save up for the next factory."),
    msg("Save up for the next school."),
    msg("Save up for the next church."),
    msg("Save up for the next office."),
    msg("Save up for the next university."),
    msg("Save up for the next basilica."),
)
"""By kind."""


class UrbesStrategy(Strategy):
    reviewed_decisions = 12
    review_samples = 3

    def __init__(self, hard: Weights = HARD) -> None:
        self._hard = hard

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        decision, town = match.decision, match.world.the(Turn).town
        if isinstance(decision, FirstBuilding):
            return [_found(match, decision, level, rng)]
        if isinstance(decision, ConsumeDecision):
            return [_give_up(match, town)]
        if level == "easy":
            return [easy_choice(match.world, town, rng)]
        if level == "normal":
            return _plan_year(match, town, [PLAIN_ORDER], NORMAL, rng)
        if is_final_turn(match.world, town):
            return [*plague_precautions(match.world, town), Choice(END, _NO_USE)]
        share = min(1, match.world.get(town, Stock).materials / RICH)
        return _plan_year(match, town, BOOK, self._hard._replace(budget=int(share * self._hard.budget)), rng)

    def prospects(self, match: Match) -> Sequence[float]:
        return chances(match)

    def features(self, match: Match) -> Features:
        return features(match.world, [finishing_year(match.world, town) for town in range(match.config.seats)])

    def verdict(self, match: Match) -> Text:
        return verdict(match.wording_context())

    def is_horizon(self, start: Match, now: Match) -> bool:
        return True

    def judge(self, match: Match, seat: int, rng: Random) -> float:
        return chances(match, seat, rng)[seat]


def _found(match: Match, decision: FirstBuilding, level: str, rng: Random) -> Choice:
    town_map, is_house = match.world.get(decision.town, TownMap), decision.kind == HOUSE
    reason = msg("Every field around a house grows food.") if is_house else msg("Out here it takes no farm away.")
    if level == "easy":
        return Choice(sampled_site(town_map, decision.kind, town_map.fields, rng), reason)
    cell = best_site(town_map, decision.kind)
    return Choice(Build(KINDS[decision.kind], *names(cell)), reason)


def _give_up(match: Match, town: int) -> Choice:
    town_map = match.world.get(town, TownMap)
    cell = nearest(sum(BIT[move.cell] for move in match.legal() if isinstance(move, Consume)), town_map.plots[HOUSE])
    frees_farm = town_map.without(cell).farms & cell
    return Choice(
        Consume(*names(cell)), msg("Its cell will be a farm.") if frees_farm else msg("Any of these will do.")
    )


def _plan_year(match: Match, town: int, book: Sequence[BuildOrder], weights: Weights, rng: Random) -> list[Choice]:
    world = match.world
    start, settings, year = TownState.of(world, town), world.the(Settings), world.the(Turn).year
    goal = Goal(settings.target, 1 if is_final_turn(world, town) else settings.year_limit - year + 1)
    orders = [remainder(order, start.town_map) for order in book]
    best = improve(start, [*orders, ()], goal, rng, weights)
    aim = _aim(best, goal, year)
    plan = []
    for item, cell in next(years(start, best.order)).done:
        if item == WAIT:
            break
        move: Move = Raze(*names(cell)) if item >= RAZE else Build(KINDS[item], *names(cell))
        plan.append(Choice(move, joined([_gain(match, move), aim])))
        match.apply(move)
        while isinstance(match.decision, ConsumeDecision):
            plan.append(_give_up(match, town))
            match.apply(plan[-1].move)
    saving = next((item for later in islice(years(start, best.order), 1, 4) for item, _ in later.done), RAZE)
    return [*plan, Choice(END, joined([_SAVING_FOR[saving] if saving < RAZE else _NO_USE, aim]))]


def _aim(best: Estimate, goal: Goal, year: int) -> Text:
    if best.people < goal.target:
        return ""
    return msg("The plan has {people} in year {year}.", people=nouns.people(best.people), year=year + best.years - 1)


def _gain(match: Match, move: Move) -> Text:
    seen = preview(match, move)
    before, after = seen.before, seen.after
    gains = [
        (nouns.materials, after.materials - before.materials),
        (nouns.food, after.food - before.food),
        (nouns.births, after.births - before.births),
    ]
    if yearly := [noun(more) for noun, more in gains if more > 0]:
        return msg("It adds {gains} a year.", gains=listed(yearly))
    if after.room > before.room:
        return msg("It makes room for {room} more.", room=after.room - before.room)
    return msg("It clears land that is needed.") if isinstance(move, Raze) else msg("It prepares the next building.")
