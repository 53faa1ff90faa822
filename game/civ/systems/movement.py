"""C19 to C25: stage b, in which pieces walk, sail, fly, board and declare landings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Forces, Marker
from game.civ.events import Boarded, LandingDeclared, Marched, Moved
from game.civ.facts.numbers import BOARDING_POINTS
from game.civ.facts.units import AIRCRAFT, NOWHERE, SETTLER, Piece, movement_points
from game.civ.moves import Embark, Go, Land, Reveal
from game.civ.systems.access import Access
from game.civ.systems.exploration import reveal
from game.civ.systems.forces import add, exchange, labelled, pieces_at, remove, stacks_of, station, without
from game.civ.systems.refusals import why_not_in_movement
from game.civ.systems.steps import Listing, moves_like
from game.core.moves import Move
from game.core.pending import LazyDecision, Step
from game.core.text import Text
from game.core.world import World


class BeginMovement(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        access, seat = Access.of(world, self.seat), self.seat
        spaces = [space for space in world.all(Forces) if space not in access.hostile]
        spaces += [region for region, marker in world.all(Marker).items() if seat in marker.known_to]
        world.push(Moving(seat, access, Listing(((),) * len(access.map_graph.spaces), tuple(spaces))))


class Moving(LazyDecision, frozen=True):
    phase: ClassVar[str] = "move"
    seat: int
    access: Access
    listing: Listing
    acted: bool = False

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return self.listing.whole(world, self.access)

    def moves_like(self, world: World, move: Move) -> Sequence[Move]:
        return moves_like(world, self.access, move)

    def waits(self, world: World) -> bool:
        return self.acted or self.listing.has_any(world, self.access)

    def play(self, world: World, move: Move) -> None:
        access = self.access
        changed: tuple[int, ...]
        if isinstance(move, Go):
            has_room = step(world, access, move).room
            changed = move.space, move.to
            if has_room:
                changed += access.map_graph.land[move.space] + access.map_graph.land[move.to]
        elif isinstance(move, Embark):
            embark(world, move, self.seat)
            changed = (move.zone, *access.map_graph.land[move.zone])
        elif isinstance(move, Land):
            has_room = declare_landing(world, access, move).room
            changed = (move.zone, *access.map_graph.land[move.zone]) if has_room else (move.zone,)
        elif isinstance(move, Reveal):
            reveal(world, self.seat, move.region)
            changed = (move.region,)
        else:
            if self.acted:
                _halt(world, self.seat)
            return
        world.push(Moving(self.seat, access, self.listing.after(changed), True))

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_in_movement(world, self.access, move)

    def is_automatic(self, world: World, move: Move) -> bool:
        return not self.acted


def step(world: World, access: Access, move: Go) -> Piece:
    """Takes one piece to the next space, and returns it as it is there."""
    piece = labelled(world.get(move.space, Forces).pieces, access.seat, move.piece)
    spent = movement_points(piece, swift=access.swift) if access.stops(piece, move.to) else piece.spent + 1
    moved = _having_spent(piece, spent)
    remove(world, move.space, piece)
    add(world, move.to, moved)
    world.emit(Moved(access.seat, move.space, piece, move.to))
    return moved


@lru_cache(maxsize=1 << 12)
def _having_spent(piece: Piece, spent: int) -> Piece:
    return replace(piece, spent=spent, busy=piece.kind not in (SETTLER, AIRCRAFT))


def embark(world: World, move: Embark, seat: int) -> Piece:
    """Returns the fleet as it is with the unit aboard."""
    unit = labelled(pieces_at(world, move.region), seat, move.piece)
    fleet = labelled(pieces_at(world, move.zone), seat, move.fleet)
    laden = replace(
        fleet, cargo=tuple(sorted((*fleet.cargo, replace(unit, spent=unit.spent + BOARDING_POINTS, busy=False))))
    )
    remove(world, move.region, unit)
    exchange(world, move.zone, fleet, laden)
    world.emit(Boarded(seat, move.region, unit, move.zone))
    return laden


def declare_landing(world: World, access: Access, move: Land) -> Piece:
    """Returns the fleet as it is afterwards."""
    fleet = labelled(pieces_at(world, move.zone), access.seat, move.fleet)
    unit = labelled(fleet.cargo, access.seat, move.piece)
    ready = replace(unit, spent=movement_points(unit, swift=access.swift), landing=move.region)
    unloading = replace(fleet, cargo=tuple(sorted((*without(fleet.cargo, unit), ready))))
    exchange(world, move.zone, fleet, unloading)
    world.emit(LandingDeclared(access.seat, move.zone, unit, move.region))
    return unloading


def _halt(world: World, seat: int) -> None:
    """Only aircraft move again this turn, so the points that others spent no longer tell them apart."""
    moved: list[Piece] = []
    spaces = []
    for space, pieces in stacks_of(world, seat):
        if active := [unit for p in pieces if p.spent or p.cargo for unit in (p, *p.cargo) if unit.spent]:
            moved += [unit for unit in active if unit.landing == NOWHERE]
            spaces.append(space)
            station(world, space, map(_halted, pieces))
    if moved:
        world.emit(Marched(seat, tuple(moved), tuple(spaces)))


@lru_cache(maxsize=1 << 12)
def _halted(piece: Piece) -> Piece:
    return piece if piece.kind == AIRCRAFT else replace(piece, spent=0, cargo=tuple(sorted(map(_halted, piece.cargo))))
