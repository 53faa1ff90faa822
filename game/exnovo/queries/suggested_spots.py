"""Suggested spots: districts on dry land beside the town, ports on the water, mines in the hills."""

from collections.abc import Callable, Collection
from math import dist
from random import Random

from game.core.geometry import Point, along, contains, distance_to
from game.exnovo.facts.kinds import LINES
from game.exnovo.queries.ground import Ground, clearance, polar_in_turns, region_at

Cost = Callable[[Point], float]

_BY_THE_WATER = ("harbour", "docks", "lighthouse", "salt")
_OUT_OF_TOWN = ("mill", "mine", "farm", "camp", "stones", "cemetery", "observatory", "scars", "ruins", "tower")
_IN_THE_COUNTRY = ("grain", "fruit", "livestock", "game", "timber", "stone", "ore", "gems", "water", "fish", "salt")
_FOUND_IN = {
    **dict.fromkeys(("timber", "game"), ("woods",)),
    **dict.fromkeys(
        ("stone", "ore", "gems", "mine", "observatory", "arms"), ("hills", "mountains", "caves", "plateau")
    ),
}


def fitting_kind(ground: Ground, kind: str) -> str:
    """Something like it, if the land does not allow that kind."""
    if kind == "bridge" and not spans(ground):
        return "aqueduct"
    dry = {"fish": "game", "docks": "warehouse", "lighthouse": "tower", "harbour": "market"}
    return kind if ground.has_water else dry.get(kind, kind)


def lacking(ground: Ground) -> str:
    """The landmark that a town in this place would surely have built by now, if there is one."""
    city, spots = ground.city, [at for at, _ in ground.town]
    by_the_sea = any("sea" in ground.kinds_at(point) for at in spots for point in _compass(at, 0.5 + city.reach(1)))
    wanted = {
        "wall": len(spots) >= 2 and city.size != "village",
        "bridge": any(ground.to_river(at) < 0.5 for at in spots),
        "lighthouse": by_the_sea,
        "docks": by_the_sea,
    }
    built = {mark.kind for mark in city.landmarks}
    return next((kind for kind, is_wanted in wanted.items() if is_wanted and kind not in built), "")


def _compass(centre: Point, reach: float) -> list[Point]:
    return [polar_in_turns(centre, reach, eighth / 8) for eighth in range(8)]


def spans(ground: Ground) -> list[Point]:
    """The places where a bridge would cross something."""
    marks = (*ground.city.terrain, *ground.city.landmarks)
    return [p for mark in marks if mark.kind in ("river", "trench", "canal") for p in along(ground.course(mark), 0.15)]


def _best(
    ground: Ground, points: list[Point], cost: Cost, allowed: Collection[str], rng: Random, randomness: float
) -> Point:
    """The cheapest point in an allowed region, trying the middles of those regions if there is none."""

    def priced(point: Point) -> float:
        hidden = max(0, 0.35 - ground.to_rim(point)) * 6 + max(0, 1 - ground.to_corner(point)) * 3
        return cost(point) + hidden + randomness * rng.random()

    found = next((point for point in sorted(points, key=priced) if region_at(ground.city, point) in allowed), None)
    return found or min((ground.city.region(key).centre for key in allowed), key=priced)


def _rings(centres: list[Point], reaches: tuple[float, ...], rng: Random, count: int = 9) -> list[Point]:
    return [
        polar_in_turns(at, reach, (n + rng.random()) / count)
        for at in centres
        for reach in reaches
        for n in range(count)
    ]


def _waterside(ground: Ground, inland: float, rng: Random) -> list[Point]:
    """Around the best waterfront, where that is nearest the town."""
    fronts = [point for front in ground.waterfronts for point in along(front, 0.3) if ground.to_rim(point) > 0.3]
    return _rings(sorted(fronts, key=lambda point: dist(point, ground.heart))[:12:2], (inland,), rng, 4)


def _inland(ground: Ground, kind: str, point: Point, weight: float) -> float:
    return weight * min(ground.to_harbour(point), 3) if kind in _BY_THE_WATER else 0


def district_spot(
    ground: Ground, kind: str, role: str, source: Point | None, allowed: Collection[str], rng: Random, randomness: float
) -> Point:
    spots = [at for at, _ in ground.town]
    gap = ground.city.spread * (0.3 if role in ("inside", "above", "below") else 1.0 if role == "moved" else 0.72)
    points = _rings([source] if source and role != "moved" else spots[-8:] + spots[:1], (gap, gap * 1.3), rng, 7)
    points += _rings([ground.heart], (0, 0.2, 1.6) if randomness > 0.5 or spots else (0,), rng, 7)
    points += _waterside(ground, 0.28, rng) if kind in _BY_THE_WATER and not source else []
    # Those of an earlier age may be wider than any of this one.
    wide = [(at, reach) for at, reach in ground.town if reach > ground.city.reach(3) and not source]
    points += [point for at, reach in wide[:8] for point in _rings([at], (reach + gap / 2,), rng, 7)]
    works = [ground.spot(resource) for resource in ground.city.resources if resource.kind in _IN_THE_COUNTRY]

    def cost(point: Point) -> float:
        water = ground.to_water(point)
        wet = (20 if water < 0.12 else 0) + 3 * max(0, 0.25 - water) + _inland(ground, kind, point, 3)
        crowded = 8 * (gap * 0.95 - clearance(point, spots, gap * 0.95)) + 2 * (0.5 - clearance(point, works, 0.5))
        crowded += 8 * sum(max(0, reach + gap / 4 - dist(point, at)) for at, reach in wide)
        # A town grows towards the middle of its sheet.
        aside = 0.45 * dist(point, ground.centre) + 4 * max(0, ground.city.reach(3) + 0.15 - ground.to_rim(point))
        return dist(point, source or ground.heart) + wet + crowded + aside + 0.6 * ground.roughness(point)

    return _best(ground, points, cost, allowed, rng, randomness)


def resource_spot(ground: Ground, kind: str, allowed: Collection[str], rng: Random, randomness: float) -> Point:
    taken = [ground.spot(mark) for mark in (*ground.city.resources, *ground.city.landmarks) if mark.kind not in LINES]
    away = 0.75 if kind in _IN_THE_COUNTRY else 0.3

    def cost(point: Point) -> float:
        water, town = ground.to_water(point), ground.to_town(point)
        wet = 3 * abs(water + 0.2) if kind == "fish" and ground.has_water else (9 if water < 0.2 else 0)
        shore = min(water, 1) if kind in _BY_THE_WATER else 0
        habitat = -1.3 if ground.kinds_at(point).intersection(_FOUND_IN.get(kind, ())) else ground.roughness(point)
        return abs(town - away) + (3 if town < 0.15 else 0) + wet + shore + habitat - 3 * clearance(point, taken, 0.8)

    return _best(ground, _rings([ground.heart], (0.7, 1.1, 1.5, 1.9, 2.4), rng, 14), cost, allowed, rng, randomness)


def landmark_spot(
    ground: Ground, kind: str, role: str, owner: Point | None, allowed: Collection[str], rng: Random, randomness: float
) -> Point:
    city, spots = ground.city, [at for at, _ in ground.town] or [ground.heart]
    taken = [ground.spot(mark) for mark in (*city.landmarks, *city.resources) if mark.kind not in LINES]
    walls = [ground.course(mark) for mark in city.landmarks if mark.kind == "wall"]
    roads = [ground.course(mark) for mark in city.landmarks if mark.kind == "road"]
    away = 0.5 if kind in _OUT_OF_TOWN else 0.05 if kind in ("castle", "gate", "arena", "park") else -0.15
    room_wanted = 0.55 if kind == "bridge" else 0.25 + 0.3 * city.spread
    if kind == "bridge" and spans(ground):
        points = spans(ground)
    elif role == "external":
        points = [point for point in ground.lattice(0.45) if ground.to_rim(point) < 0.75]
    elif kind == "gate" and walls:
        points = along(walls[-1], 0.15)
    else:
        reaches = 0.3 * city.spread, city.reach(3) + 0.3
        points = _rings([owner], (0.33, 0.5), rng) if owner else _rings(spots[:6], reaches, rng, 7)
        points += _rings([ground.heart], (1.2, 1.7), rng, 12) if away > 0.1 else []
        points += _waterside(ground, 0.18, rng) if kind in _BY_THE_WATER else []

    def cost(point: Point) -> float:
        water = ground.to_water(point)
        room = clearance(point, taken, room_wanted) + 0.6 * clearance(point, spots, 0.3 * city.spread)
        if kind == "bridge":
            return dist(point, ground.heart) + (9 if ground.is_afloat(point) else 0) - 5 * room
        wet = (9 if water < 0.08 else 0) + _inland(ground, kind, point, 4)
        if role == "external":
            return wet - clearance(point, taken, 1.5) + ground.roughness(point)
        passage = min((distance_to(road, point) for road in roads), default=0) if kind == "gate" else 0
        place = dist(point, owner) if owner else abs(ground.to_town(point) - away) + 0.15 * dist(point, ground.heart)
        return place + wet + passage - 5 * room

    return _best(ground, points, cost, allowed, rng, randomness)


def spot_within(ground: Ground, region: str) -> Point:
    """The driest part of one region that is clear of the town, for a player who picks by region."""
    shape = ground.city.region(region)
    points = [shape.centre, *(point for point in ground.lattice(0.25) if contains(shape.outline, point))]
    taken = [ground.spot(element) for element in (*ground.city.districts, *ground.city.landmarks)]
    return max(
        points, key=lambda p: min(ground.to_water(p), 0.3) * 9 + clearance(p, taken, 0.6) - dist(p, shape.centre) / 3
    )
