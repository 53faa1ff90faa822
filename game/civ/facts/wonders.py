"""C53 and C54: the twelve wonders. The player aid only numbers them, so the names are ours."""

from typing import NamedTuple

from game.civ.components import Champion, Empire, Forces, Settlement
from game.civ.facts.units import AIRCRAFT, ARMIES, ARTILLERY, FLEET, INFANTRY
from game.core.world import World


class Marvel(NamedTuple):
    number: int
    name: str
    needed: int
    counted: str
    """What the requirement counts, in words."""
    benefit: str
    kinds: tuple[int, ...] = ()
    """The requirement counts units of these kinds and of the wonder's era."""
    size: int = 0
    """Or it counts settlements of at least this size. With neither, it counts techs of the wonder's era."""

    @property
    def era(self) -> int:
        return (self.number + 2) // 3

    @property
    def price(self) -> int:
        return 5 * self.era


WONDERS = {
    wonder.number: wonder
    for wonder in (
        Marvel(1, "Pyramids", 6, "settlements", "Ancient armies +1 in duels", size=1),
        Marvel(2, "Great Lighthouse", 2, "Ancient techs", "Galleys +1 in duels"),
        Marvel(3, "Royal Road", 8, "Ancient armies", "Horsemen move 2 spaces", ARMIES),
        Marvel(4, "Alhambra", 2, "Medieval techs", "Medieval armies +1 in duels"),
        Marvel(5, "Grand Arsenal", 6, "Caravels", "Caravels +1 in duels", (FLEET,)),
        Marvel(6, "Great Wall", 6, "Men-at-Arms", "Men-at-Arms strike first, killing on a 6", (INFANTRY,)),
        Marvel(7, "War Academy", 2, "Industrial techs", "Industrial armies +1 in duels"),
        Marvel(8, "Observatory", 8, "Frigates", "Frigates +1 in duels", (FLEET,)),
        Marvel(9, "Ironworks", 8, "Cannons", "Cannons bombard with two dice", (ARTILLERY,)),
        Marvel(10, "World's Fair", 10, "Metropolises", "Modern armies +1 in duels", size=4),
        Marvel(11, "Ship Canal", 2, "Modern techs", "Battleships +1 in duels"),
        Marvel(12, "Radar Chain", 3, "Fighters", "+1 in duels with air support", (AIRCRAFT,)),
    )
}
SWIFT_CAVALRY, FIRST_STRIKE, EXTRA_BOMBARD, AIR_POWER = 3, 6, 9, 12


def wonders_of_era(era: int) -> list[Marvel]:
    return [WONDERS[number] for number in range(3 * era - 2, 3 * era + 1)]


def owner(world: World, number: int) -> int | None:
    for seat, empire in world.all(Empire).items():
        if number in empire.wonders:
            return seat
    return None


def progress(world: World, seat: int, wonder: Marvel) -> int:
    """How many of what the wonder requires the seat has. Cargo counts."""
    era, kinds = wonder.era, wonder.kinds
    if kinds:
        own = [piece for forces in world.all(Forces).values() for piece in forces.pieces if piece.seat == seat]
        own += [unit for piece in own for unit in piece.cargo]
        return len([unit for unit in own if unit.era == era and unit.kind in kinds])
    if wonder.size:
        return len([town for town in world.all(Settlement).values() if town.seat == seat and town.size >= wonder.size])
    return world.get(seat, Empire).techs[era - 1]


def duel_wonders(empire: Empire, pick: Champion) -> list[Marvel]:
    """Those that add 1 to this pick's total. Each era's first wonder is for armies and its second for fleets."""
    own = 3 * pick.piece.era - (1 if pick.piece.kind == FLEET else 2)
    return [WONDERS[number] for number in empire.wonders if number == own or (number == AIR_POWER and pick.air)]
