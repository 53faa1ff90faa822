"""Above the sheet: the town's name, and its stocks in the printed tally marks."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.core.text import Text, joined, msg
from game.core.world import World
from game.urbes.components import Output, Stock, TownNumber
from game.urbes.facts.nouns import STOCK_TITLES
from game.urbes.queries.turn import faces_famine
from game.urbes.wording import place_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.drawing import Drawing, Pen, ring, smooth
from scenes.kit.geometry import Box, columns, cut_left, cut_right, inset, square
from scenes.kit.theme import HAND, MUTED, REFUSAL, SEAT_COLOURS, SMALL, lighter
from scenes.urbes import tooltips
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON

BLUE, GREEN, RED = "#2456a8", "#2c7433", "#b5311f"
_ADVANCE = {10: 19, 5: 19, 1: 6.5}


def tally(number: int) -> list[int]:
    """A square is 10, a circle 5 and a stroke 1."""
    return [10] * (number // 10) + [5] * (number % 10 // 5) + [1] * (number % 5)


@lru_cache(maxsize=64)
def _marks(marks: tuple[int, ...], colour: str) -> Drawing:
    pen, x = Pen(0, weight=1.7, wobble=0.8), 2.0
    for mark in marks:
        if mark == 10:
            corners = ((0, 3), (14, 3), (14, 17), (0, 17))
            pen.shape(
                [(x + dx + pen.rng.uniform(-1, 1), y + pen.rng.uniform(-1, 1)) for dx, y in corners], "none", colour
            )
        elif mark == 5:
            pen.oval((x + 7, 10), 7, 7.4, "none", colour)
        else:
            pen.line([(x + 1.5 + pen.rng.uniform(-0.6, 0.6), 2.5), (x + 0.5, 17.5)], colour)
        x += _ADVANCE[mark]
    return pen.drawing(x, 20)


def paint_tally(ui: Canvas, box: Box, number: int, colour: str) -> None:
    """The marks shrink to fit. Beyond that, one square stands for all, with their count."""
    marks = tally(number)
    if sum(_ADVANCE[mark] for mark in marks) * 0.62 > box.w:
        ui.art(_marks((10,), colour), Box(box.x, box.centery - 10, 21, 20))
        right = ui.text(f"×{number // 10}", (box.x + 21, box.centery), HAND.sized(22).coloured(colour)).right
        marks, box = tally(number % 10), cut_left(box, right - box.x + 6)[1]
    drawing = _marks(tuple(marks), colour)
    ui.art(drawing, Box(box.x, box.y, max(1, min(box.w, drawing.width * box.h / 20)), box.h))


class StockColumn(NamedTuple):
    """A column of the whiteboard."""

    stock: str
    """`people`, `food` or `materials`."""
    sign: Drawing
    colour: str
    amount: int
    rate: Text
    is_short: bool = False


def paint_header(ui: Canvas, box: Box, world: World, town: int, name: str) -> None:
    label, board = cut_left(box, box.w * 0.27, 14)
    own = world.find(town, TownNumber)
    ui.sheet(label, "#f1eee6", 2)
    circle, words = cut_right(inset(label, 12, 4), 54, 6)
    number: Text = str(own.number) if own else msg("Not rolled yet")
    tip = partial(tooltips.about_number, world, town)
    ui.add(
        Control(
            place_name(town, "number"),
            circle,
            tip=tip,
            group="stocks",
            label=msg("Town number"),
            role="item",
            value=number,
        )
    )
    ui.art(_CIRCLE, square(circle.center, 56))
    ui.text(str(own.number) if own else "?", circle.center, HAND.sized(36), "centre")
    _paint_name(ui, words, name, SEAT_COLOURS[town])
    ui.underlay(board)
    ui.layer("urbes whiteboard", board, _paint_board)
    for entry, column in zip(_entries(world, town), _columns(board), strict=True):
        control = Control(
            place_name(town, entry.stock),
            inset(column, -6, -1),
            group="stocks",
            role="item",
            label=STOCK_TITLES[entry.stock],
        )
        control.value = joined([str(entry.amount), entry.rate], ", ")
        control.tip = partial(tooltips.about_stock, world, town, entry.stock)
        ui.add(control)
        _paint_entry(ui, column, entry)


def _columns(board: Box) -> list[Box]:
    return columns(inset(board, 14, 7), (1.15, 1.12, 0.88), 22)


def _entries(world: World, town: int) -> list[StockColumn]:
    stock, output = world.get(town, Stock), world.get(town, Output)
    births = msg("+{births} a year, room for {room}", births=output.births, room=output.room)
    harvest = msg("+{food} a year, {people} to feed", food=output.food, people=stock.people)
    return [
        StockColumn("people", PERSON, BLUE, stock.people, births),
        StockColumn("food", FOOD, GREEN, stock.food, harvest, faces_famine(world, town)),
        StockColumn(
            "materials", MATERIALS, RED, stock.materials, msg("+{materials} a year", materials=output.materials)
        ),
    ]


def _paint_board(ui: Canvas) -> None:
    ui.rect(ui.box, "#d5d9de", 9, to="#98a0aa", edge="#6f7780")
    ui.rect(inset(ui.box, 4), "#fbfcfd", 6, to="#e9edf2")
    for column in _columns(ui.box)[1:]:
        ui.line([(column.x - 12, column.y + 3), (column.x - 10, column.bottom - 3)], "#33302f", 1.6)


def _paint_entry(ui: Canvas, column: Box, entry: StockColumn) -> None:
    stock, sign, colour, amount, rate, is_short = entry
    title = STOCK_TITLES[stock]
    top, low = column.y + column.h * 0.24, column.y + column.h * 0.76
    left = ui.text(rate, (column.right, top + 1), SMALL.coloured(REFUSAL if is_short else MUTED), "right").x
    roomy = left - column.x > ui.measure(title, HAND.sized(22)) + 34
    indent = 29 if roomy else 0
    if roomy:
        ui.art(sign, square((column.x + 12, top), 26))
    ui.text(title, (column.x + indent, top), HAND.coloured(colour), width=left - column.x - indent - 5)
    total = ui.text(str(amount), (column.right - 3, low), HAND.sized(33).coloured(colour), "right")
    paint_tally(ui, Box(column.x, low - 10, total.x - column.x - 8, 20), amount, colour)


def _paint_name(ui: Canvas, words: Box, name: str, colour: str) -> None:
    if ui.measure(name, HAND.sized(40)) + 68 < words.w:
        caption, words = cut_right(words, 64, 4)
        ui.paragraph(msg("town number"), caption, HAND.sized(20).coloured(MUTED), "centre", middle=True)
    if ui.measure(name, HAND.sized(26)) > words.w - 8:
        room, styles = inset(words, 3, 0), [HAND.sized(size) for size in range(26, 17, -1)]
        fitting = (style for style in styles if _is_neat(name, ui.wrap(name, style, room.w)))
        ui.paragraph(name, room, next(fitting, styles[-1]), middle=True)
        return
    written = ui.text(name, (words.x + 4, words.centery - 4), HAND.sized(50), width=words.w - 12)
    low = words.bottom - 10
    ui.line([(written.x, low + 3), (written.centerx, low), (written.right + 5, low)], lighter(colour, 0.3), 4)


def _is_neat(name: str, lines: tuple[str, ...]) -> bool:
    """At most two lines, and no word broken."""
    return len(lines) == 1 or (len(lines) == 2 and (lines[0].endswith("-") or " ".join(lines) == name))


def _circle() -> Drawing:
    pen = Pen(4, weight=1.8)
    loop = [*ring((28, 28), 26, 25, 8), *ring((29, 27), 23.5, 26, 8)[:4]]
    pen.path(smooth(loop), ink="#c2503a", opacity=0.9)
    return pen.drawing(56, 56)


_CIRCLE = _circle()
