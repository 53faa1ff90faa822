"""Houses so small and so many that a whole row is one shape, which dashed lines part into roofs."""

import math
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.core.geometry import Point, Points, between, edges, middle, signed_area
from game.exnovo.atlas.gauge import DEPTH
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plot_builder import ROOF_INK, SHADE, SHADOW, Housing, PlotBuilder
from game.exnovo.atlas.shapes import Layer, Paint, lit, path_through, shaded

_FRONTAGES = (1.0, 0.8, 1.25, 0.9, 1.1, 0.75, 1.2)
_LIGHTER, _DARKER, _RARE = (1, 2.95, 1.1, 1.95, 1.8, 5.2), (0, 1.8, 1.25, 2.75, 2.2, 3.05), (0, 5.8, 1.2, 14)
"""In frontages, which houses differ from the rest. They end where houses do."""
_COURTS = (0, 0.35, 0.36, 1.55, 0.4, 0.65, 0.34, 1.5, 0.3, 1.55)
_PARTY_WALL = 0.28
_ENDS = (0, *accumulate(_FRONTAGES))


def mitres(block: Points, shortest: float) -> tuple[list[Point], list[Point], float]:
    """Its corners but for those of short edges, the way in from each, and how far in they can go without meeting."""
    corners = [complex(*block[0])]
    for point in block[1:]:
        corner = complex(*point)
        if abs(corner - corners[-1]) > shortest and abs(corner - corners[0]) > shortest:
            corners.append(corner)
    if len(corners) < 3:
        return [], [], 0
    sides = [after - corner for corner, after in zip(corners, (*corners[1:], corners[0]), strict=True)]
    ways = [side / abs(side) for side in sides]
    inward = [(a + b) * 1j / max(0.05, 1 + (a / b).real) for a, b in zip((ways[-1], *ways), ways, strict=False)]
    closing = (
        ((start - end) / way).real for start, end, way in zip(inward, (*inward[1:], inward[0]), ways, strict=True)
    )
    room = min(abs(side) / max(rate, 0.01) for side, rate in zip(sides, closing, strict=True))
    return [(z.real, z.imag) for z in corners], [(z.real, z.imag) for z in inward], room


def _inset(corners: list[Point], inward: list[Point], depth: float) -> list[Point]:
    return [(x + dx * depth, y + dy * depth) for (x, y), (dx, dy) in zip(corners, inward, strict=True)]


class TerracePaints(NamedTuple):
    roof: Paint
    tones: tuple[Paint, ...]
    party_walls: Paint
    top: Paint
    """The courtyards in flat roofs, or the shade on pitched ones."""


@lru_cache(maxsize=512)
def _terrace_paints(palette: Palette, colour: str, rare: str, size: float, depth: float) -> TerracePaints:
    tones = ((lit(colour, 0.2), _LIGHTER), (shaded(colour, 0.13), _DARKER), (rare, _RARE))
    party_walls = tuple(part for share in _FRONTAGES for part in (_PARTY_WALL / size, share - _PARTY_WALL / size))
    return TerracePaints(
        Paint(colour, ROOF_INK, 0.42, sharp=True),
        tuple(_dashed(tone, depth - 0.4, dash, size, fine=n == 1) for n, (tone, dash) in enumerate(tones)),
        _dashed(ROOF_INK, depth, party_walls, size, fine=True),
        _dashed(shaded(palette.rock, 0.42), depth * 0.36, _COURTS, size)
        if palette.flat
        else Paint(ink=SHADE.fill, weight=round(depth * 0.44, 1), opacity=0.2, sharp=True),
    )


def _begun_well(ridge: list[Point], size: float) -> list[Point]:
    """From a corner such that no party wall falls on another, where its dash would be a blot."""
    lengths = [math.dist(*side) / size for side in edges(ridge)]
    for first in range(len(ridge)):
        corners = (far % _ENDS[-1] for far in accumulate(lengths[first:] + lengths[:first]))
        if all(_ENDS[(n := bisect(_ENDS, far)) - 1] + 0.45 / size < far < _ENDS[n] - 0.15 / size for far in corners):
            return ridge[first:] + ridge[:first]
    return ridge


def terraces(builder: PlotBuilder, block: Points, housing: Housing) -> None:
    """A ring of houses around a yard."""
    size, drawing = housing.size, builder.drawing
    corners, inward, room = mitres(block, size * 1.1)
    depth = min(size * DEPTH, math.floor(room / size * 4) * size / 4)
    if depth < size / 2:
        return
    ridge, yard = _inset(corners, inward, depth / 2), _inset(corners, inward, depth)
    paints = _terrace_paints(builder.palette, _roof(builder, housing), housing.rare_roof, size, round(depth, 1))
    line = path_through(_begun_well(ridge, size)) + "Z"
    drawing.shape(Layer.ROOF, paints.roof, corners)
    drawing.path(Layer.ROOF, paints.roof, path_through(yard[::-1]) + "Z")
    for tone in paints.tones if signed_area(corners) > 22 * size**2 else paints.tones[:2]:
        drawing.path(Layer.ROOF_TONE, tone, line)
    drawing.path(Layer.EAVES, paints.party_walls, line)
    if builder.palette.flat:
        drawing.path(Layer.EAVES, paints.top, line)
    else:
        # Each side shades the slope that faces away from the light. Together those are one band around the ridge.
        shade = [(x + depth * 0.2, y + depth * 0.2) for x, y in ridge]
        drawing.path(Layer.ROOF_SHADE, paints.top, path_through(shade) + "Z")
    if housing.layer == "above":
        builder.shadow(tuple(corners), 6)
    if room > depth + size * 0.7 and builder.rng.random() < 0.9 - housing.cover:
        builder.tree(middle(yard), 0.9)


def cottages(builder: PlotBuilder, block: Points, housing: Housing) -> None:
    """Houses that stand apart along the edge of a block."""
    size, drawing = housing.size, builder.drawing
    corners, inward, room = mitres(block, size * 1.5)
    if room < size:
        return
    front = _inset(corners, inward, size * 0.72)
    sides = [(side, math.dist(*side)) for side in edges(front)]
    wanted = 1.25 * housing.cover * signed_area(corners)
    pitch = min(5, max(1.5, round(2 * sum(length for _, length in sides) * size / wanted) / 2))
    ends, paints = _cottage_row(_roof(builder, housing), size, pitch)
    line = shadow = ""
    for side, length in sides:
        # Each side has a row of whole houses, which stops short of the next corner.
        if count := bisect(ends, length / size - 1.05):
            used = ends[count - 1] * size / length
            start = (1 - 1.05 * size / length - used) * builder.rng.random()
            row = between(*side, start), between(*side, start + used)
            line += path_through(row)
            shadow += path_through([(x + size * 0.22, y + size * 0.22) for x, y in row])
    if line:
        drawing.path(Layer.SHADOW, paints[0], shadow)
        for layer, paint in zip((Layer.ROOF, Layer.ROOF_TONE, Layer.EAVES), paints[1:], strict=True):
            if layer is not Layer.EAVES or not builder.palette.flat:
                drawing.path(layer, paint, line)
    drawing.cover(corners)
    if room > 1.7 * size:
        builder.tree(middle(front))


@lru_cache(maxsize=512)
def _cottage_row(colour: str, size: float, pitch: float) -> tuple[tuple[float, ...], tuple[Paint, ...]]:
    """Where each house ends, in frontages, and the paints of their shadows, eaves, roofs and ridges."""
    dash = tuple(part for share in _FRONTAGES[:4] for part in (share * 1.1, pitch * share**2 - share * 1.1 + 0.35))
    return tuple(accumulate(dash * 6))[::2], (
        _dashed(SHADOW.fill, size, dash, size)._replace(opacity=0.4, tint=True),
        _dashed(ROOF_INK, size * 0.9 + 0.7, dash, size, fine=True),
        _dashed(colour, size * 0.9, dash, size),
        _dashed(ROOF_INK, 0.3, dash, size, fine=True),
    )


def _roof(builder: PlotBuilder, housing: Housing) -> str:
    if housing.layer:
        return shaded(builder.palette.rock, 0.45) if housing.layer == "below" else lit(housing.roof, 0.4)
    return housing.roof


def _dashed(colour: str, width: float, frontages: tuple[float, ...], size: float, *, fine: bool = False) -> Paint:
    dash = tuple([round(share * size, 2) for share in frontages])
    return Paint(ink=colour, weight=round(width, 1), dash=dash, sharp=True, fine=fine)
