"""A plot outside the town: fields and hedges near it, and further out whatever the terrain bears."""

import math
from random import Random
from typing import NamedTuple

from game.exnovo.atlas.art.nature import VARIANTS, nature_glyph
from game.exnovo.atlas.geometry import bounds_of, heading, longest_edge, oblong, paced, shrunk, step, swell
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.memo import kept
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Key, Plot
from game.exnovo.atlas.shapes import Layer, Look, Piece, shaded
from game.exnovo.atlas.streets import Mason
from game.exnovo.atlas.terrain import offing_of
from game.exnovo.facts.plane import Point, Points, between, contains, edges, middle


class Verge(NamedTuple):
    """A point on a road or a wall, and the way that it runs there."""

    at: Point
    way: Point
    is_road: bool


class Setting(NamedTuple):
    """What the town means for a plot."""

    farmed: bool = False
    outskirts: bool = False
    built: tuple[Key, ...] = ()
    """Its neighbours that are built on."""
    verges: tuple[Verge, ...] = ()


class Growth(NamedTuple):
    pitch: float
    width: float
    share: float
    glyphs: tuple[str, ...] = ()
    """The palette's trees, if none are named."""


_GROWTH = {
    "": Growth(40, 17, 0.42, ("tuft",)),
    "woods": Growth(18, 24, 0.9),
    "hills": Growth(50, 72, 0.9, ("hill",)),
    "mountains": Growth(64, 98, 0.9, ("mountain",)),
    "volcano": Growth(40, 18, 0.5, ("rocks",)),
    "caves": Growth(62, 52, 0.8, ("cave", "hill")),
    "wetland": Growth(26, 22, 0.8, ("reeds",)),
    "barrens": Growth(36, 40, 0.75, ("dune", "dune", "rocks")),
    "plateau": Growth(44, 16, 0.35, ("tuft", "tuft", "rocks")),
    "depression": Growth(40, 15, 0.4, ("tuft", "rocks")),
    "strange": Growth(38, 36, 0.7, ("crystal",)),
}
_ARABLE = ("", "fields", "plateau", "depression")


@kept(4096)
def country_plot(land: Land, palette: Palette, key: Key, setting: Setting) -> Piece:
    plot, mason = land.plots.all[key], Mason(land, palette, key, 70)
    if (offing := offing_of(land).get(key)) is not None:
        _sail(mason, plot, offing, bool(setting.built))
        return mason.plate.piece()
    covers = [land.cover(point) for point in (plot.centre, *plot.outline)]
    tilled = covers[0] == "fields" or (setting.farmed and all(cover in _ARABLE for cover in covers))
    if tilled:
        _till(mason, plot, setting)
    for cover in dict.fromkeys(covers):
        if cover in _GROWTH and not (tilled and cover in _ARABLE):
            _grow(mason, plot, cover, setting)
    if not tilled and covers[0] in ("", "hills") and land.plots.dice(key, 71).random() < 0.24:
        for corner in plot.outline[:3]:
            if _is_clear(at := between(plot.centre, corner, mason.dice.uniform(0.1, 0.45)), 11, setting):
                mason.tree(at, 1.5)
    if setting.outskirts:
        _line_roads(mason, plot, setting)
    return mason.plate.piece()


def _is_clear(point: Point, room: float, setting: Setting) -> bool:
    return all(math.dist(point, verge.at) > room for verge in setting.verges)


def _sail(mason: Mason, plot: Plot, offing: float, is_crowded: bool) -> None:
    luck, palette, page = mason.dice.random(), mason.palette, mason.land.plots.page
    spaced = (plot.key[0] + 3 * plot.key[1]) % 7 == 0
    if spaced and luck < 0.3 and 50 < offing < 260 and not is_crowded and page.grown(-55).holds(plot.centre):
        mason.plate.stamp(nature_glyph("ship", palette), plot.centre, 0.4 if luck < 0.15 else 0.55)
    elif luck > 0.55 and offing > 40:
        mason.plate.stamp(nature_glyph("wave", palette), plot.centre, 0.22)


def _till(mason: Mason, plot: Plot, setting: Setting) -> None:
    land, dice, palette = mason.land, mason.dice, mason.palette
    for part in land.dry_parts(shrunk(plot.outline, 1.4), land.banks.get(plot.key, ())):
        for field in mason.blocks(part, land.plots.span**2 * dice.uniform(0.3, 0.7)):
            crop, use = dice.choice(palette.crops), dice.random()
            mason.plate.shape(Layer.FIELD, Look(crop, opacity=0.85, tint=True), field)
            mason.plate.shape(Layer.FURROW, Look(ink="#7d6a3c", weight=0.5, opacity=0.3), field)
            if use < 0.06:
                for furrow in _furrows(shrunk(field, 4), mason.unit * 1.1):
                    for at, _ in paced(furrow, mason.unit * 1.1):
                        if _is_clear(at, 10, setting):
                            mason.tree(at, 0.75)
            elif use < 0.085 and _is_clear(middle(field), 24, setting) and not land.banks.get(plot.key):
                _farmstead(mason, field)
            elif use < 0.8:
                for furrow in _furrows(field, mason.unit * 0.36):
                    mason.plate.line(Layer.FURROW, Look(ink=shaded(crop, 0.5), weight=0.5, opacity=0.27), furrow)
    for start, end in edges(plot.outline):
        if dice.random() < 0.085:
            for at, way in paced((start, end), mason.unit * 0.8):
                if _is_clear(at := step(at, way, 0, dice.uniform(1, 4)), 9, setting):
                    mason.tree(at, dice.choice((0.75, 0.9)))


def _farmstead(mason: Mason, field: Points) -> None:
    at, way, unit = middle(field), heading(*longest_edge(field)), mason.unit
    mason.roof(oblong(step(at, way, 0, -unit / 2), way, 1.3 * unit, 0.7 * unit), way, mason.palette.roofs[0])
    mason.roof(oblong(step(at, way, unit / 2, unit / 2), way, 0.6 * unit, 0.9 * unit), way, mason.palette.roofs[2])
    mason.tree(step(at, way, -0.7 * unit, 0.7 * unit))


def _furrows(field: Points, gap: float) -> list[Points]:
    if len(field) < 3:
        return []
    start, end = longest_edge(field)
    dx, dy = heading(start, end)
    depths = [dx * (y - start[1]) - dy * (x - start[0]) for x, y in field]
    sides = list(zip(field, field[1:] + field[:1], depths, depths[1:] + depths[:1], strict=True))
    levels = (gap * (n + 0.7) for n in range(int(max(depths) / gap)))
    return [
        tuple(between(p, q, (level - a) / (b - a)) for p, q, a, b in sides if (a < level) != (b < level))
        for level in levels
    ]


def _grow(mason: Mason, plot: Plot, cover: str, setting: Setting) -> None:
    """On a staggered grid that runs through all plots, so that no seam shows."""
    land, growth, box = mason.land, _GROWTH[cover], bounds_of(plot.outline)
    scale = (land.plots.span / 70) ** 0.6
    pitch, dice = growth.pitch * scale, land.plots.dice(plot.key, 72 + len(cover))
    rise = pitch * (0.7 if growth.width > 50 else 0.87)
    for row in range(math.ceil(box.top / rise), math.ceil(box.bottom / rise)):
        for column in range(math.floor(box.left / pitch), math.ceil(box.right / pitch)):
            x, y = (column + row % 2 / 2) * pitch, row * rise
            if not contains(plot.outline, (x, y)):
                continue
            at = x + dice.uniform(-0.3, 0.3) * pitch, y + dice.uniform(-0.25, 0.25) * rise
            luck, variant, width = dice.random(), dice.randrange(VARIANTS), growth.width * scale * _size(dice)
            name = dice.choice(growth.glyphs or mason.palette.trees)
            glade = cover == "woods" and swell(at, 150, land.plots.seed % 7) > 0.72
            if luck < growth.share and not glade and land.cover(at) == cover:
                widths = (width, width * 0.6) if growth.width > 50 else (min(width, 20) if name == "rocks" else width,)
                if room := next((w for w in widths if _fits(land, at, w, setting)), 0):
                    mason.plate.stamp(nature_glyph(name, mason.palette, variant), at, room / 100)
                elif growth.width > 50 and _fits(land, at, 20, setting):
                    mason.plate.stamp(nature_glyph(mason.palette.trees[-1], mason.palette, variant), at, 0.2)


def _size(dice: Random) -> float:
    """Few sizes, so that the screen needs few sprites."""
    return dice.choice((0.8, 1, 1, 1.18))


def _fits(land: Land, at: Point, width: float, setting: Setting) -> bool:
    (x, y), reach = at, width * 0.45
    extremes = (at, (x - reach, y), (x + reach, y), *((x, y - width * rise) for rise in (0.24, 0.48, 0.7)))
    if any(land.bar(point) for point in extremes):
        return False
    if setting.built and any(land.plots.at(point).key in setting.built for point in extremes):
        return False
    return _is_clear((x, y - width * 0.28), width * 0.38 + 5, setting)


def _line_roads(mason: Mason, plot: Plot, setting: Setting) -> None:
    """Cottages straggle out along the roads."""
    unit = mason.unit
    built: list[Point] = []
    for at, way, is_road in setting.verges:
        for side in (-1, 1) if is_road else ():
            centre = step(at, way, 0, side * (6 + unit * 0.55))
            house = oblong(
                centre, way, unit * (0.78 + 0.12 * swell(at, 9, side)), unit * (0.95 + 0.2 * swell(at, 7, 0))
            )
            wanted = swell(centre, 23, side) > -0.15 and contains(plot.outline, centre)
            free = all(math.dist(centre, other) > unit * 1.05 for other in built) and _is_clear(centre, 9.5, setting)
            if wanted and free and not any(mason.land.bar(p) or mason.land.cover(p) not in _ARABLE for p in house):
                built.append(middle(house))
                mason.roof(house, way, mason.palette.roofs[2 if swell(at, 11, 3) > -0.2 else 0])
