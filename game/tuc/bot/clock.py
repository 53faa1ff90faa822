"""How many turns are left, and whose comes next."""

from typing import NamedTuple

from game.core.world import World
from game.tuc.components import GameSettings, Realms, Round, Turn, realm
from game.tuc.facts.chart import NUMBER
from game.tuc.facts.research import research_chance
from game.tuc.systems.research import research_dice
from game.tuc.systems.rounds import PacketDie
from game.tuc.systems.turn import Moving, Placing

USUAL_RESEARCH = 0.35
"""About the chance of a level, before the packet is read."""


class Clock(NamedTuple):
    """A turn counts as over once only moving is left of it."""

    turns: dict[int, int]
    """How many are left, for each seat that has planets."""
    next_seat: int
    recruits: int | None
    """The troops that it has still to place, if its turn has begun."""
    research: float
    """Its chance of a level."""


def read_clock(world: World) -> Clock:
    now, turn, decision = world.the(Round), world.the(Turn), world.pending[0]
    living = [seat for seat, planets in enumerate(world.the(Realms).planets) if planets]
    has_conquered = turn.attack and realm(world, turn.seat) >> NUMBER[turn.attack.target] & 1
    is_over = isinstance(decision, Moving) or has_conquered
    waiting = [seat for seat in living if seat > turn.seat or (seat == turn.seat and not is_over)]
    later = world.the(GameSettings).rounds - now.number
    turns = {seat: later + 1 if seat in waiting else later for seat in living}
    if not waiting or isinstance(decision, PacketDie):
        return Clock(turns, living[0], None, USUAL_RESEARCH)
    research = research_chance(research_dice(world, waiting[0]))
    if is_over:
        return Clock(turns, waiting[0], None, research)
    return Clock(
        turns, turn.seat, decision.left if isinstance(decision, Placing) else 0, 0 if turn.attack else research
    )
