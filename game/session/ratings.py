"""A person's strength at one game, as an Elo rating on a scale that the AI's levels fix."""

from collections.abc import Sequence

LEVEL_RATINGS = {"random": 400, "easy": 800, "normal": 1100, "hard": 1400, "master": 1600}
FIRST_RATING, LOWEST, HIGHEST = 1000.0, 100.0, 3000.0
OPPONENTS = ("easy", "normal", "hard", "master")


def expected_score(rating: float, rivals: Sequence[float]) -> float:
    """The chance of beating them all."""
    return 1 / (1 + sum(10 ** ((rival - rating) / 400) for rival in rivals))


def rating_after(rating: float, rivals: Sequence[float], score: float, earlier_games: int) -> float:
    """The first games move it most, so that a newcomer soon meets the right level."""
    step = max(48, 200 - 30 * earlier_games)
    return round(min(max(rating + step * (score - expected_score(rating, rivals)), LOWEST), HIGHEST), 1)


def nearest_level(rating: float) -> str:
    return min(OPPONENTS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
