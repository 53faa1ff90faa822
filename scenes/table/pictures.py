"""The usual picture of a rules page: drawings in a row, with captions."""

from functools import partial

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, square
from scenes.kit.theme import BODY
from scenes.table.game_ui import Painter

Figure = tuple[Drawing, Text]
"""One without a caption, such as an arrow, is drawn small."""


def gallery(*figures: Figure) -> Painter:
    return partial(_paint_gallery, figures)


def _paint_gallery(figures: tuple[Figure, ...], ui: Canvas, box: Box) -> None:
    widths = [3 if caption else 1 for _, caption in figures]
    for (drawing, caption), part in zip(figures, columns(box, widths, 4), strict=True):
        label, room = cut_bottom(part, 44)
        ui.art(drawing, square(room.center, min(room.w - 6, room.h - 8, 112) if caption else 34))
        ui.paragraph(caption, label, BODY, "centre")
