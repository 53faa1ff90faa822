"""Long work that can be put down between its steps, so that a screen may spread it over several frames."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar, cast

Made = TypeVar("Made")
Steps = Generator[None, None, Made]


def advanced(steps: Steps[Made], seconds: float) -> Made | None:
    """Takes at least one step, and more while there is time. Returns what was made, once it is."""
    until = perf_counter() + seconds
    try:
        next(steps)
        while perf_counter() < until:
            next(steps)
    except StopIteration as end:
        return cast(Made, end.value)
    return None


def finished(steps: Steps[Made]) -> Made:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(Made, end.value)
