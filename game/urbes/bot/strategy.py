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
from game.urbes.bot.annealing import Estimate, improve
from game.urbes.bot.book import PLAIN_ORDER, book
from game.urbes.bot.build_orders import remainder
from game.urbes.bot.easy import easy_choice, sampled_site
from game.urbes.bot.final_turn import is_final_turn, plague_precautions
from game.urbes.bot.forecast import PIN, RAZE, WAIT, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.bot.prospects import chances, features, finishing_year
from game.urbes.bot.rivals import goal_against, rivals_of
from game.urbes.bot.siting import best_site
from game.urbes.bot.verdict import verdict
from game.urbes.bot.weights import HARD, NORMAL, RICH, SEARCHES, Weights
from game.urbes.components import TownMap, Turn
from game.urbes.facts.buildings import HOUSE, KINDS
from game.urbes.facts.grid import BIT, around, names, nearest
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
        goal = self.goal(match.world, town)
        return _plan_year(match, town, self._search(match.world, goal, level, rng), goal)

    def goal(self, world: World, town: int) -> Goal:
        return goal_against(world, town, rivals_of(world, town))

    def _search(self, world: World, goal: Goal, level: str, rng: Random) -> Estimate:
        town = world.the(Turn).town
        start = TownState.of(world, town)
        if is_final_turn(world, town):
            goal = goal._replace(years_left=1)
        hard = self._hard._replace(budget=int(min(1, start.stock.materials / RICH) * self._hard.budget))
        orders, weights = (book(start.town_map.chart.charters), hard) if level == "hard" else ([PLAIN_ORDER], NORMAL)
        rests = [remainder(order, start.town_map) for order in orders]
        return improve(Forecast(start), [*rests, ()], goal, rng, weights)

    def candidates(self, match: Match, rng: Random) -> Sequence[Plan]:
        """Hard's year, and those of further searches that find an order which is sooner or is worth more."""
        world, town = match.world, match.world.the(Turn).town
        if not isinstance(match.decision, BuildDecision) or is_final_turn(world, town):
            return super().candidates(match, rng)
        goal = self.goal(world, town)
        first, *others = (self._search(world, goal, "hard", rng) for _ in range(SEARCHES))
        better = [other for other in others if other.rank < first.rank]
        return [_plan_year(match.clone(), town, found, goal) for found in (first, *better)]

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
    cell = nearest(
        sum(BIT[move.cell] for move in match.legal() if isinstance(move, Consume)), around(town_map.plots[HOUSE])
    )
    frees_farm = town_map.without(cell).farms & cell
    return Choice(
        Consume(*names(cell)), msg("Its cell will be a farm.") if frees_farm else msg("Any of these will do.")
    )


def _plan_year(match: Match, town: int, best: Estimate, goal: Goal) -> list[Choice]:
    forecast = list(islice(Forecast(TownState.of(match.world, town)).years(best.order), best.years))
    aim, plan = reasons.aim(match.world, forecast, goal), []
    for pinned in forecast[0].done:
        cell, item = divmod(pinned, PIN)
        if item == WAIT:
            break
        move: Move = Raze(*names(cell)) if item >= RAZE else Build(KINDS[item], *names(cell))
        plan.append(
            Choice(move, joined([reasons.gain(match, move), reasons.fair_aim(match, move, forecast, goal) or aim]))
        )
        match.apply(move)
        while isinstance(match.decision, ConsumeDecision):
            plan.append(_give_up(match, town))
            match.apply(plan[-1].move)
    return [*plan, Choice(END, joined([reasons.why_stop(match.world, town, forecast[1:]), aim]))]
