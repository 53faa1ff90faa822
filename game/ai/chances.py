"""Chances of winning from a few numbers about each seat, by weights that build/fit_chances.py fits to self-play."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path

import msgspec

from game.ai.search import shares
from game.core.assets import ASSETS

Features = Mapping[int, Sequence[float]]
"""For each seat that can still win. Empty where all seats are alike, as before the first move."""


def weights_file(game: str) -> Path:
    return ASSETS / game / "chances.json"


@cache
def _weights(game: str) -> list[float]:
    return msgspec.json.decode(weights_file(game).read_bytes(), type=list[float])


def fitted_chances(game: str, features: Features, seats: int) -> list[float]:
    """By seat. A seat's strength is the weighted sum of its features, and a lead of 1 is worth odds of e to 1."""
    if not features:
        return [1 / seats] * seats
    weights = _weights(game)
    strengths = [sum(map(mul, weights, row)) for row in features.values()]
    chances = dict(zip(features, shares(strengths, 1), strict=True))
    return [chances.get(seat, 0.0) for seat in range(seats)]
