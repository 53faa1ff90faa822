"""What stands where, whose turn is next, and how each seat is doing."""

from collections.abc import Sequence

from game.civ.components import Empire, Turn
from game.civ.facts.units import Piece
from game.civ.systems.exploration import Enlisting, Revealing
from game.civ.systems.forces import deployed, own_pieces, pieces_at, settlements_of
from game.civ.systems.rounds import turn_order
from game.civ.systems.victory import Score, is_last_round, latest_end, score
from game.core.world import World


def pieces_in(world: World, space: int, seat: int | None = None) -> Sequence[Piece]:
    """Those of that seat, or of all. Cargo is inside its fleet."""
    return pieces_at(world, space) if seat is None else own_pieces(world, space, seat)


def models_on_map(world: World, seat: int) -> set[tuple[int, str]]:
    """Each space where the seat has pieces, with each model there."""
    return {(space, piece.model) for space, piece in deployed(world, seat)}


def spaces_held(world: World, seat: int) -> list[int]:
    """Where the seat has a settlement or a piece."""
    return sorted({space for space, _ in (*settlements_of(world, seat), *deployed(world, seat))})


def home_region(world: World, seat: int) -> int:
    """The first of a surviving seat's settlements."""
    return settlements_of(world, seat)[0][0]


def region_of_find(world: World) -> int | None:
    """Where the resource or the minor civilization is that the mover must decide about."""
    top = world.pending[0] if world.pending else None
    return top.region if isinstance(top, Revealing | Enlisting) else None


def next_seat(world: World) -> int | None:
    """Who plays this step after the seat whose turn it is."""
    order, turn = turn_order(world), world.the(Turn)
    return order[order.index(turn.seat) + 1] if turn.round and turn.seat in order[:-1] else None


def scores(world: World) -> dict[int, Score]:
    return {seat: score(world, seat) for seat in world.all(Empire)}


def rounds_remaining(world: World) -> int:
    """At most, and with this one. It is 1 when the game will be scored after this round."""
    return 1 if is_last_round(world) else latest_end(world) - world.the(Turn).round + 1
