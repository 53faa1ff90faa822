"""What the turn under way holds for a town: what it can build, who will eat, and what the roll may bring."""

from typing import NamedTuple

from game.core.world import World
from game.urbes.components import TownNumber, Turn
from game.urbes.events import Fed
from game.urbes.facts.buildings import KINDS, Shortage
from game.urbes.facts.dice import LUCKY_TOTAL, chance_of
from game.urbes.systems.construction import shortage
from game.urbes.systems.economy import feeding_outcome, plague_toll
from game.urbes.systems.year import Feeding


class RollRisk(NamedTuple):
    """What a roll may do to a town (U13)."""

    number: int
    newcomer_chance: float
    plague_chance: float
    toll: int
    """The most people that a plague takes."""

    @property
    def calm_chance(self) -> float:
        return 1 - self.newcomer_chance - self.plague_chance

    def deaths(self, people: int) -> int:
        return min(people, self.toll)


def roll_risk(world: World, town: int) -> RollRisk | None:
    """None until the town has its number."""
    if own := world.find(town, TownNumber):
        return RollRisk(own.number, chance_of(LUCKY_TOTAL), chance_of(own.number), plague_toll(world, town))
    return None


def movers_shortage(world: World, kind: str) -> Shortage | None:
    return shortage(world, world.the(Turn).town, KINDS.index(kind))


def movers_feeding(world: World) -> Fed:
    """As it would be if the turn ended now."""
    return feeding_outcome(world, world.the(Turn).town)


def faces_famine(world: World, town: int) -> bool:
    """Whether the town has yet to be fed this turn, and lacks the food."""
    return Feeding(town) in world.pending and feeding_outcome(world, town).starved > 0
