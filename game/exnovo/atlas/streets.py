"""A plot of the town: lanes, yards and roofs, which crowd together as the density rises."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.geometry import Point, Points, between, edges, middle, polar, signed_area
from game.exnovo.atlas.art.glyph_builder import GLASS
from game.exnovo.atlas.art.monuments import AWNINGS
from game.exnovo.atlas.art.nature import VARIANTS, nature_glyph
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.geometry import (
    circle,
    cut,
    heading,
    longest_edge,
    oblong,
    paced,
    parted,
    rounded,
    shrunk,
    step,
    warped,
)
from game.exnovo.atlas.land import STILL, Cut, Land
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Key
from game.exnovo.atlas.routes import pier
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, blend, lit, shaded


class DistrictTraits(NamedTuple):
    """What decides how a district's plots look."""

    kind: str
    density: int
    version: int = 0
    layer: str = ""
    stilted: bool = False


class DistrictStyle(NamedTuple):
    roof: int
    """Which of the palette's roofs prevails."""
    size: float = 1
    loose: bool = False
    """Whether houses stand apart at any density."""
    centrepiece: str = ""


_DISTRICT_STYLES = {
    "homes": DistrictStyle(0),
    "market": DistrictStyle(0, centrepiece="stalls"),
    "workshops": DistrictStyle(3, 1.12),
    "harbour": DistrictStyle(2, 1.08),
    "mansions": DistrictStyle(1, 1.4, loose=True),
    "temples": DistrictStyle(1, 1.15, centrepiece="square"),
    "scholars": DistrictStyle(1, 1.1, centrepiece="green"),
    "garrison": DistrictStyle(1, 1.2, centrepiece="square"),
    "gardens": DistrictStyle(0, loose=True, centrepiece="green"),
    "foreign": DistrictStyle(3, 0.92, centrepiece="stalls"),
    "pleasure": DistrictStyle(0, 0.95, centrepiece="square"),
    "farms": DistrictStyle(2, 1.1, loose=True),
    "makeshift": DistrictStyle(2, 0.72, loose=True),
}
_TERRACE = Paint("#2b1416", opacity=0.14)
_HOUSES_ACROSS_A_PLOT, _SMALLEST_HOUSE = 6.6, 9.8
_SHADOW, _SHADE = Paint("#3a2414", opacity=0.26, tint=True), Paint("#2b1416", opacity=0.18)


def has_square(kind: str) -> bool:
    return bool(_DISTRICT_STYLES[kind].centrepiece)


@lru_cache(maxsize=64)
def _tiles(colour: str, unit: float) -> list[Paint]:
    tones = (colour, lit(colour, 0.12), shaded(colour, 0.1), lit(colour, 0.22))
    return [Paint(tone, "#4a2c20", round(unit / 16, 2)) for tone in tones]


class PlotBuilder:
    """Builds on one plot."""

    def __init__(self, land: Land, palette: Palette, key: Key, purpose: int) -> None:
        self.drawing, self.land, self.palette = PieceBuilder(), land, palette
        self.plot, self.rng = land.plots.all[key], land.plots.rng(key, purpose)
        self.unit = max(_SMALLEST_HOUSE, land.plots.span / _HOUSES_ACROSS_A_PLOT)

    def roof(self, outline: Points, way: Point, colour: str, height: float = 1) -> None:
        drawing, rng = self.drawing, self.rng
        if height:
            self._shadow(outline, height)
        drawing.shape(Layer.ROOF, _tiles(colour, self.unit)[int(rng.random() * 3.6)], outline)
        centre = middle(outline)
        if not self.palette.flat:
            ridge = way if rng.random() < 0.55 else (-way[1], way[0])
            drawing.shape(Layer.ROOF_SHADE, _SHADE, cut(outline, centre, ridge)[1 if ridge[0] > ridge[1] else 0])
        elif rng.random() < 0.13 and signed_area(outline) > 0.6 * self.unit**2:
            dome = GLASS if self.palette.style == "future" else self.palette.roofs[3]
            drawing.shape(Layer.EAVES, Paint(dome, INK, 0.5), circle(centre, self.unit * 0.28, 8))
        else:
            terrace = [between(centre, corner, 0.62) for corner in outline]
            drawing.shape(Layer.ROOF_SHADE, _TERRACE, terrace)

    def _shadow(self, outline: Points, height: float) -> None:
        drop = self.unit * 0.13 * height
        self.drawing.shape(Layer.SHADOW, _SHADOW, [(x + drop, y + drop) for x, y in outline])

    def tree(self, at: Point, size: float = 1) -> None:
        glyph = nature_glyph(self.rng.choice(self.palette.trees), self.palette, self.rng.randrange(VARIANTS))
        if not (self.land.obstacle((at[0], at[1] + 4)) or self.land.obstacle((at[0], at[1] - 5 * size))):
            self.drawing.stamp(glyph, (at[0], at[1] + 3 * size), self.unit * size / 92)

    def blocks(self, outline: Points, largest: float) -> list[Points]:
        if len(outline) < 3:
            return []
        if signed_area(outline) < largest:
            return [outline]
        start, end = longest_edge(outline)
        across = polar((0, 0), 1, math.atan2(end[1] - start[1], end[0] - start[0]) + self.rng.uniform(1.45, 1.7))
        through = between(middle(outline), between(start, end, self.rng.uniform(0.35, 0.65)), 0.5)
        halves = parted(outline, through, across, self.unit * 0.3)
        return [block for half in halves for block in self.blocks(half, largest)]

    def lots(self, block: Points, size: float) -> tuple[list[tuple[Points, Point]], Points]:
        """A row along each side, the longest first, with the way that each faces. And the yard that is left."""
        lots, yard = [], block
        for start, end in sorted(edges(block), key=lambda edge: -math.dist(*edge)):
            if math.dist(start, end) < size * 0.8 or len(yard) < 3:
                break
            way = heading(start, end)
            row, yard = cut(yard, step(start, way, 0, size * self.rng.uniform(0.9, 1.1)), way)
            reach = [(x - start[0]) * way[0] + (y - start[1]) * way[1] for x, y in row] or [0]
            first, length = min(reach), max(reach) - min(reach)
            count = max(1, round(length / (size * 0.95)))
            for n in range(1, count):
                front = step(start, way, first + length * (n + self.rng.uniform(-0.22, 0.22)) / count)
                lot, row = cut(row, front, (way[1], -way[0]))
                lots.append((lot, way))
            lots.append((row, way))
        return [(lot, way) for lot, way in lots if len(lot) > 2 and signed_area(lot) > 0.3 * size**2], yard

    def houses(self, part: Points, traits: DistrictTraits, *, on_stilts: bool = False) -> None:
        style, palette, rng = _DISTRICT_STYLES[traits.kind], self.palette, self.rng
        size = self.unit * style.size * (1.05, 1, 0.88)[traits.density - 1]
        by_water = not on_stilts and self.plot.key in self.land.banks
        loose = style.loose or traits.density == 1 or on_stilts
        yard_colour = blend(palette.yard, shaded(palette.street, 0.25), (0.15, 0.35, 0.9)[traits.density - 1])
        usual = palette.roofs[(style.roof + traits.version) % 4]
        for block in self.blocks(part, 19 * size**2):
            if on_stilts:
                self.drawing.shape(Layer.DECK, Paint("#e6d0a2", INK, 0.8), shrunk(block, 1.5))
                self.drawing.shape(Layer.BORDER, Paint(ink=INK, weight=2.6, dash=(0.1, 6)), shrunk(block, 0.6))
            else:
                self.drawing.shape(Layer.YARD, Paint(yard_colour, tint=True), block)
            lots, yard = self.lots(block, size)
            if traits.density == 3 and len(yard) > 2:
                lots, yard = lots + self.lots(yard, size)[0], ()
            if not loose:  # a row casts one shadow
                self._shadow(block, 0.7 + 0.3 * traits.density)
                self._shadow(yard[::-1], 0.7 + 0.3 * traits.density)
            for lot, way in lots:
                colour = usual if rng.random() < 0.91 else rng.choice(palette.roofs)
                if rng.random() > (0.84, 0.96, 1)[traits.density - 1]:
                    self.tree(middle(lot))
                elif not (by_water and any(self.land.obstacle(corner) for corner in lot)):
                    outline = (
                        self._detached(lot, way, size, 0.5 if traits.kind == "makeshift" else 0.07) if loose else lot
                    )
                    self._house(outline, way, colour, traits, loose)
            if len(yard) > 2 and signed_area(yard) > 0.7 * size**2:
                self.tree(middle(yard), 1.15)

    def _house(self, outline: Points, way: Point, colour: str, traits: DistrictTraits, detached: bool) -> None:
        if traits.layer == "below":
            self.drawing.shape(Layer.ROOF, Paint(shaded(self.palette.rock, 0.45), "#f3dc9c", 0.7, dash=(2, 2)), outline)
        elif traits.layer == "above":
            self.roof(outline, way, lit(colour, 0.4), 5)
        else:
            self.roof(outline, way, colour, 1 if detached else 0)

    def _detached(self, lot: Points, way: Point, size: float, askew: float) -> Points:
        turned = polar((0, 0), 1, math.atan2(way[1], way[0]) + self.rng.uniform(-askew, askew))
        side = min(size, math.sqrt(signed_area(lot)))
        return oblong(middle(lot), turned, side * self.rng.uniform(0.74, 0.9), side * self.rng.uniform(0.72, 1))

    def square(self, part: Points, *, stalls: bool) -> None:
        centre, radius = middle(part), math.sqrt(signed_area(part)) * 0.3
        self.drawing.shape(Layer.YARD, Paint(shaded(self.palette.street, 0.07), tint=True), part)
        self.drawing.shape(Layer.ROOF, Paint(self.palette.stone, INK, 0.7), circle(centre, radius * 0.38))
        self.drawing.shape(Layer.EAVES, Paint(self.palette.water, INK, 0.5), circle(centre, radius * 0.24))
        for n in range(11 if stalls else 7):
            angle = n * math.tau / (11 if stalls else 7)
            at, way = polar(centre, radius, angle), polar((0, 0), 1, angle)
            if stalls:
                awning = oblong(at, way, radius * 0.36, radius * 0.4)
                self.drawing.shape(Layer.ROOF, Paint(AWNINGS[n % 4], INK, 0.5), awning)
                self.drawing.shape(Layer.EAVES, Paint("#fbf4df"), oblong(at, way, radius * 0.32, radius * 0.11))
            else:
                self.tree(polar(centre, radius * 1.15, angle), 0.8)

    def green(self, part: Points, *, pond: bool) -> None:
        lawn = blend(self.palette.yard, self.palette.leaves[2], 0.3)
        self.drawing.shape(Layer.YARD, Paint(lawn, shaded(lawn, 0.3), 0.6), part)
        radius, border = math.sqrt(signed_area(part)) * 0.2, shrunk(part, self.unit * 0.5)
        if pond and radius > 7:
            pool = rounded(warped(circle(middle(part), radius, 7, 0.75), 2.5, 30, 1), 2, closed=True)
            self.drawing.shape(Layer.ROOF, Paint(self.palette.water, shaded(self.palette.deep, 0.4), 0.7), pool)
        for at, _ in paced((*border, *border[:1]), self.unit * 1.15):
            if self.rng.random() < 0.8:
                self.tree(at, 0.9)

    def harbour(self) -> None:
        centre = self.plot.centre
        for through, way, gap in self.land.banks.get(self.plot.key, ())[:1]:
            # A river has two banks, and the nearer is ours.
            sides = sorted((-1, 1), key=lambda side: math.dist(centre, step(through, way, 0, -side)))
            for along in (-self.unit * 1.4, self.unit * 1.4):
                for side in sides:
                    out = (-way[1] * side, way[0] * side)
                    walk = [step(step(through, way, along), out, n) for n in range(-round(gap / 2) - 10, 12, 2)]
                    foot = next((p for p, q in pairwise(walk) if self._is_bank(p, q)), None)
                    if foot:
                        reach = 3 * self.unit if self.land.obstacle(step(foot, out, 20)) == STILL else gap * 0.22
                        pier(self.drawing, step(foot, out, -3), out, reach + 3, self.rng)
                        break

    def _is_bank(self, here: Point, there: Point) -> bool:
        return not self.land.obstacle(here) and bool(self.land.obstacle(there))

    def pave(self, cuts: tuple[Cut, ...]) -> list[Points]:
        """Lays the streets around a plot. Returns the dry ground that they leave."""
        key, _, outline, _ = self.plot
        self.drawing.shape(Layer.PAVING, Paint(self.palette.street, self.palette.street, self.unit * 0.5), outline)
        return self.land.dry_parts(shrunk(outline, self.unit * 0.27), self.land.banks.get(key, ()) + cuts)


@cached_in_first_argument
def town_plot(
    land: Land, palette: Palette, key: Key, traits: DistrictTraits, is_centre: bool, cuts: tuple[Cut, ...]
) -> Piece:
    builder, plot = PlotBuilder(land, palette, key, 1 + traits.version % 50), land.plots.all[key]
    if traits.stilted and land.obstacle(plot.centre):
        builder.houses(shrunk(plot.outline, 5), traits._replace(density=min(2, traits.density)), on_stilts=True)
        for start, end in edges(plot.outline):
            if math.dist(start, end) > 2 * builder.unit:
                gangway = oblong(between(start, end, 0.5), heading(start, end), 3, 12)
                builder.drawing.shape(Layer.DECK_EDGE, Paint("#e6d0a2", INK, 0.7), gangway)
        return builder.drawing.piece()
    parts = sorted(builder.pave(cuts), key=signed_area)
    centrepiece = (
        _DISTRICT_STYLES[traits.kind].centrepiece
        if is_centre and parts and signed_area(parts[-1]) > 12 * builder.unit**2
        else ""
    )
    if centrepiece == "green":
        builder.green(parts.pop(), pond=True)
    elif centrepiece:
        builder.square(parts.pop(), stalls=centrepiece == "stalls")
    for part in parts:
        builder.houses(part, traits)
    if traits.kind == "harbour":
        builder.harbour()
    return builder.drawing.piece()


@cached_in_first_argument
def green_plot(land: Land, palette: Palette, key: Key, cuts: tuple[Cut, ...], pond: bool) -> Piece:
    """A common, or the grounds of a landmark in the town."""
    builder = PlotBuilder(land, palette, key, 60)
    for part in builder.pave(cuts):
        builder.green(part, pond=pond)
    return builder.drawing.piece()


def quay(land: Land, palette: Palette, key: Key) -> Piece:
    builder = PlotBuilder(land, palette, key, 61)
    builder.harbour()
    return builder.drawing.piece()


@cached_in_first_argument
def ruined_plot(land: Land, palette: Palette, key: Key) -> Piece:
    """X13: the footings of a lost district."""
    builder = PlotBuilder(land, palette, key, 62)
    footing = Paint(ink=shaded(palette.rock, 0.5), weight=1.2)
    for part in land.dry_parts(shrunk(land.plots.all[key].outline, 3), land.banks.get(key, ())):
        for block in builder.blocks(part, 19 * builder.unit**2):
            builder.drawing.shape(Layer.YARD, Paint(palette.rock, opacity=0.25, tint=True), block)
            for lot, _ in builder.lots(block, builder.unit)[0]:
                fate = builder.rng.random()
                if fate < 0.6 and not any(land.obstacle(corner) for corner in lot):
                    builder.drawing.line(Layer.EAVES, footing, shrunk(lot, 1.2)[: 4 if fate < 0.3 else 3])
                elif fate > 0.88:
                    builder.tree(middle(lot))
    return builder.drawing.piece()
