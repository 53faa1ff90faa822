"""Drawing roads, bridges, ferries and aqueducts."""

import math
from itertools import pairwise

from game.core.geometry import Points, between
from game.exnovo.atlas.art.glyph_builder import GLASS
from game.exnovo.atlas.defences import tower
from game.exnovo.atlas.features import Feature
from game.exnovo.atlas.gauge import Gauge
from game.exnovo.atlas.geometry import heading, oblong, paced, step
from game.exnovo.atlas.network import HIGHWAY, PATH
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.roads import Span, Stretch
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder, lit, shaded


def road(stretch: Stretch, gauge: Gauge, palette: Palette) -> Piece:
    drawing, (line, rank, in_town), width = PieceBuilder(), stretch, gauge.road(stretch.rank)
    if in_town and rank == PATH:
        return drawing.piece()  # any lane will do
    width = width if in_town else round(width * 0.8, 1)
    is_faint = in_town or rank == PATH
    verge = Paint(ink=shaded(palette.rock, 0.25 if is_faint else 0.5), weight=width + (1 if is_faint else 1.6))
    drawing.line(Layer.ROAD_EDGE, verge, line)
    drawing.line(Layer.ROAD, Paint(ink=lit(palette.street, 0.55), weight=width), line)
    if palette.style == "future" and rank > PATH:
        drawing.line(Layer.RAIL, Paint(ink=palette.roofs[3] if rank == HIGHWAY else GLASS, weight=width / 4), line)
    return drawing.piece()


def span(crossing: Span, gauge: Gauge, palette: Palette, is_grand: bool) -> Piece:
    """A grand bridge is a landmark, with piers and towers."""
    drawing, line = PieceBuilder(), crossing.line
    if crossing.is_ferry:
        drawing.line(Layer.DECK, Paint(ink=shaded(palette.deep, 0.45), weight=1.6, dash=(7, 7)), line)
        return drawing.piece()
    width = gauge.road(crossing.rank) * 0.8 + (5 if is_grand else 0)
    deck(drawing, line, width, palette.stone if is_grand else lit(palette.street, 0.55))
    way = heading(line[0], line[-1])
    for share in (0.33, 0.67) if is_grand or math.dist(line[0], line[-1]) > 30 else ():
        at, reach = between(line[0], line[-1], share), width / 2 + (6 if is_grand else 3.5)
        pier = [step(at, way, *offset) for offset in ((0, -reach), (3.5, 0), (0, reach), (-3.5, 0))]
        drawing.shape(Layer.BORDER, Paint(palette.stone, INK, 0.9), pier)
    for end in (line[0], line[-1]) if is_grand else ():
        for side in (-1, 1):
            tower(drawing, step(end, way, 0, side * (width / 2 + 2)), way, 4, palette)
    return drawing.piece()


def deck(drawing: PieceBuilder, line: Points, width: float, colour: str) -> None:
    for start, end in pairwise(line):
        way, length = heading(start, end), math.dist(start, end)
        centre = step(start, way, length / 2)
        shadow = oblong((centre[0] + width / 4, centre[1] + width / 3), way, length, width + 1.5)
        drawing.shape(Layer.BORDER, Paint("#22303a", opacity=0.25, tint=True), shadow)
        drawing.shape(Layer.DECK_EDGE, Paint(INK), oblong(centre, way, length, width + min(2.4, width * 0.6)))
        drawing.shape(Layer.DECK, Paint(colour), oblong(centre, way, length + 1, width))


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
