"""U4, U17 and U18: rough land, the charters, each town's first two buildings, and its number."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Chance, Decision, Dice
from game.core.text import Text, msg
from game.core.world import Entity, World
from game.urbes.components import GameSettings, TownMap, TownNumber, Turn
from game.urbes.events import Chartered, Numbered, Roughened
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS
from game.urbes.facts.charters import CHARTERS, chart_under
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.facts.grid import BIT, names
from game.urbes.moves import Build, Charter, Rough
from game.urbes.systems.construction import builds, place, set_map, why_no_site
from game.urbes.systems.year import begin_turn


def found(world: World, town: Entity) -> None:
    world.set(Turn(0, town))
    world.push(FirstHouse(town), FirstFactory(town), NumberRoll(town))


class RoughDraw(Chance, frozen=True):
    """U17: one cell turns rough on every town's map."""

    phase: ClassVar[str] = "land"

    def moves(self, world: World) -> Sequence[Move]:
        return [Rough(cell) for cell in names(world.get(0, TownMap).fields)]

    def play(self, world: World, move: Rough) -> None:
        blank = world.get(0, TownMap)
        _hand_out(world, replace(blank, rough=blank.rough | BIT[move.cell]))
        world.emit(Roughened(move.cell))


class CharterDraw(Chance, frozen=True):
    """U18: one charter comes into force for every town."""

    phase: ClassVar[str] = "charter"

    def moves(self, world: World) -> Sequence[Move]:
        return [Charter(name) for name in CHARTERS if name not in world.get(0, TownMap).chart.charters]

    def play(self, world: World, move: Charter) -> None:
        blank = world.get(0, TownMap)
        _hand_out(world, replace(blank, chart=chart_under(frozenset((*blank.chart.charters, move.name)))))
        world.emit(Chartered(move.name))


def _hand_out(world: World, blank: TownMap) -> None:
    for town in range(world.the(GameSettings).towns):
        set_map(world, town, blank)


class FirstBuilding(Decision, frozen=True):
    """U4: free, on any field."""

    kind: ClassVar[int]
    town: Entity

    def mover(self, world: World) -> int:
        return self.town

    def moves(self, world: World) -> Sequence[Move]:
        return builds(self.kind, world.get(self.town, TownMap).fields)

    def play(self, world: World, move: Build) -> None:
        place(world, self.town, move)

    def why_not(self, world: World, move: Move) -> Text:
        if isinstance(move, Build) and move.kind == KINDS[self.kind]:
            return why_no_site(world, self.town, move.cell)
        if self.kind == HOUSE:
            return msg("the town must place its first house now")
        return msg("the town must place its first factory now")


class FirstHouse(FirstBuilding, frozen=True):
    phase: ClassVar[str] = "house"
    kind: ClassVar[int] = HOUSE


class FirstFactory(FirstBuilding, frozen=True):
    phase: ClassVar[str] = "factory"
    kind: ClassVar[int] = FACTORY


class NumberRoll(Dice, frozen=True):
    """U4: the town's number, rolled again on a 7."""

    phase: ClassVar[str] = "number"
    town: Entity

    def throwers(self, world: World) -> tuple[int, ...]:
        return self.town, self.town

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        if sum(faces) == LUCKY_TOTAL:
            world.push(NumberRoll(self.town))
            return
        world.put(self.town, TownNumber(sum(faces)))
        world.emit(Numbered(self.town, sum(faces)))
        if self.town + 1 < world.the(GameSettings).towns:
            found(world, self.town + 1)
        else:
            begin_turn(world, 1, 0)
