"""C26: stage f, in which aircraft fly home or are lost."""

from collections.abc import Sequence
from typing import ClassVar

from game.civ.components import MapGraph
from game.civ.events import Ditched
from game.civ.facts.numbers import DECK
from game.civ.facts.units import AIRCRAFT, Piece, label, movement_points
from game.civ.moves import Go
from game.civ.systems.access import Access
from game.civ.systems.forces import labelled, occupant, own_pieces, pieces_at, remove, stacks_of
from game.civ.systems.movement import step
from game.civ.systems.refusals import missing_piece, why_not_in_movement
from game.civ.systems.steps import step_moves
from game.core.moves import END, Move
from game.core.pending import Decision
from game.core.text import Text, msg
from game.core.world import World


def aircraft_of(world: World, seat: int) -> list[tuple[int, Piece]]:
    """A seat's aircraft, with their spaces."""
    return [(at, p) for at, pieces in stacks_of(world, seat) for p in pieces if p.kind == AIRCRAFT and p.seat == seat]


def berths(world: World, seat: int, space: int) -> int | None:
    """How many of the seat's aircraft can stay in the space, or None for any number."""
    if space < world.the(MapGraph).regions:
        return None if occupant(world, space, seat) is None else 0
    return DECK * sum(piece.is_battleship for piece in own_pieces(world, space, seat))


def stranded(world: World, seat: int, space: int) -> list[Piece]:
    """The seat's aircraft that cannot stay there."""
    limit = berths(world, seat, space)
    return [] if limit is None else [p for p in own_pieces(world, space, seat) if p.kind == AIRCRAFT][limit:]


def ditch(world: World, seat: int, space: int) -> None:
    lost = stranded(world, seat, space)
    for piece in lost:
        remove(world, space, piece)
    if lost:
        world.emit(Ditched(seat, space, len(lost)))


class Returning(Decision, frozen=True):
    phase: ClassVar[str] = "return"
    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        map_graph = world.the(MapGraph)
        moves: list[Move] = []
        for space, piece in dict.fromkeys(aircraft_of(world, self.seat)):
            if piece.spent < movement_points(piece, swift=False):
                moves += step_moves(space, label(piece), map_graph.land[space] + map_graph.sea[space])
        return [*moves, END]

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Go):
            step(world, Access.of(world, self.seat), move)
            world.push(self)
            return
        for space in dict.fromkeys(space for space, _ in aircraft_of(world, self.seat)):
            ditch(world, self.seat, space)

    def why_not(self, world: World, move: Move) -> Text:
        if not isinstance(move, Go):
            return msg("aircraft are returning, and that must end first")
        if fault := missing_piece(world, self.seat, move.space, move.piece):
            return fault
        if labelled(pieces_at(world, move.space), self.seat, move.piece).kind != AIRCRAFT:
            return msg("only aircraft move after the battles")
        return why_not_in_movement(world, Access.of(world, self.seat), move)

    def is_automatic(self, world: World, move: Move) -> bool:
        return True
