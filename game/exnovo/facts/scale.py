"""X5: the six sizes and the six ages."""

from collections.abc import Sequence
from typing import NamedTuple

POWER_TOKENS = 25
MOST_DENSITY = 3
MOST_EVENTS = 100
RADII = (0.37, 0.48, 0.57)
"""How far a district of a metropolis reaches on the map, in units of the sheet, by density."""
OLD_TOWN = 1.2
"""How far from the first district those lie that share its wall."""


class Size(NamedTuple):
    name: str
    lines: int
    citizens: int
    people: tuple[int, int, int]
    """In a district, by density."""
    spread: float
    """How much wider than in a metropolis a district is drawn, so that every finished city fills its sheet."""
    metres: int
    """In a unit of the sheet, which is 7 by 5. Districts of one density are then about as crowded in every size."""


class Age(NamedTuple):
    name: str
    events: int
    years: tuple[int, int]
    """The fewest and the most that an event takes."""


SIZES = {
    1: Size("village", 5, 3, (100, 250, 500), 1.7, 125),
    2: Size("town", 7, 5, (150, 500, 1_500), 1.6, 160),
    3: Size("small city", 9, 8, (200, 1_000, 5_000), 1.4, 250),
    4: Size("medium city", 11, 13, (350, 2_000, 10_000), 1.2, 400),
    5: Size("large city", 13, 18, (500, 4_000, 20_000), 1.08, 600),
    6: Size("metropolis", 15, 25, (1_000, 10_000, 50_000), 1, 1000),
}
LARGEST = SIZES[6]

AGES = {
    1: Age("nestling", 4, (5, 10)),
    2: Age("budding", 6, (10, 20)),
    3: Age("grown", 10, (20, 50)),
    4: Age("aged", 14, (40, 80)),
    5: Age("elderly", 20, (50, 100)),
    6: Age("ancient", 25, (80, 150)),
}


def size_for(chosen: int, densities: Sequence[int]) -> Size:
    """The chosen size or, in an open-ended game (X30), the smallest that holds those districts."""
    citizens = sum(densities)
    return SIZES.get(chosen) or next((size for size in SIZES.values() if size.citizens >= citizens), LARGEST)


def metres_in_unit(size_name: str, spread: float, densities: Sequence[int]) -> float:
    """An open-ended city is drawn with the spread of a metropolis at every size, so its sheet covers more ground."""
    size = next((size for size in SIZES.values() if size.name == size_name), None) or size_for(0, densities)
    return round(size.metres * size.spread / spread)


def population(chosen: int, densities: Sequence[int]) -> int:
    people = size_for(chosen, densities).people
    return sum(people[density - 1] for density in densities)


MOST_MOVES, MOST_ADDITIONS, MOST_TERRAIN = 10_000, 1_000, 260
"""What a save may hold."""
