"""U5 and U6: what buildings cost and what they do."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

KINDS = ("house", "factory", "school", "church", "office", "university", "basilica")
HOUSE, FACTORY, SCHOOL, CHURCH, OFFICE, UNIVERSITY, BASILICA = range(len(KINDS))


class Price(NamedTuple):
    food: int
    materials: int
    uses_up: int | None = None
    """The kind of which USED_UP buildings go (U11)."""


PRICES = (Price(1, 1), Price(0, 3), Price(2, 2), Price(1, 2), Price(0, 2), Price(2, 2, SCHOOL), Price(1, 2, CHURCH))
USED_UP = 4

BASE_YIELD, SCHOOL_YIELD, UNIVERSITY_YIELD = 1, 1, 5
HOUSE_BIRTHS, CHURCH_BIRTHS, BASILICA_BIRTHS = 1, 1, 5
HOUSE_ROOM, OFFICE_ROOM = 20, 10


class Shortage(Enum):
    """What keeps a town from building a kind."""

    BUILDINGS = auto()
    OLDER_BUILDINGS = auto()
    """It has enough to use up, but some are fresh (U11)."""
    MATERIALS = auto()
    FOOD = auto()
    FIELD = auto()


def room_of_a_house(offices: int) -> int:
    return HOUSE_ROOM + OFFICE_ROOM * offices


def effects(counts: Sequence[int]) -> tuple[int, int, int]:
    """Yield, births and room of a town with so many buildings of each kind."""
    houses, _, schools, churches, offices, universities, basilicas = counts
    return (
        BASE_YIELD + SCHOOL_YIELD * schools + UNIVERSITY_YIELD * universities,
        houses * (HOUSE_BIRTHS + CHURCH_BIRTHS * churches + BASILICA_BIRTHS * basilicas),
        houses * room_of_a_house(offices),
    )
