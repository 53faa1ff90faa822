"""T11: research."""

from typing import ClassVar

from game.core.pending import Dice
from game.core.world import World
from game.tuc.components import Planet, Round, realm
from game.tuc.events import Researched
from game.tuc.facts.research import dice_with, succeeds
from game.tuc.systems.planets import set_tech


def research_dice(world: World, seat: int) -> int:
    return dice_with(realm(world, seat) & world.the(Round).named)


class ResearchDice(Dice, frozen=True):
    phase: ClassVar[str] = "research"
    seat: int
    planet: int
    dice: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,) * self.dice

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        gained = succeeds(faces)
        tech = world.get(self.planet, Planet).tech + (1 if gained else 0)
        set_tech(world, self.planet, tech)
        world.emit(Researched(self.seat, self.planet, sum(faces), tech, gained))
