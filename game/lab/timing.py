"""Measuring in CPU seconds, and the figures that come of it."""

import math
from collections.abc import Callable, Sequence
from time import process_time
from typing import NamedTuple, TypeVar

from msgspec import Struct

SECONDS = 0.3
"""How long a measurement runs."""
Position = TypeVar("Position")


class Pace(NamedTuple):
    moves_per_second: float
    step_seconds: float
    """A search step: clone a position of the middle game, play a random move, and list the next moves."""


class Figure(Struct, frozen=True):
    game: str
    name: str
    value: float
    unit: str
    bound: float | None = None
    """The most that is acceptable."""

    def __str__(self) -> str:
        verdict = "" if self.bound is None else f"{'within' if self.value <= self.bound else 'OVER'} {self.bound:g}"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"{self.game:<8}{self.name:<50}{value:>9} {self.unit:<10}{verdict}".rstrip()


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def middle_game(length: int) -> range:
    """The numbers of moves after which a search step is measured."""
    return range(length // 3, 2 * length // 3, max(1, length // 120))


def seconds_per_step(step: Callable[[Position], object], positions: Sequence[Position]) -> float:
    steps, start = 0, process_time()
    while process_time() - start < SECONDS / 2:
        for position in positions:
            step(position)
        steps += len(positions)
    return (process_time() - start) / steps
