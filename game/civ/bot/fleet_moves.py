"""Fleets ferry settlers and armies, and lie off coasts to bombard. Aircraft find a base."""

from game.civ.bot.attacks import raid_at_once, sea_odds
from game.civ.bot.evaluator import Evaluator
from game.civ.bot.land_moves import DELAY, IdleUnit
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.bot.sea_control import hunt
from game.civ.facts.paths import spread
from game.civ.facts.units import FLEET, SETTLER, Piece
from game.civ.systems.aircraft import aircraft_of, berths, stranded
from game.civ.systems.forces import own_pieces
from game.core.text import msg

_SETTLER_PASSAGE = 1000
"""A settler that waits for a fleet has nothing else to do, so it goes before any army."""


def raid_worth(evaluator: Evaluator, port: int, armies: list[Piece]) -> tuple[float, int]:
    """The best settlement for these armies to fall on from that zone, and the zone off its coast."""
    force, speed = evaluator.force(armies), evaluator.empire.era
    if found := evaluator.raids.get((port, force)):
        return found
    raids, seen = [(0.0, port)], set()
    for zone, far in evaluator.voyages(port).items():
        rounds = max(1, far / speed)
        for target in (
            evaluator.map_graph.land[zone]
            if rounds <= evaluator.left and (zone not in evaluator.access.stopping)
            else ()
        ):
            if target in evaluator.access.hostile and target in evaluator.towns and target not in seen:
                seen.add(target)
                gain = max(evaluator.assault(target, force)[0], 0.3 * evaluator.appeal(target))
                raids.append((evaluator.weights.raiding * gain * DELAY ** (rounds + 0.1 * far), zone))
    found = evaluator.raids[port, force] = max(raids)
    return found


def sail_fleets(plan: PlanBuilder, idle_units: list[IdleUnit], claimed: set[int]) -> None:
    """Takes from `idle_units` those that it ships or tells to wait."""
    evaluator = plan.evaluator
    battles = hunt(plan)
    zones = evaluator.map_graph.spaces[evaluator.map_graph.regions :]
    fleets = [(zone, p) for zone in zones for p in own_pieces(plan.world, zone, evaluator.seat) if p.kind == FLEET]
    for zone, fleet in fleets:
        if fleet.is_unloading or zone in battles or (fleet.spent and zone in evaluator.access.stopping):
            continue
        if not fleet.cargo:
            zone, fleet = _fetch(plan, zone, fleet, idle_units)
        fleet = _load(plan, zone, fleet, idle_units)
        if any(unit.kind == SETTLER for unit in fleet.cargo):
            zone, fleet = _colonise(plan, zone, fleet, claimed)
        elif fleet.cargo:
            if evaluator.weights.foresight and not fleet.fired and raid_at_once(plan, zone, fleet):
                continue
            worth, goal = raid_worth(evaluator, zone, list(fleet.cargo))
            if worth and _put_ashore(plan, zone, fleet, worth):
                continue
            if worth:
                zone, fleet = plan.advance(
                    zone, fleet, goal, msg("It carries armies towards {place}.", place=plan.name(goal))
                )
        elif fleet.is_battleship and not fleet.spent:
            zone, fleet = _besiege(plan, zone, fleet)
        _shun_battle(plan, zone, fleet)


def _passage(evaluator: Evaluator, zone: int, idle_unit: IdleUnit) -> float:
    """What the unit gains by sailing from that zone."""
    if idle_unit.piece.kind == SETTLER:
        return _SETTLER_PASSAGE if evaluator.has_free_coast(zone) else 0
    return raid_worth(evaluator, zone, [idle_unit.piece])[0] - idle_unit.worth


def _fetch(plan: PlanBuilder, zone: int, fleet: Piece, idle_units: list[IdleUnit]) -> tuple[int, Piece]:
    evaluator = plan.evaluator
    steps = evaluator.voyages(zone)
    calls = [
        (_passage(evaluator, port, idle_unit) * DELAY ** (steps[port] / fleet.era), port, idle_unit)
        for idle_unit in dict.fromkeys(idle_units)
        for port in evaluator.map_graph.sea[idle_unit.region]
        if port in steps and port not in evaluator.access.stopping
    ]
    if not calls or max(calls)[0] <= 0:
        return zone, fleet
    _, port, idle_unit = max(calls)
    zone, fleet = plan.advance(
        zone, fleet, port, msg("It fetches passengers from {place}.", place=plan.name(idle_unit.region))
    )
    if zone not in evaluator.map_graph.sea[idle_unit.region]:
        idle_units.remove(idle_unit)
    return zone, fleet


def _load(plan: PlanBuilder, zone: int, fleet: Piece, idle_units: list[IdleUnit]) -> Piece:
    evaluator = plan.evaluator
    ashore = [idle_unit for idle_unit in idle_units if zone in evaluator.map_graph.sea[idle_unit.region]]
    for idle_unit in sorted(ashore, key=lambda idle_unit: (idle_unit.piece.kind != SETTLER, -idle_unit.piece.era)):
        if fleet.room and _passage(evaluator, zone, idle_unit) > 0:
            if idle_unit.piece.kind == SETTLER:
                reason = msg("There is land to settle over the sea.")
            else:
                reason = msg("There is a weaker coast over the sea.")
            fleet = plan.board(idle_unit.region, idle_unit.piece, zone, fleet, reason)
            idle_units.remove(idle_unit)
    return fleet


def _colonise(plan: PlanBuilder, zone: int, fleet: Piece, claimed: set[int]) -> tuple[int, Piece]:
    evaluator, points = plan.evaluator, plan.evaluator.access.points_left(fleet)
    sites = [
        (evaluator.site(site) * DELAY ** -(-max(0, far - points) // fleet.era) - far, port, site)
        for port, far in evaluator.voyages(zone).items()
        if port not in evaluator.access.stopping
        for site in evaluator.map_graph.land[port]
        if site not in claimed and evaluator.site(site)
    ]
    settler = next(unit for unit in fleet.cargo if unit.kind == SETTLER)
    if not sites:
        for home in [region for region in evaluator.map_graph.land[zone] if region in evaluator.own][:1]:
            fleet = plan.land(zone, fleet, [settler], home, msg("No free coast is left to settle."))
        return zone, fleet
    _, port, site = max(sites)
    claimed.add(site)
    reason = msg("{place} is free to settle.", place=plan.name(site))
    zone, fleet = plan.advance(zone, fleet, port, reason)
    return zone, plan.land(zone, fleet, [settler], site, reason)


def _put_ashore(plan: PlanBuilder, zone: int, fleet: Piece, worth: float) -> bool:
    """Lands the cargo in a settlement of the seat's own that needs it more than a raid does."""
    evaluator = plan.evaluator
    for region in evaluator.map_graph.land[zone]:
        guard = evaluator.garrison(region)
        if (
            region in evaluator.own
            and evaluator.exposure(region, guard) - evaluator.exposure(region, [*guard, *fleet.cargo]) > worth
        ):
            return fleet != plan.land(
                zone, fleet, list(fleet.cargo), region, msg("{place} is threatened.", place=plan.name(region))
            )
    return False


def _besiege(plan: PlanBuilder, zone: int, fleet: Piece) -> tuple[int, Piece]:
    evaluator = plan.evaluator
    for port in evaluator.voyages(zone):
        towns = [evaluator.towns[region] for region in evaluator.map_graph.land[port] if region in evaluator.towns]
        if port not in evaluator.access.stopping and any(
            town.seat != evaluator.seat and town.size > 1 for town in towns
        ):
            return plan.advance(zone, fleet, port, msg("From {place} it can bombard the coast.", place=plan.name(port)))
    return zone, fleet


def _shun_battle(plan: PlanBuilder, zone: int, fleet: Piece) -> None:
    access = plan.evaluator.access
    if zone in access.stopping and access.points_left(fleet) > 0 and sea_odds(plan, zone, []) < 0.5:
        for refuge in [near for near in access.steps(zone, fleet) if near not in access.stopping][:1]:
            plan.advance(zone, fleet, refuge, msg("It avoids a battle that it would probably lose."))


def base_aircraft(plan: PlanBuilder, *, only_stranded: bool) -> None:
    """To the safe region in range that is most threatened or nearest to a rival."""
    evaluator, world = plan.evaluator, plan.world
    flights = aircraft_of(world, evaluator.seat)
    graph = evaluator.map_graph.atlas.neighbours
    distance = spread(graph, sorted(evaluator.access.hostile)) if flights else {}

    def merit(region: int) -> tuple[float, int]:
        guard = evaluator.garrison(region)
        cover = evaluator.exposure(region, guard) - evaluator.exposure(region, guard, 1)
        return cover - 40 * evaluator.risk(region, evaluator.force(guard), 2) - 3 * distance.get(region, 0), len(guard)

    for space, plane in flights:
        if plane in stranded(world, evaluator.seat, space) if only_stranded else not plane.spent:
            points = evaluator.access.points_left(plane)
            in_range = [to for to, far in spread(graph, [space]).items() if far <= points]
            if bases := [to for to in in_range if berths(world, evaluator.seat, to) is None]:
                base = max(bases, key=merit)
                plan.advance(space, plane, base, msg("{place} is the best base in range.", place=plan.name(base)))
