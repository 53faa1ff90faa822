"""The picture on the box, and those of the rules pages."""

from game.core.text import cmsg, joined, msg
from game.urbes.facts import nouns
from game.urbes.facts.buildings import KINDS, PRICES
from game.urbes.facts.goal import PRINTED_TARGET
from game.urbes.facts.nouns import BUILDINGS, LAND_CAPTIONS
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Pen, ring
from scenes.kit.geometry import Box, around, columns, inset, rows
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import HAND, MUTED, PAPER, SEAT_COLOURS, WHITE
from scenes.kit.widgets import spans
from scenes.table.dice_shapes import die_drawing, showing
from scenes.table.game_ui import Painter
from scenes.table.pictures import gallery
from scenes.urbes.art import land
from scenes.urbes.art.buildings import building
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON
from scenes.urbes.panels.house_cards import WIDTH, paint_charter, paint_fair
from scenes.urbes.panels.whiteboard import BLUE, paint_tally

_CAPTION = HAND.sized(23)


def paint_cover(ui: Canvas, box: Box) -> None:
    ui.surface.blit(textures.paper(ui.pixels(box).size, PAPER), ui.pixels(box))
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
    ui.paragraph(msg("One house makes eight farms. The factory stands clear of them."), words, _CAPTION, middle=True)


def _year(ui: Canvas, box: Box) -> None:
    die = die_drawing(6, showing(6, 5, 0.2), SEAT_COLOURS[0], WHITE)
    gallery(
        (land.crop(0), msg("1. Produce")),
        (building("house"), msg("2. Build")),
        (FOOD, msg("3. Feed")),
        (die, msg("4. Roll")),
    )(ui, box)


def _buildings(ui: Canvas, box: Box) -> None:
    gallery(
        *((building(kind), BUILDINGS[kind].caption) for kind in ("house", "factory", "school", "church", "office"))
    )(ui, box)


def _greater(ui: Canvas, box: Box) -> None:
    pairs = ("school", "university"), ("church", "basilica")
    for (lesser, greater), half in zip(pairs, columns(box, 2, 60), strict=True):
        before, after = (
            (building(lesser), nouns.used_up_by(PRICES[KINDS.index(greater)])),
            (building(greater), BUILDINGS[greater].caption),
        )
        gallery(before, (icon("arrow", MUTED), ""), after)(ui, half)


def _rough(ui: Canvas, box: Box) -> None:
    gallery(*((land.rough(kind), LAND_CAPTIONS[kind]) for kind in ("lake", "crag")))(ui, box)


def _rubble(ui: Canvas, box: Box) -> None:
    now, later = (land.rubble(), msg("rubble this year")), (land.crop(1), msg("a field next year"))
    gallery((building("factory"), msg("erased")), now, later)(ui, box)


def _tally(ui: Canvas, box: Box) -> None:
    examples = ((PERSON, 27, nouns.people), (FOOD, 15, nouns.food), (MATERIALS, 4, nouns.materials))
    for (sign, amount, noun), row in zip(examples, rows(inset(box, 150, 8), 3), strict=True):
        spans(ui, [sign, joined([" ", noun(amount)], "")], row.midleft, HAND.sized(30))
        paint_tally(ui, Box(row.centerx + 10, row.centery - 14, 200, 28), amount, BLUE)


def _victory(ui: Canvas, box: Box) -> None:
    die, arrow = die_drawing(6, showing(6, 3, 0.2), SEAT_COLOURS[0], WHITE), (icon("arrow", MUTED), "")
    cup = icon("trophy", "#8a6212")
    gallery(
        (FOOD, msg("feed them")),
        arrow,
        (die, cmsg("instruction", "roll")),
        arrow,
        (PERSON, msg("count {target}", target=PRINTED_TARGET)),
        arrow,
        (cup, cmsg("instruction", "win")),
    )(ui, box)


def _charters(ui: Canvas, box: Box) -> None:
    for name, part in zip(("coal", "guilds", "families"), columns(box, 3), strict=True):
        paint_charter(ui, around(part.center, min(WIDTH, part.w - 8), 118), name)


def _fair(ui: Canvas, box: Box) -> None:
    now, later = (around(part.center, WIDTH, 118) for part in columns(around(box.center, 2.2 * WIDTH, box.h), 2))
    paint_fair(ui, now, "schools", msg("Fair after this year"), {0: 2, 1: 3}, 1, is_now=True)
    paint_fair(ui, later, "farms", msg("Fair after year {year}", year=6), {1: 14, 0: 14}, None, is_now=False)


def _rotation(ui: Canvas, box: Box) -> None:
    for first, part in enumerate(columns(box, 3)):
        ui.text(msg("Year {year}", year=first + 1), (part.centerx, part.centery - 32), _CAPTION, "centre")
        for place, spot in enumerate(columns(around(part.center, 144, 44).move(0, 14), 3, 4)):
            ui.art(emblem((first + place) % 3), spot)


_PAINTERS = (_year, _victory, _farms, _tally, _buildings, _greater, _rough, _rubble, _charters, _fair, _rotation)
PICTURES: dict[str, Painter] = {paint.__name__.removeprefix("_"): paint for paint in _PAINTERS}
