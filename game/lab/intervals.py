"""Figures from a sample of games, each with its 95% interval."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

Z = 1.959964


class Figure(NamedTuple):
    value: float
    low: float
    high: float
    sample: int


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The Wilson score interval of a share."""
    share = successes / trials
    centre = share + Z * Z / (2 * trials)
    reach = Z * math.sqrt(max(0, share * (1 - share)) / trials + Z * Z / (4 * trials * trials))
    scale = 1 + Z * Z / trials
    return round(max(0, (centre - reach) / scale), 4), round(min(1, (centre + reach) / scale), 4)


def share_of(scores: Sequence[float]) -> Figure:
    """Of scores from 0 to 1."""
    return Figure(sum(scores) / len(scores), *wilson(sum(scores), len(scores)), len(scores))


def paired_share(pairs: Sequence[Sequence[float]]) -> Figure:
    """Of games in pairs that share their luck, so the pair is the unit. A pair of each extreme steadies few pairs."""
    scores = [sum(pair) / len(pair) for pair in pairs]
    padded = ratio_of([*scores, 0, 1], [1] * (len(scores) + 2))
    value = sum(scores) / len(scores)
    return Figure(value, max(0, min(value, padded.low)), min(1, max(value, padded.high)), sum(map(len, pairs)))


def ratio_of(parts: Sequence[float], wholes: Sequence[float]) -> Figure:
    """The sum of the parts over the sum of the wholes, with one of each from every game."""
    count, total = len(parts), sum(wholes)
    value = sum(parts) / total
    residuals = [part - value * whole for part, whole in zip(parts, wholes, strict=True)]
    reach = Z * math.hypot(*residuals) * math.sqrt(count / max(1, count - 1)) / total
    return Figure(value, max(0, value - reach), value + reach, count)


def mean_of(values: Sequence[float]) -> Figure:
    """Of values that are never below 0."""
    return ratio_of(values, [1] * len(values))


def median_of(values: Sequence[float]) -> Figure:
    """The interval runs between two of the values, chosen by rank."""
    ordered, count = sorted(values), len(values)
    rank = max(0, round((count - Z * math.sqrt(count)) / 2) - 1)
    return Figure(median(ordered), ordered[rank], ordered[-1 - rank], count)
