"""Fleets ferry settlers and armies, hunt weaker fleets and lie off coasts to bombard. Aircraft find a base."""

from game.civ.bot.appraisal import Appraisal
from game.civ.bot.clash import clash
from game.civ.bot.marches import DELAY, Idler, lure
from game.civ.bot.offensive import raid_at_once, sea_odds
from game.civ.bot.orders import Orders
from game.civ.facts.paths import spread
from game.civ.facts.units import FLEET, SETTLER, Piece
from game.civ.systems.aircraft import berths, squadrons, stranded
from game.civ.systems.forces import own_pieces, pieces_at


def raid_worth(view: Appraisal, port: int, armies: list[Piece]) -> tuple[float, int]:
    """The best settlement for these armies to fall on from that zone, and the zone off its coast."""
    host, speed = view.muster(armies), view.empire.era
    raids, seen = [(0.0, port)], set()
    for zone, far in view.voyages(port).items():
        rounds = max(1, far / (2 * speed))
        for target in view.globe.land[zone] if rounds <= view.left and (zone not in view.front.stopping) else ():
            if target in view.front.hostile and target in view.towns and target not in seen:
                seen.add(target)
                gain = max(view.assault(target, host)[0], 0.3 * lure(view, target))
                raids.append((view.style.raiding * gain * DELAY ** (rounds + 0.1 * far), zone))
    return max(raids)


def sail_fleets(orders: Orders, idlers: list[Idler], claimed: set[int]) -> None:
    """Takes from `idlers` those that it ships or tells to wait."""
    view = orders.view
    _hunt(orders)
    zones = view.globe.spaces[view.globe.regions :]
    fleets = [(zone, p) for zone in zones for p in own_pieces(orders.world, zone, view.seat) if p.kind == FLEET]
    for zone, fleet in fleets:
        if fleet.is_unloading or (fleet.spent and zone in view.front.stopping):
            continue
        if not fleet.cargo:
            zone, fleet = _fetch(orders, zone, fleet, idlers)
        fleet = _load(orders, zone, fleet, idlers)
        if any(unit.kind == SETTLER for unit in fleet.cargo):
            zone, fleet = _colonise(orders, zone, fleet, claimed)
        elif fleet.cargo:
            if view.style.foresight and not fleet.fired and raid_at_once(orders, zone, fleet):
                continue
            worth, goal = raid_worth(view, zone, list(fleet.cargo))
            if worth and _put_ashore(orders, zone, fleet, worth):
                continue
            if worth:
                zone, fleet = orders.advance(zone, fleet, goal, f"It carries armies towards {orders.name(goal)}.")
        elif fleet.is_battleship and not fleet.spent:
            zone, fleet = _besiege(orders, zone, fleet)
        _shun_battle(orders, zone, fleet)


def _hunt(orders: Orders) -> None:
    view, front = orders.view, orders.view.front
    for target in view.globe.spaces[view.globe.regions :]:
        prey = [p for p in pieces_at(orders.world, target) if p.kind == FLEET and p.seat != view.seat]
        if not prey or target in front.blockaded | front.too_deep:
            continue
        steps = spread(view.globe.sea, [target], front.stopping | front.too_deep)
        hunters = [
            (zone, fleet)
            for zone, far in steps.items()
            for fleet in orders.ready(zone, FLEET)
            if 0 < far <= front.points_left(fleet) and not fleet.cargo and not fleet.fired
        ]
        booty = sum(fleet.era + 3 * sum(unit.era or 2 for unit in fleet.cargo) for fleet in prey)
        for number in range(1, len(hunters) + 1):
            fight = clash(view.muster(fleet for _, fleet in hunters[:number]), view.muster(prey))
            if fight.win > 0.6 and fight.win * booty * view.style.daring > 2 * fight.lost + number:
                for zone, fleet in hunters[:number]:
                    orders.advance(zone, fleet, target, f"The fleets in {orders.name(target)} should be beaten.")
                break


def _passage(view: Appraisal, zone: int, idler: Idler) -> float:
    """What the idler gains by sailing from that zone."""
    if idler.piece.kind == SETTLER:
        return 40
    return raid_worth(view, zone, [idler.piece])[0] - idler.worth


def _fetch(orders: Orders, zone: int, fleet: Piece, idlers: list[Idler]) -> tuple[int, Piece]:
    view = orders.view
    steps = view.voyages(zone)
    calls = [
        (_passage(view, port, idler) * DELAY ** (steps[port] / fleet.era), port, idler)
        for idler in dict.fromkeys(idlers)
        for port in view.globe.sea[idler.region]
        if port in steps and port not in view.front.stopping
    ]
    if not calls or max(calls)[0] <= 0:
        return zone, fleet
    _, port, idler = max(calls)
    zone, fleet = orders.advance(zone, fleet, port, f"It fetches passengers from {orders.name(idler.region)}.")
    if zone not in view.globe.sea[idler.region]:
        idlers.remove(idler)
    return zone, fleet


def _load(orders: Orders, zone: int, fleet: Piece, idlers: list[Idler]) -> Piece:
    view = orders.view
    ashore = [idler for idler in idlers if zone in view.globe.sea[idler.region]]
    for idler in sorted(ashore, key=lambda idler: (idler.piece.kind != SETTLER, -idler.piece.era)):
        if fleet.room and _passage(view, zone, idler) > 0:
            aim = "land to settle" if idler.piece.kind == SETTLER else "a weaker coast"
            fleet = orders.board(idler.region, idler.piece, zone, fleet, f"There is {aim} over the sea.")
            idlers.remove(idler)
    return fleet


def _colonise(orders: Orders, zone: int, fleet: Piece, claimed: set[int]) -> tuple[int, Piece]:
    view, points = orders.view, orders.view.front.points_left(fleet)
    sites = [
        (view.site(site) * DELAY ** -(-max(0, far - points) // fleet.era) - far, port, site)
        for port, far in view.voyages(zone).items()
        if port not in view.front.stopping
        for site in view.globe.land[port]
        if site not in claimed and view.site(site)
    ]
    settler = next(unit for unit in fleet.cargo if unit.kind == SETTLER)
    if not sites:
        for home in [region for region in view.globe.land[zone] if region in view.own][:1]:
            fleet = orders.land(zone, fleet, [settler], home, "No free coast is left to settle.")
        return zone, fleet
    _, port, site = max(sites)
    claimed.add(site)
    reason = f"{orders.name(site)} is free to settle."
    zone, fleet = orders.advance(zone, fleet, port, reason)
    return zone, orders.land(zone, fleet, [settler], site, reason)


def _put_ashore(orders: Orders, zone: int, fleet: Piece, worth: float) -> bool:
    """Lands the cargo in a settlement of the seat's own that needs it more than a raid does."""
    view = orders.view
    for region in view.globe.land[zone]:
        guard = view.garrison(region)
        if region in view.own and view.exposure(region, guard) - view.exposure(region, [*guard, *fleet.cargo]) > worth:
            return fleet != orders.land(zone, fleet, list(fleet.cargo), region, f"{orders.name(region)} is threatened.")
    return False


def _besiege(orders: Orders, zone: int, fleet: Piece) -> tuple[int, Piece]:
    view = orders.view
    for port in view.voyages(zone):
        towns = [view.towns[region] for region in view.globe.land[port] if region in view.towns]
        if port not in view.front.stopping and any(town.seat != view.seat and town.size > 1 for town in towns):
            return orders.advance(zone, fleet, port, f"From {orders.name(port)} it can bombard the coast.")
    return zone, fleet


def _shun_battle(orders: Orders, zone: int, fleet: Piece) -> None:
    front = orders.view.front
    if zone in front.stopping and front.points_left(fleet) > 0 and sea_odds(orders, zone, []) < 0.5:
        for refuge in [near for near in front.steps(zone, fleet) if near not in front.stopping][:1]:
            orders.advance(zone, fleet, refuge, "It avoids a battle that it would probably lose.")


def base_aircraft(orders: Orders, *, only_stranded: bool) -> None:
    """To the safe region in range that is most threatened or nearest to a rival."""
    view, world = orders.view, orders.world
    flights = squadrons(world, view.seat)
    graph = view.globe.atlas.neighbours
    distance = spread(graph, sorted(view.front.hostile)) if flights else {}

    def merit(region: int) -> tuple[float, int]:
        guard = view.garrison(region)
        cover = view.exposure(region, guard) - view.exposure(region, guard, 1)
        return cover - 40 * view.risk(region, view.muster(guard), 2) - 3 * distance.get(region, 0), len(guard)

    for space, plane in flights:
        if plane in stranded(world, view.seat, space) if only_stranded else not plane.spent:
            points = view.front.points_left(plane)
            in_range = [to for to, far in spread(graph, [space]).items() if far <= points]
            if bases := [to for to in in_range if berths(world, view.seat, to) is None]:
                base = max(bases, key=merit)
                orders.advance(space, plane, base, f"{orders.name(base)} is the best base in range.")
