"""A town's sheet of paper, with all that is drawn on it."""

from functools import cached_property

import pygame

from game.core.text import Text
from game.urbes.components import TownMap
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import BIT, COLUMNS, ROWS
from game.urbes.facts.nouns import BUILDINGS, LAND_CAPTIONS
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, inset, rows
from scenes.kit.theme import HAND, MUTED, PAPER
from scenes.urbes.art import land
from scenes.urbes.art.buildings import VARIANTS, building
from scenes.urbes.art.fields import building_on, crop_on, doodle_on, rough_kind

MARGIN = 21
"""Above and to the left of the cells, for their letters and numbers."""
ROADS = (3, 4, 5)
"""The folds at which a town's road may turn."""


class Grid:
    """Where the cells lie on the paper."""

    def __init__(self, paper: Box) -> None:
        self.paper = paper
        self.area = Box(paper.x + MARGIN, paper.y + MARGIN, paper.w - MARGIN, paper.h - MARGIN)

    @cached_property
    def cells(self) -> dict[str, Box]:
        return {
            letter + number: box
            for number, row in zip(ROWS, rows(self.area, len(ROWS)), strict=True)
            for letter, box in zip(COLUMNS, columns(row, len(COLUMNS)), strict=True)
        }


def paint_sheet(ui: Canvas, grid: Grid, town_map: TownMap, rubble: int, scenery_seed: int) -> None:
    """Only the paper is baked, so a move repaints just the cells that it changes."""
    ui.underlay(grid.paper, 2)
    _paint_ground(ui, grid, ROADS[scenery_seed % len(ROADS)])
    farms = town_map.farms
    for cell, box in grid.cells.items():
        if (kind := town_map.kind_at(BIT[cell])) is not None:
            _paint_cell(ui, box, building_on(scenery_seed, cell, KINDS[kind]), BUILDINGS[KINDS[kind]].caption)
        elif BIT[cell] & town_map.rough:
            _paint_cell(ui, box, land.rough(rough_kind(cell)), LAND_CAPTIONS[rough_kind(cell)])
        elif BIT[cell] & rubble:
            _paint_cell(ui, box, land.rubble(), LAND_CAPTIONS["rubble"])
        elif BIT[cell] & town_map.smoke:
            _paint_cell(ui, box, land.soot(), LAND_CAPTIONS["smoke"])
        else:
            _paint_cell(ui, box, crop_on(scenery_seed, cell) if BIT[cell] & farms else doodle_on(scenery_seed, cell))


def preload(ui: Canvas, grid: Grid) -> None:
    """Paints all that a sheet can show."""
    box = grid.cells["a1"]
    for road in ROADS:
        _paint_ground(ui, grid, road)
    for kind in KINDS:
        for variant in range(VARIANTS):
            _paint_cell(ui, box, building(kind, variant), BUILDINGS[kind].caption)
    for drawing in (*map(land.crop, range(land.CROPS)), *map(land.doodle, range(land.DOODLES)), land.rubble()):
        _paint_cell(ui, box, drawing)


def _paint_cell(ui: Canvas, box: Box, drawing: Drawing, label: Text = "") -> None:
    ui.art(drawing, inset(box, 1))
    if label:
        side = min(box.size)
        ui.text(label, (box.centerx, box.centery + side * 0.365), HAND.sized(max(19, side * 0.155)), "centre")


def _paint_ground(ui: Canvas, grid: Grid, road: int) -> None:
    ui.layer("urbes paper", grid.paper, _paint_paper, opaque=True, read=True)
    box = Box(grid.paper.x, grid.area.centery - land.VERGE, grid.paper.w, grid.area.h / len(ROWS) + 2 * land.VERGE)
    ui.art(land.road(MARGIN + grid.area.w / len(COLUMNS) * road, box.w, box.h), box)


def _paint_paper(ui: Canvas) -> None:
    grid, style = Grid(ui.box), HAND.sized(22).coloured(MUTED)
    ui.surface.blit(textures.paper(ui.surface.size, PAPER))
    for fold, letter in enumerate(COLUMNS):
        box = grid.cells[letter + ROWS[0]]
        _crease(ui, ui.px(box.x), 1 if fold % 2 else -1, is_upright=True)
        ui.text(letter, (box.centerx, MARGIN / 2), style, "centre")
    for fold, number in enumerate(ROWS):
        box = grid.cells[COLUMNS[0] + number]
        _crease(ui, ui.px(box.y), 1 if fold % 2 else -1, is_upright=False)
        ui.text(number, (MARGIN / 2, box.centery), style, "centre")


def _crease(ui: Canvas, at: int, side: int, *, is_upright: bool) -> None:
    """A dark line at that pixel, with a soft shade on one side and a light lip on the other."""
    (width, height), soft = ui.surface.size, ui.px(16)

    def strip(offset: int) -> tuple[int, int, int, int]:
        return (offset, 0, 1, height) if is_upright else (0, offset, width, 1)

    tones = {at + side * step: 255 - round(15 * (1 - step / soft) ** 2) for step in range(1, soft)}
    for offset, tone in (tones | {at: 212}).items():
        ui.surface.fill((tone, tone, tone - 2), strip(offset), pygame.BLEND_RGB_MULT)
    ui.surface.fill((10, 10, 10), strip(at - side), pygame.BLEND_RGB_ADD)
