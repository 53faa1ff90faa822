"""T6 to T8 and T25: the packet, the order of turns and the last round."""

from typing import ClassVar

from game.core.events import CHANCE
from game.core.pending import Dice, Step
from game.core.world import World
from game.tuc.components import GameSettings, Planet, Realms, Round, Turn
from game.tuc.events import Named
from game.tuc.facts.chart import PACKET, TOP_TECH, members, page_of
from game.tuc.systems.empires import scores
from game.tuc.systems.planets import set_tech
from game.tuc.systems.turn import begin_turn


def begin_round(world: World, number: int) -> None:
    world.set(Round(number))
    world.set(Turn(0))
    world.push(PacketDie())


class PacketDie(Dice, frozen=True):
    phase: ClassVar[str] = "packet"
    sides: ClassVar[int] = 20

    def throwers(self, world: World) -> tuple[int, ...]:
        return (CHANCE,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        """T7: only natives learn from the packet."""
        number, risen = world.the(Round).number, 0
        named = PACKET[page_of(number)][faces[0] - 1]
        for planet in members(named & ~sum(world.the(Realms).planets)):
            if (tech := world.get(planet, Planet).tech) < TOP_TECH:
                set_tech(world, planet, tech + 1)
                risen |= 1 << planet
        world.set(Round(number, faces[0], named))
        world.emit(Named(number, faces[0], named, risen))
        world.push(NextTurn(0))


class NextTurn(Step, frozen=True):
    """T8: the first seat from this one on that has a planet. T25: after the last round, most planets win."""

    seat: int

    def run(self, world: World) -> None:
        realms = world.the(Realms).planets
        for seat in range(self.seat, len(realms)):
            if realms[seat]:
                world.push(NextTurn(seat + 1))
                begin_turn(world, seat)
                return
        number = world.the(Round).number
        if number < world.the(GameSettings).rounds:
            begin_round(world, number + 1)
        else:
            counts = scores(world)
            world.finish(tuple(seat for seat, count in enumerate(counts) if count == max(counts)))
