"""Simple plans, which the hard AI should beat."""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END
from game.core.world import World
from game.urbes.bot.build_orders import read_order, remainder
from game.urbes.bot.forecast import PIN, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.bot.rivals import goal_against
from game.urbes.bot.strategy import UrbesStrategy
from game.urbes.components import Turn
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import names
from game.urbes.moves import Build
from game.urbes.playtest.blind_replay import BlindReplay
from game.urbes.systems.construction import BuildDecision


class Opening(UrbesStrategy):
    """Builds a fixed order, and then leaves the town to the hard AI."""

    def __init__(self, order: str) -> None:
        super().__init__()
        self._order = read_order(order)

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        turn = match.world.the(Turn)
        if isinstance(match.decision, BuildDecision) and turn.year <= 6:
            town = TownState.of(match.world, turn.town)
            if rest := remainder(self._order, town.town_map):
                builds = [
                    Build(KINDS[item % PIN], *names(item // PIN)) for item in next(Forecast(town).years(rest)).done
                ]
                return [Choice(builds[0] if builds else END, "")]
        return super().plan(match, level, rng)


class Solitaire(UrbesStrategy):
    """The hard AI, playing as if no other town were there."""

    def goal(self, world: World, town: int) -> Goal:
        return goal_against(world, town, rivals=())


class NoFairs(UrbesStrategy):
    def goal(self, world: World, town: int) -> Goal:
        return super().goal(world, town)._replace(hurdles=())


class RibbonHunter(UrbesStrategy):
    def goal(self, world: World, town: int) -> Goal:
        goal = super().goal(world, town)
        return goal._replace(stake=4 * goal.stake)


FAIR_PLANS: dict[str, Strategy] = {"no-fairs": NoFairs(), "ribbon-hunter": RibbonHunter()}
PLANS: dict[str, Strategy] = {
    "blind-replay": BlindReplay(),
    "ignore-rivals": Solitaire(),
    "growth": Opening("hfsshhhchcc"),
    "materials": Opening("hfssfsffs"),
    "great-buildings": Opening("hfssssucccc"),
}
