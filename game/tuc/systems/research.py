"""T11: research. H1: and the natives whom it wins over."""

from typing import ClassVar

from game.core.pending import Dice
from game.core.world import World
from game.tuc.components import GameSettings, Planet, Relics, Round, realm
from game.tuc.events import Joined, Researched
from game.tuc.facts.chart import TOP_TECH, members
from game.tuc.facts.house import LIBRARY_LEVELS, Relic, persuaded, tech_on_joining
from game.tuc.facts.research import dice_with, succeeds
from game.tuc.systems.planets import hand_over, set_tech, unclaimed


def research_dice(world: World, seat: int) -> int:
    """H4: none for the holder of the Library."""
    own = realm(world, seat)
    return 0 if world.the(Relics).holds(own, Relic.LIBRARY) else dice_with(own & world.the(Round).named)


def tech_on_success(world: World, planet: int) -> int:
    held = world.get(planet, Planet)
    levels = LIBRARY_LEVELS if world.the(Relics).holds(realm(world, held.owner), Relic.LIBRARY) else 1
    return min(TOP_TECH, held.tech + levels)


def would_join(world: World, planet: int, tech: int) -> int:
    """H1: after research that leaves the planet at that tech."""
    if not world.the(GameSettings).envoys:
        return 0
    return persuaded(planet, tech, unclaimed(world), [held.tech for held in world.all(Planet).values()])


def begin_research(world: World, seat: int, planet: int) -> None:
    if dice := research_dice(world, seat):
        world.push(ResearchDice(seat, planet, dice))
    else:
        _conclude(world, seat, planet, ())


class ResearchDice(Dice, frozen=True):
    phase: ClassVar[str] = "research"
    seat: int
    planet: int
    dice: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,) * self.dice

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        _conclude(world, self.seat, self.planet, faces)


def _conclude(world: World, seat: int, planet: int, faces: tuple[int, ...]) -> None:
    gained = succeeds(faces)
    tech = tech_on_success(world, planet) if gained else world.get(planet, Planet).tech
    set_tech(world, planet, tech)
    world.emit(Researched(seat, planet, sum(faces), tech, gained))
    if joining := would_join(world, planet, tech):
        for other in members(joining):
            hand_over(world, other, seat, 0)
            set_tech(world, other, tech_on_joining(world.get(other, Planet).tech))
        world.emit(Joined(seat, planet, joining))
