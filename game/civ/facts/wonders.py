"""C53 and C54: the twelve wonders. The player aid only numbers them, so the names are ours."""

from typing import NamedTuple

from game.civ.facts.units import AIRCRAFT, ARMIES, ARTILLERY, FLEET, INFANTRY


class WonderSpec(NamedTuple):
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
        WonderSpec(1, "Pyramids", 6, "settlements", "Ancient armies +1 in duels", size=1),
        WonderSpec(2, "Great Lighthouse", 2, "Ancient techs", "Galleys +1 in duels"),
        WonderSpec(3, "Royal Road", 8, "Ancient armies", "Horsemen move 2 spaces", ARMIES),
        WonderSpec(4, "Alhambra", 2, "Medieval techs", "Medieval armies +1 in duels"),
        WonderSpec(5, "Grand Arsenal", 6, "Caravels", "Caravels +1 in duels", (FLEET,)),
        WonderSpec(6, "Great Wall", 6, "Men-at-Arms", "Men-at-Arms strike first, killing on a 6", (INFANTRY,)),
        WonderSpec(7, "War Academy", 2, "Industrial techs", "Industrial armies +1 in duels"),
        WonderSpec(8, "Observatory", 8, "Frigates", "Frigates +1 in duels", (FLEET,)),
        WonderSpec(9, "Ironworks", 8, "Cannons", "Cannons bombard with two dice", (ARTILLERY,)),
        WonderSpec(10, "World's Fair", 10, "Metropolises", "Modern armies +1 in duels", size=4),
        WonderSpec(11, "Ship Canal", 2, "Modern techs", "Battleships +1 in duels"),
        WonderSpec(12, "Radar Chain", 3, "Fighters", "+1 in duels with air support", (AIRCRAFT,)),
    )
}
SWIFT_CAVALRY, FIRST_STRIKE, EXTRA_BOMBARD, AIR_POWER = 3, 6, 9, 12


def wonders_of_era(era: int) -> list[WonderSpec]:
    return [WONDERS[number] for number in range(3 * era - 2, 3 * era + 1)]
