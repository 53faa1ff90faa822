"""Where settlers go, and the armies that are not attacking."""

from typing import NamedTuple

from game.civ.bot.evaluator import Evaluator
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.components import Forces
from game.civ.facts.paths import shortest
from game.civ.facts.units import ARMIES, FLEET, SETTLER, Piece
from game.civ.systems.forces import own_pieces, without
from game.core.text import Text, msg

DELAY = 0.75
"""What a gain keeps of its worth for each round that it takes."""
LARGEST_STACK = 7
"""No army is bought for, or sent to wait in, a region that has so many."""
_WORTH_A_GUARD = 4
_WORTH_A_MARCH = 10
_WORTH_A_CHANGE = 2
"""How much more a guard must be needed next door before it leaves its post."""


class IdleUnit(NamedTuple):
    """A land unit with nothing pressing to do, and the worth of the best goal that it can walk to."""

    region: int
    piece: Piece
    worth: float
    goal: int


def best_site(evaluator: Evaluator, region: int, claimed: set[int], points: int) -> tuple[float, int]:
    """The best place for a Village within a walk, for a settler that has so many points left this round."""
    steps = evaluator.walks(region)

    def appeal(site: int) -> float:
        rounds = (max(0, steps[site] - points) + 1) // 2
        return evaluator.site(site) * DELAY**rounds * (1 - 0.03 * steps[site]) if rounds <= evaluator.left else 0

    if (sites := evaluator.sites_in_reach.get((region, points))) is None:
        sites = sorted([(appeal(site), site) for site in steps if steps[site] < 8], reverse=True)
        evaluator.sites_in_reach[region, points] = sites
    return next((found for found in sites if found[1] not in claimed), (0, region))


def place_settlers(plan: PlanBuilder, claimed: set[int]) -> list[IdleUnit]:
    """Sends settlers to sites. Returns those with little to gain on land, which a fleet may take."""
    evaluator, idle_units = plan.evaluator, []
    settlers = [(region, p) for region in sorted(plan.world.all(Forces)) for p in plan.ready(region, SETTLER)]
    for region, settler in sorted(settlers, key=lambda item: -evaluator.site(item[0])):
        worth, site = best_site(evaluator, region, claimed, evaluator.access.points_left(settler))
        if not worth or (has_ferry(evaluator, region) and worth < 0.6 * overseas_site(evaluator, region, claimed)):
            idle_units.append(IdleUnit(region, settler, worth, site))
        else:
            claimed.add(site)
            walk(plan, IdleUnit(region, settler, worth, site))
    return idle_units


def has_ferry(evaluator: Evaluator, region: int) -> bool:
    """Whether an empty fleet of the seat's lies off that coast, or could get there in one move."""
    return any(
        piece.kind == FLEET and not piece.cargo and far <= piece.era
        for port in evaluator.map_graph.sea[region]
        if port not in evaluator.access.stopping
        for zone, far in evaluator.voyages(port).items()
        if far <= evaluator.empire.era
        for piece in own_pieces(evaluator.world, zone, evaluator.seat)
    )


def overseas_site(evaluator: Evaluator, region: int, claimed: set[int]) -> float:
    """The best site that a fleet from this region's coast could reach, once it has taken the time."""
    return max(
        (
            evaluator.site(site) * DELAY ** (0.5 + far / evaluator.empire.era)
            for port in evaluator.map_graph.sea[region]
            for zone, far in evaluator.voyages(port).items()
            if far / evaluator.empire.era < evaluator.left
            for site in evaluator.map_graph.land[zone]
            if site not in evaluator.towns and site not in claimed
        ),
        default=0,
    )


def post_armies(plan: PlanBuilder) -> list[IdleUnit]:
    """Armies guard what is threatened. Returns the others."""
    evaluator, idle_units = plan.evaluator, []
    waiting = {region: plan.ready(region, *ARMIES) for region in sorted(plan.world.all(Forces))}
    for region, armies in waiting.items():
        guard = tuple(evaluator.garrison(region))
        for army in sorted(armies, key=lambda army: army.era):
            rest = without(guard, army)
            needed = evaluator.lasting_exposure(region, rest) - evaluator.lasting_exposure(region, guard)
            help_, post = max(
                [(_relief(evaluator, near, army), near) for near in evaluator.map_graph.land[region]], default=(0, 0)
            )
            is_last_guard = not rest and _is_border_town(evaluator, region)
            if help_ > max(_WORTH_A_CHANGE * needed, _WORTH_A_MARCH):
                plan.advance(region, army, post, msg("{place} is threatened.", place=plan.name(post)))
            elif needed > _WORTH_A_GUARD or is_last_guard or awaits_upgrade(evaluator, region, army):
                continue
            else:
                idle_units.append(_campaign(evaluator, region, army))
            guard = rest
    return idle_units


def _relief(evaluator: Evaluator, region: int, army: Piece) -> float:
    if region in evaluator.access.hostile or region not in evaluator.threats:
        return 0
    guard = evaluator.garrison(region)
    if len(guard) >= LARGEST_STACK:
        return 0
    return evaluator.lasting_exposure(region, guard) - evaluator.lasting_exposure(region, [*guard, army])


def _is_border_town(evaluator: Evaluator, region: int) -> bool:
    """Whether it is the seat's and next to a rival's. A guard that left would soon be called back."""
    is_at_border = any(
        near in evaluator.towns and near not in evaluator.own for near in evaluator.map_graph.land[region]
    )
    return region in evaluator.own and is_at_border


def awaits_upgrade(evaluator: Evaluator, region: int, army: Piece) -> bool:
    town = evaluator.towns.get(region)
    is_outdated = army.era < evaluator.empire.era and not army.busy
    is_at_home = town is not None and town.seat == army.seat and not town.new
    return is_at_home and is_outdated and evaluator.left > 3 and evaluator.weights.counters


def _campaign(evaluator: Evaluator, region: int, army: Piece) -> IdleUnit:
    """The rival's settlement to march on, or else a threatened one of the seat's own."""
    steps = evaluator.walks(region)
    goals = [
        (
            (evaluator.appeal(goal) if goal in evaluator.access.hostile else _relief(evaluator, goal, army))
            * DELAY**far,
            goal,
        )
        for goal, far in steps.items()
        if goal in evaluator.towns and far <= evaluator.left
    ]
    worth, goal = max(goals, default=(0, region))
    if goal in evaluator.own and 0 < worth < _WORTH_A_MARCH:
        goal = region
    return IdleUnit(region, army, worth, goal if worth else region)


def walk(plan: PlanBuilder, idle_unit: IdleUnit) -> None:
    """Towards its goal on land. An army halts before a hostile one, and without a goal makes for the coast."""
    evaluator, (region, piece, worth, goal) = plan.evaluator, idle_unit
    access, land = evaluator.access, evaluator.map_graph.land
    if not worth:
        coasts = {
            space for space in range(evaluator.map_graph.regions) if evaluator.map_graph.sea[space]
        } - access.hostile
        if way := shortest(land.__getitem__, region, coasts, access.hostile):
            plan.advance(region, piece, way[-1], msg("Nothing is left to do on this land, so it waits for a fleet."))
    elif piece.kind == SETTLER:
        if evaluator.ground(goal):
            reason = msg("{place} is the best free site in reach.", place=plan.name(goal))
        else:
            reason = msg("{place} is unexplored.", place=plan.name(goal))
        plan.advance(region, piece, goal, reason)
    elif goal not in access.hostile:
        plan.advance(region, piece, goal, msg("{place} is threatened.", place=plan.name(goal)))
    else:
        way = (shortest(land.__getitem__, region, {goal}, access.hostile) or [])[:-1]
        if way and len(evaluator.garrison(way[0])) < LARGEST_STACK:
            plan.advance(region, piece, way[-1], _march_reason(plan, idle_unit, way[0]))


def _march_reason(plan: PlanBuilder, idle_unit: IdleUnit, step: int) -> Text:
    """If a settlement of the seat's is in danger, a player will ask why the army does not go there."""
    evaluator, goal = plan.evaluator, plan.name(idle_unit.goal)
    steps = evaluator.walks(idle_unit.region)
    in_danger = [own for own in evaluator.own if own in steps and evaluator.is_in_danger(own)]
    if not in_danger:
        return msg("It joins the march on {place}.", place=goal)
    town = min(in_danger, key=steps.__getitem__)
    if town == step:
        return msg("It guards {town} on its way to {place}.", town=plan.name(town), place=goal)
    if steps[town] > evaluator.access.points_left(idle_unit.piece):
        return msg("It cannot reach {town} this turn, so it marches on {place}.", town=plan.name(town), place=goal)
    return msg("It would do little to save {town}, so it marches on {place}.", town=plan.name(town), place=goal)
