"""Luck as a pure function of a seed and a count, so that the same moves meet the same dice."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

_MASK = (1 << 64) - 1


def mix(seed: int, count: int) -> int:
    """64 well-stirred bits: output number `count` of SplitMix64."""
    bits = (seed + (count + 1) * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
    return bits ^ bits >> 31


def weighted_index(bits: int, weights: Sequence[int]) -> int:
    """The index that those random bits choose, each as often as its weight."""
    bounds = list(accumulate(weights))
    return bisect_right(bounds, bits % bounds[-1])
