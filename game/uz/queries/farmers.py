"""Whose turn it is on the farm, and how each farmer stands."""

from typing import NamedTuple

from game.core.world import World
from game.uz.components import FARMERS, Day, Farmer, Fires
from game.uz.systems.conditions import fire_helper
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.holdings import living_on


class TurnLeft(NamedTuple):
    farmer: int
    steps: int
    action: bool


def turn_left(world: World) -> TurnLeft | None:
    """What remains of the farmer's turn, if it is one."""
    turn = world.pending[0] if world.pending else None
    return TurnLeft(turn.farmer, turn.steps, turn.action) if isinstance(turn, FarmTurn) else None


def active_farmer(world: World) -> int:
    """The farmer whose turn it is, or 0."""
    return turn.farmer if (turn := turn_left(world)) else 0


def condition(world: World, number: int) -> str:
    """`sick`, or else the farmer's state."""
    return "sick" if number in world.the(Day).sick else world.get(number, Farmer).state


def misses_today(world: World, number: int) -> bool:
    return condition(world, number) in ("sick", "dead")


def next_farmer(world: World, after: int) -> int:
    """The next to work today, or 0."""
    return next((number for number in FARMERS if number > after and not misses_today(world, number)), 0)


def trading_partners(world: World, tile: str) -> list[int]:
    """Those on that tile with whom the active farmer could trade there."""
    me = active_farmer(world)
    return [number for number in living_on(world, tile) if number != me]


def has_fire_helper(world: World) -> bool:
    """Z22: whether the active farmer would need no water against a fire on its tile."""
    return bool(fire_helper(world, active_farmer(world)))


def stands_in_fire(world: World) -> bool:
    return world.get(active_farmer(world), Farmer).at in world.the(Fires).tiles
