"""What a seat's pieces could attack in its next Move turn, if the map stayed as it is. All of it is public."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.civ.components import Battle, Empire, Forces, MapGraph, Settlement, Turn
from game.civ.facts.numbers import BOARDING_POINTS
from game.civ.facts.units import FLEET, Piece
from game.civ.systems.access import Access
from game.civ.systems.battle import assaults
from game.civ.systems.bombardment import can_fire
from game.civ.systems.forces import add, deployed, occupant, pieces_at, settlements_of, station
from game.civ.systems.prices import unit_price
from game.civ.systems.rounds import turn_order
from game.civ.systems.sea import meeting
from game.civ.systems.victory import is_last_round
from game.core.world import World

Way = Literal["march", "landing", "sail", "shot"]


class Reach(NamedTuple):
    """A piece that could get to a space, or fire at it. For a landing it is the army, and not its fleet."""

    piece: Piece
    source: int
    target: int
    way: Way


def moves_again(world: World, seat: int) -> bool:
    """Whether it has a Move turn after the turn in play, as things stand."""
    if world.winners is not None or not world.get(seat, Empire).alive:
        return False
    return _moves_later(world, seat) or not is_last_round(world)


def _moves_later(world: World, seat: int) -> bool:
    """In this round."""
    turn, order = world.the(Turn), turn_order(world)
    return not turn.round or (turn.step == "move" and order.index(seat) > order.index(turn.seat))


def reach_of(world: World, seat: int) -> list[Reach]:
    """Every space that one of its armies or fleets could enter, land on or shell, whoever holds it."""
    if not moves_again(world, seat):
        return []
    access, towns, found = Access.of(world, seat), world.all(Settlement), list[Reach]()
    pieces = [(space, _rested(piece)) for space, piece in deployed(world, seat)]
    voyages = [(space, fleet, _ends(access, space, fleet)) for space, fleet in pieces if fleet.kind == FLEET]
    for space, piece in pieces:
        if can_fire(piece):
            shelled = (near for near in access.map_graph.land[space] if near in towns)
            found += [
                Reach(piece, space, at, "shot") for at in shelled if towns[at].seat != seat and towns[at].size > 1
            ]
        if piece.is_army:
            marches = [region for region in _ends(access, space, piece) if region != space]
            found += [Reach(piece, space, region, "march") for region in marches]
            if access.points_left(piece) > BOARDING_POINTS:
                beaches = {beach for voyage in voyages for beach in _ferried(access, space, piece, *voyage[:2])}
                found += [Reach(piece, space, beach, "landing") for beach in sorted(beaches - {space, *marches})]
    for port, fleet, zones in voyages:
        found += [Reach(fleet, port, zone, "sail") for zone in zones]
        for army in (unit for unit in fleet.cargo if unit.is_army):
            beaches = {beach for zone in zones for beach in access.beaches(zone, fleet, army)}
            found += [Reach(army, port, beach, "landing") for beach in sorted(beaches)]
    return found


def _rested(piece: Piece) -> Piece:
    return Piece(piece.seat, piece.kind, piece.era, cargo=tuple(map(_rested, piece.cargo)))


def _ends(access: Access, start: int, piece: Piece, points: int | None = None) -> dict[int, int]:
    """C19 to C22: where it can end its movement, each with the most points that it can have left there."""
    left = {start: access.points_left(piece) if points is None else points}
    queue = [start]
    for space in queue:
        for near in access.steps(space, piece) if left[space] > 0 else ():
            if near not in left:
                left[near] = 0 if access.stops(piece, near) else left[space] - 1
                queue.append(near)
    return left


def _ferried(access: Access, region: int, army: Piece, port: int, fleet: Piece) -> Iterator[int]:
    """C24: an army with two points can board a fleet that comes by, and land from it in the same turn."""
    for zone, points in _ends(access, port, fleet).items() if fleet.room else ():
        if zone in access.map_graph.sea[region]:
            for end in _ends(access, zone, fleet, points):
                yield from access.beaches(end, fleet, army)


def victims(world: World, reach: Reach) -> list[int]:
    """The seats that the piece would be attacking there."""
    seat, space = reach.piece.seat, reach.target
    if reach.way != "sail":
        holder = occupant(world, space, seat)
        return [] if holder is None else [holder]
    others = sorted({piece.seat for piece in pieces_at(world, space)} - {seat})
    if others:
        world = world.fork()
        station(world, space, map(_rested, pieces_at(world, space)))
        add(world, space, reach.piece)
    return [other for other in others if meeting(world, Battle(space, seat, other))]


def threats_to(world: World, seat: int) -> dict[int, list[Reach]]:
    """By the space that holds a settlement or a piece of the seat's. One that it is attacking is not yet its own."""
    own = {region for region, _ in settlements_of(world, seat)}
    own |= {space for space, forces in world.all(Forces).items() if any(p.seat == seat for p in forces.pieces)}
    if world.the(Turn).seat == seat:
        own -= {battle.space for battle in assaults(world, seat)}
    found: dict[int, list[Reach]] = defaultdict(list)
    for rival in turn_order(world):
        for reach in reach_of(world, rival) if rival != seat else ():
            if reach.target in own and seat in victims(world, reach):
                found[reach.target].append(reach)
    return dict(sorted(found.items()))


def attackers(threats: list[Reach]) -> dict[int, list[Piece]]:
    """By rival, the pieces among those that would fight. Guns that could only fire are left out."""
    found: dict[int, list[Piece]] = defaultdict(list)
    for reach in threats:
        if reach.way != "shot":
            found[reach.piece.seat].append(reach.piece)
    return found


def is_unguarded(world: World, seat: int, space: int, threats: list[Reach]) -> bool:
    """Whether an army can reach that region, and the seat has none there, so that it would fall without a roll."""
    is_reached = any(reach.way in ("march", "landing") for reach in threats)
    return is_reached and not any(piece.seat == seat and piece.is_army for piece in pieces_at(world, space))


def recruiters(world: World, seat: int, region: int) -> list[int]:
    """The rivals that buy before they next move, and have a settlement next door in which to raise an army."""
    turn, order, towns = world.the(Turn), turn_order(world), world.all(Settlement)
    if not turn.round or is_last_round(world):
        return []

    def buys_first(rival: int) -> bool:
        if turn.step != "purchase":
            return not _moves_later(world, rival)
        empire = world.get(rival, Empire)
        return order.index(rival) >= order.index(turn.seat) and empire.gold >= unit_price(empire)

    near = (towns[other] for other in world.the(MapGraph).land[region] if other in towns)
    return sorted({t.seat for t in near if t.seat != seat and t.slots and not t.new and buys_first(t.seat)})
