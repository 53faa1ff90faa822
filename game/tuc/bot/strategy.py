"""The AI of Total Universal Conquest. It plans up to the next die, and says why."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END
from game.core.world import World
from game.tuc.bot import reasons
from game.tuc.bot.assault import Deed
from game.tuc.bot.captain import Captain
from game.tuc.bot.marshal import Doctrine, Marshal
from game.tuc.bot.network import Networks, Oracle, shipped_networks
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.survey import Clock
from game.tuc.bot.temper import TEMPERS
from game.tuc.components import Round, Turn, War
from game.tuc.facts.chart import IDS, NUMBER
from game.tuc.moves import Home, Place, Relocate, Research, Travel
from game.tuc.systems.battle import Relocating
from game.tuc.systems.homes import PickingHome
from game.tuc.systems.listing import Orders, Route
from game.tuc.systems.rounds import PacketDie
from game.tuc.systems.turn import Acting, Moving, Placing

DOCTRINE = Doctrine()


class Commander(Protocol):
    """Decides for one seat, in a match that it reads afresh at each question."""

    def best_home(self) -> int: ...

    def best_deed(self, recruits: int) -> Deed:
        """With so many new troops still to place."""

    def best_travel(self, way: Route) -> Travel | None:
        """The best move from one planet, if any is better than staying."""

    def best_haven(self, havens: int) -> int:
        """For a defeated character."""


class Admiral(Strategy):
    judging_level = "hard"
    reviewed_decisions = 80
    review_samples = 16

    def __init__(self, doctrine: Doctrine = DOCTRINE, networks: Networks | None = None) -> None:
        self.doctrine, self._networks = doctrine, networks

    @property
    def networks(self) -> Networks:
        return self._networks or shipped_networks()

    def commander(self, match: Match, seat: int, level: str, rng: Random) -> Commander:
        if level == "hard":
            return Marshal(match, seat, self.networks, self.doctrine, rng)
        return Captain(match, seat, TEMPERS[level], rng)

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        decision, seat, world = match.decision, match.to_move, match.world
        assert seat is not None
        commander, plan = self.commander(match, seat, level, rng), []
        if isinstance(decision, PickingHome):
            home = commander.best_home()
            return [Choice(Home(IDS[home]), reasons.why_home(home))]
        if isinstance(decision, Relocating):
            return [Choice(Relocate(IDS[commander.best_haven(decision.havens)]), reasons.WHY_RELOCATE)]
        if isinstance(decision, Placing | Acting):
            deed = commander.best_deed(decision.left if isinstance(decision, Placing) else 0)
            plan = [Choice(Place(IDS[planet]), reasons.why_place(world, planet, deed)) for planet in deed.placing]
            if deed.waves:
                plan.append(Choice(deed.move, reasons.why_attack(world, deed)))
            elif isinstance(deed.move, Research):
                plan.append(Choice(deed.move, reasons.why_research(world, NUMBER[deed.move.planet])))
        return plan or _plan_travel(match, commander)

    def prospects(self, match: Match) -> Sequence[float]:
        world, war = match.world, match.world.the(War)
        if match.winners is not None:
            return [(seat in match.winners) / len(match.winners) for seat in range(war.seats)]
        if not world.the(Round).number:
            return [1 / war.seats] * war.seats
        return Oracle(self.networks, war, clock_of(world)).chances(Sketch.of(world))


def clock_of(world: World) -> Clock:
    """A turn counts as over once only moving is left of it."""
    now, seat, decision = world.the(Round), world.the(Turn).seat, world.pending[0]
    if isinstance(decision, PacketDie):
        return Clock(now.number, 0)
    if isinstance(decision, Moving):
        return Clock(now.number, seat + 1, now.named)
    return Clock(now.number, seat, now.named, decision.left if isinstance(decision, Placing) else 0)


def _plan_travel(match: Match, commander: Commander) -> list[Choice]:
    """Planet by planet, the largest army first."""
    plan: list[Choice] = []
    settled, seat = set(), match.to_move
    while match.to_move == seat and isinstance(orders := match.legal(), Orders):
        ways = [way for source, way in orders.of(Travel).items() if source not in settled]
        if not ways:
            return [*plan, Choice(END, reasons.WHY_END)]
        way = max(ways, key=lambda way: way.troops + way.character)
        if move := commander.best_travel(way):
            plan.append(Choice(move, reasons.why_travel(match.world, NUMBER[move.target])))
            match.play(move)
        else:
            settled.add(way.source)
    return plan
