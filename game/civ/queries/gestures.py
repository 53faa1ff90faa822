"""One gesture at the table as ordinary moves: a settlement's menu, upgrading everything, a salvo."""

from collections.abc import Sequence
from typing import NamedTuple

from game.civ.components import Empire, MapGraph, Settlement
from game.civ.facts.units import AIRCRAFT, ARMIES, FLEET, MODERN, SETTLER, label, recruit
from game.civ.moves import Bombard, Buy, Found, Grow, Launch, Upgrade
from game.civ.systems.bombardment import Aiming
from game.civ.systems.forces import own_pieces, settlements_of
from game.civ.systems.prices import price
from game.civ.systems.purchase import Buying, growths, upgrades
from game.core.moves import Move
from game.core.text import Text
from game.core.world import World


class Offer(NamedTuple):
    move: Move
    price: int
    refusal: Text
    """Empty if it can be bought."""


class Batch(NamedTuple):
    moves: tuple[Move, ...]
    price: int


def offers(world: World, seat: int, moves: Sequence[Move]) -> list[Offer]:
    """Those purchases as they would stand if it were the seat's turn to buy."""
    buying = Buying(seat)
    legal = buying.moves(world)
    return [Offer(m, price(world, seat, m), "" if m in legal else buying.why_not(world, m)) for m in moves]


def menu(world: World, seat: int, space: int) -> list[Offer]:
    """All that a space offers the seat: a settlement's growth and units, a settler's Village, and unit upgrades."""
    era, town, pieces = world.get(seat, Empire).era, world.find(space, Settlement), own_pieces(world, space, seat)
    moves: list[Move] = []
    if town and town.seat == seat:
        kinds = (*ARMIES, SETTLER, AIRCRAFT) if era == MODERN else (*ARMIES, SETTLER)
        moves += [Grow(space), *(Buy(label(recruit(seat, kind, era)), space) for kind in kinds)]
        moves += [Launch(label(recruit(seat, FLEET, era)), space, zone) for zone in world.the(MapGraph).sea[space]]
    elif any(piece.kind == SETTLER for piece in pieces):
        moves.append(Found(space))
    moves += [Upgrade(space, label(piece)) for piece in dict.fromkeys(pieces) if 0 < piece.era < era]
    return offers(world, seat, moves)


def upgrade_all(world: World, seat: int, kind: type[Grow | Upgrade]) -> Batch:
    """Every settlement's growth or every unit's upgrade, cheapest first, as far as the seat's gold goes."""
    fork, buying, bought = world.fork(), Buying(seat), []
    listed = (growths if kind is Grow else upgrades)(world, seat, settlements_of(world, seat))
    for move in sorted(listed, key=lambda move: price(world, seat, move)):
        while move in buying.moves_like(fork, move):
            buying.play(fork, move)
            bought.append(move)
    return Batch(tuple(bought), world.get(seat, Empire).gold - fork.get(seat, Empire).gold)


def all_shots_at(world: World, seat: int, target: int) -> tuple[Bombard, ...]:
    """A shot from every gun in range of the target."""
    fork, aiming, shots = world.fork(), Aiming(seat), []
    while shot := next((m for m in aiming.moves(fork) if isinstance(m, Bombard) and m.target == target), None):
        aiming.play(fork, shot)
        shots.append(shot)
    return tuple(shots)
