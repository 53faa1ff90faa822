"""Finding, adding and removing pieces."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator

from game.civ.components import Forces, MapGraph, Settlement
from game.civ.facts.units import Piece, label
from game.core.text import Text
from game.core.world import World


def pieces_at(world: World, space: int) -> tuple[Piece, ...]:
    forces = world.all(Forces).get(space)
    return forces.pieces if forces else ()


def own_pieces(world: World, space: int, seat: int) -> list[Piece]:
    return [piece for piece in pieces_at(world, space) if piece.seat == seat]


def stacks_of(world: World, seat: int) -> list[tuple[int, tuple[Piece, ...]]]:
    """The spaces where the seat may have pieces, in ascending order, each with the pieces of all seats there."""
    stacks = world.all(Forces).items()
    return sorted(
        [(space, here.pieces) for space, here in stacks if here.pieces[0].seat <= seat <= here.pieces[-1].seat]
    )


def deployed(world: World, seat: int) -> list[tuple[int, Piece]]:
    """All of a seat's pieces but cargo, with their spaces, in ascending order."""
    return [(space, piece) for space, pieces in stacks_of(world, seat) for piece in pieces if piece.seat == seat]


def with_cargo(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        yield from piece.cargo


def labelled(pieces: Iterable[Piece], seat: int, text: str) -> Piece:
    """The seat's piece that a move names. Raises LookupError if there is none."""
    for piece in pieces:
        if piece.seat == seat and label(piece) == text:
            return piece
    raise LookupError(text)


def station(world: World, space: int, pieces: Iterable[Piece]) -> None:
    """These are now all the pieces in the space."""
    ordered = tuple(sorted(pieces))
    if ordered:
        world.put(space, Forces(ordered))
    else:
        world.drop(space, Forces)


def add(world: World, space: int, *pieces: Piece) -> None:
    forces = world.find(space, Forces)
    stack = list(forces.pieces) if forces else []
    for piece in pieces:
        insort(stack, piece)
    if stack:
        world.put(space, Forces(tuple(stack)))


def remove(world: World, space: int, piece: Piece) -> None:
    if rest := without(world.get(space, Forces).pieces, piece):
        world.put(space, Forces(rest))
    else:
        world.drop(space, Forces)


def exchange(world: World, space: int, old: Piece, new: Piece) -> None:
    station(world, space, (*without(pieces_at(world, space), old), new))


def remove_all(world: World, space: int, is_lost: Callable[[Piece], bool]) -> tuple[Piece, ...]:
    pieces = pieces_at(world, space)
    lost = tuple(filter(is_lost, pieces))
    if lost:
        station(world, space, (piece for piece in pieces if not is_lost(piece)))
    return lost


def without(pieces: tuple[Piece, ...], piece: Piece) -> tuple[Piece, ...]:
    index = pieces.index(piece)
    return pieces[:index] + pieces[index + 1 :]


def settlements_of(world: World, seat: int) -> list[tuple[int, Settlement]]:
    """With their regions, in ascending order."""
    return sorted([item for item in world.all(Settlement).items() if item[1].seat == seat])


def occupant(world: World, region: int, seat: int) -> int | None:
    """C20: the other seat that makes the region hostile to this one, if there is one."""
    settlement = world.find(region, Settlement)
    if settlement and settlement.seat != seat:
        return settlement.seat
    for piece in pieces_at(world, region):
        if piece.seat != seat:
            return piece.seat
    return None


def space_name(world: World, space: int) -> Text:
    return world.the(MapGraph).atlas.name(space)
