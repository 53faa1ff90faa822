"""What a review finds. The names of the fields are the published keys of `review --json`."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.core.stage import Stage
from game.core.text import Text

Kind = Literal["luck", "guess", "mistake", "good move", "setback"]
"""A setback is a fall in a seat's own turn that neither a better move nor a rival's play explains."""


class Mistake(Struct, frozen=True):
    index: int
    seat: int
    played: str
    better: str
    loss: float
    reason: Text
    stage: Text
    played_in_words: Text
    better_in_words: Text
    better_chance: float
    """The seat's chance after the better move, in the imagined games. After the one played it was `loss` less."""


class Moment(Struct, frozen=True):
    """A large swing of the chances, or a mistake that the graph does not show as one."""

    kind: Kind
    is_swing: bool
    first: int
    last: int
    """It lasts from the position after `first` moves to that after `last`."""
    peak: int
    """The index of the move that did most."""
    seat: int
    """Whose luck or move it was."""
    stage: Text
    title: Text
    happened: Text
    change: Text
    """What it did to somebody's chance."""
    mistake: Mistake | None = None
    places: tuple[str, ...] = ()


class Review(Struct, frozen=True):
    game: str
    players: Sequence[str]
    summary: Text
    """One sentence on why the game went as it did."""
    moments: list[Moment]
    prospects: list[list[float]]
    """By seat, the chance of winning after each number of moves."""
    stages: list[Stage]
    luck: list[float]
    """By seat, how much better than their average the dice and draws were for it."""
    choices: list[float]
    """The rest of the change in its prospects, which is the work of everybody's decisions."""
    surprises: list[float]
    """For each move, how far luck moved anybody's prospects: 0 for a decision."""
    decisions: int
    mistakes: list[Mistake]
