"""What `paperworlds playtest` measures in Civilization."""

from collections.abc import Mapping

from game.ai.playtest import Playtest
from game.ai.strategy import Strategy
from game.civ.playtest.plans import PLANS
from game.core.match import Match


class CivPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS
