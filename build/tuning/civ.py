"""Civilization: the tables, the weights of game/civ/bot/weights.py, and six simple plans.

A plan has one idea of what to buy. It moves and fights as the hard AI does, and spends what is left as that would.
"""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice
from game.civ.bot.horizon import earnings, rounds_left
from game.civ.bot.strategy import CivStrategy
from game.civ.bot.weights import LEVELS
from game.civ.components import Empire, Turn
from game.civ.facts.units import MODELS
from game.civ.facts.wonders import SWIFT_CAVALRY, WONDERS, wonders_of_era
from game.civ.moves import RESEARCH, Buy, Found, Launch, Wonder
from game.civ.systems.purchase import Buying
from game.civ.systems.wonders import owner, progress
from game.core.match import Match
from game.core.moves import END, Move
from game.core.world import World
from tuning.arena import Table, hard
from tuning.spsa import Regimen

HARD = LEVELS["hard"]
SHARES = ("landing_chance", "delayed_threat", "recapture", "saving")
FIXED = ("noise", "foresight", "counters")


def strategy_with(**weights: float) -> CivStrategy:
    return CivStrategy({"hard": HARD._replace(**weights)})  # type: ignore[arg-type]


class SimplePlan(CivStrategy):
    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        """Purchases to make if they are legal, the favourite first."""
        raise NotImplementedError

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(buying := match.decision, Buying) and rounds_left(match.world) > 1:
            for move in self.idea(match.world, buying.seat, match.legal()):
                if move in match.legal():
                    return [Choice(move, "")]
        return super().plan(match, level, rng)


class Scholar(SimplePlan):
    """Buys every tech as soon as it can pay for it."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        return RESEARCH, *map(Wonder, WONDERS)


class Hoarder(SimplePlan):
    """From round 3 it only founds, until it has three rounds' income to spend at one blow."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if world.the(Turn).round < 3 or world.get(seat, Empire).gold >= 3 * earnings(world, seat):
            return ()
        return *(move for move in legal if isinstance(move, Found | Wonder)), END


class WonderRacer(SimplePlan):
    """Buys what the nearest free wonder of its era still needs."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        free = [wonder for wonder in wonders_of_era(world.get(seat, Empire).era) if owner(world, wonder.number) is None]
        if not free:
            return ()
        goal = min(free, key=lambda wonder: wonder.needed - progress(world, seat, wonder))
        units = [m for m in legal if isinstance(m, Buy | Launch) and MODELS[m.unit][0] in goal.kinds]
        villages = [move for move in legal if isinstance(move, Found)]
        return Wonder(goal.number), *(units if goal.kinds else villages if goal.size else [RESEARCH])


class Horde(SimplePlan):
    """After two techs it buys Horsemen until it has the Royal Road, which lets them strike two regions away."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if owner(world, SWIFT_CAVALRY) is not None or not world.get(seat, Empire).is_oceanic:
            return ()
        return Wonder(SWIFT_CAVALRY), *(move for move in legal if isinstance(move, Buy) and move.unit == "horseman")


REGIMEN = Regimen(
    tables=[
        Table("two seats, Full history", "civ", 2, {}),
        Table("four seats, Full history", "civ", 4, {}),
        Table("two seats, New world", "civ", 2, {"map": "generated"}),
    ],
    strategy=lambda weights: strategy_with(**weights),
    amounts={name: value for name, value in HARD._asdict().items() if name not in SHARES + FIXED},
    shares={name: getattr(HARD, name) for name in SHARES},
    simple_plans={
        "an all-out rush": hard(
            strategy_with(site_distance=-1, arming=3, arms_saturation=0.1, raiding=2.5, expansion=0.3, crowd_conquest=1)
        ),
        "pure growth": hard(strategy_with(arming=0, founding=1.5, expansion=1, growth=1.5)),
        "pure research": hard(Scholar()),
        "a gold hoard": hard(Hoarder()),
        "a wonder race": hard(WonderRacer()),
        "a horde of Horsemen": hard(Horde()),
    },
)
