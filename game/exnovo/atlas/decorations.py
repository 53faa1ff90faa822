"""What is printed around a map: its frame, the banner for its name and a compass."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.geometry import Bounds, box_about, polar
from game.exnovo.atlas.geometry import KM, circle
from game.exnovo.atlas.shapes import INK, Layer, Paint, Piece, PieceBuilder

CREAM = "#f8efd6"
_BANNER = (400, 84)


class DecorationBoxes(NamedTuple):
    banner: Bounds
    """The most room that the name may take."""
    compass: Bounds
    scale: Bounds


def arrange(page: Bounds, sights: Sequence[Bounds]) -> DecorationBoxes:
    """Each keeps its usual place along the rim until something is built there."""
    placed: list[Bounds] = []

    def hidden(box: Bounds) -> float:
        is_taken = any(box.grown(24).meets(other) for other in placed)
        return sum(map(box.overlap, filter(box.meets, sights))) + (1e6 if is_taken else 0)

    for width, height, margin, choices in (
        (*_BANNER, 50, ((1, 1), (0, 1), (0.5, 1), (1, 0), (0, 0), (0.5, 0))),
        (116, 140, 28, ((1, 0), (0, 0), (1, 1), (0, 1), (1, 0.5), (0, 0.5))),
        (KM + 56, 58, 27, ((0, 1), (1, 1), (0.5, 1), (0, 0), (1, 0), (0.5, 0))),
    ):
        left, top = page.left + margin + width / 2, page.top + 30 + height / 2
        across, down = page.width - 2 * margin - width, page.height - 66 - height
        boxes = (box_about((left + x * across, top + y * down), width, height) for x, y in choices)
        placed.append(min(boxes, key=hidden))
    return DecorationBoxes(*placed)


def compass(box: Bounds) -> Piece:
    drawing, centre = PieceBuilder(), (box.centre[0], box.bottom - 60)
    drawing.shape(Layer.PLAQUE, Paint(CREAM, opacity=0.85), circle(centre, 42, 40))
    for radius in (37, 42):
        drawing.shape(Layer.TRIM, Paint(ink=INK, weight=0.9), circle(centre, radius, 40))
    for n in range(32):
        drawing.line(Layer.TRIM, Paint(ink=INK, weight=0.9), [polar(centre, r, n * math.tau / 32) for r in (37, 42)])
    for n in range(8):
        angle, (layer, reach) = n * math.tau / 8, ((Layer.NEEDLE, 57), (Layer.ROSE, 36))[n % 2]
        for side, colour in ((-1, CREAM), (1, "#5a4634" if n % 2 else "#b5402e")):
            barb = polar(centre, 11, angle + side * math.pi / 4)
            drawing.shape(layer, Paint(colour, INK, 0.8), (centre, polar(centre, reach, angle), barb))
    x, y = centre[0], centre[1] - 62
    north = ((x - 5, y), (x - 5, y - 14), (x + 5, y), (x + 5, y - 14))
    drawing.line(Layer.PLAQUE, Paint(ink=CREAM, weight=6, opacity=0.7), north)
    drawing.line(Layer.NEEDLE, Paint(ink=INK, weight=2), north)
    return drawing.piece()


def banner(box: Bounds) -> Piece:
    drawing = PieceBuilder()
    for edge, out in ((box.left, -1), (box.right, 1)):
        top, bottom = box.top + 13, box.bottom + 10
        tail = [(edge - out * 16, top), (edge + out * 32, top), (edge + out * 18, (top + bottom) / 2)]
        tail += [(edge + out * 32, bottom), (edge - out * 16, bottom)]
        drawing.shape(Layer.TRIM, Paint("#dcc9a0", INK, 1.4), tail)
        fold = ((edge, box.bottom), (edge - out * 16, bottom), (edge - out * 16, box.bottom))
        drawing.shape(Layer.ROSE, Paint("#8f7650", INK, 1.2), fold)
    drawing.shape(Layer.PLAQUE, Paint("#3a2414", opacity=0.2, tint=True), [(x + 4, y + 6) for x, y in box.corners])
    drawing.shape(Layer.NEEDLE, Paint(CREAM, INK, 1.6), box.corners)
    drawing.shape(Layer.FRAME, Paint(ink="#b09463", weight=0.8), box.grown(-5).corners)
    return drawing.piece()


def frame(page: Bounds) -> Piece:
    """For print. On the table the map's edge is the paper's."""
    drawing = PieceBuilder()
    drawing.shape(Layer.MARGIN, Paint(ink=CREAM, weight=26), page.corners)
    drawing.shape(Layer.FRAME, Paint(ink=INK, weight=2.4), page.grown(-8).corners)
    drawing.shape(Layer.FRAME, Paint(ink=INK, weight=0.8), page.grown(-13).corners)
    return drawing.piece()
