"""A town's sheet of paper, with all that is drawn on it."""

import pygame

from game.core.chance import mix
from game.urbes.components import Sheet
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import BIT, CELLS, COLUMNS, ROWS
from scenes.kit import materials
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset
from scenes.kit.ink import Drawing
from scenes.kit.theme import HAND, PAPER
from scenes.urbes.art import land
from scenes.urbes.art.architecture import building


def cell_box(sheet: Box, cell: str) -> Box:
    width, height = sheet.w / len(COLUMNS), sheet.h / len(ROWS)
    return Box(sheet.x + COLUMNS.index(cell[0]) * width, sheet.y + ROWS.index(cell[1]) * height, width, height)


def variant(look: int, cell: str) -> int:
    """Fixed for a town's cell, so that a field keeps its crop."""
    return mix(look, CELLS.index(cell)) >> 8


def crop_on(look: int, cell: str) -> Drawing:
    column, row = COLUMNS.index(cell[0]), ROWS.index(cell[1])
    return land.crop(land.CROP_PICKS[(look + column + 3 * row + column // 4) % len(land.CROP_PICKS)])


def rough_kind(cell: str) -> str:
    return "lake" if variant(0, cell) % 2 else "crag"


def paint_sheet(ui: Canvas, box: Box, sheet: Sheet, rubble: int, look: int) -> None:
    """`look` seeds the crops, the colours of roofs and the road."""

    def paint(on: Canvas) -> None:
        on.layer("urbes paper", on.box, _paint_paper, opaque=True)
        on.art(land.road(3 + look % 3, round(on.box.w), round(on.box.h)), on.box)
        for cell in CELLS:
            paint_cell(on, cell_box(on.box, cell), sheet, rubble, look, cell)

    ui.underlay(box, 2)
    ui.layer(("urbes sheet", sheet, rubble, look), box, paint, opaque=True)


def paint_cell(ui: Canvas, box: Box, sheet: Sheet, rubble: int, look: int, cell: str) -> None:
    bit, kind, label = BIT[cell], sheet.kind_at(BIT[cell]), ""
    if kind is not None:
        drawing, label = building(KINDS[kind], variant(look, cell)), KINDS[kind]
    elif bit & sheet.rough:
        drawing, label = land.rough(rough_kind(cell)), rough_kind(cell)
    elif bit & rubble:
        drawing, label = land.rubble(), "rubble"
    else:
        drawing = (
            crop_on(look, cell) if bit & sheet.farms else land.doodle((look + 5 * CELLS.index(cell)) % land.DOODLES)
        )
    ui.art(drawing, inset(box, 1))
    side = min(box.size)
    if side > 80:
        ui.text(label, (box.centerx, box.centery + side * 0.365), HAND.sized(max(19, side * 0.155)), "centre")


def _paint_paper(ui: Canvas) -> None:
    ui.surface.blit(materials.paper(ui.surface.size, PAPER))
    width, height = ui.surface.size
    soft = ui.px(16)
    for is_upright, folds, length in ((True, len(COLUMNS), width), (False, len(ROWS), height)):
        for fold in range(1, folds):
            at, side = length * fold // folds, 1 if fold % 2 else -1
            tones = {at + side * step: 255 - round(15 * (1 - step / soft) ** 2) for step in range(1, soft)}
            for offset, tone in (tones | {at: 212}).items():
                strip = (offset, 0, 1, height) if is_upright else (0, offset, width, 1)
                ui.surface.fill((tone, tone, tone - 2), strip, pygame.BLEND_RGB_MULT)
            lip = (at - side, 0, 1, height) if is_upright else (0, at - side, width, 1)
            ui.surface.fill((10, 10, 10), lip, pygame.BLEND_RGB_ADD)
