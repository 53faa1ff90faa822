"""Choosing this turn's attacks on regions, by land and from the sea, with their air support."""

from collections import defaultdict
from typing import NamedTuple

from game.civ.bot.clash import clash
from game.civ.bot.orders import Orders
from game.civ.components import Forces
from game.civ.facts.paths import spread
from game.civ.facts.units import ARMIES, FLEET, Piece
from game.civ.systems.aircraft import berths, squadrons
from game.civ.systems.forces import pieces_at, without
from game.core.words import count

_WORTH_A_FIGHT = 3
_WORTH_A_UNIT = 1


class Column(NamedTuple):
    """An army, or a fleet with its armies, that can reach a target through `via`."""

    space: int
    piece: Piece
    armies: tuple[Piece, ...]
    via: int


class Attack(NamedTuple):
    gain: float
    target: int
    columns: tuple[Column, ...]
    chance: float


def launch_attacks(orders: Orders) -> None:
    """The most rewarding attack first, until none is worth what it leaves unguarded."""
    reach = _columns(orders)
    plans = {target: _best_attack(orders, target, columns) for target, columns in sorted(reach.items())}
    while plans and (best := max(plans.values())).gain > _WORTH_A_FIGHT:
        _carry_out(orders, best)
        del plans[best.target]
        left = {column.space for column in best.columns}
        stale = [t for t, plan in plans.items() if any(c.space in left for c in (*plan.columns, *reach[t]))]
        reach = _columns(orders) if stale else reach
        plans.update({target: _best_attack(orders, target, reach[target]) for target in stale})


def raid_at_once(orders: Orders, zone: int, fleet: Piece) -> bool:
    """Whether the fleet, just laden with swift Horsemen, has been sent to land them in this same turn."""
    raids = [_best_attack(orders, target, [column]) for target, column in _beachheads(orders, zone, fleet).items()]
    if not raids or max(raids).gain <= _WORTH_A_FIGHT:
        return False
    _carry_out(orders, max(raids))
    return True


def sea_odds(orders: Orders, zone: int, fleets: list[Piece]) -> float:
    """The chance that these fleets, with the seat's others there, win that zone."""
    view = orders.view
    present = [piece for piece in pieces_at(orders.world, zone) if piece.kind == FLEET]
    foes = view.muster(piece for piece in present if piece.seat != view.seat)
    return clash(view.muster(fleets + [p for p in present if p.seat == view.seat and not p.fired]), foes).win


def _columns(orders: Orders) -> dict[int, list[Column]]:
    front, land = orders.view.front, orders.view.globe.land
    reach: dict[int, list[Column]] = defaultdict(list)
    for space in sorted(orders.world.all(Forces)):
        for army in orders.ready(space, *ARMIES):
            near = land[space]
            if front.points_left(army) > 1:
                near = tuple(r for r, far in spread(land, [space], front.hostile).items() if far <= 2)
            for target in front.hostile.intersection(near):
                reach[target].append(Column(space, army, (army,), target))
        for fleet in pieces_at(orders.world, space):
            if fleet.seat == front.seat and fleet.cargo and not fleet.fired:
                for target, column in _beachheads(orders, space, fleet).items():
                    reach[target].append(column)
    return reach


def _beachheads(orders: Orders, zone: int, fleet: Piece) -> dict[int, Column]:
    view, front = orders.view, orders.view.front
    armies = tuple(unit for unit in fleet.cargo if unit.is_army and front.points_left(unit) > 0)
    found: dict[int, Column] = {}
    if armies:
        steps = spread(view.globe.sea, [zone], front.stopping | front.too_deep)
        safety = {
            via: sea_odds(orders, via, [fleet] * (via != zone))
            for via, far in steps.items()
            if far <= front.points_left(fleet) and via not in front.blockaded | front.too_deep
        }
        for via in sorted(safety, key=lambda via: -safety[via]):
            for target in front.hostile.intersection(view.globe.land[via]) if safety[via] > 0.6 else ():
                found.setdefault(target, Column(zone, fleet, armies, via))
    return found


def _wings(orders: Orders, target: int) -> list[tuple[int, Piece]]:
    """The aircraft that can fly to the target and still get away from it."""
    view, flights = orders.view, squadrons(orders.world, orders.view.seat)
    if not flights:
        return []
    steps = spread(view.globe.atlas.neighbours, [target])
    home = next((far for space, far in steps.items() if berths(orders.world, view.seat, space) is None), 9)
    return [(at, plane) for at, plane in flights if 0 < steps[at] <= view.front.points_left(plane) - home]


def _best_attack(orders: Orders, target: int, columns: list[Column]) -> Attack:
    """Adds the column that is missed least at home, again and again, and keeps the best host on the way."""
    view = orders.view
    guards = {column.space: tuple(view.garrison(column.space)) for column in columns}
    air = len(_wings(orders, target))

    def missed(column: Column) -> float:
        if column.piece.kind == FLEET:
            return 0
        guard = guards[column.space]
        return view.exposure(column.space, without(guard, column.piece)) - view.exposure(column.space, guard)

    armies, waiting, sent = view.garrison(target), list(columns), []
    best, cost = Attack(0, target, (), 0), 0.0
    if armies:
        cost = view.assault(target, view.muster(armies), air)[0]
    while waiting:
        column = min(dict.fromkeys(waiting), key=lambda column: missed(column) - 4 * column.armies[0].era)
        cost += missed(column) + _WORTH_A_UNIT
        if column.piece.kind != FLEET:
            guards[column.space] = without(guards[column.space], column.piece)
        waiting.remove(column)
        sent.append(column)
        armies += column.armies
        gain, fight = view.assault(target, view.muster(armies), air)
        if gain - cost > best.gain:
            best = Attack(gain - cost, target, tuple(sent), fight.win)
        elif fight.win > 0.97:
            break
    return best


def _carry_out(orders: Orders, attack: Attack) -> None:
    name, is_guarded = orders.name(attack.target), bool(orders.view.defence(attack.target)[0])
    reason = f"No army guards {name}."
    if is_guarded:
        tenths = max(1, min(9, round(10 * attack.chance)))
        reason = f"The whole attack on {name} should win about {count(tenths, 'time')} in 10."
    for column in attack.columns:
        zone, piece = orders.advance(column.space, column.piece, column.via, reason)
        if piece.kind == FLEET:
            orders.land(zone, piece, list(column.armies), attack.target, reason)
    for space, plane in _wings(orders, attack.target)[:2] if is_guarded else ():
        orders.advance(space, plane, attack.target, f"Air support adds a die to each duel in {name}.")
