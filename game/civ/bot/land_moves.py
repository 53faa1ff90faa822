"""Where settlers go, and the armies that are not attacking."""

from typing import NamedTuple

from game.civ.bot.evaluator import Evaluator
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.components import Forces
from game.civ.facts.paths import shortest
from game.civ.facts.units import ARMIES, SETTLER, Piece
from game.civ.systems.forces import without
from game.core.text import msg

DELAY = 0.75
"""What a gain keeps of its worth for each round that it takes."""
_WORTH_A_GUARD = 4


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

    return max([(appeal(site), site) for site in steps if site not in claimed and steps[site] < 8], default=(0, region))


def place_settlers(plan: PlanBuilder, claimed: set[int]) -> list[IdleUnit]:
    """Sends settlers to sites. Returns those with little to gain on land, which a fleet may take."""
    evaluator, idle_units = plan.evaluator, []
    settlers = [(region, p) for region in sorted(plan.world.all(Forces)) for p in plan.ready(region, SETTLER)]
    for region, settler in sorted(settlers, key=lambda item: -evaluator.site(item[0])):
        worth, site = best_site(evaluator, region, claimed, evaluator.access.points_left(settler))
        if worth < 0.6 * overseas_site(evaluator, region, claimed):
            idle_units.append(IdleUnit(region, settler, worth, site))
        elif worth:
            claimed.add(site)
            walk(plan, IdleUnit(region, settler, worth, site))
    return idle_units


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


def target_appeal(evaluator: Evaluator, target: int) -> float:
    """How much a rival's settlement draws one more army."""
    armies, walls, _ = evaluator.defence(target)
    return (
        evaluator.stake(target)
        * evaluator.weights.conquest
        / (1 + sum(army.era + walls / 3 for army in armies) / evaluator.empire.era)
    )


def post_armies(plan: PlanBuilder) -> list[IdleUnit]:
    """Armies guard what is threatened. Returns the others."""
    evaluator, idle_units = plan.evaluator, []
    waiting = {region: plan.ready(region, *ARMIES) for region in sorted(plan.world.all(Forces))}
    for region, armies in waiting.items():
        guard = tuple(evaluator.garrison(region))
        for army in sorted(armies, key=lambda army: army.era):
            needed = evaluator.exposure(region, without(guard, army)) - evaluator.exposure(region, guard)
            help_, post = max(
                [(_relief(evaluator, near, army), near) for near in evaluator.map_graph.land[region]], default=(0, 0)
            )
            if help_ > max(needed + 1, _WORTH_A_GUARD):
                plan.advance(region, army, post, msg("{place} is threatened.", place=plan.name(post)))
            elif needed > _WORTH_A_GUARD or _awaits_upgrade(evaluator, region, army):
                continue
            else:
                idle_units.append(_campaign(evaluator, region, army))
            guard = without(guard, army)
    return idle_units


def _relief(evaluator: Evaluator, region: int, army: Piece) -> float:
    if region in evaluator.access.hostile or region not in evaluator.threats:
        return 0
    guard = evaluator.garrison(region)
    return evaluator.exposure(region, guard) - evaluator.exposure(region, [*guard, army])


def _awaits_upgrade(evaluator: Evaluator, region: int, army: Piece) -> bool:
    town = evaluator.towns.get(region)
    is_outdated = army.era < evaluator.empire.era and not army.busy
    return bool(town and not town.new and is_outdated and evaluator.left > 3 and evaluator.weights.counters)


def _campaign(evaluator: Evaluator, region: int, army: Piece) -> IdleUnit:
    """The rival's settlement to march on, or else a threatened one of the seat's own."""
    steps = evaluator.walks(region)
    goals = [
        (
            (target_appeal(evaluator, goal) if goal in evaluator.access.hostile else _relief(evaluator, goal, army))
            * DELAY**far,
            goal,
        )
        for goal, far in steps.items()
        if goal in evaluator.towns and far <= evaluator.left
    ]
    worth, goal = max(goals, default=(0, region))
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
    elif (way := shortest(land.__getitem__, region, {goal}, access.hostile) or [])[:-1]:
        plan.advance(region, piece, way[-2], msg("It joins the march on {place}.", place=plan.name(goal)))
