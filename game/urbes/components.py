"""The state of Urbes. Each town is an entity, whose number is its seat."""

from game.core.world import Component
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, effects
from game.urbes.facts.grid import EVERY_CELL, around


class GameSettings(Component, frozen=True):
    """The options and the revision of the rules, read once at the start."""

    towns: int
    target: int
    year_limit: int
    equal_turns: bool
    rough: int
    revision: int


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
    """U14: the people alive at the close of the town's last turn."""

    people: int = 4


class TownNumber(Component, frozen=True):
    number: int


class TownMap(Component, frozen=True):
    """A town's map. A building is only a kind on a cell, so each kind is a set of cells."""

    plots: tuple[int, ...] = (0,) * len(KINDS)
    rough: int = 0

    @property
    def built(self) -> int:
        return sum(self.plots)

    @property
    def fields(self) -> int:
        return EVERY_CELL & ~(self.built | self.rough)

    @property
    def farms(self) -> int:
        """U6: the fields beside a house."""
        return self.fields & around(self.plots[HOUSE])

    def count(self, kind: int) -> int:
        return self.plots[kind].bit_count()

    def kind_at(self, cell: int) -> int | None:
        return next((kind for kind, cells in enumerate(self.plots) if cells & cell), None)

    def with_building(self, kind: int, cell: int) -> "TownMap":
        return TownMap((*self.plots[:kind], self.plots[kind] | cell, *self.plots[kind + 1 :]), self.rough)

    def without(self, cleared: int) -> "TownMap":
        return TownMap(tuple(cells & ~cleared for cells in self.plots), self.rough)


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
        each, births, room = effects([cells.bit_count() for cells in town_map.plots])
        return cls(each, town_map.farms.bit_count() * each, town_map.count(FACTORY) * each, births, room)
