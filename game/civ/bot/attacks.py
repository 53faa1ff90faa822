"""Choosing this turn's attacks on regions, by land and from the sea, with their air support."""

from collections import defaultdict
from typing import NamedTuple

from game.civ.bot.battle_estimate import estimate_battle
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.components import Forces
from game.civ.facts.paths import spread
from game.civ.facts.units import ARMIES, FLEET, Piece
from game.civ.systems.aircraft import aircraft_of, berths
from game.civ.systems.forces import occupant, pieces_at, without
from game.core.text import msg, nmsg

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


def launch_attacks(plan: PlanBuilder) -> None:
    """The most rewarding attack first, until none is worth what it leaves unguarded."""
    reach = _columns(plan)
    attacks = {target: _best_attack(plan, target, columns) for target, columns in sorted(reach.items())}
    while attacks and (best := max(attacks.values())).gain > _WORTH_A_FIGHT:
        del attacks[best.target]
        if not _is_within_fronts(plan, best.target):
            continue
        _carry_out(plan, best)
        left = {column.space for column in best.columns}
        stale = [t for t, attack in attacks.items() if any(c.space in left for c in (*attack.columns, *reach[t]))]
        reach = _columns(plan) if stale else reach
        attacks.update({target: _best_attack(plan, target, reach[target]) for target in stale})


def raid_at_once(plan: PlanBuilder, zone: int, fleet: Piece) -> bool:
    """Whether the fleet, just laden with swift Horsemen, has been sent to land them in this same turn."""
    raids = [_best_attack(plan, target, [column]) for target, column in _beachheads(plan, zone, fleet).items()]
    if not raids or max(raids).gain <= _WORTH_A_FIGHT:
        return False
    _carry_out(plan, max(raids))
    return True


def _is_within_fronts(plan: PlanBuilder, target: int) -> bool:
    rivals = plan.attacked | {occupant(plan.world, target, plan.evaluator.seat)}
    return len(rivals) <= plan.evaluator.weights.fronts


def sea_odds(plan: PlanBuilder, zone: int, fleets: list[Piece]) -> float:
    """The chance that these fleets, with the seat's others there, win that zone."""
    evaluator = plan.evaluator
    present = [piece for piece in pieces_at(plan.world, zone) if piece.kind == FLEET]
    foes = evaluator.force(piece for piece in present if piece.seat != evaluator.seat)
    return estimate_battle(
        evaluator.force(fleets + [p for p in present if p.seat == evaluator.seat and not p.fired]), foes
    ).win


def _columns(plan: PlanBuilder) -> dict[int, list[Column]]:
    access, land = plan.evaluator.access, plan.evaluator.map_graph.land
    reach: dict[int, list[Column]] = defaultdict(list)
    for space in sorted(plan.world.all(Forces)):
        for army in plan.ready(space, *ARMIES):
            near = land[space]
            if access.points_left(army) > 1:
                near = tuple(r for r, far in spread(land, [space], access.hostile).items() if far <= 2)
            for target in access.hostile.intersection(near):
                reach[target].append(Column(space, army, (army,), target))
        for fleet in pieces_at(plan.world, space):
            if fleet.seat == access.seat and fleet.cargo and not fleet.fired:
                for target, column in _beachheads(plan, space, fleet).items():
                    reach[target].append(column)
    return reach


def _beachheads(plan: PlanBuilder, zone: int, fleet: Piece) -> dict[int, Column]:
    evaluator, access = plan.evaluator, plan.evaluator.access
    armies = tuple(unit for unit in fleet.cargo if unit.is_army and access.points_left(unit) > 0)
    found: dict[int, Column] = {}
    if armies:
        steps = spread(evaluator.map_graph.sea, [zone], access.stopping | access.too_deep)
        safety = {
            via: sea_odds(plan, via, [] if via == zone else [fleet])
            for via, far in steps.items()
            if far <= access.points_left(fleet) and via not in access.blockaded | access.too_deep
        }
        for via in sorted(safety, key=lambda via: -safety[via]):
            for target in access.hostile.intersection(evaluator.map_graph.land[via]) if safety[via] > 0.6 else ():
                found.setdefault(target, Column(zone, fleet, armies, via))
    return found


def _wings(plan: PlanBuilder, target: int) -> list[tuple[int, Piece]]:
    """The aircraft that can fly to the target and still get away from it."""
    evaluator, flights = plan.evaluator, aircraft_of(plan.world, plan.evaluator.seat)
    if not flights:
        return []
    steps = spread(evaluator.map_graph.atlas.neighbours, [target])
    home = next((far for space, far in steps.items() if berths(plan.world, evaluator.seat, space) is None), 9)
    return [(at, plane) for at, plane in flights if 0 < steps[at] <= evaluator.access.points_left(plane) - home]


def _best_attack(plan: PlanBuilder, target: int, columns: list[Column]) -> Attack:
    """Adds the column that is missed least at home, again and again, and keeps the best force on the way."""
    evaluator = plan.evaluator
    guards = {column.space: tuple(evaluator.garrison(column.space)) for column in columns}
    air = len(_wings(plan, target))

    def missed(column: Column) -> float:
        if column.piece.kind == FLEET:
            return 0
        guard = guards[column.space]
        return evaluator.exposure(column.space, without(guard, column.piece)) - evaluator.exposure(column.space, guard)

    armies, waiting, sent = evaluator.garrison(target), list(columns), []
    best, cost = Attack(0, target, (), 0), 0.0
    if armies:
        cost = evaluator.assault(target, evaluator.force(armies), air)[0]
    while waiting:
        column = min(dict.fromkeys(waiting), key=lambda column: missed(column) - 4 * column.armies[0].era)
        cost += missed(column) + _WORTH_A_UNIT
        if column.piece.kind != FLEET:
            guards[column.space] = without(guards[column.space], column.piece)
        waiting.remove(column)
        sent.append(column)
        armies += column.armies
        gain, fight = evaluator.assault(target, evaluator.force(armies), air)
        if gain - cost > best.gain and fight.win >= evaluator.weights.least_odds:
            best = Attack(gain - cost, target, tuple(sent), fight.win)
        elif fight.win > 0.97:
            break
    return best


def _carry_out(plan: PlanBuilder, attack: Attack) -> None:
    name, is_guarded = plan.name(attack.target), bool(plan.evaluator.defence(attack.target)[0])
    reason = msg("No army guards {place}.", place=name)
    if is_guarded:
        tenths = max(1, min(9, round(10 * attack.chance)))
        reason = nmsg(
            "The whole attack on {place} should win about {n} time in 10.",
            "The whole attack on {place} should win about {n} times in 10.",
            tenths,
            place=name,
        )
    plan.attacked.add(occupant(plan.world, attack.target, plan.evaluator.seat))
    for column in attack.columns:
        zone, piece = plan.advance(column.space, column.piece, column.via, reason)
        if piece.kind == FLEET:
            plan.land(zone, piece, list(column.armies), attack.target, reason)
    for space, plane in _wings(plan, attack.target)[:2] if is_guarded else ():
        plan.advance(space, plane, attack.target, msg("Air support adds a die to each duel in {place}.", place=name))
