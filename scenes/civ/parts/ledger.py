"""The money card: every seat's income in its three parts. It lies on the map while the gold is spent."""

from collections.abc import Callable
from functools import partial

from game.civ.components import Ledger
from game.sitting.seen import Seen
from scenes.civ.art.tokens import GOLD_COIN, marker
from scenes.civ.tips import about_income
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, HEADING, LABEL, MUTED, SMALL, SUCCESS
from scenes.kit.widgets import panel, spans

ROW = 25
COLUMNS = ((100, "Settlements"), (169, "Trade"), (231, "Monopoly"))


def paint_ledger(
    ui: Canvas,
    seen: Seen,
    place: Callable[[float, float], Box],
    open_page: Callable[[int], object],
    put_away: Callable[[], object],
) -> None:
    ledger = seen.world.the(Ledger)
    box = place(336, 80 + ROW * len(ledger.incomes))
    ui.add(Control("ledger", box, focusable=False))
    panel(ui, box)
    ui.text(f"Income, on a roll of {ledger.roll}", (box.x + 12, box.y + 18), HEADING.sized(18))
    close = square((box.right - 18, box.y + 18), 26)
    is_lit = ui.add(Control("ledger:close", close, put_away, tip=Tip("Put it away")))
    ui.art(icon("close", MUTED), square(close.center, 20 if is_lit else 16))
    for x, heading in COLUMNS:
        ui.text(heading, (box.x + x, box.y + 40), SMALL, "centre")
    critical = {income.critical for income in ledger.incomes}
    held = critical.pop() if len(critical) == 1 else "that resource"
    ui.text(f"Holding {held} doubles settlement gold.", (box.x + 12, box.bottom - 16), SMALL, width=box.w - 20)
    for index, income in enumerate(ledger.incomes):
        row = Box(box.x + 6, box.y + 51 + index * ROW, box.w - 12, ROW)
        tip = about_income(seen.players[income.seat].name, income)
        ui.add(
            Control(
                f"income:{income.seat}", row, partial(open_page, income.seat), tip=tip, group="ledger", tip_beside=box
            )
        )
        ui.art(emblem(income.seat), square((row.x + 14, row.centery), 22))
        ui.art(
            marker(income.critical),
            square((row.x + 40, row.centery), 23),
            1 if income.doubled else 0.4,
            grey=not income.doubled,
        )
        parts = (
            f"{income.sizes}×2" if income.doubled else str(income.sizes),
            *(f"+ {part}" for part in income.parts[1:]),
        )
        for (x, _), text in zip(COLUMNS, parts, strict=True):
            ui.text(
                text, (box.x + x, row.centery), LABEL.sized(16).coloured(SUCCESS) if "×" in text else BODY, "centre"
            )
        least = "min. " * (sum(income.parts) < income.least)
        spans(ui, (f"{least}{income.total}", GOLD_COIN), row.midright, LABEL.sized(15 if least else 17), "right")
