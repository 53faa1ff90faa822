"""Lengths on the ground, and the points of the compass, in words."""

import math
from collections.abc import Sequence

from game.core.geometry import Point

FOOT, MILE = 0.3048, 1609.344
WALKING_PACE = 75
"""Metres in a minute."""
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def direction(start: Point, end: Point) -> str:
    return COMPASS[round(math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau * 8) % 8]


def in_words(metres: float, *, imperial: bool = False, figures: int = 2) -> str:
    """Rounded to so many significant figures, as in `350 m`, `1.2 km`, `500 ft` or `0.75 miles`."""
    small, large = (metres / FOOT, metres / MILE) if imperial else (metres, metres / 1000)
    small, large = (float(f"{length:.{figures}g}") for length in (small, large))
    if not imperial:
        return f"{small:,g} m" if small < 1000 else f"{large:,g} km"
    return f"{small:,g} ft" if small < 2600 else f"{large:,g} {'mile' if large == 1 else 'miles'}"


def round_length(most: float, *, imperial: bool = False, steps: Sequence[float] = (1, 2, 2.5, 5)) -> float:
    """The longest round length, in metres, that is no more than that."""
    lengths = [step * 10.0**power for power in range(6) for step in steps]
    if imperial:
        lengths = [
            *(feet * FOOT for feet in lengths if feet <= 2000),
            *(miles * MILE for miles in (0.5, 1, 2, 5, 10, 20)),
        ]
    return max(length for length in lengths if length <= most * 1.001)
