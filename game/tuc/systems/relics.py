"""H4: the d20 places the relics, before any home is picked."""

from typing import ClassVar

from game.core.events import CHANCE
from game.core.pending import Dice
from game.core.world import World
from game.tuc.components import Relics, Turn
from game.tuc.events import RelicPlaced
from game.tuc.facts.house import Relic
from game.tuc.systems.homes import begin_home_pick


def begin_relics(world: World) -> None:
    world.set(Turn(0))
    world.push(RelicDie())


class RelicDie(Dice, frozen=True):
    """It counts along the planets in board order, and is rolled again if that one has a relic."""

    phase: ClassVar[str] = "relic"
    sides: ClassVar[int] = 20

    def throwers(self, world: World) -> tuple[int, ...]:
        return (CHANCE,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        places, planet = world.the(Relics).places, faces[0] - 1
        if planet not in places:
            world.emit(RelicPlaced(Relic(len(places)), planet))
            world.set(Relics(places := (*places, planet)))
        if len(places) < len(Relic):
            world.push(self)
        else:
            begin_home_pick(world)
