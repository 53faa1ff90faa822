"""U9 to U11: building, razing, and using up four buildings for a greater one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from game.core.moves import END, End, Move
from game.core.pending import Decision
from game.core.text import Text, msg
from game.core.world import Entity, World
from game.urbes.components import Marks, Output, Stock, TownMap
from game.urbes.events import Built, Consumed, Razed
from game.urbes.facts.buildings import HOUSE, KINDS, Price, Shortage
from game.urbes.facts.grid import BIT, CELLS, names
from game.urbes.facts.nouns import BUILDINGS, needed
from game.urbes.moves import Build, Consume, Raze

_BUILDS = [{cell: Build(kind, cell) for cell in CELLS} for kind in KINDS]
_RAZES = {cell: Raze(cell) for cell in CELLS}


@lru_cache(maxsize=4096)
def builds(kind: int, sites: int) -> tuple[Move, ...]:
    return tuple(_BUILDS[kind][cell] for cell in names(sites))


@lru_cache(maxsize=4096)
def _razes(buildings: int) -> tuple[Move, ...]:
    return tuple(_RAZES[cell] for cell in names(buildings))


def price_of(world: World, town: Entity, kind: int) -> Price:
    return world.get(town, TownMap).chart.prices[kind]


def set_map(world: World, town: Entity, town_map: TownMap) -> None:
    world.put(town, town_map)
    world.put(town, Output.of(town_map))


def place(world: World, town: Entity, move: Build) -> None:
    set_map(world, town, world.get(town, TownMap).with_building(KINDS.index(move.kind), BIT[move.cell]))
    world.emit(Built(town, move.kind, move.cell))


def build(world: World, town: Entity, move: Build) -> None:
    """U9: pay and place. U11: then four older buildings are owed."""
    price, stock, marks = price_of(world, town, KINDS.index(move.kind)), world.get(town, Stock), world.the(Marks)
    world.put(town, Stock(stock.people, stock.food - price.food, stock.materials - price.materials))
    world.set(Marks(marks.fresh | BIT[move.cell], marks.rubble))
    place(world, town, move)
    if price.uses_up is not None:
        older = older_buildings(world, town, price.uses_up)
        if older.bit_count() == price.used_up:
            consume(world, town, price.uses_up, older)
        else:
            world.push(ConsumeDecision(town, price.uses_up, price.used_up))


def older_buildings(world: World, town: Entity, kind: int) -> int:
    """U11: the buildings of that kind that are not fresh."""
    return world.get(town, TownMap).plots[kind] & ~world.the(Marks).fresh


def clear(world: World, town: Entity, cells: int) -> None:
    """U10: the buildings go, and their cells are rubble for the rest of the turn."""
    marks = world.the(Marks)
    set_map(world, town, world.get(town, TownMap).without(cells))
    world.set(Marks(marks.fresh & ~cells, marks.rubble | cells))


def raze(world: World, town: Entity, cell: str) -> None:
    kind = world.get(town, TownMap).kind_at(BIT[cell])
    assert kind is not None
    clear(world, town, BIT[cell])
    world.emit(Razed(town, KINDS[kind], cell))


def consume(world: World, town: Entity, kind: int, cells: int) -> None:
    clear(world, town, cells)
    world.emit(Consumed(town, KINDS[kind], tuple(names(cells))))


class BuildDecision(Decision, frozen=True):
    """U9: build and raze, one at a time, until `end`."""

    phase: ClassVar[str] = "build"
    town: Entity

    def mover(self, world: World) -> int:
        return self.town

    def moves(self, world: World) -> Sequence[Move]:
        town_map, stock = world.get(self.town, TownMap), world.get(self.town, Stock)
        moves: tuple[Move, ...] = ()
        if stock.materials:
            sites = town_map.fields & ~world.the(Marks).rubble
            for kind, (food, materials, uses_up, used_up) in enumerate(town_map.chart.prices):
                affordable = stock.food >= food and stock.materials >= materials
                if affordable and (
                    uses_up is None or older_buildings(world, self.town, uses_up).bit_count() >= used_up
                ):
                    moves += builds(kind, sites)
        only_house = town_map.plots[HOUSE] if town_map.count(HOUSE) == 1 else 0
        return (*moves, *_razes(town_map.built & ~only_house), END)

    def is_automatic(self, world: World, move: Move) -> bool:
        return True  # a lone move can only be `end`

    def play(self, world: World, move: Build | Raze | End) -> None:
        if isinstance(move, End):
            return
        world.push(self)
        if isinstance(move, Build):
            build(world, self.town, move)
        else:
            raze(world, self.town, move.cell)

    def why_not(self, world: World, move: Move) -> Text:
        if isinstance(move, Build):
            if move.kind not in KINDS:
                return msg("there is no such building; the kinds are {kinds}", kinds=", ".join(KINDS))
            if lack := shortage(world, self.town, KINDS.index(move.kind)):
                return msg(
                    "{building} needs {needed}",
                    building=BUILDINGS[move.kind].indefinite,
                    needed=needed(price_of(world, self.town, KINDS.index(move.kind)), lack),
                )
            return why_no_site(world, self.town, move.cell)
        if isinstance(move, Raze):
            standing = BIT.get(move.cell, 0) & world.get(self.town, TownMap).built
            return msg("a town must keep its only house") if standing else msg("no building stands there")
        return msg("the town may build, raze or end its turn now")


class ConsumeDecision(Decision, frozen=True):
    """U11: with more than four to choose from, the seat picks those that go."""

    phase: ClassVar[str] = "consume"
    town: Entity
    kind: int
    owed: int

    def mover(self, world: World) -> int:
        return self.town

    def moves(self, world: World) -> Sequence[Move]:
        return [Consume(cell) for cell in names(older_buildings(world, self.town, self.kind))]

    def play(self, world: World, move: Consume) -> None:
        consume(world, self.town, self.kind, BIT[move.cell])
        if self.owed > 1:
            world.push(ConsumeDecision(self.town, self.kind, self.owed - 1))

    def why_not(self, world: World, move: Move) -> Text:
        owed = BUILDINGS[KINDS[self.kind]].counted(self.owed)
        return msg("first give up {buildings} from an earlier year", buildings=owed)


def shortage(world: World, town: Entity, kind: int) -> Shortage | None:
    """The first thing that the town lacks for that kind."""
    price, stock, town_map = price_of(world, town, kind), world.get(town, Stock), world.get(town, TownMap)
    if price.uses_up is not None and older_buildings(world, town, price.uses_up).bit_count() < price.used_up:
        return Shortage.OLDER_BUILDINGS if town_map.count(price.uses_up) >= price.used_up else Shortage.BUILDINGS
    if stock.materials < price.materials:
        return Shortage.MATERIALS
    if stock.food < price.food:
        return Shortage.FOOD
    return None if town_map.fields & ~world.the(Marks).rubble else Shortage.FIELD


def why_no_site(world: World, town: Entity, cell: str) -> Text:
    town_map = world.get(town, TownMap)
    if cell not in BIT:
        return msg("the cells are {first} to {last}", first=CELLS[0], last=CELLS[-1])
    if BIT[cell] & town_map.rough:
        return msg("nothing can be built on rough land")
    kind = town_map.kind_at(BIT[cell])
    if kind is None:
        return msg("rubble lies there until next year")
    return msg("{building} stands there", building=BUILDINGS[KINDS[kind]].indefinite)
