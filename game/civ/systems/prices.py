"""C47: what each purchase costs."""

from game.civ.components import Empire, Settlement
from game.civ.facts.numbers import AIRCRAFT_PRICE, GROWTH_PRICES, UPGRADE_PRICE
from game.civ.facts.wonders import WONDERS
from game.civ.moves import Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.systems.techs import tech_price
from game.core.moves import Move
from game.core.world import World


def unit_price(empire: Empire) -> int:
    """For an army, a fleet, a settler or a Village."""
    return 5 * empire.era


def price(world: World, seat: int, move: Move) -> int:
    """Also for a purchase that is not on offer. It is 0 where no price exists, as for growing a Metropolis."""
    empire = world.get(seat, Empire)
    match move:
        case Buy("fighter"):
            return AIRCRAFT_PRICE
        case Buy() | Launch() | Found():
            return unit_price(empire)
        case Grow(region):
            town = world.find(region, Settlement)
            return GROWTH_PRICES.get(town.size, 0) if town else 0
        case Upgrade():
            return UPGRADE_PRICE
        case Research():
            return tech_price(world, seat)
        case Wonder(number) if number in WONDERS:
            return WONDERS[number].price
    return 0
