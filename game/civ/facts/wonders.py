"""C53 and C54: the twelve wonders. The player aid only numbers them, so the names are ours."""

from collections.abc import Callable
from typing import NamedTuple

from game.civ.facts.names import ERAS, UNITS
from game.civ.facts.units import AIRCRAFT, ARMIES, ARTILLERY, FLEET, HIT, INFANTRY
from game.core.text import Text, msg, nmsg


class WonderSpec(NamedTuple):
    number: int
    name: Text
    the: Text
    """The name with its article."""
    needed: int
    counted: Callable[[int], Text]
    """So many of what the requirement counts."""
    benefit: Text
    kinds: tuple[int, ...] = ()
    """The requirement counts units of these kinds and of the wonder's era."""
    size: int = 0
    """Or it counts settlements of at least this size. With neither, it counts techs of the wonder's era."""

    @property
    def era(self) -> int:
        return (self.number + 2) // 3

    @property
    def requirement(self) -> Text:
        return self.counted(self.needed)

    @property
    def price(self) -> int:
        return 5 * self.era


WONDERS = {
    wonder.number: wonder
    for wonder in (
        WonderSpec(
            1,
            msg("Pyramids"),
            msg("the Pyramids"),
            6,
            lambda n: nmsg("{n} settlement", "{n} settlements", n),
            msg("Ancient armies +1 in duels"),
            size=1,
        ),
        WonderSpec(
            2, msg("Great Lighthouse"), msg("the Great Lighthouse"), 2, ERAS[1].techs, msg("Galleys +1 in duels")
        ),
        WonderSpec(
            3,
            msg("Royal Road"),
            msg("the Royal Road"),
            8,
            lambda n: nmsg("{n} Ancient army", "{n} Ancient armies", n),
            msg("Horsemen move 2 spaces"),
            ARMIES,
        ),
        WonderSpec(4, msg("Alhambra"), msg("the Alhambra"), 2, ERAS[2].techs, msg("Medieval armies +1 in duels")),
        WonderSpec(
            5,
            msg("Grand Arsenal"),
            msg("the Grand Arsenal"),
            6,
            UNITS["caravel"].counted,
            msg("Caravels +1 in duels"),
            (FLEET,),
        ),
        WonderSpec(
            6,
            msg("Great Wall"),
            msg("the Great Wall"),
            6,
            UNITS["man-at-arms"].counted,
            msg("Men-at-Arms strike first, killing on a {hit}", hit=HIT),
            (INFANTRY,),
        ),
        WonderSpec(
            7, msg("War Academy"), msg("the War Academy"), 2, ERAS[3].techs, msg("Industrial armies +1 in duels")
        ),
        WonderSpec(
            8,
            msg("Observatory"),
            msg("the Observatory"),
            8,
            UNITS["frigate"].counted,
            msg("Frigates +1 in duels"),
            (FLEET,),
        ),
        WonderSpec(
            9,
            msg("Ironworks"),
            msg("the Ironworks"),
            8,
            UNITS["cannon"].counted,
            msg("Cannons bombard with two dice"),
            (ARTILLERY,),
        ),
        WonderSpec(
            10,
            msg("World's Fair"),
            msg("the World's Fair"),
            10,
            lambda n: nmsg("{n} Metropolis", "{n} Metropolises", n),
            msg("Modern armies +1 in duels"),
            size=4,
        ),
        WonderSpec(11, msg("Ship Canal"), msg("the Ship Canal"), 2, ERAS[4].techs, msg("Battleships +1 in duels")),
        WonderSpec(
            12,
            msg("Radar Chain"),
            msg("the Radar Chain"),
            3,
            UNITS["fighter"].counted,
            msg("+1 in duels with air support"),
            (AIRCRAFT,),
        ),
    )
}
SWIFT_CAVALRY, FIRST_STRIKE, EXTRA_BOMBARD, AIR_POWER = 3, 6, 9, 12
BY_THE_SEA = (2, 5, 11)


def wonders_of_era(era: int) -> list[WonderSpec]:
    return [WONDERS[number] for number in range(3 * era - 2, 3 * era + 1)]
