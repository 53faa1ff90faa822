"""A game's dice, lying in the tray before the first throw."""

from functools import cache

from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, square
from scenes.kit.theme import INK, WHITE
from scenes.table.dice_shapes import die_drawing, showing
from scenes.table.dice_tray import BLUE, IVORY


def paint_idle_dice(ui: Canvas, floor: Box, sides: int, *faces: int) -> None:
    for index, (face, part) in enumerate(zip(faces, columns(floor, len(faces)), strict=True)):
        ui.art(_die(sides, face, (-1) ** index * 0.25), square(part.center, min(part.size) * 1.25))


@cache
def _die(sides: int, face: int, turn: float) -> Drawing:
    return die_drawing(sides, showing(sides, face, turn), *((IVORY, INK) if sides == 6 else (BLUE, WHITE)))
