"""C19 to C25: the steps, boardings and landings that are open to a seat's pieces in stage b."""

from functools import lru_cache
from itertools import chain

from game.civ.components import Forces, Marker
from game.civ.facts.units import SETTLER, Piece, label
from game.civ.moves import Embark, Go, Land, Reveal
from game.civ.systems.access import Access
from game.civ.systems.forces import labelled
from game.core.moves import END, Move
from game.core.world import World

Moves = tuple[Move, ...]


class Listing:
    """The moves from each space in one position. It inherits those of the position before, but for the stale spaces."""

    __slots__ = ("by_space", "stale")

    def __init__(self, by_space: tuple[Moves, ...], stale: tuple[int, ...]) -> None:
        self.by_space, self.stale = by_space, stale

    def after(self, changed: tuple[int, ...]) -> "Listing":
        return Listing(self.by_space, self.stale + changed)

    def has_any(self, world: World, access: Access) -> bool:
        """Whether a stale space has a move. At the start of the stage all are stale."""
        return any(moves_from(world, access, space) for space in self.stale)

    def whole(self, world: World, access: Access) -> Moves:
        fresh = list(self.by_space)
        for space in set(self.stale):
            fresh[space] = moves_from(world, access, space)
        self.by_space, self.stale = tuple(fresh), ()
        return (*chain.from_iterable(filter(None, fresh)), END)


def moves_from(world: World, access: Access, space: int) -> Moves:
    stacks, marker = world.all(Forces), world.find(space, Marker)
    moves, walkers = _stack_moves(access, space, stacks[space]) if space in stacks else ((), ())
    if walkers:
        moves += _boardings_from(world, access, space, walkers)
    return (*moves, Reveal(space)) if marker and access.seat in marker.known_to else moves


def moves_like(world: World, access: Access, move: Move) -> Moves:
    """Those of the same piece and kind. Raises ValueError for a space that the map lacks."""
    on_map, seat = access.map_graph.spaces.index, access.seat
    try:
        if type(move) is Go:
            space = on_map(move.space)
            return piece_moves(access, space, labelled(world.get(space, Forces).pieces, seat, move.piece))
        if type(move) is Land:
            zone = on_map(move.zone)
            return piece_moves(access, zone, labelled(world.get(zone, Forces).pieces, seat, move.fleet))
        if type(move) is Embark:
            region = on_map(move.region)
            unit = labelled(world.get(region, Forces).pieces, seat, move.piece)
            return _boardings_from(world, access, region, (label(unit),)) if _can_board(access, unit) else ()
    except LookupError:  # no such piece is there
        return ()
    return moves_from(world, access, on_map(move.region)) if type(move) is Reveal else (END,)


def _can_board(access: Access, piece: Piece) -> bool:
    return piece.kind <= SETTLER and access.points_left(piece) > 0


def _boardings_from(world: World, access: Access, region: int, units: tuple[str, ...]) -> Moves:
    stacks = world.all(Forces)
    moves: Moves = ()
    for zone in access.map_graph.sea[region]:
        if zone in stacks and (fleets := _with_room(access.seat, stacks[zone])):
            moves += _boardings(region, units, zone, fleets)
    return moves


@lru_cache(maxsize=1 << 8)
def _stack_moves(access: Access, space: int, forces: Forces) -> tuple[Moves, tuple[str, ...]]:
    """The steps and landings of the mover's pieces there, and the labels of the land units that could board."""
    moves: Moves = ()
    walkers: tuple[str, ...] = ()
    for piece in dict.fromkeys(forces.pieces):
        if piece.seat == access.seat:
            moves += piece_moves(access, space, piece)
            if _can_board(access, piece):
                walkers += (label(piece),)
    return moves, walkers


def piece_moves(access: Access, space: int, piece: Piece) -> Moves:
    """Its steps, and the landings of its cargo."""
    moves = step_moves(space, label(piece), access.steps(space, piece)) if access.points_left(piece) > 0 else ()
    if piece.cargo:
        for unit in dict.fromkeys(piece.cargo):
            if access.points_left(unit) > 0:
                moves += _landings(space, label(piece), label(unit), access.beaches(space, piece, unit))
    return moves


@lru_cache(maxsize=1 << 12)
def step_moves(space: int, piece: str, targets: tuple[int, ...]) -> Moves:
    return tuple([Go(space, piece, to) for to in targets])


@lru_cache(maxsize=1 << 8)
def _with_room(seat: int, forces: Forces) -> tuple[str, ...]:
    return tuple([label(fleet) for fleet in dict.fromkeys(forces.pieces) if fleet.seat == seat and fleet.room])


@lru_cache(maxsize=1 << 10)
def _boardings(region: int, units: tuple[str, ...], zone: int, fleets: tuple[str, ...]) -> Moves:
    return tuple([Embark(region, unit, zone, fleet) for unit in units for fleet in fleets])


@lru_cache(maxsize=1 << 10)
def _landings(zone: int, fleet: str, unit: str, regions: tuple[int, ...]) -> Moves:
    return tuple([Land(zone, fleet, unit, region) for region in regions])
