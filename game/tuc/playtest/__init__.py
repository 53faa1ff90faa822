"""What `paperworlds playtest` measures in Total Universal Conquest."""

from collections.abc import Mapping

from game.ai.playtest import Playtest
from game.ai.strategy import Strategy
from game.core.match import Match
from game.tuc.playtest.plans import PLANS


class TucPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS
