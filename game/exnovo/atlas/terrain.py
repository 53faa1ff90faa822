"""Drawing the ground, the waters and the relief. What grows or stands on them is drawn plot by plot."""

import math
from collections.abc import Iterator
from itertools import repeat
from random import Random

from game.core.geometry import Bounds, Point, Points, bounds_of, contains, encloses, middle, polar
from game.exnovo.atlas.art.nature import nature_glyph
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.features import Feature
from game.exnovo.atlas.geometry import beside, circle, coarseness, noise, paced, resampled, rounded, runs, step, warped
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.mask import contours
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Plots
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, blend, lit, shaded

_DEPTH_GRID = 28
"""How far apart the depth is measured."""
_DEEPS = (18, 32, 48, 68, 92, 122, 160)
"""How far from the shore each darker wash begins."""


def ground(page: Bounds, seed: int, palette: Palette) -> Piece:
    drawing, rng = PieceBuilder(), Random(seed)
    drawing.shape(Layer.GROUND, Paint(palette.ground, tint=True), page.grown(4).corners)
    for n in range(42):
        centre, radius = (rng.uniform(-200, 1600), rng.uniform(-200, 1200)), rng.uniform(70, 210)
        blot = rounded(warped(circle(centre, radius, 11, 0.75), radius / 3, radius * 1.7, n), 2, closed=True)
        drawing.shape(Layer.WASH, Paint(palette.meadow, opacity=0.07 + 0.005 * (n % 3), tint=True), blot)
    return drawing.piece()


def water(feature: Feature, palette: Palette) -> Piece:
    """All shores lie under all water, so that a river opens into the sea without a line."""
    drawing, built = PieceBuilder(), feature.kind == "canal"
    beach = Paint(
        ink=palette.stone if built else lit(palette.ground, 0.35), weight=7 if feature.line else 15, tint=True
    )
    for ring in feature.rings:
        if feature.is_plain:
            drawing.shape(Layer.WATER, Paint(palette.water, weight=0), ring)
            continue
        drawing.shape(Layer.BEACH, beach, ring)
        drawing.shape(Layer.SHORE, Paint(ink=shaded(INK, 0.02), weight=2.8), ring)
        # A paint of its own, so that one water's island is no hole in another.
        drawing.shape(
            Layer.WATER, Paint(palette.water, weight=int(feature.key[1:]) / 1000 + bool(feature.line) + 2 * built), ring
        )
    return drawing.piece()


@cached_in_first_argument
def depths(land: Land, palette: Palette) -> tuple[Piece, ...]:
    """Ripples along the shores, and darker water further out."""
    pieces, page = [], land.plots.page.grown(40)
    for feature in land.of_kind("sea", "lake"):
        drawing = PieceBuilder()
        for ring in () if feature.is_plain else feature.rings:
            # Where one water lies over another it has no shore.
            shore = [land.obstacle(point) != STILL for point in beside(ring, -5, closed=True)]
            for reach, opacity in ((6, 0.6), (13, 0.42), (22, 0.26)):
                ripple = beside(ring, reach, closed=True)
                ripple = (*ripple, ripple[0])
                open_water = (
                    is_shore and page.holds(point) and is_open_water(land, point, reach - 3)
                    for point, is_shore in zip(ripple, (*shore, shore[0]), strict=True)
                )
                for run in runs(ripple, open_water):
                    drawing.line(
                        Layer.RIPPLE,
                        Paint(ink=shaded(palette.deep, 0.25), weight=0.7, opacity=opacity, sharp=True),
                        run,
                    )
        pieces.append(drawing.piece())
    for river in land.of_kind("river"):
        drawing, current = PieceBuilder(), river.line[20:] if page.holds(river.line[0]) else river.line
        for run in () if river.is_plain else runs(current, (land.obstacle(point) != STILL for point in current)):
            for aside, dash in ((-0.2, (26, 30, 9, 40)), (0.18, (12, 44, 30, 28))):
                streak = Paint(ink=shaded(palette.deep, 0.1), weight=0.7, opacity=0.55, dash=dash)
                drawing.line(Layer.RIPPLE, streak, beside(run, aside * river.width))
        pieces.append(drawing.piece())
    return (*pieces, *_deeps(land, palette))


def _deeps(land: Land, palette: Palette) -> Iterator[Piece]:
    """One wash over another, each within the last."""
    pace = _DEPTH_GRID * coarseness(land.plots.page)
    shore, page = _shore(land), land.plots.page.grown(pace)
    columns, rows = (range(math.ceil(length / pace) + 1) for length in (page.width, page.height))
    points = [[(page.left + x * pace, page.top + y * pace) for x in columns] for y in rows]
    from_shore = [list(_depths_along(land, row, shore, pace)) for row in points]
    for level, reach in enumerate(_DEEPS):
        for ring in contours(from_shore, reach):
            bed = [(page.left + x * pace, page.top + y * pace) for x, y in ring]
            drawing, paint = (
                PieceBuilder(),
                Paint(palette.deep, opacity=0.085 + level / 1000, tint=True, antialiased=False),
            )
            drawing.shape(Layer.DEEP, paint, rounded(warped(bed, 1.5 * level, 150, level), 2, closed=True))
            yield drawing.piece()


def _depths_along(land: Land, row: list[Point], shore: list[Point], pace: float) -> Iterator[float]:
    """Far out they need not be measured, since a step brings the shore at most a step nearer."""
    depth = 0.0
    for point in row:
        if depth > _DEEPS[-1] + 2 * pace:
            depth -= pace
        else:
            depth = _shore_distance(point, shore) if land.obstacle(point) == STILL else 0
        yield depth


@cached_in_first_argument
def _shore(land: Land) -> list[Point]:
    rings = [ring for feature in land.of_kind("sea", "lake") for ring in feature.rings]
    return [p for ring in rings for p in ring[::6] if land.plots.page.holds(p) and not is_open_water(land, p, 6)]


def _shore_distance(point: Point, shore: list[Point]) -> float:
    return min(map(math.dist, repeat(point), shore), default=999)


def is_open_water(land: Land, point: Point, room: float) -> bool:
    x, y = point
    return all(land.obstacle(p) == STILL for p in ((x - room, y), (x + room, y), (x, y - room), (x, y + room), point))


@cached_in_first_argument
def shore_distances(land: Land) -> dict[tuple[int, int], float]:
    """For each plot that is all still water, how far its centre is from a shore."""
    shore = _shore(land)
    return {
        key: _shore_distance(plot.centre, shore)
        for key, plot in land.plots.all.items()
        if land.obstacle(plot.centre) == STILL and all(land.obstacle(point) == STILL for point in plot.outline)
    }


@cached_in_first_argument
def relief(plots: Plots, feature: Feature, palette: Palette) -> Piece:
    drawing, kind = PieceBuilder(), feature.kind
    wash, strength = {
        "woods": (palette.leaves[0], 0.34),
        "hills": (palette.meadow, 0.3),
        "mountains": (palette.rock, 0.36),
        "volcano": (shaded(palette.rock, 0.3), 0.3),
        "caves": (palette.rock, 0.26),
        "wetland": (blend(palette.water, palette.leaves[1], 0.5), 0.42),
        "barrens": (blend(palette.rock, "#d99a5c", 0.5), 0.36),
        "strange": ("#a98bc4", 0.36),
        "plateau": (lit(palette.ground, 0.45), 0.45),
        "depression": (shaded(palette.meadow, 0.25), 0.22),
    }.get(kind, (palette.meadow, 0.15))
    for ring in feature.rings:
        rough = _thinned(ring, 14)  # a wash has no sharp edge, and a wide stroke is slow at every corner
        drawing.shape(Layer.WASH, Paint(wash, opacity=strength, tint=True), rough)
        if feature.is_plain:
            continue
        drawing.shape(Layer.WASH, Paint(ink=wash, weight=26, opacity=strength / 2.6, tint=True), rough)
        if kind in ("plateau", "depression"):
            _scarp(drawing, ring, -1.5 if kind == "plateau" else 1, palette)
        if kind == "trench":
            _scarp(drawing, beside(ring, -9, closed=True), 0.45, palette)
            drawing.shape(Layer.CHASM, Paint(shaded(palette.rock, 0.5), INK, 1.3), ring)
            drawing.line(Layer.ABYSS, Paint(ink="#2a2020", weight=7, opacity=0.8), feature.line[4:-4])
    if kind == "caves":
        x, y = centre_of(plots, feature)
        drawing.stamp(nature_glyph("cave", palette), (x, y - 8), 0.7)
    if kind == "volcano":
        x, y = centre_of(plots, feature)
        width = min(260, max(140, bounds_of(feature.rings[0]).width * 0.85))
        drawing.stamp(nature_glyph("volcano", palette), (x, y + width / 5), width / 108)
    return drawing.piece()


def _thinned(ring: Points, gap: float) -> list[Point]:
    left = list(ring[:1])
    for point in ring:
        if math.dist(point, left[-1]) >= gap:
            left.append(point)
    return left


def _scarp(drawing: PieceBuilder, ring: Points, fall: float, palette: Palette) -> None:
    """A brink, with strokes that run downhill: inwards if `fall` is positive."""
    closed = (*ring, ring[0])
    slope = Paint(ink=palette.rock, weight=22 * abs(fall), opacity=0.6, tint=True)
    drawing.shape(Layer.SLOPE, slope, beside(ring, 11 * fall, closed=True))
    drawing.line(Layer.RELIEF, Paint(ink=shaded(palette.rock, 0.62), weight=1.3 * abs(fall)), closed)
    stroke = Paint(ink=shaded(palette.rock, 0.6), weight=1, opacity=0.9, sharp=True)
    for n, (at, way) in enumerate(paced(closed, 4.6)):
        length = (21 if n % 2 else 11) * (1 + 0.3 * noise(at, 47, 1))
        drawing.line(Layer.HACHURE, stroke, (at, step(at, way, 0, length * fall)))


def remnant_outline(feature: Feature, palette: Palette) -> Piece:
    """X14: where a lost terrain, road or canal lay."""
    drawing, dash = PieceBuilder(), () if feature.is_plain else (5, 5)
    for ring in feature.rings:
        drawing.shape(Layer.SLOPE, Paint(palette.rock, opacity=0.22, tint=True), ring)
        drawing.shape(Layer.HACHURE, Paint(ink=shaded(palette.rock, 0.45), weight=1, opacity=0.7, dash=dash), ring)
    return drawing.piece()


def void(outline: Points, page: Bounds) -> Piece:
    """Torn out of the paper. Beyond the rim the tear is straight, so that no land is left there."""
    drawing, rng = PieceBuilder(), Random(round(sum(middle(outline))))
    edge = resampled((*outline, outline[0]), 9)
    torn = [q if page.grown(-1).holds(p) else p for p, q in zip(edge, warped(edge, 4, 37, 1), strict=True)]
    drawing.shape(Layer.VOID_EDGE, Paint(ink="#5b3f7a", weight=34, opacity=0.2, tint=True), torn)
    drawing.shape(Layer.VOID_EDGE, Paint(ink="#fbf3dc", weight=14), torn)
    drawing.shape(Layer.VOID, Paint("#1c1730", "#1c1730", 7), torn)
    box, centre = bounds_of(outline), middle(outline)
    for arm in range(3):
        whirl = [polar(centre, 2 + n * 3.2, arm * 2.1 + n * 0.22) for n in range(40)]
        for run in runs(whirl, (contains(outline, point) for point in whirl)):
            drawing.line(Layer.STARS, Paint(ink="#9b86c9", weight=1.6, opacity=0.45, dash=(22, 7)), run)
    for _ in range(int(box.width * box.height / 520)):
        star = rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)
        if contains(outline, star):
            drawing.shape(Layer.STARS, Paint("#f4ecff", opacity=0.85), circle(star, 0.7 + rng.random() ** 4 * 2.4, 4))
    return drawing.piece()


@cached_in_first_argument
def inner_points(plots: Plots, feature: Feature) -> Points:
    """Points of the feature that are on the page, the deepest inside it first."""
    page, inner = plots.page, plots.page.grown(-30)
    if feature.line:
        shown = [point for point in feature.line if inner.holds(point)] or [inner.clamp(feature.line[0])]
        return tuple(shown[n] for n in sorted(range(0, len(shown), 4), key=lambda n: abs(n - len(shown) / 2)))
    rings = [ring[:: 6 if len(ring) > 36 else 1] for ring in feature.rings]
    box = bounds_of(inner.clamp(point) for ring in rings for point in ring)
    grid = [
        (box.left + box.width * (x + 0.5) / 11, box.top + box.height * (y + 0.5) / 9)
        for x in range(11)
        for y in range(9)
    ]
    inside = [point for point in grid if encloses(rings, point)]
    rim = [point for ring in rings for point in ring[::2]]

    def depth(at: Point) -> float:
        from_edge = min(at[0] - page.left, page.right - at[0], at[1] - page.top, page.bottom - at[1])
        return min(1.4 * from_edge, *(math.dist(at, point) for point in rim))

    return tuple(sorted(inside, key=depth, reverse=True)) or (box.centre,)


def centre_of(plots: Plots, feature: Feature) -> Point:
    return inner_points(plots, feature)[0]
