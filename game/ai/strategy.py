"""What a game provides so that bots can play it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from game.core.match import Match
from game.core.moves import Move
from game.core.options import Options
from game.core.rules import Notes, Rules


class Choice(Struct, frozen=True):
    move: Move
    reason: str
    """One short sentence for the hint, true whoever plays the move."""
    notes: Notes = {}
    """Annotations to write along with the move."""


class Strategy(ABC):
    """A game's AI. It keeps no state, counts its effort in work and never reads a clock, so a seed fixes it."""

    @abstractmethod
    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        """One or more moves in a row for the seat to move, at level easy, normal or hard.

        The match is imagined, so it holds no secret and may be played on. The bot follows the plan until a die is
        due or another seat moves, and asks for a new one when the position is not the one foreseen.
        """

    @abstractmethod
    def prospects(self, match: Match) -> Sequence[float]:
        """Each seat's chance of winning from any position, chance steps included. A few milliseconds at most."""


class Game(Struct, frozen=True):
    """A line of the catalog."""

    rules: Rules
    strategy: Strategy
    longest: Options = {}
    """The options that make the longest game and the busiest board, for the benchmark."""
    turn_seconds: float = 2
    """The bound on a whole turn of the hard AI."""
