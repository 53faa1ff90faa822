"""What a seat's pieces can do in its Move turn, and what it has declared so far."""

from collections.abc import Sequence

from game.civ.components import MapGraph, Marker
from game.civ.facts.paths import spread
from game.civ.facts.units import NOWHERE, SETTLER, Piece, label
from game.civ.moves import Embark, Go, Land
from game.civ.queries.routes import MoveOrder, Route, find_route
from game.civ.systems.access import Access
from game.civ.systems.battle import assaults
from game.civ.systems.bombardment import Aiming
from game.civ.systems.forces import deployed, occupant
from game.core.match import Match
from game.core.moves import Move
from game.core.text import msg
from game.core.world import World

_FARTHEST = 6
"""No stack gets further in one round: a step aboard, four by sea and one ashore."""


class Mobility:
    """One seat's, in one position."""

    def __init__(self, world: World, seat: int) -> None:
        self._access = Access.of(world, seat)

    def steps_left(self, piece: Piece) -> int:
        return max(0, self._access.points_left(piece))

    def is_contested(self, space: int) -> bool:
        """Whether to enter it would be an attack, or would stop a fleet."""
        return space in self._access.hostile or space in self._access.stopping

    def candidate_goals(self, space: int, pieces: Sequence[Piece]) -> list[int]:
        """Nearest first. No other space is within this round's reach."""
        points = max(map(self._access.points_left, pieces), default=0)
        farthest = 1 if points == 1 and all(piece.is_army for piece in pieces) else _FARTHEST
        steps = spread(self._access.map_graph.atlas.neighbours, [space])
        return [goal for goal, far in steps.items() if 0 < far <= farthest]


def movable_pieces(world: World, seat: int, legal: Sequence[Move]) -> dict[int, list[Piece]]:
    """The pieces that have one of those moves, by space."""
    named = set()
    for move in legal:
        match move:
            case Go(space, text) | Embark(space, text) | Land(space, text):
                named.add((space, text))
    movable: dict[int, list[Piece]] = {}
    for space, piece in deployed(world, seat):
        if (space, label(piece)) in named:
            movable.setdefault(space, []).append(piece)
    return movable


def attacked_regions(world: World, seat: int) -> list[int]:
    return [battle.space for battle in assaults(world, seat)]


def will_explore(world: World, seat: int) -> bool:
    """Whether a Settler stands, or is about to land, in an unexplored region."""
    pieces = deployed(world, seat)
    regions = [space for space, piece in pieces if piece.kind == SETTLER]
    regions += [unit.landing for _, fleet in pieces for unit in fleet.cargo if unit.kind == SETTLER]
    return any(region != NOWHERE and world.find(region, Marker) is None for region in regions)


def declared_shots(world: World) -> list[tuple[int, int]]:
    """The space and the target of each, while guns are being aimed."""
    top = world.pending[0] if world.pending else None
    return [(shot.space, shot.target) for shot in top.shots] if isinstance(top, Aiming) else []


def resume_orders(match: Match, seat: int, orders: Sequence[tuple[MoveOrder, bool]]) -> list[Route]:
    """The routes of standing orders that are played in turn, each given with whether it was meant as an attack."""
    ahead, regions, routes = match.clone(), match.world.the(MapGraph).regions, []
    for order, is_attack in orders:
        route = find_route(ahead.world, order)
        is_taken = order.goal < regions and occupant(ahead.world, order.goal, seat) is not None
        if is_taken and not is_attack and not route.refusal:
            route = Route(refusal=msg("a rival has got there first"))
        for move in route.moves:
            ahead.play(move)
        routes.append(route)
    return routes
