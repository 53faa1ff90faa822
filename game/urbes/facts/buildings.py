"""U5 and U6: what buildings cost and what they do."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.urbes.facts.grid import around

KINDS = ("house", "factory", "school", "church", "office", "university", "basilica")
HOUSE, FACTORY, SCHOOL, CHURCH, OFFICE, UNIVERSITY, BASILICA = range(len(KINDS))


class Price(NamedTuple):
    food: int
    materials: int
    uses_up: int | None = None
    """The kind of which `used_up` buildings go (U11)."""
    used_up: int = 0


USED_UP = 4
PRICES = (
    *(Price(1, 1), Price(0, 3), Price(2, 2), Price(1, 2), Price(0, 2)),
    *(Price(2, 2, SCHOOL, USED_UP), Price(1, 2, CHURCH, USED_UP)),
)

BASE_YIELD, SCHOOL_YIELD, UNIVERSITY_YIELD = 1, 1, 5
CHURCH_BIRTHS, BASILICA_BIRTHS = 1, 5


class Shortage(Enum):
    """What keeps a town from building a kind."""

    BUILDINGS = auto()
    OLDER_BUILDINGS = auto()
    """It has enough to use up, but some are fresh (U11)."""
    MATERIALS = auto()
    FOOD = auto()
    FIELD = auto()


class Chart(Struct, frozen=True, cache_hash=True):
    """What buildings cost and do in one game: as printed, but for its charters (U18)."""

    charters: tuple[str, ...] = ()
    prices: tuple[Price, ...] = PRICES
    house_births: int = 1
    house_room: int = 20
    office_room: int = 10
    church_yield: int = 0
    house_materials: int = 0
    """These four come each year, whatever the yield."""
    factory_materials: int = 0
    church_materials: int = 0
    office_materials: int = 0
    has_smoke: bool = False

    def room_of_a_house(self, offices: int) -> int:
        return self.house_room + self.office_room * offices

    def materials_of(self, kind: int) -> int:
        """What one of that kind makes by charter."""
        made = {
            HOUSE: self.house_materials,
            FACTORY: self.factory_materials,
            CHURCH: self.church_materials,
            OFFICE: self.office_materials,
        }
        return made.get(kind, 0)

    def smoke(self, factories: int) -> int:
        """The cells on which nothing grows."""
        return around(factories) if self.has_smoke else 0

    def effects(self, counts: Sequence[int]) -> tuple[int, int, int, int]:
        """Yield, materials, births and room of a town with so many buildings of each kind."""
        houses, factories, schools, churches, offices, universities, basilicas = counts
        each = BASE_YIELD + SCHOOL_YIELD * schools + UNIVERSITY_YIELD * universities + self.church_yield * churches
        return (
            each,
            factories * (each + self.factory_materials)
            + houses * self.house_materials
            + churches * self.church_materials
            + offices * self.office_materials,
            houses * (self.house_births + CHURCH_BIRTHS * churches + BASILICA_BIRTHS * basilicas),
            houses * self.room_of_a_house(offices),
        )


PRINTED_CHART = Chart()
