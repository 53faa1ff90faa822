"""What a game tells `paperworlds playtest`, beyond what can be measured in any game."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from game.ai.strategy import Strategy
from game.core.match import Match
from game.core.moves import Move

OPENING_MOVES = 8


class Ratio(NamedTuple):
    """Reported as the sum of all games' parts over the sum of their wholes."""

    part: float
    whole: float


Measure = bool | float | Ratio
"""A yes or no is reported as a share of the games, and a number as their median."""


class Playtest:
    """But for `simple_plans`, it is shown only finished matches."""

    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        """By id, those that make sense under the match's options. Each plays at the level hard."""
        return {}

    def set_up(self, match: Match, seat: int) -> Iterable[str]:
        """What the seat began with, such as a site or each card of a hand."""
        return ()

    def opening(self, match: Match, seat: int) -> Hashable:
        return tuple(record.move for record in match.records() if record.seat == seat)[:OPENING_MOVES]

    def kind_of(self, move: Move) -> str:
        """The heading under which a seat's move is counted, such as `build school`."""
        return move.verb

    def measures(self, match: Match) -> Mapping[str, Measure]:
        """The game's own, by what the report calls them. One that does not apply to this match is left out."""
        return {}
