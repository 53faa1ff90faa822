"""Houses that are large enough on the sheet to be drawn one by one."""

import math
from collections.abc import Sequence

from game.core.geometry import Point, Points, between, contains, edges, middle, polar, signed_area
from game.exnovo.atlas.gauge import DEPTH
from game.exnovo.atlas.geometry import cut, furrows, heading, oblong, shrunk, step
from game.exnovo.atlas.plot_builder import ROOF_INK, Housing, PlotBuilder
from game.exnovo.atlas.shapes import Layer, Paint, blend, lit, shaded

Lot = tuple[Points, Point]
"""With the way that its street runs."""


def terraces(builder: PlotBuilder, block: Points, housing: Housing) -> None:
    """Wall to wall around a yard."""
    rng, size = builder.rng, housing.size
    row, yard = lots(builder, block, size)
    if housing.cover > 0.55 and len(yard) > 2 and signed_area(yard) > 3 * size**2:
        inner, yard = lots(builder, yard, size * 0.85)
        row += inner
    share = 1.35 * housing.cover * signed_area(block) / (sum(signed_area(lot) for lot, _ in row) or 1)
    for lot, way in row:
        if rng.random() < max(0.72, share):
            _house(builder, lot, way if rng.random() < 0.5 else (-way[1], way[0]), housing)
        elif rng.random() < 0.6:
            builder.tree(middle(lot))
    if len(yard) > 2 and (room := signed_area(yard) / size**2) > 0.8:
        if room > 4:
            _bed(builder, shrunk(yard, size * 0.25))
        builder.tree(between(middle(yard), yard[0], 0.4 if room > 4 else 0))


def lots(builder: PlotBuilder, block: Points, size: float) -> tuple[list[Lot], Points]:
    """A row along each side, the longest first, and the yard that is left."""
    found, yard, rng = [], block, builder.rng
    for start, end in sorted(edges(block), key=lambda edge: -math.dist(*edge)):
        if math.dist(start, end) < size * 0.8 or len(yard) < 3:
            break
        way = heading(start, end)
        row, yard = cut(yard, step(start, way, 0, size * DEPTH * rng.uniform(0.88, 1.08)), way)
        reach = [(x - start[0]) * way[0] + (y - start[1]) * way[1] for x, y in row] or [0]
        first, length = min(reach), max(reach) - min(reach)
        count = max(1, round(length / size))
        for n in range(1, count):
            front = step(start, way, first + length * (n + rng.uniform(-0.22, 0.22)) / count)
            lot, row = cut(row, front, (way[1], -way[0]))
            found.append((lot, way))
        found.append((row, way))
    return [(lot, way) for lot, way in found if len(lot) > 2 and signed_area(lot) > 0.3 * size**2], yard


def cottages(builder: PlotBuilder, ground: Points, housing: Housing, fronts: Sequence[Point], *, gardens: bool) -> None:
    """Each stands by itself, with its garden behind. The best places are near the `fronts`."""
    rng, size, sites = builder.rng, housing.size, []
    inner = shrunk(ground, size * 0.68)
    for start, end in edges(inner) if len(inner) > 2 else ():
        count = max(1, int(math.dist(start, end) / (size * 1.3)))
        for n in range(count):
            at = between(start, end, (n + rng.uniform(0.3, 0.7)) / count)
            off_road = min((math.dist(at, front) for front in fronts), default=0)
            sites.append((off_road + rng.uniform(0, 2.2 * size), at, heading(start, end)))
    wanted, built = max(1, round(1.25 * housing.cover * signed_area(ground) / (DEPTH * size**2))), list[Point]()
    for _, at, way in sorted(sites):
        if len(built) < wanted and all(math.dist(at, other) > size * 1.32 for other in built):
            built.append(at)
            _cottage(
                builder, at, polar((0, 0), 1, math.atan2(*way[::-1]) + rng.uniform(-1, 1) * housing.askew), housing
            )
    behind = shrunk(inner, size * 0.75) if gardens and len(inner) > 2 else ()
    for bed in builder.blocks(behind, 5 * size**2, 0):
        if (use := rng.random()) < 0.55:
            _bed(builder, shrunk(bed, 0.8))
        elif use < 0.9:
            builder.tree(middle(bed), 1.25)
    for _, at, _ in sites[:: 2 if size < 10 else 1] if gardens else ():
        if rng.random() < 0.55 and all(math.dist(at, other) > size * 1.15 for other in built) and contains(ground, at):
            builder.tree(at)


def _cottage(builder: PlotBuilder, at: Point, way: Point, housing: Housing) -> None:
    rng, size = builder.rng, housing.size
    length, width = size * rng.uniform(1.05, 1.35), size * rng.uniform(0.7, 0.85)
    if builder.palette.flat:
        length = width = size * rng.uniform(0.9, 1.1)
    elif rng.random() < 0.35:  # a wing
        wing = step(at, way, rng.choice((-1, 1)) * (length - width * 0.7) / 2, width * 0.5 + size * 0.24)
        _house(builder, oblong(wing, way, width * 0.7, size * 0.48), (-way[1], way[0]), housing)
    _house(builder, oblong(at, way, length, width), way, housing)


def _house(builder: PlotBuilder, outline: Points, way: Point, housing: Housing) -> None:
    palette, luck = builder.palette, builder.rng.random()
    colour = housing.roof if luck < 0.92 else housing.rare_roof
    if housing.layer == "below":
        builder.drawing.shape(Layer.ROOF, Paint(shaded(palette.rock, 0.45), "#f3dc9c", 0.7, dash=(2, 2)), outline)
    elif housing.layer == "above":
        builder.roof(outline, way, lit(colour, 0.4), 5)
    else:
        builder.roof(outline, way, colour)
        if palette.style == "desert" and luck < 0.45 and signed_area(outline) > 0.8 * housing.size**2:
            court = [between(middle(outline), corner, 0.36) for corner in outline]
            floor = palette.leaves[0] if luck < 0.12 else shaded(palette.rock, 0.4)
            builder.drawing.shape(Layer.EAVES, Paint(floor, ROOF_INK, 0.4, sharp=True), court)


def _bed(builder: PlotBuilder, outline: Points) -> None:
    if len(outline) > 2 and signed_area(outline) > builder.gauge.house**2:
        crop = blend(builder.rng.choice(builder.palette.crops), builder.palette.yard, 0.35)
        builder.drawing.shape(Layer.GARDEN, Paint(crop, tint=True), outline)
        for furrow in furrows(outline, max(2.6, builder.gauge.house * 0.27)):
            builder.drawing.line(Layer.ROWS, Paint(ink="#5d6a30", weight=0.7, opacity=0.4, sharp=True), furrow)
