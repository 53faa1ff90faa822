"""Where settlers go, and the armies that are not attacking."""

from typing import NamedTuple

from game.civ.bot.appraisal import Appraisal
from game.civ.bot.orders import Orders
from game.civ.components import Forces
from game.civ.facts.paths import shortest
from game.civ.facts.units import ARMIES, SETTLER, Piece
from game.civ.systems.forces import without

DELAY = 0.75
"""What a gain keeps of its worth for each round that it takes."""
_WORTH_A_GUARD = 4


class Idler(NamedTuple):
    """A land unit with nothing pressing to do, and the worth of the best goal that it can walk to."""

    region: int
    piece: Piece
    worth: float
    goal: int


def best_site(view: Appraisal, region: int, claimed: set[int], points: int) -> tuple[float, int]:
    """The best place for a Village within a walk, for a settler that has so many points left this round."""
    steps = view.walks(region)

    def appeal(site: int) -> float:
        rounds = (max(0, steps[site] - points) + 1) // 2
        return view.site(site) * DELAY**rounds * (1 - 0.03 * steps[site]) if rounds <= view.left else 0

    return max([(appeal(site), site) for site in steps if site not in claimed and steps[site] < 8], default=(0, region))


def place_settlers(orders: Orders, claimed: set[int]) -> list[Idler]:
    """Sends settlers to sites. Returns those with little to gain on land, which a fleet may take."""
    view, idlers = orders.view, []
    settlers = [(region, p) for region in sorted(orders.world.all(Forces)) for p in orders.ready(region, SETTLER)]
    for region, settler in sorted(settlers, key=lambda item: -view.site(item[0])):
        worth, site = best_site(view, region, claimed, view.front.points_left(settler))
        if worth < 0.6 * overseas_site(view, region, claimed):
            idlers.append(Idler(region, settler, worth, site))
        elif worth:
            claimed.add(site)
            walk(orders, Idler(region, settler, worth, site))
    return idlers


def overseas_site(view: Appraisal, region: int, claimed: set[int]) -> float:
    """The best site that a fleet from this region's coast could reach, once it has taken the time."""
    return max(
        (
            view.site(site) * DELAY ** (0.5 + far / view.empire.era)
            for port in view.globe.sea[region]
            for zone, far in view.voyages(port).items()
            if far / view.empire.era < view.left
            for site in view.globe.land[zone]
            if site not in view.towns and site not in claimed
        ),
        default=0,
    )


def lure(view: Appraisal, target: int) -> float:
    """How much a rival's settlement draws one more army."""
    armies, walls, _ = view.defence(target)
    return view.stake(target) * view.style.daring / (1 + sum(army.era + walls / 3 for army in armies) / view.empire.era)


def post_armies(orders: Orders) -> list[Idler]:
    """Armies guard what is threatened. Returns the others."""
    view, idlers = orders.view, []
    waiting = {region: orders.ready(region, *ARMIES) for region in sorted(orders.world.all(Forces))}
    for region, armies in waiting.items():
        guard = tuple(view.garrison(region))
        for army in sorted(armies, key=lambda army: army.era):
            needed = view.exposure(region, without(guard, army)) - view.exposure(region, guard)
            help_, post = max([(_relief(view, near, army), near) for near in view.globe.land[region]], default=(0, 0))
            if help_ > max(needed + 1, _WORTH_A_GUARD):
                orders.advance(region, army, post, f"{orders.name(post)} is threatened.")
            elif needed > _WORTH_A_GUARD or _awaits_upgrade(view, region, army):
                continue
            else:
                idlers.append(_campaign(view, region, army))
            guard = without(guard, army)
    return idlers


def _relief(view: Appraisal, region: int, army: Piece) -> float:
    if region in view.front.hostile or region not in view.threats:
        return 0
    guard = view.garrison(region)
    return view.exposure(region, guard) - view.exposure(region, [*guard, army])


def _awaits_upgrade(view: Appraisal, region: int, army: Piece) -> bool:
    town = view.towns.get(region)
    is_outdated = army.era < view.empire.era and not army.busy
    return bool(town and not town.new and is_outdated and view.left > 3 and view.style.counters)


def _campaign(view: Appraisal, region: int, army: Piece) -> Idler:
    """The rival's settlement to march on, or else a threatened one of the seat's own."""
    steps = view.walks(region)
    goals = [
        ((lure(view, goal) if goal in view.front.hostile else _relief(view, goal, army)) * DELAY**far, goal)
        for goal, far in steps.items()
        if goal in view.towns and far <= view.left
    ]
    worth, goal = max(goals, default=(0, region))
    return Idler(region, army, worth, goal if worth else region)


def walk(orders: Orders, idler: Idler) -> None:
    """Towards its goal on land. An army halts before a hostile one, and without a goal makes for the coast."""
    view, (region, piece, worth, goal) = orders.view, idler
    front, land = view.front, view.globe.land
    if not worth:
        coasts = {space for space in range(view.globe.regions) if view.globe.sea[space]} - front.hostile
        if way := shortest(land.__getitem__, region, coasts, front.hostile):
            orders.advance(region, piece, way[-1], "Nothing is left to do on this land, so it waits for a fleet.")
    elif piece.kind == SETTLER:
        known = "is the best free site in reach" if view.ground(goal) else "is unexplored"
        orders.advance(region, piece, goal, f"{orders.name(goal)} {known}.")
    elif goal not in front.hostile:
        orders.advance(region, piece, goal, f"{orders.name(goal)} is threatened.")
    elif (way := shortest(land.__getitem__, region, {goal}, front.hostile) or [])[:-1]:
        orders.advance(region, piece, way[-2], f"It joins the march on {orders.name(goal)}.")
