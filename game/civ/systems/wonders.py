"""C53 and C54: who has a wonder, how near a seat is to one, and which of them count in a duel."""

from game.civ.components import DuelPick, Empire, Settlement
from game.civ.facts.units import FLEET
from game.civ.facts.wonders import AIR_POWER, WONDERS, WonderSpec
from game.civ.systems.forces import stacks_of
from game.core.world import World


def owner(world: World, number: int) -> int | None:
    for seat, empire in world.all(Empire).items():
        if number in empire.wonders:
            return seat
    return None


def progress(world: World, seat: int, wonder: WonderSpec) -> int:
    """How many of what the wonder requires the seat has. Cargo counts."""
    era, kinds = wonder.era, wonder.kinds
    if kinds:
        own = [piece for _, pieces in stacks_of(world, seat) for piece in pieces if piece.seat == seat]
        own += [unit for piece in own for unit in piece.cargo]
        return len([unit for unit in own if unit.era == era and unit.kind in kinds])
    if wonder.size:
        return len([town for town in world.all(Settlement).values() if town.seat == seat and town.size >= wonder.size])
    return world.get(seat, Empire).techs[era - 1]


def duel_wonders(empire: Empire, pick: DuelPick) -> list[WonderSpec]:
    """Those that add 1 to this pick's total. Each era's first wonder is for armies and its second for fleets."""
    own = 3 * pick.piece.era - (1 if pick.piece.kind == FLEET else 2)
    return [WONDERS[number] for number in empire.wonders if number == own or (number == AIR_POWER and pick.air)]
