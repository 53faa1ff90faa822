"""Which of a rival's armies could attack each region before the seat can answer."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.civ.bot.weights import Weights
from game.civ.components import Empire, MapGraph, Settlement, Turn
from game.civ.facts.paths import spread
from game.civ.facts.units import FLEET, INFANTRY, Piece, movement_points
from game.civ.facts.wonders import SWIFT_CAVALRY
from game.civ.systems.forces import deployed, own_pieces, settlements_of
from game.civ.systems.rounds import turn_order
from game.core.world import World

_BY_LAND, _BY_LEVY = 0.9, 0.6
_LARGEST_LEVY = 2


class Threat(NamedTuple):
    region: int
    odds: float
    """That the attack comes."""
    armies: list[Piece]
    urgency: float
    """Below 1 if the seat can still buy guards before it comes. The odds allow for this."""


def threats_from(world: World, rival: int, seat: int, weights: Weights, *, is_last_round: bool) -> Iterator[Threat]:
    step, order, empire = world.the(Turn).step, turn_order(world), world.get(rival, Empire)
    is_later, own = order.index(rival) > order.index(seat), {region for region, _ in settlements_of(world, seat)}
    belief = 1.0
    if step == "move" and not is_later and (weights.foresight or is_last_round):
        # There is a Purchase step before it moves again, if it ever does.
        belief = 0 if is_last_round else weights.delayed_threat
    by_land, by_sea = _marches(world, rival, own), _landings(world, rival, weights)
    for region, armies in by_land.items():
        share = _share(by_land, armies, own) ** weights.divided_march
        yield Threat(region, _BY_LAND * share * belief, armies, belief)
    for region, armies in by_sea.items():
        share = _share(by_sea, armies, own) ** weights.divided_landing
        yield Threat(region, weights.landing_chance * share * belief, armies + by_land[region], belief)
    if weights.foresight and step == "purchase" and is_later and empire.gold >= 5 * empire.era:
        land, towns = world.the(MapGraph).land, world.all(Settlement)
        for region in own:
            slots = sum(towns[near].slots for near in land[region] if near in towns and towns[near].seat == rival)
            if levy := [Piece(rival, INFANTRY, empire.era)] * min(_LARGEST_LEVY, slots):
                yield Threat(region, _BY_LEVY * belief, by_land[region] + levy, belief)


def _share(reach: dict[int, list[Piece]], armies: list[Piece], own: set[int]) -> float:
    """How many of these armies there are for each of the settlements that they could attack, up to 1."""
    targets = sum(bool(reach.get(region)) for region in own)
    return min(1, len(armies) / max(1, targets))


def _is_swift(world: World, army: Piece) -> bool:
    return army.is_army and movement_points(army, swift=SWIFT_CAVALRY in world.get(army.seat, Empire).wonders) > 1


def _marches(world: World, rival: int, walls: set[int]) -> dict[int, list[Piece]]:
    land, reach = world.the(MapGraph).land, defaultdict(list)
    for space, piece in deployed(world, rival):
        if piece.is_army:
            open_ground = [region for region in land[space] if region not in walls] if _is_swift(world, piece) else []
            for near in {*land[space], *(far for step in open_ground for far in land[step])}:
                reach[near].append(piece)
    return reach


def _landings(world: World, rival: int, weights: Weights) -> dict[int, list[Piece]]:
    map_graph, reach = world.the(MapGraph), defaultdict[int, list[Piece]](list)
    closed = () if world.get(rival, Empire).is_oceanic else map_graph.atlas.oceanic
    for port, fleet in deployed(world, rival):
        if fleet.kind != FLEET:
            continue
        armies = [unit for unit in fleet.cargo if unit.is_army]
        if weights.foresight and fleet.room:  # a swift Horseman can board and land in one turn
            ashore = (piece for region in map_graph.land[port] for piece in own_pieces(world, region, rival))
            armies += [piece for piece in ashore if _is_swift(world, piece)][: fleet.room]
        if armies:
            zones = [zone for zone, far in spread(map_graph.sea, [port], closed).items() if far <= fleet.era]
            for region in {region for zone in zones for region in map_graph.land[zone]}:
                reach[region] += armies
    return reach
