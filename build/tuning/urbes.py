"""Urbes: the tables, the search's weights in game/urbes/bot/weights.py, and three simple plans."""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import END
from game.urbes.bot.build_orders import read_order, remainder
from game.urbes.bot.forecast import TownState, years
from game.urbes.bot.strategy import UrbesStrategy
from game.urbes.bot.weights import HARD
from game.urbes.components import Turn
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import names
from game.urbes.moves import Build
from game.urbes.rules import Urbes
from game.urbes.systems.construction import BuildDecision
from tuning.arena import Table, hard
from tuning.spsa import Regimen

FAIR, _, ROUGH = (preset.options for preset in Urbes.presets)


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


REGIMEN = Regimen(
    tables=[Table("Fair race", "urbes", 2, FAIR), Table("Rough land", "urbes", 2, ROUGH)],
    strategy=lambda weights: UrbesStrategy(HARD._replace(heat=weights["heat"], plague_chance=weights["plague_chance"])),
    amounts={"heat": HARD.heat},
    shares={"plague_chance": HARD.plague_chance},
    simple_plans={
        "pure growth": hard(Opening("hfsshhhchcc")),
        "materials first": hard(Opening("hfssfsffs")),
        "a rush for the great buildings": hard(Opening("hfssssucccc")),
    },
)
