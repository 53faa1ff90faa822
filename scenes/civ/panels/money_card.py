"""The money card: every seat's income in its three parts. It lies on the map while the gold is spent.

Where it would hide land, it folds into a strip on the map's rim once there has been time to read it.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.civ.components import Empire, Income, IncomeReport
from game.civ.facts.names import MARKER_NAMES
from game.civ.queries.outlook import prospects
from game.core.text import cmsg, msg
from scenes.civ.art.tokens import GOLD_COIN, chevron, marker
from scenes.civ.panels.map_view import MapView, lay_card
from scenes.civ.panels.phrases import gold
from scenes.civ.tooltips import about_income
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, columns, cut_left, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, HEADING, LABEL, MUTED, SMALL, SUCCESS
from scenes.kit.widgets import spans
from scenes.table.board import BoardHost

WIDTH, ROW = 336, 25
COLUMNS = ((88, msg("Settlements")), (165, cmsg("part of an income", "Trade")), (231, msg("Monopoly")))
READING_SECONDS = 6
MONEY_PLACES = ("ledger", "income:")


class MoneyCard:
    def __init__(self, host: BoardHost, map_view: MapView, open_page: Callable[[int], object]) -> None:
        self._host, self._map_view, self._open_page = host, map_view, open_page
        self._open_until = 0.0
        self._is_put_away = self._is_held = False

    def unfold(self, seconds: float = READING_SECONDS) -> None:
        self._open_until, self._is_put_away = self._host.stack.now + seconds, False

    def fold(self) -> None:
        self._is_put_away = True

    def paint(self, ui: Canvas, keep_clear: Sequence[int]) -> None:
        report = self._host.view.world.the(IncomeReport)
        if not self._is_put_away:
            box = self._map_view.clear_spot(WIDTH, 80 + ROW * len(report.incomes), keep_clear)
            if self._is_being_read(ui) or self._map_view.hides_nothing(box):
                self._paint_card(ui, box, report)
                return
        self._paint_strip(ui, report)

    def preload(self, ui: Canvas) -> None:
        """While the dice are due, since the frame that opens the card has much else to paint for the first time."""
        ui.preload("money card to come", self._write_sample)

    def _write_sample(self, ui: Canvas) -> None:
        world = self._host.view.world
        incomes = tuple(prospects(world, seat)[0].income for seat in world.all(Empire))
        _write_card(IncomeReport(incomes=incomes), ui)

    def _is_being_read(self, ui: Canvas) -> bool:
        """It stays for a moment after the attention has left it."""
        is_open = ui.now < self._open_until or self._is_held
        was_held, self._is_held = self._is_held, is_open and (ui.input_state.target or "").startswith(MONEY_PLACES)
        if was_held and not self._is_held:
            self._open_until = max(self._open_until, ui.now + 1)
        if ui.now < self._open_until:
            self._host.stack.redraw(self._open_until - ui.now)
        return is_open

    def _offer(self, ui: Canvas, income: Income, box: Box, card: Box) -> None:
        name, press = self._host.view.players[income.seat].name, partial(self._open_page, income.seat)
        label, tip = msg("{player}'s income", player=name), partial(about_income, name, income)
        ui.add(
            Control(
                f"income:{income.seat}",
                box,
                press,
                tip=tip,
                group="ledger",
                tip_beside=card,
                label=label,
                role="item",
                value=gold(income.total),
            )
        )

    def _paint_card(self, ui: Canvas, box: Box, report: IncomeReport) -> None:
        lay_card(ui, "ledger", box, msg("Income"))
        ui.layer(("money card", report), box, partial(_write_card, report), read=True)
        close = square((box.right - 18, box.y + 18), 26)
        tip = Tip(msg("Fold it away"))
        is_lit = ui.add(Control("ledger:close", close, self.fold, tip=tip, label=tip.title))
        ui.art(icon("close", MUTED), square(close.center, 20 if is_lit else 16))
        for index, income in enumerate(report.incomes):
            self._offer(ui, income, _row(box, index), box)

    def _paint_strip(self, ui: Canvas, report: IncomeReport) -> None:
        window = self._map_view.window
        box = around((window.centerx, window.bottom + 3), _title_width(ui) + 8 + 62 * len(report.incomes), 28)
        lay_card(ui, "ledger:strip", box, msg("Income"))
        ui.layer(("money strip", report), box, partial(_write_strip, report), read=True)
        title, cells = _strip_parts(ui, box, report)
        tip = Tip(msg("Unfold the money card"), [msg("It shows the three parts of each income.")])
        ui.add(Control("ledger:open", title, partial(self.unfold, math.inf), tip=tip, group="ledger", label=tip.title))
        for income, cell in zip(report.incomes, cells, strict=True):
            self._offer(ui, income, cell, cell)


def _row(card: Box, index: int) -> Box:
    return Box(card.x + 6, card.y + 51 + index * ROW, card.w - 12, ROW)


def _write_card(report: IncomeReport, ui: Canvas) -> None:
    ui.text(msg("Income, on a roll of {roll}", roll=report.roll), (12, 18), HEADING.sized(18))
    for x, heading in COLUMNS:
        ui.text(heading, (x, 40), SMALL, "centre")
    critical = {income.critical for income in report.incomes}
    if len(critical) == 1:
        note = msg("Holding {resource} doubles settlement gold.", resource=MARKER_NAMES[critical.pop()])
    else:
        note = msg("Holding that resource doubles settlement gold.")
    ui.text(note, (12, ui.box.bottom - 16), SMALL, width=WIDTH - 20)
    for index, income in enumerate(report.incomes):
        row, is_doubled = _row(ui.box, index), income.doubled
        ui.art(emblem(income.seat), square((row.x + 14, row.centery), 22))
        token = square((row.x + 40, row.centery), 23)
        ui.art(marker(income.critical), token, 1 if is_doubled else 0.4, grey=not is_doubled)
        parts = [(f"{income.sizes}×2", LABEL.sized(16).coloured(SUCCESS)) if is_doubled else (str(income.sizes), BODY)]
        parts += [(f"+ {part}", BODY) for part in income.parts[1:]]
        for (x, _), (text, style) in zip(COLUMNS, parts, strict=True):
            ui.text(text, (x, row.centery), style, "centre")
        total = msg("min. {gold}", gold=income.total) if income.is_minimum else str(income.total)
        spans(ui, (total, GOLD_COIN), row.midright, LABEL.sized(15 if income.is_minimum else 17), "right")


def _title_width(ui: Canvas) -> float:
    return max(100, ui.measure(msg("Income"), HEADING.sized(17)) + 36)


def _strip_parts(ui: Canvas, strip: Box, report: IncomeReport) -> tuple[Box, list[Box]]:
    title, rest = cut_left(inset(strip, 4, 1), _title_width(ui))
    return title, columns(rest, len(report.incomes))


def _write_strip(report: IncomeReport, ui: Canvas) -> None:
    title, cells = _strip_parts(ui, ui.box, report)
    spans(ui, (chevron(MUTED), msg("Income")), (title.x + 2, title.centery), HEADING.sized(17))
    for income, cell in zip(report.incomes, cells, strict=True):
        spans(ui, (emblem(income.seat), f"+{income.total}"), cell.midleft, LABEL.sized(16))
