"""What a game provides so that bots can play it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, NamedTuple

from msgspec import Struct

from game.ai.chances import Features
from game.core.match import Match
from game.core.moves import Move
from game.core.rules import Notes
from game.core.text import Text


class Choice(Struct, frozen=True):
    move: Move
    reason: Text
    """One short sentence for the hint, true whoever plays the move."""
    notes: Notes = {}
    """Annotations to write along with the move."""


Plan = Sequence[Choice]
"""One or more moves in a row for one seat."""


class Budget(NamedTuple):
    """Of the look-ahead, for one plan."""

    work: int = 2000
    """The moves that it may play in all its imagined games."""
    samples: int = 16
    """The most imagined games for one candidate. At least 2."""
    caution: float = 1
    """By how many standard errors another candidate must beat the first."""
    least_gain: float = 0.001


class Strategy(ABC):
    """A game's AI. It keeps no state, counts its effort in work and never reads a clock, so a seed fixes it."""

    reviewed_decisions: ClassVar[int] = 160
    """How many of a game's most suspect decisions the review puts to the hard AI."""
    review_samples: ClassVar[int] = 8
    """In how many imagined games it tries each of the two moves that it compares. At least 2."""
    review_work: ClassVar[int] = 20_000
    """After so many moves in those games, it looks for no more mistakes outside the large swings."""

    @abstractmethod
    def plan(self, match: Match, level: str, rng: Random) -> Plan:
        """For the seat to move, at level easy, normal or hard.

        The match is imagined, so it holds no secret and may be played on. The bot follows the plan until a die is
        due or another seat moves, and asks for a new one when it runs out.
        """

    @abstractmethod
    def prospects(self, match: Match) -> Sequence[float]:
        """Each seat's chance of winning from any position, chance steps included. The review asks at every move."""

    def features(self, match: Match) -> Features:
        """For a game whose `prospects` are fitted: the numbers about each seat that they are made of."""
        return {}

    def verdict(self, match: Match) -> Text:
        """One sentence on why a finished game went as it did. Without one, the review words its greatest swing."""
        return ""

    # The rest serves the look-ahead, which is the level master, the hint and the review's test of a move.

    def candidates(self, match: Match, rng: Random) -> Sequence[Plan]:
        """A few ways to play the turn, the hard AI's first. It must not change the match. With one, master is hard."""
        return [self.plan(match.clone(), "hard", rng)]

    def budget(self, match: Match) -> Budget:
        return Budget()

    def play_on(self, match: Match, rng: Random) -> Plan:
        """How any seat plays in an imagined game, where speed counts."""
        return self.plan(match, "normal", rng)

    def kind_of_throw(self, match: Match) -> tuple[object, ...]:
        """Of the chance step that is due, as plain data. All candidates meet the same run of luck in each kind."""
        assert match.decision is not None
        return match.decision.phase, match.config.rules.stage(match.world).number

    def is_horizon(self, start: Match, now: Match) -> bool:
        """Whether an imagined game has gone far enough to be judged. It is asked whenever a seat is to move."""
        stage = now.config.rules.stage
        return now.to_move != start.to_move or stage(now.world) != stage(start.world)

    def judge(self, match: Match, seat: int, rng: Random) -> float:
        """The seat's chance at the horizon, which may be estimated with more care than `prospects`."""
        return self.prospects(match)[seat]

    def judge_guess(self, match: Match, move: Move, rng: Random) -> float:
        """For a game that has `guesses`: the mover's chance with that one, against a rival who hides the secret well.

        A few imagined games would say little, since in each the guess is simply right or wrong.
        """
        raise NotImplementedError
