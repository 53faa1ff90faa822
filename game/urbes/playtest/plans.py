"""Simple plans, which the hard AI should beat."""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import END
from game.urbes.bot.build_orders import read_order, remainder
from game.urbes.bot.forecast import TownState, years
from game.urbes.bot.strategy import UrbesStrategy
from game.urbes.components import Turn
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import names
from game.urbes.moves import Build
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
                builds = [Build(KINDS[item], *names(cell)) for item, cell in next(years(town, rest)).done]
                return [Choice(builds[0] if builds else END, "")]
        return super().plan(match, level, rng)


PLANS = {
    "growth": Opening("hfsshhhchcc"),
    "materials": Opening("hfssfsffs"),
    "great-buildings": Opening("hfssssucccc"),
}
