"""What the move under the pointer would do, drawn on the sheet."""

from game.core.moves import Move
from game.urbes.facts.grid import names
from game.urbes.moves import Build
from game.urbes.queries.preview import Preview
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import REFUSAL, TEAL
from scenes.kit.widgets import pill
from scenes.urbes.art.fields import building_on, crop_on
from scenes.urbes.art.tokens import FOOD
from scenes.urbes.panels.sheet import Grid


def paint_preview(ui: Canvas, grid: Grid, move: Move, cell: str, effect: Preview, scenery_seed: int) -> Box:
    """Returns the area that it has marked."""
    target = grid.cells[cell]
    for won in names(effect.farms_won & ~effect.cleared):
        box = inset(grid.cells[won], 7)
        ui.rect(box, "#e6efe2e8", 8)
        ui.art(crop_on(scenery_seed, won), inset(grid.cells[won], 1), 0.4)
        ui.dashed(box, TEAL, 8, 1.6)
        pill(ui, [f"+{effect.after.each}", FOOD], box.center)
    for lost in names(effect.farms_lost):
        if lost != cell:
            box = inset(grid.cells[lost], 7)
            ui.rect(box, "#f3e2dab0", 8)
            ui.dashed(box, REFUSAL, 8, 1.6)
            pill(ui, [f"−{effect.before.each}", FOOD], box.center, REFUSAL)
    for gone in names(effect.cleared):
        box = inset(grid.cells[gone], 4)
        ui.rect(box, "#f6dcd2a0", 9, edge=REFUSAL, weight=3 if gone == cell else 1)
        ui.art(icon("close", REFUSAL), square(box.center, min(box.size) * 0.5), 0.8)
    if isinstance(move, Build):
        paint_ghost(ui, target, building_on(scenery_seed, cell, move.kind, grounded=False))
    return target.unionall([grid.cells[other] for other in names(effect.farms_won)])


def paint_ghost(ui: Canvas, box: Box, drawing: Drawing) -> None:
    ui.shadow(inset(box, 3), 9, 5, "#12b5b890", 0)
    ui.rect(inset(box, 3), "#cdeae3", 9, edge=TEAL, weight=3)
    ui.art(drawing, box.move(0, 6), 0.8)
