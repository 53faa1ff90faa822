"""Roads, bridges, walls and aqueducts."""

import math
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from random import Random

from game.core.geometry import Point, Points, area, length_of, polar
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import Feature, FeatureSpec, plots_in
from game.exnovo.atlas.geometry import beside, circle, heading, oblong, paced, resampled, rounded, runs, step
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Key, Plots
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, lit, shaded
from game.exnovo.atlas.sites import Crossing

_COSTS = {"mountains": 4, "volcano": 9, "wetland": 2.5, "hills": 1.5, "woods": 1.3}
_TIMBER = "#c9a06a"


@cached_in_first_argument
def lane(land: Land, start: Point, goal: Point) -> Points:
    """Along hedges and streets, as far as there is land."""

    def cost_at(point: Point) -> float:
        return (_COSTS.get(land.cover(point), 1), 7, 30, 9)[land.obstacle(point)]

    way = land.plots.way(start, goal, cost_at)
    if not land.plots.page.holds(goal):
        way = (*way, step(way[-1], heading(start, goal), 70))
    line = rounded(way, 3)
    return line[: next((n for n, point in enumerate(line) if land.obstacle(point) == STILL), len(line))]


def tracks(land: Land, start: Point, roads: list[Points]) -> Iterator[Points]:
    """The ways from the first district out into the world, where none of those roads leads."""
    rng, far = Random(land.plots.seed), 2 * (land.plots.page.width + land.plots.page.height)
    turn, rim = rng.uniform(0, math.tau), land.plots.page.grown(5)
    rays = [resampled((start, polar(start, far, turn + n * 1.57 + rng.uniform(-0.3, 0.3))), 25) for n in range(4)]
    goals = [next(point for point in ray if not rim.holds(point)) for ray in rays]
    unserved = (goal for goal in goals if all(math.dist(goal, road[end]) > 330 for road in roads for end in (0, -1)))
    return (lane(land, start, goal) for goal in unserved if land.obstacle(goal) != STILL)


@cached_in_first_argument
def road(land: Land, line: Points, width: float, palette: Palette) -> tuple[Piece, Points]:
    """With the middles of its bridges. Over open water it is a sailing route."""
    drawing, bridges = PieceBuilder(), []
    _pave(drawing, line, width, palette)
    stops = resampled(line, 4) if line else ()
    wet = [False, *(bool(land.obstacle(stop)) for stop in stops), False]
    for run in runs(stops, (any(wet[n : n + 3]) for n in range(len(stops)))):
        if length_of(run) > 110 and land.obstacle(run[len(run) // 2]) == STILL:
            drawing.line(Layer.DECK, Paint(ink=shaded(palette.deep, 0.45), weight=1.8, dash=(7, 7)), run)
        elif len(run) > 4 and not (land.obstacle(run[0]) or land.obstacle(run[-1])):
            deck = (run[0], run[-1]) if length_of(run) < 90 else run
            _deck(drawing, deck, min(width, 7), palette.street)
            bridges.append(run[len(run) // 2])
    return drawing.piece(), tuple(bridges)


def plain_road(line: Points, width: float, palette: Palette) -> Piece:
    drawing = PieceBuilder()
    _pave(drawing, line, width, palette)
    return drawing.piece()


def _pave(drawing: PieceBuilder, line: Points, width: float, palette: Palette) -> None:
    drawing.line(Layer.ROAD_EDGE, Paint(ink=shaded(palette.rock, 0.5), weight=width + 1.6), line)
    drawing.line(Layer.ROAD, Paint(ink=palette.street, weight=width), line)


def _deck(drawing: PieceBuilder, line: Points, width: float, colour: str) -> None:
    for start, end in pairwise(line):
        way, length = heading(start, end), math.dist(start, end)
        centre = step(start, way, length / 2)
        shadow = oblong((centre[0] + 2, centre[1] + 3), way, length, width + 2)
        drawing.shape(Layer.BORDER, Paint("#22303a", opacity=0.25, tint=True), shadow)
        drawing.shape(Layer.DECK_EDGE, Paint(INK), oblong(centre, way, length, width + 2.6))
        drawing.shape(Layer.DECK, Paint(colour), oblong(centre, way, length + 2, width))


def bridge(crossing: Crossing, palette: Palette, *, grand: bool) -> Piece:
    drawing, (at, way, width) = PieceBuilder(), crossing
    ends = step(at, way, 0, -width * 0.6 - 5), step(at, way, 0, width * 0.6 + 5)
    _deck(drawing, ends, 12 if grand else 5.5, palette.stone if grand else palette.street)
    for across in (-width / 5, width / 5) if grand else ():
        pier = [step(at, way, ahead, across + aside) for ahead, aside in ((-13, 0), (0, -5), (13, 0), (0, 5))]
        drawing.shape(Layer.BORDER, Paint(palette.stone, INK, 0.9), pier)
    for end in ends if grand else ():
        for side in (-8, 8):
            _tower(drawing, step(end, way, side), 4.6, palette)
    return drawing.piece()


def pier(drawing: PieceBuilder, foot: Point, way: Point, length: float, rng: Random) -> None:
    """With a boat or two alongside."""
    _deck(drawing, (foot, step(foot, way, length)), 3.2, _TIMBER)
    if length <= 20 and rng.random() < 0.6:
        _boat(drawing, step(foot, way, length + 3, 8), (way[1], -way[0]), 0.8)
    for side in (-1, 1):
        if length > 20 and rng.random() < 0.6:
            _boat(drawing, step(foot, way, length * rng.uniform(0.35, 0.55), side * 7.5), way, rng.uniform(0.8, 1.1))


def _boat(drawing: PieceBuilder, stern: Point, way: Point, size: float) -> None:
    hull = ((0, -2.2), (7, -3.2), (13, -2.2), (18, 0), (13, 2.2), (7, 3.2), (0, 2.2))
    drawing.shape(Layer.ROOF, Paint("#9a6438", INK, 0.8), [step(stern, way, x * size, y) for x, y in hull])
    drawing.line(Layer.EAVES, Paint(ink="#f3e6c4", weight=1.1), (step(stern, way, 3), step(stern, way, 12 * size)))


@cached_in_first_argument
def wall_lines(plots: Plots, spec: FeatureSpec) -> tuple[Points, ...]:
    """A ring keeps to the streets around the plots that it encloses. An open wall runs as it was drawn."""
    shape = spec.shape
    if len(set(shape)) > 1 and (math.dist(shape[0], shape[-1]) > 50 or area(shape) < 2500):
        return (resampled(shape, 48),)
    return rings_around(plots_in(plots, (shape,) if len(set(shape)) > 2 else spec.regions), plots)


def rings_around(enclosed: Iterable[Key], plots: Plots) -> tuple[Points, ...]:
    lines = []
    for ring in plots.outlines(plots.filled(enclosed, 0.5)):
        corners = [ring[0]]
        for corner in ring[1:]:
            if min(math.dist(corner, corners[-1]), math.dist(corner, ring[0])) > plots.span / 4:
                corners.append(corner)
        lines.append((*corners, corners[0]))
    return tuple(lines)


@cached_in_first_argument
def wall(land: Land, line: Points, gates: Points, palette: Palette, ruined: bool, bulk: float) -> Piece:
    """It stops at water and at its gates."""
    drawing, rng, size = PieceBuilder(), Random(len(line)), (2 + land.plots.span / 19) * bulk
    stops = land.plots.cache.call(_wall_stops, line)
    gateways = PointIndex(8, gates)
    standing = (not land.obstacle(stop) and not gateways.is_near(stop) for stop in stops)
    corners, dash = set(line), (17, 9, 6, 12, 26, 8) if ruined else ()
    towers = PointIndex(2.6 * size)
    for run in runs(stops, standing):
        course = [run[0], *(stop for stop in run[1:-1] if stop in corners), run[-1]]
        shadow = Paint(ink="#3a2a1a", weight=size + 2, opacity=0.25, dash=dash, tint=True)
        drawing.line(Layer.SHADOW, shadow, [(x + 2, y + 2.4) for x, y in course])
        drawing.line(Layer.WALL_EDGE, Paint(ink=INK, weight=size + (0.6 if ruined else 1.6), dash=dash), course)
        drawing.line(Layer.WALL, Paint(ink=shaded(palette.stone, 0.08), weight=size - 1.4, dash=dash), course)
        for corner in (course[0], course[-1], *course[1:-1]):
            if not towers.is_near(corner):
                towers.add(corner)
    for tower in towers.points:
        if not ruined or rng.random() < 0.3:
            _tower(drawing, tower, size * 1.2, palette)
    return drawing.piece()


def plain_wall(line: Points, palette: Palette, ruined: bool) -> Piece:
    drawing = PieceBuilder()
    drawing.line(Layer.WALL_EDGE, Paint(ink=shaded(palette.rock, 0.5) if ruined else INK, weight=7), line)
    drawing.line(Layer.WALL, Paint(ink=palette.stone, weight=4), line)
    return drawing.piece()


def _wall_stops(line: Points) -> Points:
    return (*(stop for side in pairwise(line) for stop in resampled(side, 3)[:-1]), line[-1])


def paving(road: Points) -> frozenset[Key]:
    """The cells of a fine grid through which a road runs."""
    return frozenset(map(_cell, resampled(road, 3) if road else ()))


def gates_in(plots: Plots, line: Points, paved: Container[Key]) -> Points:
    """Wherever a road passes through a wall."""
    stops = plots.cache.call(_wall_stops, line)
    return tuple(run[len(run) // 2] for run in runs(stops, (_cell(stop) in paved for stop in stops)) if len(run) < 9)


def _cell(point: Point) -> Key:
    return round(point[0] / 6), round(point[1] / 6)


def _tower(drawing: PieceBuilder, at: Point, radius: float, palette: Palette) -> None:
    corners = 6 if palette.style == "future" else 12
    drawing.shape(Layer.TOWER, Paint(lit(palette.stone, 0.25), INK, 1.3), circle(at, radius, corners))
    drawing.shape(Layer.TOWER_TOP, Paint(shaded(palette.stone, 0.4)), circle(at, radius * 0.45, corners))


def aqueduct(feature: Feature, palette: Palette, ruined: bool) -> Piece:
    drawing, line = PieceBuilder(), feature.line
    for n, (at, way) in enumerate(() if feature.is_plain else paced(line, 13)):
        if ruined and n * n % 7 > 3:
            continue
        shadow = oblong((at[0] + 4, at[1] + 5), way, 5, 12)
        drawing.shape(Layer.SHADOW, Paint("#3a2a1a", opacity=0.25, tint=True), shadow)
        drawing.shape(Layer.EAVES, Paint(palette.stone, INK, 0.9), oblong(at, way, 4.5, 13))
    if not ruined:
        drawing.line(Layer.WALL_EDGE, Paint(ink=INK, weight=8), line)
        drawing.line(Layer.WALL, Paint(ink=palette.stone, weight=6), line)
        drawing.line(Layer.TOWER, Paint(ink=palette.deep, weight=2.2), line)
    return drawing.piece()


@cached_in_first_argument
def wall_feature(land: Land, key: str, line: Points) -> Feature:
    """The longest stretch of a wall that stands on land, to be labelled and pointed at."""
    stops = resampled(line, 8)
    standing = (land.plots.page.holds(stop) and land.obstacle(stop) != STILL for stop in stops)
    stretch = max(runs(stops, standing), key=len, default=stops)
    return Feature(key, "wall", ((*beside(stretch, -8), *beside(stretch, 8)[::-1]),), stretch, 12)
