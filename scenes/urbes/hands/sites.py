"""Marks on the sheet: where a move is possible, and what the one under the pointer would do."""

from functools import cache

from game.core.moves import Move
from game.urbes.facts.grid import names
from game.urbes.moves import Build
from game.urbes.queries.preview import Preview
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset, square
from scenes.kit.icons import icon
from scenes.kit.ink import Drawing, Pen
from scenes.kit.theme import REFUSAL, TEAL
from scenes.kit.widgets import pill
from scenes.urbes.art.architecture import building
from scenes.urbes.art.tokens import FOOD
from scenes.urbes.parts.sheet import cell_box, crop_on, variant


@cache
def _corner(right: bool, low: bool, colour: str) -> Drawing:
    pen = Pen(weight=1.8)
    with pen.moved(7, 7, angle=((0, 270), (90, 180))[right][low]):
        pen.path("M-6 6V-2q0 -4 4 -4H6", ink=colour)
    return pen.drawing(14, 14)


def mark_legal(ui: Canvas, box: Box, colour: str) -> None:
    inner = inset(box, 12)
    for right in (False, True):
        for low in (False, True):
            ui.art(_corner(right, low, colour), square((inner.x + inner.w * right, inner.y + inner.h * low), 14))


def paint_preview(ui: Canvas, sheet: Box, move: Move, cell: str, seen: Preview, look: int) -> Box:
    """Returns the area that it has marked."""
    target = cell_box(sheet, cell)
    for won in names(seen.farms_won & ~seen.cleared):
        box = inset(cell_box(sheet, won), 7)
        ui.rect(box, "#e6efe2e8", 8)
        ui.art(crop_on(look, won), inset(box, -6), 0.4)
        ui.dashed(box, TEAL, 8, 1.6)
        pill(ui, [f"+{seen.after.each}", FOOD], box.center)
    for lost in names(seen.farms_lost):
        if lost != cell:
            box = inset(cell_box(sheet, lost), 7)
            ui.rect(box, "#f3e2dab0", 8)
            ui.dashed(box, REFUSAL, 8, 1.6)
            pill(ui, [f"−{seen.before.each}", FOOD], box.center, REFUSAL)
    for gone in names(seen.cleared):
        box = inset(cell_box(sheet, gone), 4)
        ui.rect(box, "#f6dcd2a0", 9, edge=REFUSAL, weight=3 if gone == cell else 1)
        ui.art(icon("close", REFUSAL), square(box.center, min(box.size) * 0.5), 0.8)
    if isinstance(move, Build):
        ui.shadow(inset(target, 3), 9, 5, "#12b5b890", 0)
        ui.rect(inset(target, 3), "#cdeae3", 9, edge=TEAL, weight=3)
        ui.art(building(move.kind, variant(look, cell), grounded=False), target.move(0, 6), 0.8)
    return target.unionall([cell_box(sheet, other) for other in names(seen.farms_won)])
