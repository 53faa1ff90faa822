"""T11: research."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import ClassVar

from game.core.pending import Dice
from game.core.world import World
from game.tuc.components import Planet, Round, realm
from game.tuc.events import Researched
from game.tuc.systems.planets import set_tech

BREAKTHROUGH = 9


def dice_with(named: int) -> int:
    """For a seat that owns those of the named planets."""
    return 3 if named else 2


def research_dice(world: World, seat: int) -> int:
    return dice_with(realm(world, seat) & world.the(Round).named)


def succeeds(faces: Sequence[int]) -> bool:
    return sum(faces) >= BREAKTHROUGH


@cache
def research_chance(dice: int) -> float:
    throws = list(product(range(1, 7), repeat=dice))
    return sum(map(succeeds, throws)) / len(throws)


class ResearchDice(Dice, frozen=True):
    phase: ClassVar[str] = "research"
    seat: int
    planet: int
    dice: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,) * self.dice

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        gained = succeeds(faces)
        tech = world.get(self.planet, Planet).tech + gained
        set_tech(world, self.planet, tech)
        world.emit(Researched(self.seat, self.planet, sum(faces), tech, gained))
