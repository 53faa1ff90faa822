"""Where the turn stands."""

from typing import NamedTuple

from game.core.world import Pending, World
from game.tuc.components import GameSettings, Realms, Round, Turn, realm
from game.tuc.facts.research import research_chance
from game.tuc.systems.battle import LossDie, Relocating
from game.tuc.systems.research import research_dice
from game.tuc.systems.turn import Moving, Placing


class ResearchOdds(NamedTuple):
    dice: int
    chance: float
    named: int
    """The seat's planets that the packet has named."""


def _top(world: World) -> Pending | None:
    return world.pending[0] if world.pending else None


def acting_seat(world: World) -> int:
    """The seat whose turn it is, unless another is relocating its character."""
    top = _top(world)
    return top.seat if isinstance(top, Relocating) else world.the(Turn).seat


def next_seat(world: World) -> int:
    """T8: once the homes are picked, a seat without planets is skipped."""
    realms, mover = world.the(Realms).planets, world.the(Turn).seat
    later: list[int] = [*range(mover + 1, len(realms)), *range(mover + 1)]
    return next(seat for seat in later if realms[seat] or not world.the(Round).number)


def troops_to_place(world: World) -> int:
    top = _top(world)
    return top.left if isinstance(top, Placing) else 0


def has_acted(world: World) -> bool:
    """T10: whether the seat has researched, attacked or moved."""
    return isinstance(_top(world), Moving) or world.the(Turn).attack is not None


def is_loss_die_due(world: World) -> bool:
    return isinstance(_top(world), LossDie)


def is_last_round(world: World) -> bool:
    return world.the(Round).number == world.the(GameSettings).rounds


def research_odds(world: World) -> ResearchOdds:
    """For the seat whose turn it is."""
    seat = world.the(Turn).seat
    dice = research_dice(world, seat)
    return ResearchOdds(dice, research_chance(dice), realm(world, seat) & world.the(Round).named)
