"""Long work that can be put down between its steps, so that a screen may spread it over several frames."""

from collections.abc import Generator
from typing import TypeVar, cast

Made = TypeVar("Made")
Steps = Generator[None, None, Made]


def finished(steps: Steps[Made]) -> Made:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(Made, end.value)
