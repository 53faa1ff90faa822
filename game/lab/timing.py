"""Timing in CPU seconds."""

from collections.abc import Callable
from time import process_time

SECONDS = 1.0
"""How long a measurement runs."""


def seconds_per_call(action: Callable[[], object]) -> float:
    calls, start = 0, process_time()
    while process_time() - start < SECONDS / 4:
        for _ in range(200):
            action()
        calls += 200
    return (process_time() - start) / calls
