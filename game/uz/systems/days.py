"""Z6 and Z7: the course of a day, and of the week."""

from game.core.pending import Step
from game.core.world import World
from game.uz.components import FARMERS, GOD, Day, Farmer, GameSettings
from game.uz.events import Began, Dawned, Risen
from game.uz.facts.week import DAYS, GHOST_STEPS
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.god_turn import GodTurn


class Dawn(Step, frozen=True):
    def run(self, world: World) -> None:
        today = max(world.the(Day).number + 1, world.the(GameSettings).first_day)
        if today > DAYS:
            world.finish((GOD,))
            return
        world.set(Day(today))
        world.emit(Dawned(today))
        for number in FARMERS:
            if (farmer := world.get(number, Farmer)).state == "dead":
                world.put(number, Farmer(farmer.at, "ghost"))
                world.emit(Risen(number))
        world.push(*_DAY)


class StartTurn(Step, frozen=True):
    """A farmer's turn begins. The sick (Z12) and the dead (Z14) miss their turn."""

    farmer: int

    def run(self, world: World) -> None:
        number, day = self.farmer, world.the(Day)
        state, seat = world.get(number, Farmer).state, world.the(GameSettings).seat_of(number)
        if state != "dead" and number not in day.sick:
            world.emit(Began(number, day.number))
            world.push(FarmTurn(seat, number, GHOST_STEPS, False) if state == "ghost" else FarmTurn(seat, number))


_DAY = (GodTurn(), *map(StartTurn, FARMERS), Dawn())
