"""A stack's way to a goal, as ordinary moves: walking, flying, boarding, sailing and landing."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.civ.facts.paths import shortest
from game.civ.facts.units import AIRCRAFT, FLEET, NOWHERE, Piece, label, movement_points
from game.civ.moves import Embark, Go, Land
from game.civ.systems.access import Access
from game.civ.systems.aircraft import berths
from game.civ.systems.forces import own_pieces, space_name
from game.civ.systems.movement import declare_landing, embark, step
from game.civ.systems.refusals import why_closed
from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World


class MoveOrder(Struct, frozen=True):
    """These pieces, in that space, are to go to the goal. Fleets that are sent to a region land their cargo there."""

    space: int
    pieces: tuple[Piece, ...]
    goal: int
    unload: tuple[Piece, ...] = ()
    """The cargo to land, if not all of it."""


class Route(Struct, frozen=True):
    moves: tuple[Move, ...] = ()
    """What can be played now. There is nothing if the stack has no points left."""
    path: tuple[int, ...] = ()
    """The whole way, from the stack's own space to the goal."""
    rounds: tuple[int, ...] = ()
    """For each space of the path, the round in which it is reached, where this round is 0."""
    rest: MoveOrder | None = None
    """The standing order that is left after `moves`."""
    refusal: Text = ""


class _Way(NamedTuple):
    walk: Sequence[int] = ()
    port: int = NOWHERE
    """The zone where the stack boards."""
    fleets: Sequence[Piece] = ()
    sail: Sequence[int] = ()
    beach: int = NOWHERE


def find_route(world: World, order: MoveOrder) -> Route:
    """The quickest route for the owner's stage b, or for its aircraft in stage f. The world is unchanged.

    An order from an earlier round is carried out by whichever of its pieces are still there.
    """
    pieces = _among(own_pieces(world, order.space, order.pieces[0].seat), order.pieces) if order.pieces else []
    if not pieces:
        return Route(refusal=msg("those pieces are no longer there"))
    if order.goal == order.space:
        return Route(refusal=msg("the pieces are already there"))
    access = Access.of(world, pieces[0].seat)
    fleets = [piece for piece in pieces if piece.kind == FLEET]
    ways = _voyage(world, access, order, fleets) if fleets else _journeys(world, access, order, pieces)
    if not isinstance(ways, list):
        return Route(refusal=ways)
    routes = [_Travel(world.fork(), access, order, pieces).follow(way) for way in ways]
    return min(routes, key=lambda route: route.rounds[-1])


def _model(piece: Piece) -> tuple[object, ...]:
    return piece.kind, piece.era, sorted((unit.kind, unit.era) for unit in piece.cargo)


def _among(present: Sequence[Piece], wanted: Sequence[Piece]) -> list[Piece]:
    """Each wanted piece if it is present, or else one that differs only in what it has done this round."""
    left, found, missing = list(present), [], []
    for piece in wanted:
        if piece in left:
            left.remove(piece)
            found.append(piece)
        else:
            missing.append(piece)
    for piece in missing:
        if alike := next((other for other in left if _model(other) == _model(piece)), None):
            left.remove(alike)
            found.append(alike)
    return found


def _sailing(access: Access, zone: int, fleets: Sequence[Piece], goal: int) -> list[int] | None:
    """To the goal, or to its coast. A zone where fleets are stopped is passed only if there is no way round."""
    ends = set(access.map_graph.sea[goal]) - access.blockaded if goal < access.map_graph.regions else {goal}
    pilot = max(fleets, key=lambda fleet: fleet.fired)
    for walls in (access.stopping, ()):
        if (way := shortest(lambda space: access.steps(space, pilot), zone, ends, walls)) is not None:
            return way
    return None


def _why_any_closed(world: World, access: Access, pieces: Sequence[Piece], goal: int) -> Text:
    return next(filter(None, (why_closed(world, access, piece, goal) for piece in pieces)), "")


def _voyage(world: World, access: Access, order: MoveOrder, fleets: list[Piece]) -> list[_Way] | Text:
    goal, is_landing = order.goal, order.goal < access.map_graph.regions
    if is_landing:
        cargo = order.unload or [unit for fleet in fleets for unit in fleet.cargo]
        if not cargo:
            return msg("a fleet cannot go on land, and there is no cargo to land")
        if not access.map_graph.sea[goal]:
            return msg("{place} has no coast", place=space_name(world, goal))
        if all(faults := [why_closed(world, access, unit, goal) for unit in cargo]):
            return faults[0]
    elif fault := _why_any_closed(world, access, fleets, goal):
        return fault
    sail = _sailing(access, order.space, fleets, goal)
    if sail is None:
        return msg("open ocean or oceanic fleets bar every way to {place}", place=space_name(world, goal))
    return [_Way(fleets=fleets, sail=sail, beach=goal if is_landing else NOWHERE)]


def _journeys(world: World, access: Access, order: MoveOrder, pieces: list[Piece]) -> list[_Way] | Text:
    """The way on foot, and one through each zone where the seat's fleets have room for the stack."""
    map_graph, goal = access.map_graph, order.goal
    units = [piece for piece in pieces if piece.is_land_unit]
    if not units:
        return [_Way(shortest(map_graph.atlas.neighbours.__getitem__, order.space, {goal}) or ())]
    is_ashore = goal < map_graph.regions
    if is_ashore and (fault := _why_any_closed(world, access, units, goal)):
        return fault
    walk = shortest(map_graph.land.__getitem__, order.space, {goal}, access.hostile)
    ways = [] if walk is None else [_Way(walk)]
    for port in map_graph.spaces[map_graph.regions :] if is_ashore else (goal,):
        fleets = [fleet for fleet in own_pieces(world, port, access.seat) if fleet.room]
        if sum(fleet.room for fleet in fleets) >= len(units):
            fleets.sort(key=lambda fleet: (-access.points_left(fleet), -fleet.room))
            while sum(fleet.room for fleet in fleets[:-1]) >= len(units):
                fleets.pop()
            walk = shortest(
                map_graph.land.__getitem__, order.space, set(map_graph.land[port]) - access.hostile, access.hostile
            )
            sail = _sailing(access, port, fleets, goal)
            if walk is not None and sail is not None:
                ways.append(_Way(walk, port, fleets, sail, goal if is_ashore else NOWHERE))
    if is_ashore:
        return ways or msg(
            "no free way leads to {place}, on land or by a fleet of yours with room", place=space_name(world, goal)
        )
    return ways or msg(
        "you have no fleet within reach in {place} with room for {units}",
        place=space_name(world, goal),
        units=len(units),
    )


class _Travel:
    """Plays a way on a fork as far as this round's points go, and counts the rounds for the rest."""

    def __init__(self, world: World, access: Access, order: MoveOrder, pieces: list[Piece]) -> None:
        self.world, self.access, self.order = world, access, order
        self.space, self.stack, self.unload = order.space, pieces, order.unload
        self.moves: list[Move] = []
        self.path, self.rounds = [order.space], [0]
        self.round = 0
        self.left: dict[str, int] = {}
        self.speed: dict[str, int] = {}

    def follow(self, way: _Way) -> Route:
        walkers = [piece for piece in self.stack if piece.is_land_unit]
        self._gauge("land", walkers or self._cargo(self.stack) or self.stack)
        self._gauge("sea", way.fleets or self.stack)
        if any(fleet.fired for fleet in way.fleets) and not walkers:
            self.left["land"] = 0
        for space in way.walk:
            if self._spend("land", space) and (walkers or self._can_fly_on(way.walk)):
                self._step(space)
        if way.port != NOWHERE and self._spend("land", way.port):
            self._board(way.port, way.fleets)
        for zone in way.sail:
            if self._spend("sea", zone):
                self._step(zone)
            if zone in self.access.stopping:
                self.left["sea"] = 0
        if way.beach != NOWHERE and self._spend("land", way.beach):
            self._land(way.beach)
        rest = MoveOrder(self.space, tuple(self.stack), self.order.goal, self.unload) if self.round else None
        return Route(tuple(self.moves), tuple(self.path), tuple(self.rounds), rest)

    def _cargo(self, fleets: Sequence[Piece]) -> list[Piece]:
        aboard = [unit for fleet in fleets for unit in fleet.cargo if unit.landing == NOWHERE]
        return _among(aboard, self.unload) if self.unload else aboard

    def _gauge(self, element: str, pieces: Sequence[Piece]) -> None:
        """A stack keeps the pace of its slowest piece. Aircraft that escort others fall in as far as they can."""
        pacers = [piece for piece in pieces if piece.kind != AIRCRAFT] or pieces
        self.left[element] = min(map(self.access.points_left, pacers))
        self.speed[element] = min(movement_points(piece, swift=self.access.swift) for piece in pacers)

    def _spend(self, element: str, space: int) -> bool:
        """Whether the step to that space falls in this round."""
        if self.left[element] <= 0:
            self.round += 1
            self.left = dict(self.speed)
        self.left[element] -= 1
        self.path.append(space)
        self.rounds.append(self.round)
        return not self.round

    def _can_fly_on(self, flight: Sequence[int]) -> bool:
        """On a flight of several rounds, aircraft wait at the last place in range where they can stay."""
        ahead = flight[len(self.path) - 2 :][: self.left["land"] + 1]
        room = (berths(self.world, self.access.seat, space) for space in ahead)
        if flight[-1] in ahead or any(limit is None or limit >= len(self.stack) for limit in room):
            return True
        self.round = self.rounds[-1] = 1
        self.left["land"] = self.speed["land"] - 1
        return False

    def _step(self, to: int) -> None:
        moves = [Go(self.space, label(piece), to) for piece in self.stack if self.access.points_left(piece) > 0]
        self.stack = [step(self.world, self.access, move) for move in moves]
        self.moves += moves
        self.space = to

    def _board(self, port: int, fleets: Sequence[Piece]) -> None:
        laden = list(fleets)
        self.unload = tuple(piece for piece in self.stack if piece.is_land_unit)
        for unit in self.unload:
            index = next(index for index, fleet in enumerate(laden) if fleet.room)
            move = Embark(self.space, label(unit), port, label(laden[index]))
            laden[index] = embark(self.world, move, self.access.seat)
            self.moves.append(move)
        self.space, self.stack = port, laden

    def _land(self, region: int) -> None:
        for unit in self._cargo(self.stack):
            index = next(index for index, fleet in enumerate(self.stack) if unit in fleet.cargo)
            fleet = self.stack[index]
            if self.access.points_left(unit) > 0 and region in self.access.beaches(self.space, fleet, unit):
                move = Land(self.space, label(fleet), label(unit), region)
                self.stack[index] = declare_landing(self.world, self.access, move)
                self.moves.append(move)
