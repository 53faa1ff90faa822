"""What a game provides so that it has a daily puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text


class PuzzleRules(ABC):
    """Friends compare results, so nothing here may ask the AI, and a change to `score` or `reply` breaks the book."""

    title: ClassVar[Text]

    @abstractmethod
    def goal(self, match: Match, needed: int, script: Sequence[str]) -> Text:
        """What earns the first star, and how the rivals behave, in at most 130 characters."""

    @abstractmethod
    def counted(self, score: int) -> Text:
        """`52 people`."""

    def is_over(self, match: Match) -> bool:
        return match.to_move is None

    def score(self, match: Match, seat: int) -> int | None:
        """Of a try that is over. More is better, and None is a try that earns nothing."""
        return int(match.config.rules.standing(match.world)[seat])

    def reply(self, match: Match, script: Sequence[str]) -> Move:
        """The move of a rival. `script` is what the puzzle has stored for them."""
        raise NotImplementedError
