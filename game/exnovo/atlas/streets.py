"""A plot of the town: its streets, its blocks and what stands in them."""

import math
from typing import NamedTuple

from game.core.geometry import Point, Points, between, edges, middle, polar, signed_area
from game.exnovo.atlas import arcologies, houses, rows
from game.exnovo.atlas.art.glyph_builder import GLASS
from game.exnovo.atlas.art.monuments import AWNINGS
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
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.plot_builder import Housing, Look, PlotBuilder
from game.exnovo.atlas.plots import Edge, Key
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, blend, shaded


class DistrictTraits(NamedTuple):
    """What decides how a district's plots look."""

    kind: str
    cover: float
    version: int = 0
    layer: str = ""
    stilted: bool = False
    tone: int = 0
    """Neighbours differ in it, so that each can be told from the next."""


class Frontage(NamedTuple):
    """What lies around and across a plot."""

    setbacks: tuple[float, ...]
    """From each edge."""
    fronts: Points = ()
    """Points on the main streets beside it."""
    through: tuple[Edge, ...] = ()


class DistrictStyle(NamedTuple):
    roof: int
    """Which of the palette's roofs prevails."""
    size: float = 1
    loose: bool = False
    """Whether houses stand apart for as long as there is room."""
    centrepiece: str = ""


_DISTRICT_STYLES = {
    "homes": DistrictStyle(0),
    "market": DistrictStyle(0, centrepiece="stalls"),
    "workshops": DistrictStyle(3, 1.12),
    "harbour": DistrictStyle(2, 1.08),
    "mansions": DistrictStyle(1, 1.3, loose=True),
    "temples": DistrictStyle(1, 1.15, centrepiece="square"),
    "scholars": DistrictStyle(1, 1.1, centrepiece="green"),
    "garrison": DistrictStyle(1, 1.2, centrepiece="square"),
    "gardens": DistrictStyle(0, loose=True, centrepiece="green"),
    "foreign": DistrictStyle(3, 0.92, centrepiece="stalls"),
    "pleasure": DistrictStyle(0, 0.95, centrepiece="square"),
    "farms": DistrictStyle(2, 1.1, loose=True),
    "makeshift": DistrictStyle(2, 0.75, loose=True),
}
_TONES = (("#ffffff", 0), ("#f2c765", 0.24), ("#6d3550", 0.2), ("#f4e6d8", 0.22), ("#3f5a5c", 0.2))
TONES = len(_TONES)
_DECK = Paint("#e6d0a2", INK, 0.8)


def has_square(kind: str) -> bool:
    return bool(_DISTRICT_STYLES[kind].centrepiece)


@cached_in_first_argument
def town_plot(land: Land, look: Look, key: Key, traits: DistrictTraits, is_centre: bool, frontage: Frontage) -> Piece:
    builder, style, roofs = (
        PlotBuilder(land, look, key, 1 + traits.version % 50),
        _DISTRICT_STYLES[traits.kind],
        look.palette.roofs,
    )
    usual = (style.roof + traits.version) % 4
    housing = Housing(
        traits.cover,
        round(look.gauge.house * style.size, 1),
        blend(roofs[usual], *_TONES[traits.tone]),
        roofs[(2, 0, 3, 0)[usual]],
        0.5 if traits.kind == "makeshift" else 0.07,
        traits.layer,
    )
    if traits.stilted and land.obstacle(builder.plot.centre):
        _on_stilts(builder, housing)
        return builder.drawing.piece()
    parts = sorted(_pave(builder, frontage), key=signed_area)
    if is_centre and style.centrepiece and parts and signed_area(parts[-1]) > 1100:
        open_space = parts.pop()
        if look.gauge.house < 9:
            start, end = longest_edge(open_space)
            rest, open_space = parted(
                open_space,
                between(middle(open_space), between(start, end, 0.5), 0.45),
                heading(start, end),
                look.gauge.street,
            )
            parts += [rest] if len(rest) > 2 else []
        if style.centrepiece == "green":
            _green(builder, open_space, pond=True)
        else:
            _square(builder, open_space, stalls=style.centrepiece == "stalls")
    for part in parts:
        _build(builder, part, housing, frontage, is_loose=traits.cover < (0.34 if style.loose else 0.2))
    return builder.drawing.piece()


def _build(builder: PlotBuilder, part: Points, housing: Housing, frontage: Frontage, *, is_loose: bool) -> None:
    palette, gauge, size, cover = builder.palette, builder.gauge, housing.size, housing.cover
    yard = Paint(
        blend(palette.yard, shaded(palette.street, 0.3), 0.1 if is_loose else 0.3 if cover < 0.5 else 0.8), tint=True
    )
    if palette.style == "future":
        builder.drawing.shape(
            Layer.YARD, Paint(blend(palette.yard, palette.stone, 0.1 if cover < 0.45 else 0.7), tint=True), part
        )
        arcologies.build(builder, part, housing._replace(cover=min(cover, 0.19)) if is_loose else housing)
        return
    across = (
        (9.5 if is_loose else 6.4 if cover > 0.5 else 8.2)
        if gauge.is_fine
        else 9
        if is_loose
        else 5.4
        if cover > 0.4
        else 7
    )
    for block in builder.blocks(
        part, (across * size) ** 2, 0 if is_loose and palette.style == "desert" else gauge.alley
    ):
        builder.drawing.shape(Layer.YARD, yard, block)
        if gauge.is_fine:
            (rows.cottages if is_loose else rows.terraces)(builder, block, housing)
        elif is_loose:
            houses.cottages(builder, block, housing, frontage.fronts, gardens=True)
        else:
            houses.terraces(builder, block, housing)


def _on_stilts(builder: PlotBuilder, housing: Housing) -> None:
    outline, drawing = builder.plot.outline, builder.drawing
    housing = housing._replace(cover=max(0.25, housing.cover))
    for block in builder.blocks(shrunk(outline, 5), (7.5 * housing.size) ** 2, 0):
        if len(deck := shrunk(block, 1.2)) > 2:
            drawing.shape(Layer.DECK, _DECK, deck)
            drawing.shape(Layer.BORDER, Paint(ink=INK, weight=2.6, dash=(0.1, 6)), block)
            if builder.palette.style == "future":
                arcologies.build(builder, deck, housing)
            elif builder.gauge.is_fine:
                rows.cottages(builder, deck, housing)
            else:
                houses.cottages(builder, deck, housing, (), gardens=False)
    for start, end in edges(outline):
        if math.dist(start, end) > 20:
            drawing.shape(Layer.DECK_EDGE, _DECK, oblong(between(start, end, 0.5), heading(start, end), 3, 14))


def _pave(builder: PlotBuilder, frontage: Frontage) -> list[Points]:
    """Lays the streets around a plot. Returns the dry ground that they leave."""
    outline, street = builder.plot.outline, builder.palette.street
    ground = builder.land.ground(builder.plot)
    builder.drawing.shape(Layer.PAVING, Paint(street, street, 0.8, sharp=True), outline)
    for (start, end), setback in zip(edges(outline), frontage.setbacks, strict=True):
        way = heading(start, end)
        ground = cut(ground, step(start, way, 0, setback), way)[1]
    parts = [ground]
    for start, end in frontage.through:
        parts = [half for part in parts for half in parted(part, start, heading(start, end), builder.gauge.highway + 1)]
    return [part for part in parts if len(part) > 2 and signed_area(part) > 40]


def _square(builder: PlotBuilder, part: Points, *, stalls: bool) -> None:
    drawing, palette, centre, radius = (
        builder.drawing,
        builder.palette,
        middle(part),
        math.sqrt(signed_area(part)) * 0.28,
    )
    drawing.shape(Layer.YARD, Paint(shaded(palette.street, 0.07), tint=True), part)
    drawing.shape(Layer.ROOF, Paint(palette.stone, INK, 0.7), circle(centre, radius * 0.34))
    drawing.shape(
        Layer.EAVES,
        Paint(GLASS if palette.style == "future" else palette.water, INK, 0.5),
        circle(centre, radius * 0.2),
    )
    for n in range(11 if stalls else 7):
        angle = n * math.tau / (11 if stalls else 7)
        at, way = polar(centre, radius, angle), polar((0, 0), 1, angle)
        if stalls:
            drawing.shape(Layer.ROOF, Paint(AWNINGS[n % 4], INK, 0.4), oblong(at, way, radius * 0.32, radius * 0.38))
            drawing.shape(Layer.EAVES, Paint("#fbf4df"), oblong(at, way, radius * 0.28, radius * 0.1))
        else:
            builder.tree(polar(centre, radius * 1.1, angle), 0.8)


def _green(builder: PlotBuilder, part: Points, *, pond: bool) -> None:
    palette, tree = builder.palette, builder.gauge.tree
    lawn = blend(palette.yard, palette.leaves[2], 0.3)
    builder.drawing.shape(Layer.YARD, Paint(lawn, shaded(lawn, 0.3), 0.6, sharp=True), part)
    radius, border = math.sqrt(signed_area(part)) * 0.2, shrunk(part, tree * 0.5)
    if pond and radius > 6:
        pool = rounded(warped(circle(middle(part), radius, 7, 0.75), 2.5, 30, 1), 2, closed=True)
        builder.drawing.shape(Layer.GARDEN, Paint(palette.water, shaded(palette.deep, 0.4), 0.7), pool)
    for at, _ in paced((*border, *border[:1]), tree * 1.3):
        if builder.rng.random() < 0.8:
            builder.tree(at)


@cached_in_first_argument
def green_plot(land: Land, look: Look, key: Key, frontage: Frontage, pond: bool) -> Piece:
    """A common, or the grounds of a landmark in the town."""
    builder = PlotBuilder(land, look, key, 60)
    for part in _pave(builder, frontage):
        _green(builder, part, pond=pond)
    return builder.drawing.piece()


@cached_in_first_argument
def ruined_plot(land: Land, look: Look, key: Key) -> Piece:
    """X13: the footings of a lost district."""
    builder, size = PlotBuilder(land, look, key, 62), max(6.5, look.gauge.house)
    footing, ground = Paint(ink=shaded(look.palette.rock, 0.5), weight=size / 9, sharp=True), land.ground(builder.plot)
    for block in builder.blocks(shrunk(ground, 5) if ground else (), 30 * size**2, 0):
        builder.drawing.shape(Layer.YARD, Paint(look.palette.rock, opacity=0.25, tint=True), block)
        for lot, _ in houses.lots(builder, block, size)[0]:
            if (fate := builder.rng.random()) < 0.55:
                builder.drawing.line(Layer.EAVES, footing, shrunk(lot, 1.2)[: 4 if fate < 0.3 else 3])
            elif fate > 0.88:
                builder.tree(middle(lot))
    return builder.drawing.piece()


def border(line: tuple[Point, ...], width: float) -> Piece:
    """Between two districts."""
    drawing = PieceBuilder()
    drawing.line(Layer.BOUNDARY, Paint(ink="#6b2a4a", weight=width, dash=(0.1, width * 2.1)), line)
    return drawing.piece()
