"""What `paperworlds playtest` measures in In the Land of Uz."""

from collections.abc import Mapping

from game.ai.playtest import Playtest
from game.ai.strategy import Strategy
from game.core.match import Match
from game.uz.playtest.plans import PLANS


class UzPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS
