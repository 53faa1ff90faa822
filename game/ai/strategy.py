"""What a game provides so that bots can play it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from msgspec import Struct

from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move
from game.core.options import Options
from game.core.rules import Notes, Rules
from game.core.text import Text

MOST_JUDGED_MOVES = 120


class Choice(Struct, frozen=True):
    move: Move
    reason: Text
    """One short sentence for the hint, true whoever plays the move."""
    notes: Notes = {}
    """Annotations to write along with the move."""


class Strategy(ABC):
    """A game's AI. It keeps no state, counts its effort in work and never reads a clock, so a seed fixes it."""

    reviewed_decisions: ClassVar[int] = 160
    """How many of a game's most suspect decisions the review puts to the hard AI."""
    judging_level: ClassVar[str] = "normal"
    """The level that plays the rest of the turn in `judge`."""
    review_samples: ClassVar[int] = 8
    """How often it calls `judge` for each of the two moves that it compares. At least 2."""

    @abstractmethod
    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        """One or more moves in a row for the seat to move, at level easy, normal or hard.

        The match is imagined, so it holds no secret and may be played on. The bot follows the plan until a die is
        due or another seat moves, and asks for a new one when the position is not the one foreseen.
        """

    @abstractmethod
    def prospects(self, match: Match) -> Sequence[float]:
        """Each seat's chance of winning from any position, chance steps included. The review asks at every move."""

    def judge(self, match: Match, seat: int, rng: Random) -> float:
        """One careful sample of the seat's chance in an imagined match: its prospects once its turn is played out."""
        last = match.ply + MOST_JUDGED_MOVES
        while match.to_move in (seat, CHANCE) and match.ply < last:
            if match.to_move == CHANCE:
                match.roll()
                continue
            for choice in self.plan(match.imagine(seat, rng), self.judging_level, rng):
                if match.to_move != seat or choice.move not in match.legal():
                    break
                match.apply(choice.move)
        return self.prospects(match)[seat]


class Game(Struct, frozen=True):
    """A line of the catalog."""

    rules: Rules
    strategy: Strategy
    busiest: Options = {}
    """For the benchmark: the options that make the busiest board."""
    longest: Options | None = None
    """And those under which random play lasts ten times as long as a usual game, if the rules allow that."""
    turn_seconds: float = 2
    """The bound on a whole turn of the hard AI."""
