"""Each seat's chance of winning before a die or a draw: the average of its chances after it."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random

from game.ai.strategy import Strategy
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move

MOST_OUTCOMES = 216
"""So the average is exact for three dice, or three cards of six. A longer run of luck is sampled."""


def expected_chances(strategy: Strategy, match: Match) -> Sequence[float]:
    """By seat, in any position. The strategy is asked only where a seat is to move or the game is over."""
    rated: dict[Hashable, Sequence[float]] = {}
    rng = Random(0)

    def average(position: Match, outcomes: int) -> Sequence[float]:
        if position.to_move != CHANCE:
            key = position.world.changes_since(match.world)
            if key not in rated:
                rated[key] = strategy.prospects(position)
            return rated[key]
        total = [0.0] * match.config.seats
        for move, share in _branches(position, outcomes, rng):
            after = position.clone()
            after.play(move)
            chances = average(after, max(1, round(outcomes * share)))
            total = [so_far + share * chance for so_far, chance in zip(total, chances, strict=True)]
        return total

    return average(match.clone(), MOST_OUTCOMES) if match.to_move == CHANCE else strategy.prospects(match.clone())


def _branches(position: Match, most: int, rng: Random) -> Iterator[tuple[Move, float]]:
    """Every outcome with its probability or, if there are too many, a sample."""
    if len(position.legal()) <= most:
        return zip(position.legal(), position.odds().values(), strict=True)
    return ((position.chance_move(rng.getrandbits(60)), 1 / most) for _ in range(most))
