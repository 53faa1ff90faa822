"""How large things are drawn, so that houses, streets and people agree with the scale bar."""

import math
from typing import NamedTuple

from game.exnovo.atlas.geometry import KM

_PEOPLE_IN_A_BUILDING = (3.4, 3.0, 3.0)
"""By density, counting barns and workshops as buildings. Where the ground is full, houses are higher instead."""
_MOST_COVER = (0.2, 0.42, 0.62)
DEPTH = 1.15
"""Of a house, for its frontage."""


class Gauge(NamedTuple):
    """Widths in map units. Streets are never too thin to see."""

    house: float
    alley: float
    street: float
    highway: float
    tree: float
    metres: float
    """In a map unit."""

    @property
    def is_fine(self) -> bool:
        """Whether houses are so many that they are drawn a row at a time."""
        return self.house < 6.5

    def road(self, rank: int) -> float:
        return round(self.highway * (0.45, 0.78, 1)[rank - 1], 1)

    def cover(self, people: int, density: int, radius: float) -> float:
        """The share of a district's ground that lies under roofs."""
        crowding = 1 + self.metres / 6
        roofs = people / (_PEOPLE_IN_A_BUILDING[density - 1] * crowding) * DEPTH * self.house**2
        return round(max(0.04, min(_MOST_COVER[density - 1], 1.25 * roofs / (math.pi * radius**2))), 2)


def gauge_of(metres_in_unit: float, span: float) -> Gauge:
    """A house has a frontage of 8 m in a village, and a tenement one of 17 m in a metropolis."""
    metres = metres_in_unit / KM
    house = max(7 / metres + 2, span / 17)
    alley, street, highway = (round(max(least, wide / metres), 1) for least, wide in ((1.2, 2.4), (2.5, 3.6), (7, 6.4)))
    return Gauge(round(house, 1), alley, street, highway, round(5 + house * 0.62, 1), metres)
