"""Houses so small and so many that a whole row is one shape, which dashed lines part into roofs."""

import math

from game.core.geometry import Point, Points, middle, signed_area
from game.exnovo.atlas.gauge import DEPTH
from game.exnovo.atlas.plot_builder import ROOF_INK, SHADE, SHADOW, Housing, PlotBuilder
from game.exnovo.atlas.shapes import Layer, Paint, lit, path_through, shaded

_FRONTAGES = (1.0, 0.8, 1.25, 0.9, 1.1, 0.75, 1.2)
_LIGHTER, _DARKER, _RARE = (1, 2.95, 1.1, 1.95, 1.8, 5.2), (0, 1.8, 1.25, 2.75, 2.2, 3.05), (0, 5.8, 1.2, 14)
"""In frontages, which houses differ from the rest. They end where houses do."""
_PARTY_WALL = 0.28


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


def terraces(builder: PlotBuilder, block: Points, housing: Housing) -> None:
    """A ring of houses around a yard."""
    size, drawing = housing.size, builder.drawing
    corners, inward, room = mitres(block, size * 1.1)
    depth = min(size * DEPTH, math.floor(room / size * 4) * size / 4)
    if depth < size / 2:
        return
    ridge, yard = _inset(corners, inward, depth / 2), _inset(corners, inward, depth)
    colour, line = _roof(builder, housing), path_through(ridge) + "Z"
    drawing.shape(Layer.ROOF, Paint(colour, ROOF_INK, 0.42, sharp=True), corners)
    drawing.path(Layer.ROOF, Paint(colour, ROOF_INK, 0.42, sharp=True), path_through(yard[::-1]) + "Z")
    tones = ((lit(colour, 0.2), _LIGHTER), (shaded(colour, 0.13), _DARKER), (housing.rare_roof, _RARE))
    for n, (tone, dash) in enumerate(tones if signed_area(corners) > 22 * size**2 else tones[:2]):
        drawing.path(Layer.ROOF_TONE, _dashed(tone, depth - 0.4, dash, size, fine=n == 1), line)
    party_walls = tuple(part for share in _FRONTAGES for part in (_PARTY_WALL / size, share - _PARTY_WALL / size))
    drawing.path(Layer.EAVES, _dashed(ROOF_INK, depth, party_walls, size, fine=True), line)
    if builder.palette.flat:
        courts = (0, 0.35, 0.36, 1.55, 0.4, 0.65, 0.34, 1.5, 0.3, 1.55)
        drawing.path(Layer.EAVES, _dashed(shaded(builder.palette.rock, 0.42), depth * 0.36, courts, size), line)
    else:
        # Each side shades the slope that faces away from the light. Together those are one band around the ridge.
        shade = [(x + depth * 0.2, y + depth * 0.2) for x, y in ridge]
        drawing.path(
            Layer.ROOF_SHADE,
            Paint(ink=SHADE.fill, weight=round(depth * 0.44, 1), opacity=0.2, sharp=True),
            path_through(shade) + "Z",
        )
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
    front, first = _inset(corners, inward, size * 0.72), int(builder.rng.random() * len(corners))
    front = front[first:] + front[:first]
    length = sum(map(math.dist, front, (*front[1:], front[0])))
    pitch = min(5, max(1.5, round(2 * length * size / (1.25 * housing.cover * signed_area(corners))) / 2))
    lengths = [part for share in _FRONTAGES[:4] for part in (share * 1.1, pitch * share**2 - share * 1.1 + 0.35)]
    line, dash, colour = path_through(front) + "Z", (0, 0.75, *lengths), _roof(builder, housing)
    shadow = path_through([(x + size * 0.22, y + size * 0.22) for x, y in front]) + "Z"
    drawing.path(Layer.SHADOW, _dashed(SHADOW.fill, size, dash, size)._replace(opacity=0.4, tint=True), shadow)
    drawing.path(Layer.ROOF, _dashed(ROOF_INK, size * 0.9 + 0.7, dash, size, fine=True), line)
    drawing.path(Layer.ROOF_TONE, _dashed(colour, size * 0.9, dash, size), line)
    if not builder.palette.flat:
        drawing.path(Layer.EAVES, _dashed(ROOF_INK, 0.3, dash, size, fine=True), line)
    drawing.cover(corners)
    if room > 1.7 * size:
        builder.tree(middle(front))


def _roof(builder: PlotBuilder, housing: Housing) -> str:
    if housing.layer:
        return shaded(builder.palette.rock, 0.45) if housing.layer == "below" else lit(housing.roof, 0.4)
    return housing.roof


def _dashed(colour: str, width: float, frontages: tuple[float, ...], size: float, *, fine: bool = False) -> Paint:
    dash = tuple([round(share * size, 2) for share in frontages])
    return Paint(ink=colour, weight=round(width, 1), dash=dash, sharp=True, fine=fine)
