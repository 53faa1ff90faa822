"""What the players have drawn by hand."""

from collections.abc import Sequence

from game.core.geometry import length_of
from game.exnovo.atlas.cache import Cache
from game.exnovo.atlas.geometry import KM, in_units
from game.exnovo.atlas.shapes import Layer, Paint, Piece, PieceBuilder
from game.exnovo.story.city import Stroke

_STRETCH = 40
_SMOOTH_LENGTH = 3000
"""Kilometres of the latest strokes, each counted as one longer than it is, that are painted with smooth edges."""


def sketch_pieces(strokes: Sequence[Stroke], cache: Cache) -> list[Piece]:
    left, pieces = float(_SMOOTH_LENGTH), list[Piece]()
    for stroke in reversed(strokes):
        left -= length_of(stroke.points) + 1
        pieces += reversed(cache.call(_stretches, stroke, left >= 0))
    return pieces[::-1]


def _stretches(stroke: Stroke, is_smooth: bool) -> list[Piece]:
    """The time to paint one line grows with the square of how often it crosses itself."""
    points = tuple(map(in_units, stroke.points))
    line = points if len(set(points)) > 1 else (points[0], (points[0][0] + 0.2, points[0][1]))
    paint, pieces = Paint(ink=stroke.colour, weight=round(stroke.width * KM, 2), antialiased=is_smooth), []
    for first in range(0, len(line) - 1, _STRETCH):
        drawing = PieceBuilder()
        drawing.line(Layer.SKETCH, paint, line[first : first + _STRETCH + 1])
        pieces.append(drawing.piece())
    return pieces
