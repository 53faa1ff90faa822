"""T11 as arithmetic."""

from collections.abc import Sequence
from functools import cache
from itertools import product

BREAKTHROUGH = 9


def dice_with(named: int) -> int:
    """For a seat that owns those of the named planets."""
    return 3 if named else 2


def succeeds(faces: Sequence[int]) -> bool:
    """H4: research that needs no roll always does."""
    return not faces or sum(faces) >= BREAKTHROUGH


@cache
def research_chance(dice: int) -> float:
    throws = list(product(range(1, 7), repeat=dice))
    return sum(map(succeeds, throws)) / len(throws)
