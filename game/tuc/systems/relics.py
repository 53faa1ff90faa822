"""H4: two dice place the relics, before any home is picked."""

from itertools import permutations
from typing import ClassVar

from game.core.events import CHANCE
from game.core.pending import Dice
from game.core.world import World
from game.tuc.components import Relics, Turn
from game.tuc.events import RelicPlaced, SiteRolled
from game.tuc.facts.house import CENTRE, Relic
from game.tuc.systems.homes import begin_home_pick


def begin_relics(world: World) -> None:
    world.set(Turn(0))
    world.push(SiteDie())


class SiteDie(Dice, frozen=True):
    """It counts along the planets in board order, and is rolled again if that one has a relic anyway."""

    phase: ClassVar[str] = "site"
    sides: ClassVar[int] = 20

    def throwers(self, world: World) -> tuple[int, ...]:
        return (CHANCE,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        planet = faces[0] - 1
        world.emit(SiteRolled(planet, planet in CENTRE))
        world.push(self if planet in CENTRE else DealDie(planet))


class DealDie(Dice, frozen=True):
    """Each face is one of the six ways to put three relics on three planets."""

    phase: ClassVar[str] = "relics"
    site: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (CHANCE,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        places = list(permutations((*CENTRE, self.site)))[faces[0] - 1]
        world.set(Relics(places))
        for relic, planet in zip(Relic, places, strict=True):
            world.emit(RelicPlaced(relic, planet))
        begin_home_pick(world, 0)
