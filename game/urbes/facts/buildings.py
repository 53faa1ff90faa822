"""U5 and U6: what buildings cost and what they do."""

from collections.abc import Sequence
from typing import NamedTuple

KINDS = ("house", "factory", "school", "church", "office", "university", "basilica")
HOUSE, FACTORY, SCHOOL, CHURCH, OFFICE, UNIVERSITY, BASILICA = range(len(KINDS))
PLURALS = ("houses", "factories", "schools", "churches", "offices", "universities", "basilicas")


class Price(NamedTuple):
    food: int
    materials: int
    uses_up: int | None = None
    """The kind of which USED_UP buildings go (U11)."""


PRICES = (Price(1, 1), Price(0, 3), Price(2, 2), Price(1, 2), Price(0, 2), Price(2, 2, SCHOOL), Price(1, 2, CHURCH))
USED_UP = 4


def room_of_a_house(offices: int) -> int:
    return 20 + 10 * offices


def effects(counts: Sequence[int]) -> tuple[int, int, int]:
    """Yield, births and room of a town with so many buildings of each kind."""
    houses, _, schools, churches, offices, universities, basilicas = counts
    return 1 + schools + 5 * universities, houses * (1 + churches + 5 * basilicas), houses * room_of_a_house(offices)
