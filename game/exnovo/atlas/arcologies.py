"""The buildings of the far future: towers, domes and curved slabs, set out from the middle of each plot."""

import math
from collections.abc import Sequence

from game.core.geometry import Point, Points, between, distance_to, edges, middle, polar, signed_area
from game.exnovo.atlas.art.glyph_builder import GLASS
from game.exnovo.atlas.geometry import circle, furrows, shrunk
from game.exnovo.atlas.plot_builder import Housing, PlotBuilder
from game.exnovo.atlas.shapes import Layer, Paint, lit, shaded

_INK, _SHADOW = "#2f3f55", "#22304a"


def build(builder: PlotBuilder, ground: Points, housing: Housing) -> None:
    centre, rng = middle(ground), builder.rng
    room, width = distance_to((*ground, ground[0]), centre), round(2.6 + housing.size * 0.6, 1)
    if room < width:
        return
    plan = rng.random()
    if housing.cover < 0.2:
        _pods(builder, ground, width, housing)
    elif plan < 0.42:
        core = max(width * 0.8, room * 0.3)
        depths = [width * (0.7 + 1.45 * n) for n in range(3 if housing.cover > 0.45 else 1)]
        for n, ring in enumerate(shrunk(ground, depth) for depth in depths if depth < room - core - width * 0.6):
            for start, end in edges(ring) if len(ring) > 2 else ():
                if (length := math.dist(start, end)) > width * 1.6:
                    _slab(
                        builder,
                        [between(start, end, s) for s in (0.72 * width / length, 1 - 0.72 * width / length)],
                        width,
                        housing,
                        1 + n,
                    )
        _tower(builder, centre, core, housing, 2 + 6 * housing.cover)
    elif plan < 0.62:
        for line in furrows(shrunk(ground, width * 0.6), width * (1.45 if housing.cover > 0.45 else 2.1)):
            _slab(builder, line, width, housing, 1.6)
    elif plan < 0.8:
        arcs, turn = (room - width * 0.75, room * 0.5), rng.uniform(0, math.tau)
        for radius, count in zip(arcs, (3, 2) if housing.cover > 0.4 and room > 3.6 * width else (3,), strict=False):
            sweep = math.tau / count - 1.5 * width / radius
            for first in (turn + radius + n * math.tau / count for n in range(count)):
                _slab(builder, [polar(centre, radius, first + sweep * n / 6) for n in range(7)], width, housing, 2)
        _dome(builder, centre, room * (0.24 if housing.cover > 0.4 else 0.42))
    else:
        radius = room * (0.3 if housing.cover > 0.45 else 0.24)
        built: list[Point] = []
        for at in (between(centre, corner, 0.58) for corner in ground):
            if distance_to((*ground, ground[0]), at) > radius and all(math.dist(at, b) > 2.1 * radius for b in built):
                built.append(at)
                _tower(builder, at, radius, housing, 1.5 + 4 * housing.cover * rng.random())
        builder.tree(centre)


def _pods(builder: PlotBuilder, ground: Points, width: float, housing: Housing) -> None:
    """Round houses in a park, joined by tubes to a dome."""
    centre, radius, built = middle(ground), width * 0.72, list[Point]()
    wanted = max(2, round(1.3 * housing.cover * signed_area(ground) / (math.pi * radius**2)))
    inner = shrunk(ground, radius * 1.3)
    sites = [*inner, *(between(*side, 0.5) for side in edges(inner))] if len(inner) > 2 else []
    for at in sites:
        if math.dist(at, centre) > 2.2 * radius and all(math.dist(at, other) > 2.4 * radius for other in built):
            if len(built) < wanted:
                built.append(at)
                builder.drawing.line(Layer.ROWS, Paint(ink=builder.palette.plaster, weight=width / 4), (centre, at))
                _tower(builder, at, radius, housing, 0.8)
            elif builder.rng.random() < 0.6:
                builder.tree(at)
    _dome(builder, centre, radius * (1.25 if built else 0.8))


def _colour(builder: PlotBuilder, housing: Housing) -> str:
    if housing.layer == "below":
        return shaded(builder.palette.rock, 0.45)
    return housing.roof if builder.rng.random() < 0.9 else housing.rare_roof


def _slab(builder: PlotBuilder, line: Sequence[Point], width: float, housing: Housing, height: float) -> None:
    drawing, drop = builder.drawing, height * (4 if housing.layer == "above" else 1)
    drawing.line(
        Layer.SHADOW, Paint(ink=_SHADOW, weight=width, opacity=0.28, tint=True), [(x + drop, y + drop) for x, y in line]
    )
    drawing.line(Layer.ROOF, Paint(ink=_INK, weight=width + 1), line)
    drawing.line(Layer.ROOF_TONE, Paint(ink=_colour(builder, housing), weight=width), line)
    drawing.line(
        Layer.EAVES, Paint(ink="#f4fbfd", weight=round(width / 4, 1), dash=(2.2, 1), opacity=0.8, sharp=True), line
    )


def _tower(builder: PlotBuilder, at: Point, radius: float, housing: Housing, height: float) -> None:
    drawing, colour, drop = (
        builder.drawing,
        _colour(builder, housing),
        height * (3 if housing.layer == "above" else 1.5),
    )
    shadow = Paint(ink=_SHADOW, weight=round(2 * radius), opacity=0.28, tint=True)
    drawing.line(Layer.SHADOW, shadow, (at, (at[0] + drop, at[1] + drop)))
    drawing.shape(Layer.ROOF_SHADE, Paint(colour, _INK, 0.6, sharp=True), circle(at, radius, 12))
    drawing.shape(Layer.EAVES, Paint(lit(colour, 0.65), _INK, 0.3, sharp=True), circle(at, radius * 0.55, 6))


def _dome(builder: PlotBuilder, at: Point, radius: float) -> None:
    drawing, rim = builder.drawing, circle(at, radius, 12)
    builder.shadow(rim, 1)
    drawing.shape(Layer.ROOF_SHADE, Paint(GLASS, _INK, 0.6, sharp=True), rim)
    for first in range(2):
        drawing.shape(Layer.EAVES, Paint(ink="#f4fbfd", weight=0.4, sharp=True), rim[2 * first :: 4])
