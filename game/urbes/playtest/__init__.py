"""What `paperworlds playtest` measures in Urbes."""

from collections.abc import Mapping

from game.ai.playtest import Playtest
from game.ai.strategy import Strategy
from game.core.match import Match
from game.urbes.playtest.plans import PLANS


class UrbesPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS
