"""Suggested shapes: even regions, coasts, rivers that reach the sea, woods, roads and walls."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from math import atan2, dist, pi, sin, sqrt, tau
from random import Random

from game.core.geometry import Point, Points, area, between, contains, distance_to, middle, nearest, nearest_on
from game.core.rules import Notes
from game.exnovo.facts.kinds import LINES
from game.exnovo.facts.regions import CUTS, Cut, halves, pieces
from game.exnovo.facts.scale import OLD_TOWN
from game.exnovo.queries.ground import Ground, clearance, polar_in_turns
from game.exnovo.story.notes import SHAPE_POINTS, stored

BEYOND = 3.0
"""How far a shape runs past the rim, so that it still reaches the edge of a widened map."""
_SLIVER, _SMALLEST_DISTRICT = 0.12, 0.05
_RADIUS = {"volcano": 0.55, "caves": 0.35, "lake": 0.52, "depression": 0.5, "mountains": 0.9, "woods": 0.95}


def even_cut(cuts: tuple[Cut, ...], rng: Random) -> Cut:
    """Of a handful of unused lines, the one that best splits the large regions and leaves no slivers."""
    shapes = list(pieces(cuts).values())

    def gain(cut: Cut) -> float:
        parts = [
            (area(left), area(right)) for left, right in (halves(shape, cut) for shape in shapes) if left and right
        ]
        return sum(a * b - (0.5 if min(a, b) < _SLIVER else 0) for a, b in parts)

    return max(rng.sample([cut for cut in CUTS if cut not in cuts], 20), key=gain)


def _wave(rng: Random, height: float) -> Callable[[float], float]:
    """A gentle, uneven swell over shares from 0 to 1."""
    parts = [(rng.uniform(0.8, 1.2) * n, rng.random(), height / n) for n in (1.3, 2.6, 4.5)]
    return lambda share: sum(size * sin(tau * (rate * share + phase)) for rate, phase, size in parts)


def blob(centre: Point, rx: float, ry: float, rng: Random, roughness: float = 0.14) -> Points:
    lobes = [(n, rng.random(), roughness * rng.uniform(0.5, 1.2) * 2 / n) for n in (2, 3, 5)]
    rims = ((n / 20, 1 + sum(size * sin(tau * (k * n / 20 + phase)) for k, phase, size in lobes)) for n in range(20))
    return tuple(
        (centre[0] + rx * x, centre[1] + ry * y) for x, y in (polar_in_turns((0, 0), r, turn) for turn, r in rims)
    )


def meander(start: Point, end: Point, rng: Random, sway: float) -> Points:
    length, wave = dist(start, end) or 1, _wave(rng, sway)
    across, steps = ((start[1] - end[1]) / length, (end[0] - start[0]) / length), max(4, int(length / 0.25))
    offsets = (
        (between(start, end, n / steps), wave(n / steps) * sqrt(abs(sin(pi * n / steps)))) for n in range(steps + 1)
    )
    return tuple((x + across[0] * offset, y + across[1] * offset) for (x, y), offset in offsets)


def geography(ground: Ground, name: str, rng: Random) -> Points:
    """The lie of the land, as X8 describes it."""
    west, north, east, south = ground.city.bounds
    side = rng.choice((0, 2) if name == "valley" else (1, 3) if name == "peninsula" else range(4))
    width, depth = (east - west, south - north) if side % 2 == 0 else (south - north, east - west)

    def placed(*points: Point) -> Points:
        """From a share along the chosen side and a share inwards from it."""
        turned = ([(u, v), (1 - v, u), (u, 1 - v), (v, u)][side] for u, v in points)
        return tuple((west + x * (east - west), north + y * (south - north)) for x, y in turned)

    def border(inward: float, sway: float) -> list[Point]:
        wave = _wave(rng, sway / depth)
        return [(n / 16, inward + wave(n / 16)) for n in range(-3, 20)]

    low, high, back = -BEYOND / width, 1 + BEYOND / width, -BEYOND / depth
    match name:
        case "island":
            shore = blob(ground.centre, 2.6, 1.8, rng, 0.1)
            return tuple((min(max(x, west + 0.3), east - 0.3), min(max(y, north + 0.3), south - 0.3)) for x, y in shore)
        case "peninsula":
            wave = _wave(rng, 0.04)
            cape = [(n / 22, polar_in_turns((0, 0), 1 + 3 * wave(n / 22), n / 44)) for n in range(23)]
            shore = tuple((0.5 + 0.33 * x, 0.3 + 0.54 * y) for _, (x, y) in cape)
            outer = ((low, back), (low, 1 - back), (high, 1 - back), (high, back))
            return placed((0.95, back), (0.86, 0), *shore, (0.14, 0), (0.05, back), *outer)
        case "valley":
            near, far = border(0.2, 0.2), border(0.8, 0.2)
            outer = ((high, 1 - back), (low, 1 - back), (low, back), (high, back))
            return placed(*reversed(near), *far, *outer)
        case "hills":
            return blob(polar_in_turns(ground.centre, 1.2, rng.random()), 2.6, 1.4, rng, 0.3)
        case "strange":
            return blob(polar_in_turns(ground.centre, 1.5, rng.random()), 1.7, 1.4, rng, 0.25)
    edge = border(0.3 if name == "coast" else 0.56, 0.33)
    return placed((low, edge[0][1]), *edge, (high, edge[-1][1]), (high, back), (low, back))


def terrain_area(ground: Ground, kind: str, rng: Random, near: Point | None) -> Points:
    """On open, dry land, with room left for the town."""
    radius, city = _RADIUS.get(kind, 0.7) * rng.uniform(0.9, 1.2), ground.city
    others = [
        ground.spot(element)
        for element in (*city.terrain, *city.resources, *city.landmarks)
        if element.kind not in LINES
    ]

    def cost(point: Point) -> float:
        wet = max(0, radius * (0.3 if kind in ("woods", "wetland") else 1.2) - ground.to_water(point))
        town = ground.to_town(point) if city.districts else dist(point, ground.centre) - 0.9
        crowded = len(ground.kinds_at(point)) * 0.8 - clearance(point, others, 1.8)
        hidden = max(0, 0.7 - ground.to_rim(point)) + max(0, 1.3 - ground.to_corner(point))
        return (
            (8 if kind == "lake" else 4) * wet
            + 3 * max(0, radius - town)
            + 0.2 * town
            + crowded
            + 2 * hidden
            + rng.random() * 0.6
        )

    return blob(near or min(ground.lattice(0.55), key=cost), radius * 1.15, radius * 0.88, rng)


def _to_rim(ground: Ground, start: Point, turn: float) -> Point:
    """Just past the rim, that way."""
    reach = 0.5
    while ground.to_rim(polar_in_turns(start, reach, turn)) > -0.6:
        reach += 0.25
    return polar_in_turns(start, reach, turn)


def _driest(ground: Ground, lines: list[Points], rivals: list[Points]) -> Points:
    """The one that keeps best to open land, and away from the others of its kind."""

    def cost(line: Points) -> float:
        probes = line[::2]
        close = sum(distance_to(rival, point) < 0.5 for rival in rivals for point in probes)
        hard = sum((2 if ground.is_afloat(point) else 0) + 0.3 * ground.roughness(point) for point in probes)
        return (close + hard) / len(probes)

    return min(lines, key=cost)


def river(ground: Ground, rng: Random, near: Point | None) -> Points:
    """From the rim to the sea, or into an older river, or else right across the map."""
    via = near or polar_in_turns(ground.centre, rng.uniform(0.2, 0.7), rng.random())
    turns = [rng.random() for _ in range(10)]
    if ground.rivers and not near:
        mouths = [nearest_on(ground.rivers[0], polar_in_turns(ground.centre, 1.4, turn)) for turn in turns]
        courses = [
            meander(_to_rim(ground, mouth, turn), mouth, rng, 0.3) for mouth, turn in zip(mouths, turns, strict=True)
        ]
        return _flowing(ground, _driest(ground, courses, ground.rivers))
    ends = [(_to_rim(ground, via, turn), _to_rim(ground, via, turn + 0.5)) for turn in turns]
    seaward = [(a, b) for pair in ends for a, b in (pair, pair[::-1]) if "sea" in ground.kinds_at(b)]
    source, mouth = min(seaward or ends, key=lambda pair: ground.is_afloat(pair[0]))
    if "sea" in ground.kinds_at(source):  # on an island it rises inland
        source = between(via, source, 0.15)
    return _flowing(ground, meander(source, mouth, rng, 0.38))


def _flowing(ground: Ground, course: Points) -> Points:
    """It does not rise from the sea, and it ends in the first river that it meets."""
    line = ground.longest_dry(course)
    if "sea" in ground.kinds_at(line[0]):
        line = line[len(line) // 3 :]
    met = next((index for index, point in enumerate(line) if index > 1 and ground.to_river(point) < 0.06), None)
    if met is None:
        return line
    return (*line[:met], min((nearest_on(river, line[met]) for river in ground.rivers), key=partial(dist, line[met])))


def trench(ground: Ground, rng: Random, near: Point | None) -> Points:
    centre, turn = middle(terrain_area(ground, "trench", rng, near)), rng.random()
    if not near:
        turn = atan2(centre[1] - ground.centre[1], centre[0] - ground.centre[0]) / tau + 0.25
    return ground.longest_dry(
        meander(polar_in_turns(centre, 1.1, turn), polar_in_turns(centre, 1.1, turn + 0.5), rng, 0.14)
    )


def way(ground: Ground, kind: str, rng: Random, near: Point | None) -> Points:
    """A road from the rim, an aqueduct from the country or a canal from the water, each to the town."""
    heart = ground.heart
    turns = [atan2(near[1] - heart[1], near[0] - heart[0]) / tau] if near else [rng.random() for _ in range(10)]
    if kind == "canal" and ground.has_water and not near:
        source = min(ground.lattice(0.25), key=lambda p: max(0, ground.to_water(p)) * 9 + abs(dist(p, heart) - 1.4))
        return ground.longest_dry(meander(source, polar_in_turns(heart, 0.3, turns[0]), rng, 0.04))
    if kind == "road":
        lines = [meander(_to_rim(ground, heart, turn), heart, rng, 0.2) for turn in turns]
    else:
        lines = [
            meander(polar_in_turns(heart, 2.2, turn), polar_in_turns(heart, 0.3, turn), rng, 0.03) for turn in turns
        ]
    rivals = [*ground.rivers, *(ground.course(mark) for mark in ground.city.landmarks if mark.kind in LINES)]
    line = _driest(ground, lines, rivals)
    wet = [index for index, point in enumerate(line[:-2]) if ground.is_afloat(point)]
    return line[max(wet, default=0) :]


def wall(ground: Ground, rng: Random, near: Point | None) -> Points:
    """A ring close around the districts that lie together. The map leaves it open where water guards it."""
    about = near or ground.heart
    town = [(at, reach) for at, reach in ground.town if dist(at, about) < OLD_TOWN * ground.city.spread]
    town = town or [(about, ground.city.reach(1))]
    centre = middle([at for at, _ in town])
    margin = (
        0.02 * ground.city.spread
        + 0.2 * sum(mark.kind == "wall" for mark in ground.city.landmarks)
        + rng.random() * 0.03
    )
    ring = []
    for step in range(20):
        dx, dy = polar_in_turns((0, 0), 1, step / 20)
        at, reach = max(town, key=lambda d: (d[0][0] - centre[0]) * dx + (d[0][1] - centre[1]) * dy + d[1])
        ring.append(polar_in_turns(at, reach + margin, step / 20))
    return (*ring, ring[0])


def tidied(ground: Ground, kind: str, stroke: Sequence[Point]) -> Points:
    """A player's stroke as a shape. An end near the rim runs off the map, and a wall that nearly closes does close."""
    points = list(stroke[:: len(stroke) // (SHAPE_POINTS // 2) + 1])
    ends = [_off_the_map(ground, points[n]) for n in (0, -1)]
    if kind == "wall" and dist(points[0], points[-1]) < 0.3:
        return (*points, points[0])
    if kind in LINES:
        return (*filter(None, ends[:1]), *points, *filter(None, ends[1:]))
    if not (ends[0] and ends[1]) or dist(points[0], points[-1]) < 1:
        return tuple(points)
    # From rim to rim it is a border, such as a coast, and the outline goes round the smaller side.
    start, end = (atan2(y - ground.centre[1], x - ground.centre[0]) / tau for x, y in (ends[1], ends[0]))
    sweep, reach = (end - start + 0.5) % 1 - 0.5, dist(ground.centre, ground.city.bounds[:2]) + BEYOND
    return (ends[0], *points, ends[1], *(polar_in_turns(ground.centre, reach, start + sweep * n / 6) for n in range(7)))


def district_notes(key: str, stroke: Sequence[Point]) -> Notes:
    """A stroke around some ground is the district's outline. Any other puts it where the stroke ends."""
    ring = stroke[:: len(stroke) // (SHAPE_POINTS // 2) + 1]
    if area(ring) < _SMALLEST_DISTRICT:
        return {f"spot:{key}": stored(stroke)[-1], f"shape:{key}": None}
    centre, half = middle(ring), len(ring) // 2
    within = [p for p in (centre, *map(between, ring, ring[half:], repeat(0.5))) if contains(ring, p)]
    return {f"spot:{key}": stored([nearest(within or ring, centre)])[0], f"shape:{key}": stored(ring)}


def _off_the_map(ground: Ground, point: Point) -> Point | None:
    """Straight out over the nearest rim, if the point is near one."""
    beyond = min((polar_in_turns(point, 1, quarter / 4) for quarter in range(4)), key=ground.to_rim)
    return beyond if ground.to_rim(point) < 0.25 else None
