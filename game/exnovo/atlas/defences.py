"""Drawing walls and gates: round towers in the north, bastions in the south, mud brick in the desert, and pylons."""

import math
from itertools import pairwise
from random import Random

from game.core.geometry import Point, Points, along, between
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import Feature
from game.exnovo.atlas.geometry import beside, circle, heading, oblong, resampled, runs, step
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, lit, shaded

_FIELD = "#35c4dc"


def thickness(span: float) -> float:
    return round(1.6 + span / 19, 1)


@cached_in_first_argument
def standing_parts(land: Land, stretch: Points, gates: Points, gap: float) -> tuple[Points, ...]:
    """A wall stops at water, and `gap` short of its gates."""
    stops = (*(stop for side in pairwise(stretch) for stop in along(side, 2)[:-1]), stretch[-1])
    corners, gateways = set(stretch), PointIndex(gap, gates)
    wet = [True, *(bool(land.obstacle(stop)) for stop in stops), True]
    kept = (not all(wet[n : n + 3]) and not gateways.is_near(stop) for n, stop in enumerate(stops))
    return tuple((run[0], *filter(corners.__contains__, run[1:-1]), run[-1]) for run in runs(stops, kept))


@cached_in_first_argument
def wall(land: Land, stretch: Points, gates: Points, road: float, palette: Palette, ruined: bool) -> Piece:
    drawing, rng, size = PieceBuilder(), Random(len(stretch)), thickness(land.plots.span)
    parts = standing_parts(land, stretch, gates, road / 2 + 1)
    towers, gateways = PointIndex(3.4 * size), PointIndex(road / 2 + 3.2 * size, gates)
    for part in parts:
        _curtain(drawing, part, size, palette, ruined)
        for at, way, is_salient in _tower_sites(part, size, palette.style):
            if not (towers.is_near(at) or gateways.is_near(at) or (ruined and rng.random() < 0.7)):
                towers.add(at)
                if palette.style == "southern" and is_salient:
                    _bastion(drawing, at, way, size, palette)
                else:
                    tower(drawing, at, way, size * (0.85 if palette.style == "desert" else 1.15), palette)
    for one, other in () if ruined else pairwise(parts):
        if land.obstacle(between(one[-1], other[0], 0.5)) and math.dist(one[-1], other[0]) < 80:
            drawing.line(Layer.DECK, Paint(ink=INK, weight=1.5, dash=(0.1, 3)), (one[-1], other[0]))  # a chain
    return drawing.piece()


def gatehouse(at: Point, way: Point, road: float, size: float, palette: Palette) -> Piece:
    drawing = PieceBuilder()
    accent = palette.roofs[3 if palette.flat else 0]
    for side in (-1, 1):
        centre = step(at, way, 0, side * (road / 2 + size * 0.95))
        if palette.style == "northern":
            drawing.shape(Layer.TOWER, Paint(lit(palette.stone, 0.25), INK, 1.3), circle(centre, size * 1.3))
            drawing.shape(Layer.TOWER_TOP, Paint(accent, INK, 0.5), circle(centre, size * 0.78))
        else:
            drawing.shape(
                Layer.TOWER, Paint(lit(palette.stone, 0.25), INK, 1.3), oblong(centre, way, size * 3.2, size * 1.9)
            )
            drawing.shape(Layer.TOWER_TOP, Paint(accent, INK, 0.5), oblong(centre, way, size * 2.1, size * 0.9))
    return drawing.piece()


def _curtain(drawing: PieceBuilder, line: Points, size: float, palette: Palette, ruined: bool) -> None:
    dash = (17, 9, 6, 12, 26, 8) if ruined else ()
    if palette.style == "future" and not ruined:
        drawing.line(Layer.SHADOW, Paint(ink=_FIELD, weight=size * 3, opacity=0.25, tint=True), line)
        drawing.line(Layer.WALL_EDGE, Paint(ink="#1d5f80", weight=size * 0.9), line)
        drawing.line(Layer.WALL, Paint(ink="#b9f4fb", weight=size * 0.4), line)
        return
    if palette.style == "southern" and not ruined:  # the glacis
        drawing.line(
            Layer.GARDEN, Paint(ink=palette.rock, weight=size * 2.4, opacity=0.55, tint=True), beside(line, -size * 1.2)
        )
    shadow = Paint(ink="#3a2a1a", weight=size + 2, opacity=0.25, dash=dash, tint=True)
    drawing.line(Layer.SHADOW, shadow, [(x + 2, y + 2.4) for x, y in line])
    drawing.line(Layer.WALL_EDGE, Paint(ink=INK, weight=size + (0.4 if ruined else 1.6), dash=dash), line)
    drawing.line(Layer.WALL, Paint(ink=shaded(palette.stone, 0.08), weight=size - 1.2, dash=dash), line)


def _tower_sites(part: Points, size: float, style: str) -> list[tuple[Point, Point, bool]]:
    """Each with the way that the wall runs there, and whether it juts out."""
    sites = [(part[0], heading(*part[:2]), False), (part[-1], heading(*part[-2:]), False)]
    for before, at, after in zip(part, part[1:], part[2:], strict=False):
        (ax, ay), (bx, by) = heading(before, at), heading(at, after)
        if style != "southern" or ax * by - ay * bx > -0.3:
            sites.append((at, heading((0, 0), (ax + bx, ay + by)), True))
    for side in pairwise(part) if style == "desert" else ():
        sites += [(at, heading(*side), False) for at in along(side, 5.5 * size)[1:-1]]
    return sites


def tower(drawing: PieceBuilder, at: Point, way: Point, radius: float, palette: Palette) -> None:
    def outline(share: float) -> Points:
        if palette.style in ("southern", "desert"):
            return oblong(at, way, 1.9 * radius * share, 1.9 * radius * share)
        return circle(at, radius * share, 6 if palette.style == "future" else 12)

    drawing.shape(Layer.TOWER, Paint(lit(palette.stone, 0.25), INK, 1.2), outline(1))
    drawing.shape(
        Layer.TOWER_TOP, Paint(_FIELD if palette.style == "future" else shaded(palette.stone, 0.4)), outline(0.45)
    )


def _bastion(drawing: PieceBuilder, at: Point, way: Point, size: float, palette: Palette) -> None:
    arrow = ((-1.2, 0.7), (-2.1, -0.9), (0, -3.3), (2.1, -0.9), (1.2, 0.7))
    outline = [step(at, way, ahead * size, aside * size) for ahead, aside in arrow]
    drawing.shape(Layer.TOWER, Paint(lit(palette.stone, 0.25), INK, 1.3), outline)
    centre = step(at, way, 0, -0.9 * size)
    drawing.shape(Layer.TOWER_TOP, Paint(palette.yard, INK, 0.4), [between(centre, corner, 0.55) for corner in outline])


def plain_wall(line: Points, palette: Palette, ruined: bool) -> Piece:
    drawing = PieceBuilder()
    drawing.line(Layer.WALL_EDGE, Paint(ink=shaded(palette.rock, 0.5) if ruined else INK, weight=7), line)
    drawing.line(Layer.WALL, Paint(ink=palette.stone, weight=4), line)
    return drawing.piece()


@cached_in_first_argument
def wall_feature(land: Land, key: str, line: Points) -> Feature:
    """The longest stretch of a wall that stands on land, to be labelled and pointed at."""
    stops = resampled(line, 8)
    standing = (land.plots.page.holds(stop) and land.obstacle(stop) != STILL for stop in stops)
    stretch = max(runs(stops, standing), key=len, default=stops)
    return Feature(key, "wall", ((*beside(stretch, -8), *beside(stretch, 8)[::-1]),), stretch, 12)
