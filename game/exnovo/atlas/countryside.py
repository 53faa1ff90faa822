"""A plot outside the town: fields and hedges near it, and further out whatever the terrain bears."""

import math
from typing import NamedTuple

from game.core.geometry import Point, Points, between, bounds_of, contains, distance_to, edges, middle
from game.exnovo.atlas.art.nature import VARIANTS, nature_glyph
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.geometry import circle, furrows, heading, longest_edge, noise, oblong, paced, shrunk, step
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.plot_builder import Look, PlotBuilder
from game.exnovo.atlas.plots import Key, Plot
from game.exnovo.atlas.shapes import Layer, Paint, Piece
from game.exnovo.atlas.terrain import shore_distances


class RoutePoint(NamedTuple):
    """A point on a road or a wall, and the way that it runs there."""

    at: Point
    way: Point
    is_road: bool


class Surroundings(NamedTuple):
    """What the town means for a plot."""

    farmed: bool = False
    outskirts: bool = False
    built: tuple[Key, ...] = ()
    """Its neighbours that are built on."""
    route_points: tuple[RoutePoint, ...] = ()


class CoverPattern(NamedTuple):
    pitch: float
    width: float
    share: float
    glyphs: tuple[str, ...] = ()
    """The palette's trees, if none are named."""


_COVER_PATTERNS = {
    "": CoverPattern(40, 17, 0.42, ("tuft",)),
    "woods": CoverPattern(18, 24, 0.9),
    "hills": CoverPattern(50, 72, 0.9, ("hill",)),
    "mountains": CoverPattern(64, 98, 0.9, ("mountain",)),
    "volcano": CoverPattern(40, 18, 0.5, ("rocks",)),
    "caves": CoverPattern(62, 52, 0.8, ("cave", "hill")),
    "wetland": CoverPattern(26, 22, 0.8, ("reeds",)),
    "barrens": CoverPattern(36, 40, 0.75, ("dune", "dune", "rocks")),
    "plateau": CoverPattern(44, 16, 0.35, ("tuft", "tuft", "rocks")),
    "depression": CoverPattern(40, 15, 0.4, ("tuft", "rocks")),
    "strange": CoverPattern(38, 36, 0.7, ("crystal",)),
}
_SIZES = (0.8, 1, 1, 1.18)
"""Few, so that the screen needs few sprites."""
_GLADE = 0.72
_GROVES = {"northern": 0.05, "southern": 0.11, "desert": 0.16}
_HEDGE = Paint(ink="#7d6a3c", weight=0.5, opacity=0.3, sharp=True)
_FURROW = Paint(ink="#6f6234", weight=0.5, opacity=0.24, sharp=True)
_ARABLE = ("", "fields", "plateau", "depression")


@cached_in_first_argument
def country_plot(land: Land, look: Look, key: Key, surroundings: Surroundings) -> Piece:
    plot, builder = land.plots.all[key], PlotBuilder(land, look, key, 70)
    if (from_shore := shore_distances(land).get(key)) is not None:
        _draw_water(builder, plot, from_shore, bool(surroundings.built))
        return builder.drawing.piece()
    covers = [land.cover(point) for point in (plot.centre, *plot.outline)]
    tilled = covers[0] == "fields" or (surroundings.farmed and all(cover in _ARABLE for cover in covers))
    if tilled:
        _draw_fields(builder, plot, surroundings)
    for cover in dict.fromkeys(covers):
        if cover in _COVER_PATTERNS and not (tilled and cover in _ARABLE):
            _draw_cover(builder, plot, cover, surroundings)
    if not tilled and covers[0] in ("", "hills") and (key[0] * 7 + key[1] * 13 + key[0] * key[1]) % 17 < 4:
        for corner in plot.outline[:3]:
            if _is_clear(at := between(plot.centre, corner, builder.rng.uniform(0.1, 0.45)), 11, surroundings):
                builder.tree(at, 1.5)
    if surroundings.outskirts and look.palette.style != "future":
        _line_roads(builder, plot, surroundings)
    return builder.drawing.piece()


def _is_clear(point: Point, room: float, surroundings: Surroundings) -> bool:
    near = surroundings.route_points
    return not near or all(math.dist(point, other.at) > room for other in near)


def _draw_water(builder: PlotBuilder, plot: Plot, from_shore: float, is_crowded: bool) -> None:
    luck, palette, page = builder.rng.random(), builder.palette, builder.land.plots.page
    spaced = (plot.key[0] + 3 * plot.key[1]) % 7 == 0
    if spaced and luck < 0.3 and 50 < from_shore < 260 and not is_crowded and page.grown(-55).holds(plot.centre):
        builder.drawing.stamp(nature_glyph("ship", palette), plot.centre, 0.4 if luck < 0.15 else 0.55)
    elif luck > 0.55 and from_shore > 40:
        builder.drawing.stamp(nature_glyph("wave", palette), plot.centre, 0.22)


def _draw_fields(builder: PlotBuilder, plot: Plot, surroundings: Surroundings) -> None:
    rng, palette, tree, ground = builder.rng, builder.palette, builder.gauge.tree, builder.land.ground(plot)
    if palette.style == "future":
        _draw_pivot(builder, ground)
        return
    largest = builder.land.plots.span**2 * rng.uniform(0.3, 0.7) * (1.7 if builder.gauge.house > 9 else 1)
    for field in builder.blocks(ground, largest, 0):
        field = tuple([between(corner, centre, 0.055) for centre in [middle(field)] for corner in field])
        crop, use = rng.choice(palette.crops), rng.random()
        builder.drawing.shape(Layer.FIELD, Paint(crop, opacity=0.85, tint=True), field)
        builder.drawing.shape(Layer.FURROW, _HEDGE, field)
        if use < _GROVES[palette.style]:
            for furrow in furrows(field, tree * 1.3):
                for at, _ in paced(furrow, tree * 1.3)[1:]:
                    if _is_clear(at, 10, surroundings):
                        builder.tree(at, 0.8)
        elif use > 0.975 and _is_clear(middle(field), 24, surroundings) and ground is plot.outline:
            _farmstead(builder, field)
        elif use < 0.8:
            for furrow in furrows(field, 4.2):
                builder.drawing.line(Layer.FURROW, _FURROW, furrow)
    for start, end in edges(plot.outline):
        if rng.random() < 0.085:
            for at, way in paced((start, end), tree * 0.85):
                if _is_clear(at := step(at, way, 0, rng.uniform(1, 4)), 9, surroundings):
                    builder.tree(at, rng.choice((0.8, 1)))


def _draw_pivot(builder: PlotBuilder, ground: Points) -> None:
    """A round field under a turning sprinkler, or rows of solar panels."""
    if len(ground) < 3:
        return
    drawing, centre, use = builder.drawing, middle(ground), builder.rng.random()
    radius = distance_to((*ground, ground[0]), centre) - 2
    if use < 0.16:
        for row in furrows(shrunk(ground, 6), 6):
            drawing.line(Layer.FURROW, Paint(ink="#55709c", weight=3.4, opacity=0.6, dash=(6, 1), sharp=True), row)
    elif radius > 8:
        crop, rim = builder.rng.choice(builder.palette.crops), circle(centre, radius, 20)
        drawing.shape(Layer.FIELD, Paint(crop, opacity=0.85, tint=True), rim)
        drawing.shape(Layer.FURROW, _HEDGE, rim)
        drawing.line(Layer.FURROW, _HEDGE, (centre, rim[int(use * 97) % 20]))
        for share in (0.33, 0.66):
            drawing.shape(Layer.FURROW, _FURROW, [between(centre, point, share) for point in rim])


def _farmstead(builder: PlotBuilder, field: Points) -> None:
    at, way, unit = middle(field), heading(*longest_edge(field)), builder.gauge.house
    builder.roof(oblong(step(at, way, 0, -unit / 2), way, 1.3 * unit, 0.7 * unit), way, builder.palette.roofs[0])
    builder.roof(oblong(step(at, way, unit / 2, unit / 2), way, 0.6 * unit, 0.9 * unit), way, builder.palette.roofs[2])
    builder.tree(step(at, way, -0.7 * unit, 0.7 * unit))


def _draw_cover(builder: PlotBuilder, plot: Plot, cover: str, surroundings: Surroundings) -> None:
    """On a staggered grid that runs through all plots, so that no seam shows."""
    land, pattern, box = builder.land, _COVER_PATTERNS[cover], bounds_of(plot.outline)
    scale = (land.plots.span / 70) ** 0.6
    pitch, luck, names = pattern.pitch * scale, builder.rng.random, pattern.glyphs or builder.palette.trees
    rise = pitch * (0.7 if pattern.width > 50 else 0.87)
    for row in range(math.ceil(box.top / rise), math.ceil(box.bottom / rise)):
        for column in range(math.floor(box.left / pitch), math.ceil(box.right / pitch)):
            x, y = (column + row % 2 / 2) * pitch, row * rise
            if x < box.left or not contains(plot.outline, (x, y)) or luck() > pattern.share:
                continue
            at = x + (luck() - 0.5) * 0.6 * pitch, y + (luck() - 0.5) * 0.5 * rise
            variant, width = int(luck() * VARIANTS), pattern.width * scale * _SIZES[int(luck() * len(_SIZES))]
            name = names[int(luck() * len(names))]
            if land.cover(at) == cover and not (cover == "woods" and noise(at, 150, land.plots.seed % 7) > _GLADE):
                widths = (width, width * 0.6) if pattern.width > 50 else (min(width, 20) if name == "rocks" else width,)
                if room := next((w for w in widths if _fits(land, at, w, surroundings)), 0):
                    builder.drawing.stamp(nature_glyph(name, builder.palette, variant), at, room / 100)
                elif pattern.width > 50 and _fits(land, at, 20, surroundings):
                    builder.drawing.stamp(nature_glyph(builder.palette.trees[-1], builder.palette, variant), at, 0.2)


def _fits(land: Land, at: Point, width: float, surroundings: Surroundings) -> bool:
    (x, y), reach = at, width * 0.45
    if not land.is_clear((x - reach, y - width * 0.55, x + reach, y)):
        return False
    if surroundings.built:
        extremes = (at, (x - reach, y), (x + reach, y), *((x, y - width * rise) for rise in (0.24, 0.48, 0.7)))
        if any(land.plots.at(point).key in surroundings.built for point in extremes):
            return False
    return _is_clear((x, y - width * 0.28), width * 0.38 + 5, surroundings)


def _line_roads(builder: PlotBuilder, plot: Plot, surroundings: Surroundings) -> None:
    """Cottages straggle out along the roads."""
    unit = builder.gauge.house
    built: list[Point] = []
    for at, way, is_road in surroundings.route_points:
        for side in (-1, 1) if is_road else ():
            centre = step(at, way, 0, side * (builder.gauge.highway * 0.4 + 1.5 + unit * 0.5))
            house = oblong(
                centre, way, unit * (0.78 + 0.12 * noise(at, 9, side)), unit * (0.95 + 0.2 * noise(at, 7, 0))
            )
            wanted = noise(centre, 23, side) > (unit - 8) / 12 and contains(plot.outline, centre)
            free = all(math.dist(centre, other) > unit * 1.05 for other in built) and _is_clear(
                centre, builder.gauge.highway * 0.4 + 1 + unit * 0.5, surroundings
            )
            if (
                wanted
                and free
                and not any(builder.land.obstacle(p) or builder.land.cover(p) not in _ARABLE for p in house)
            ):
                built.append(middle(house))
                builder.roof(house, way, builder.palette.roofs[2 if noise(at, 11, 3) > -0.2 else 0])
