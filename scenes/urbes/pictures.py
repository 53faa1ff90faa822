"""The picture on the box, and those of the rules pages."""

from collections.abc import Sequence

from scenes.kit import materials
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, columns, cut_bottom, inset, rows, square
from scenes.kit.icons import icon
from scenes.kit.ink import Drawing, Pen, ring
from scenes.kit.theme import HAND, INK, MUTED, PAPER
from scenes.kit.widgets import spans
from scenes.table.edition import Painter
from scenes.table.polyhedra import die_drawing, showing
from scenes.table.tray import IVORY
from scenes.urbes.art import land
from scenes.urbes.art.architecture import building
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON
from scenes.urbes.parts.whiteboard import BLUE, paint_tally

_CAPTION = HAND.sized(23)


def paint_cover(ui: Canvas, box: Box) -> None:
    ui.surface.blit(materials.paper(ui.pixels(box).size, PAPER), ui.pixels(box))
    pen = Pen(2)
    pen.hatch([(0, 0), (100, 0), (100, 52), (0, 52)], "#b9dcf0", 3.5, -20)
    pen.hatch(ring((84, 36), 8, 8), "#f6c02a", 1.5)
    pen.path("M0 56Q25 42 52 54T100 50V120H0Z", "#dcebc0", "#6f9450", 0.5)
    pen.path("M36 120Q34 96 50 84T58 56", ink="#e6cfa0", weight=6)
    town = [
        (building("church"), (24, 52), 44),
        (building("factory"), (80, 57), 36),
        (building("school"), (53, 61), 38),
        (land.crop(0), (14, 104), 34),
        (land.crop(2), (88, 106), 30),
        (building("house", 1), (82, 81), 38),
        (building("house", 2), (20, 79), 36),
        (building("house"), (53, 98), 54),
    ]
    for drawing, centre, width in town:
        pen.stamp(drawing, centre, width)
    side = max(box.w, box.h / 1.2)
    ui.art(pen.drawing(100, 120, pencil=True), around(box.center, side, side * 1.2))


def _gallery(ui: Canvas, box: Box, items: Sequence[tuple[Drawing, str]]) -> None:
    for (drawing, caption), part in zip(items, columns(box, len(items), 4), strict=True):
        label, picture = cut_bottom(part, 30)
        ui.art(drawing, picture if caption else square(picture.center, 44))
        ui.text(caption, label.center, _CAPTION, "centre", label.w)


def _farms(ui: Canvas, box: Box) -> None:
    paper = around(box.center, box.h / 3 * 8, box.h).move(-90, 0)
    ui.rect(paper, PAPER, 2, edge="#c9bfa9")
    for row, strip in enumerate(rows(paper, 3)):
        for column, cell in enumerate(columns(strip, 8)):
            ui.rect(cell, edge="#d9d2c2")
            if (column, row) in ((1, 1), (6, 1)):
                ui.art(building("house" if column == 1 else "factory"), cell.move(0, 4))
            elif column < 3:
                ui.art(land.crop((column + 2 * row) % 4), cell)
    words = Box(paper.right + 14, box.y, box.right - paper.right - 14, box.h)
    ui.paragraph("One house makes eight farms. The factory stands clear of them.", words, _CAPTION, middle=True)


def _year(ui: Canvas, box: Box) -> None:
    die = die_drawing(6, showing(6, 5, 0.2), IVORY, INK)
    _gallery(
        ui, box, [(land.crop(0), "1. Produce"), (building("house"), "2. Build"), (FOOD, "3. Feed"), (die, "4. Roll")]
    )


def _greater(ui: Canvas, box: Box) -> None:
    arrow = icon("arrow", MUTED), ""
    pairs = [(building("school"), "4 schools"), arrow, (building("university"), "university")]
    _gallery(ui, box, [*pairs, (building("church"), "4 churches"), arrow, (building("basilica"), "basilica")])


def _tally(ui: Canvas, box: Box) -> None:
    examples = ((PERSON, 27, "people"), (FOOD, 15, "food"), (MATERIALS, 4, "materials"))
    for (sign, amount, name), row in zip(examples, rows(inset(box, 150, 8), 3), strict=True):
        spans(ui, [sign, f" {amount} {name}"], row.midleft, HAND.sized(30))
        paint_tally(ui, Box(row.centerx + 10, row.centery - 14, 200, 28), amount, BLUE)


PICTURES: dict[str, Painter] = {
    "year": _year,
    "farms": _farms,
    "tally": _tally,
    "greater": _greater,
    "buildings": lambda ui, box: _gallery(
        ui, box, [(building(k), k) for k in ("house", "factory", "school", "church", "office")]
    ),
    "rough": lambda ui, box: _gallery(ui, box, [(land.rough("lake"), "lake"), (land.rough("crag"), "crag")]),
    "rubble": lambda ui, box: _gallery(
        ui,
        box,
        [(building("factory"), "erased"), (land.rubble(), "rubble this year"), (land.crop(1), "a field next year")],
    ),
}
