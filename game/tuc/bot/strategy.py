"""The AI of Total Universal Conquest. It plans up to the next die, and says why."""

from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Protocol

from game.ai.chances import Features
from game.ai.strategy import Budget, Choice, Plan, Strategy
from game.core.match import Match
from game.core.moves import END, Move
from game.core.pending import Dice
from game.core.text import Text
from game.core.world import World
from game.tuc.bot import reasons
from game.tuc.bot.attack_value import ActionPlan, wave_under_way
from game.tuc.bot.basic_planner import BasicPlanner
from game.tuc.bot.forecast import odds_of
from game.tuc.bot.hard_planner import HardPlanner
from game.tuc.bot.heuristic_evaluator import HeuristicEvaluator
from game.tuc.bot.homes import ranked_homes
from game.tuc.bot.position import Position
from game.tuc.bot.verdict import verdict
from game.tuc.bot.weights import (
    CANDIDATES,
    ENDGAME_ROUNDS,
    HARD,
    HOUSE_HARD,
    LAND_RUSH_ROUNDS,
    LEVEL_WEIGHTS,
    PLAUSIBLE,
    Weights,
)
from game.tuc.bot.win_chance import features, winning_chances
from game.tuc.components import GameSettings, Round, Turn
from game.tuc.facts.chart import IDS, NUMBER
from game.tuc.moves import AGAIN, Home, Place, Relocate, Research, Travel
from game.tuc.systems.battle import Relocating
from game.tuc.systems.homes import PickingHome
from game.tuc.systems.move_lists import MoveList, Route
from game.tuc.systems.turn import Acting, Placing

BUDGET, ENDGAME_BUDGET = Budget(work=1200, samples=24), Budget(work=2400, samples=40)
HOUSE_BUDGET = Budget(work=3000, samples=40, caution=0.5)
"""For an even game. Placing a troop is a move, and there are many more of them."""


class Planner(Protocol):
    """Decides for one seat, in a match that it reads afresh at each question."""

    evaluator: HeuristicEvaluator

    def best_home(self) -> int: ...

    def best_action(self, recruits: int) -> ActionPlan:
        """With so many new troops still to place."""

    def best_travel(self, route: Route) -> Travel | None:
        """The best move from one planet, if any is better than staying."""

    def best_relocation(self, destinations: int) -> int:
        """For a defeated character."""


class TucStrategy(Strategy):
    reviewed_decisions = 80
    review_samples = 16

    def __init__(self, hard: Weights = HARD, house_hard: Weights = HOUSE_HARD) -> None:
        self._hard, self._house_hard = hard, house_hard

    def hard_weights(self, match: Match) -> Weights:
        settings = match.world.the(GameSettings)
        return self._house_hard if settings.envoys or settings.levy else self._hard

    def planner(self, match: Match, seat: int, level: str, rng: Random) -> Planner:
        if level == "hard":
            return HardPlanner(match, seat, self.hard_weights(match), rng)
        return BasicPlanner(match, seat, LEVEL_WEIGHTS[level], rng)

    def plan(self, match: Match, level: str, rng: Random) -> Plan:
        assert match.to_move is not None
        return _plan(match, self.planner(match, match.to_move, level, rng))

    def prospects(self, match: Match) -> Sequence[float]:
        return winning_chances(match.world)

    def features(self, match: Match) -> Features:
        return features(match.world)

    def verdict(self, match: Match) -> Text:
        return verdict(match.wording_context())

    def candidates(self, match: Match, rng: Random) -> Sequence[Plan]:
        """Hard's best way to research each planet and to attack each. Only the start of a turn is worth the time."""
        decision, world = match.decision, match.world
        if isinstance(decision, PickingHome) and world.the(GameSettings).envoys:
            return [_home_move(world, home) for home in ranked_homes(world, rng)[:CANDIDATES]]
        if not isinstance(decision, Placing | Acting) or match.world.the(Turn).attack:
            return super().candidates(match, rng)
        planner = HardPlanner(match, decision.seat, self.hard_weights(match), rng)
        actions = sorted(planner.actions(_recruits(match)), key=lambda action: -action.worth)
        by_aim: dict[Move | int, ActionPlan] = {}
        for action in actions:
            if action.move != END and action.worth >= actions[0].worth - PLAUSIBLE:
                by_aim.setdefault(action.waves[0].front.target if action.waves else action.move, action)
        plans = [_action_moves(match.world, planner, action) for action in list(by_aim.values())[:CANDIDATES]]
        return [*super().candidates(match, rng), *plans] if actions[0].move == END else plans

    def budget(self, match: Match) -> Budget:
        if match.world.the(GameSettings).is_house:
            chances = self.prospects(match)
            lead = (max(chances) - 1 / len(chances)) / (1 - 1 / len(chances))
            return HOUSE_BUDGET._replace(work=round(HOUSE_BUDGET.work * (1 - 0.9 * lead**2)))
        return ENDGAME_BUDGET if _is_endgame(match.world) else BUDGET

    def play_on(self, match: Match, rng: Random) -> Plan:
        """Hard's judgement with normal's narrow search, which is more than twice as quick."""
        assert match.to_move is not None
        if match.world.the(GameSettings).is_house and _is_winning_attack(match):
            return [Choice(AGAIN, "")]
        return _plan(match, BasicPlanner(match, match.to_move, self.hard_weights(match), rng))

    def kind_of_throw(self, match: Match) -> tuple[object, ...]:
        """Each turn has its own luck for the attacker's die, the defender's and the loss die."""
        throw = match.decision
        assert isinstance(throw, Dice)
        return *super().kind_of_throw(match), match.world.the(Turn).seat, type(throw).__name__, len(throw.faces)

    def is_horizon(self, start: Match, now: Match) -> bool:
        """The seat's next turn. A home is judged after the land rush, and the printed endgame at its end."""
        if _is_endgame(start.world):
            return False
        (first, seat), (number, mover) = (
            (each.world.the(Round).number, each.world.the(Turn).seat) for each in (start, now)
        )
        if not first:
            return number > (LAND_RUSH_ROUNDS if start.world.the(GameSettings).envoys else 0)
        return (number, mover) >= (first + 1, seat)


def _is_endgame(world: World) -> bool:
    settings = world.the(GameSettings)
    return not settings.is_house and settings.rounds - world.the(Round).number < ENDGAME_ROUNDS


def _is_winning_attack(match: Match) -> bool:
    """Whether one is under way that is likelier than not to conquer."""
    legal = match.legal()
    wave = wave_under_way(match.world, legal) if isinstance(legal, MoveList) else None
    return wave is not None and odds_of(wave.front.conditions, wave.attackers, wave.front.defenders).conquest > 0.5


def _home_move(world: World, home: int) -> Plan:
    return [Choice(Home(IDS[home]), reasons.why_home(world, home))]


def _recruits(match: Match) -> int:
    return match.decision.left if isinstance(match.decision, Placing) else 0


def _plan(match: Match, planner: Planner) -> Plan:
    decision, world = match.decision, match.world
    if isinstance(decision, PickingHome):
        return _home_move(world, planner.best_home())
    if isinstance(decision, Relocating):
        planet, position = planner.best_relocation(decision.destinations), Position.of(world)
        reason = reasons.why_there(planner.evaluator, position, position.with_character(planner.evaluator.seat, planet))
        return [Choice(Relocate(IDS[planet]), reason)]
    if isinstance(decision, Placing | Acting):
        plan = _action_moves(world, planner, planner.best_action(_recruits(match)))
        return plan or _plan_travel(match, planner)
    return _plan_travel(match, planner)


def _action_moves(world: World, planner: Planner, action: ActionPlan) -> Plan:
    plan = []
    for planet, placed in groupby(action.placing):
        plan += [Choice(Place(IDS[planet]), reasons.why_place(planner.evaluator, world, planet, action))] * len(
            [*placed]
        )
    if action.waves:
        plan.append(Choice(action.move, reasons.why_attack(world, action)))
    elif isinstance(action.move, Research):
        plan.append(Choice(action.move, reasons.why_research(world, NUMBER[action.move.planet])))
    return plan


def _plan_travel(match: Match, planner: Planner) -> list[Choice]:
    """Planet by planet, the largest army first."""
    plan: list[Choice] = []
    settled, seat = set(), match.to_move
    while match.to_move == seat and isinstance(legal := match.legal(), MoveList):
        routes = [route for source, route in legal.of(Travel).items() if source not in settled]
        if not routes:
            return [*plan, Choice(END, reasons.why_end(match.world))]
        route = max(routes, key=lambda route: route.troops + route.character)
        if move := planner.best_travel(route):
            position = Position.of(match.world)
            plan.append(Choice(move, reasons.why_there(planner.evaluator, position, position.after(move))))
            match.play(move)
        else:
            settled.add(route.source)
    return plan
