"""The state of Urbes. Each town is an entity, whose number is its seat."""

from game.core.world import Component
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, PRINTED_CHART, Chart
from game.urbes.facts.fairs import FIRST_YEAR, RIBBON
from game.urbes.facts.grid import EVERY_CELL, around


class GameSettings(Component, frozen=True):
    """The options and the revision of the rules, read once at the start."""

    towns: int
    target: int
    year_limit: int
    equal_turns: bool
    rough: int
    revision: int
    has_charters: bool = False
    has_fair: bool = False
    rotates: bool = False

    def place(self, town: int, year: int) -> int:
        """How many towns play before this one in that year (U7, U20)."""
        return (town - self.first_town(year)) % self.towns

    def first_town(self, year: int) -> int:
        return (year - 1) % self.towns if self.rotates and year else 0

    def order(self, year: int) -> list[int]:
        return [(self.first_town(year) + place) % self.towns for place in range(self.towns)]


class Turn(Component, frozen=True):
    year: int = 0
    town: int = 0


class Marks(Component, frozen=True):
    """The mover's cells that were built on (U9) or cleared (U10) this turn."""

    fresh: int = 0
    rubble: int = 0


class Stock(Component, frozen=True):
    people: int = 4
    food: int = 0
    materials: int = 0


class Census(Component, frozen=True):
    """U14: the people alive at the close of the town's last turn, and what its ribbons add (U19)."""

    people: int = 4


class Ribbons(Component, frozen=True):
    count: int = 0

    @property
    def worth(self) -> int:
        """What they add to the town's census."""
        return RIBBON * self.count


class Fairs(Component, frozen=True):
    """U19: the contests drawn so far, and how many of them have been judged."""

    drawn: tuple[str, ...] = ()
    held: int = 0

    @property
    def coming(self) -> dict[int, str]:
        """The cards that lie face up, by the year that each fair follows."""
        return dict(enumerate(self.drawn[self.held :], FIRST_YEAR + self.held))


class TownNumber(Component, frozen=True):
    number: int


class TownMap(Component, frozen=True):
    """A town's map. A building is only a kind on a cell, so each kind is a set of cells."""

    plots: tuple[int, ...] = (0,) * len(KINDS)
    rough: int = 0
    chart: Chart = PRINTED_CHART

    @property
    def counts(self) -> list[int]:
        return [cells.bit_count() for cells in self.plots]

    @property
    def smoke(self) -> int:
        return self.chart.smoke(self.plots[FACTORY])

    @property
    def built(self) -> int:
        return sum(self.plots)

    @property
    def fields(self) -> int:
        return EVERY_CELL & ~(self.built | self.rough)

    @property
    def farms(self) -> int:
        """U6: the fields beside a house."""
        return self.fields & around(self.plots[HOUSE]) & ~self.smoke

    def count(self, kind: int) -> int:
        return self.plots[kind].bit_count()

    def kind_at(self, cell: int) -> int | None:
        return next((kind for kind, cells in enumerate(self.plots) if cells & cell), None)

    def with_building(self, kind: int, cell: int) -> "TownMap":
        return TownMap((*self.plots[:kind], self.plots[kind] | cell, *self.plots[kind + 1 :]), self.rough, self.chart)

    def without(self, cleared: int) -> "TownMap":
        return TownMap(tuple(cells & ~cleared for cells in self.plots), self.rough, self.chart)


class Output(Component, frozen=True):
    """U6: what a town's map gives each year. It is put whenever the map is."""

    each: int
    """The yield of one farm or factory."""
    food: int
    materials: int
    births: int
    room: int

    @classmethod
    def of(cls, town_map: TownMap) -> "Output":
        each, materials, births, room = town_map.chart.effects(town_map.counts)
        return cls(each, town_map.farms.bit_count() * each, materials, births, room)
