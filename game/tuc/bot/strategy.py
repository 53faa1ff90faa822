"""The AI of Total Universal Conquest. It plans up to the next die, and says why."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END
from game.core.world import World
from game.tuc.bot import reasons
from game.tuc.bot.attack_value import ActionPlan
from game.tuc.bot.basic_planner import BasicPlanner
from game.tuc.bot.empire_features import Clock
from game.tuc.bot.hard_planner import HardPlanner
from game.tuc.bot.network import NetworkEvaluator, Networks, shipped_networks
from game.tuc.bot.position import Position
from game.tuc.bot.weights import HARD_WEIGHTS, LEVEL_WEIGHTS, HardWeights
from game.tuc.components import GameSettings, Round, Turn
from game.tuc.facts.chart import IDS, NUMBER
from game.tuc.moves import Home, Place, Relocate, Research, Travel
from game.tuc.systems.battle import Relocating
from game.tuc.systems.homes import PickingHome
from game.tuc.systems.move_lists import MoveList, Route
from game.tuc.systems.rounds import PacketDie
from game.tuc.systems.turn import Acting, Moving, Placing


class Planner(Protocol):
    """Decides for one seat, in a match that it reads afresh at each question."""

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

    def __init__(self, weights: HardWeights = HARD_WEIGHTS, networks: Networks | None = None) -> None:
        self.weights, self._networks = weights, networks

    @property
    def networks(self) -> Networks:
        return self._networks or shipped_networks()

    def planner(self, match: Match, seat: int, level: str, rng: Random) -> Planner:
        if level == "hard":
            return HardPlanner(match, seat, self.networks, self.weights, rng)
        return BasicPlanner(match, seat, LEVEL_WEIGHTS[level], rng)

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        decision, seat, world = match.decision, match.to_move, match.world
        assert seat is not None
        planner, plan = self.planner(match, seat, level, rng), []
        if isinstance(decision, PickingHome):
            home = planner.best_home()
            return [Choice(Home(IDS[home]), reasons.why_home(home))]
        if isinstance(decision, Relocating):
            return [Choice(Relocate(IDS[planner.best_relocation(decision.destinations)]), reasons.WHY_RELOCATE)]
        if isinstance(decision, Placing | Acting):
            action = planner.best_action(decision.left if isinstance(decision, Placing) else 0)
            plan = [Choice(Place(IDS[planet]), reasons.why_place(world, planet, action)) for planet in action.placing]
            if action.waves:
                plan.append(Choice(action.move, reasons.why_attack(world, action)))
            elif isinstance(action.move, Research):
                plan.append(Choice(action.move, reasons.why_research(world, NUMBER[action.move.planet])))
        return plan or _plan_travel(match, planner)

    def play_on(self, match: Match, rng: Random) -> Sequence[Choice]:
        return self.plan(match, "hard", rng)

    def prospects(self, match: Match) -> Sequence[float]:
        world, settings = match.world, match.world.the(GameSettings)
        if match.winners is not None:
            return [1 / len(match.winners) if seat in match.winners else 0 for seat in range(settings.seats)]
        if not world.the(Round).number:
            return [1 / settings.seats] * settings.seats
        return NetworkEvaluator(self.networks, settings, clock_of(world)).chances(Position.of(world))


def clock_of(world: World) -> Clock:
    """A turn counts as over once only moving is left of it."""
    now, seat, decision = world.the(Round), world.the(Turn).seat, world.pending[0]
    if isinstance(decision, PacketDie):
        return Clock(now.number, 0)
    if isinstance(decision, Moving):
        return Clock(now.number, seat + 1, now.named)
    return Clock(now.number, seat, now.named, decision.left if isinstance(decision, Placing) else 0)


def _plan_travel(match: Match, planner: Planner) -> list[Choice]:
    """Planet by planet, the largest army first."""
    plan: list[Choice] = []
    settled, seat = set(), match.to_move
    while match.to_move == seat and isinstance(legal := match.legal(), MoveList):
        routes = [route for source, route in legal.of(Travel).items() if source not in settled]
        if not routes:
            return [*plan, Choice(END, reasons.WHY_END)]
        route = max(routes, key=lambda route: route.troops + route.character)
        if move := planner.best_travel(route):
            plan.append(Choice(move, reasons.why_travel(match.world, NUMBER[move.target])))
            match.play(move)
        else:
            settled.add(route.source)
    return plan
