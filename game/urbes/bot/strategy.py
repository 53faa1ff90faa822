"""The AI of Urbes. Normal and hard plan the build order to the end of the game, and play one year of it."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.ai.chances import Features
from game.ai.strategy import Budget, Choice, Plan, Strategy
from game.core.match import Match
from game.core.moves import END, Move
from game.core.text import Text, joined, msg
from game.core.world import World
from game.urbes.bot import reasons
from game.urbes.bot.annealing import Estimate, Goal, improve
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.easy import easy_choice, sampled_site
from game.urbes.bot.final_turn import is_final_turn, plague_precautions
from game.urbes.bot.forecast import RAZE, WAIT, BuildOrder, TownState, years
from game.urbes.bot.prospects import chances, features, finishing_year
from game.urbes.bot.siting import best_site
from game.urbes.bot.verdict import verdict
from game.urbes.bot.weights import HARD, NORMAL, RICH, SEARCHES, Weights
from game.urbes.components import GameSettings, Stock, TownMap, Turn
from game.urbes.facts.buildings import HOUSE, KINDS
from game.urbes.facts.grid import BIT, names, nearest
from game.urbes.moves import Build, Consume, Raze
from game.urbes.systems.construction import BuildDecision, ConsumeDecision
from game.urbes.systems.founding import FirstBuilding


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
        if level == "hard" and is_final_turn(match.world, town):
            return [*plague_precautions(match.world, town), Choice(END, reasons.NO_USE)]
        book, weights = (BOOK, self._effort(match)) if level == "hard" else ([PLAIN_ORDER], NORMAL)
        return _plan_year(match, town, _search(match.world, town, book, weights, rng))

    def _effort(self, match: Match) -> Weights:
        share = min(1, match.world.get(match.world.the(Turn).town, Stock).materials / RICH)
        return self._hard._replace(budget=int(share * self._hard.budget))

    def candidates(self, match: Match, rng: Random) -> Sequence[Plan]:
        """Hard's year, and those of further searches that find an order which is sooner or has more people."""
        world, town = match.world, match.world.the(Turn).town
        if not isinstance(match.decision, BuildDecision) or is_final_turn(world, town):
            return super().candidates(match, rng)
        first, *others = (_search(world, town, BOOK, self._effort(match), rng) for _ in range(SEARCHES))
        better = [other for other in others if (other.years, -other.people) < (first.years, -first.people)]
        return [_plan_year(match.clone(), town, found) for found in (first, *better)]

    def budget(self, match: Match) -> Budget:
        """The forecast already prefers the other candidates, so they need not win by much."""
        return Budget(samples=3, caution=0, least_gain=0)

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
    town_map, kind = match.world.get(decision.town, TownMap), decision.kind
    if level == "easy":
        move = sampled_site(town_map, kind, town_map.fields, rng)
    else:
        move = Build(KINDS[kind], *names(best_site(town_map, kind)))
    return Choice(move, reasons.why_found(town_map, kind, BIT[move.cell]))


def _give_up(match: Match, town: int) -> Choice:
    town_map = match.world.get(town, TownMap)
    cell = nearest(sum(BIT[move.cell] for move in match.legal() if isinstance(move, Consume)), town_map.plots[HOUSE])
    frees_farm = town_map.without(cell).farms & cell
    return Choice(
        Consume(*names(cell)), msg("Its cell will be a farm.") if frees_farm else msg("Any of these will do.")
    )


def _goal(world: World, town: int) -> Goal:
    settings, year = world.the(GameSettings), world.the(Turn).year
    return Goal(settings.target, 1 if is_final_turn(world, town) else settings.year_limit - year + 1)


def _search(world: World, town: int, book: Sequence[BuildOrder], weights: Weights, rng: Random) -> Estimate:
    start = TownState.of(world, town)
    return improve(start, [*(remainder(order, start.town_map) for order in book), ()], _goal(world, town), rng, weights)


def _plan_year(match: Match, town: int, best: Estimate) -> list[Choice]:
    forecast = list(islice(years(TownState.of(match.world, town), best.order), best.years))
    aim, plan = reasons.aim(match.world, forecast), []
    for item, cell in forecast[0].done:
        if item == WAIT:
            break
        move: Move = Raze(*names(cell)) if item >= RAZE else Build(KINDS[item], *names(cell))
        plan.append(Choice(move, joined([reasons.gain(match, move), aim])))
        match.apply(move)
        while isinstance(match.decision, ConsumeDecision):
            plan.append(_give_up(match, town))
            match.apply(plan[-1].move)
    return [*plan, Choice(END, joined([reasons.why_stop(match.world, town, forecast[1:]), aim]))]
