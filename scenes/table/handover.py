"""The screen that comes before a secret. It names who is next, and nothing else."""

from typing import TYPE_CHECKING

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, GOLD, HAND, MUTED
from scenes.kit.widgets import Action, button, panel
from scenes.table.topbar import paint_tabletop, paint_topbar

if TYPE_CHECKING:
    from scenes.table.table import Table


def paint_hand_over(ui: Canvas, table: "Table") -> None:
    seat = table.sitting.match.to_move
    assert seat is not None
    paint_tabletop(ui)
    card, text = around(ui.box.center, 680, 400), BODY.sized(21).coloured(MUTED)
    panel(ui, card, radius=16)
    ui.art(emblem(seat), square((card.centerx, card.y + 82), 96))
    ui.text("Pass the screen to", (card.centerx, card.y + 165), text, "centre")
    ui.text(table.sitting.players[seat].name, (card.centerx, card.y + 215), HAND.sized(56), "centre", card.w - 50)
    ui.text("Everyone else, please look away.", (card.centerx, card.y + 270), text, "centre")
    ready = Action("ready", "Only I am looking", table.hand_over, "Enter", icon("eye"), main=True)
    button(ui, Box(card.centerx - 150, card.bottom - 84, 300, 54), ready)
    leave = Action("menu", "Back" if table.asked_to_look else "Menu", table.back, "Esc", icon("menu", GOLD))
    paint_topbar(ui, table.edition.rules.title, "", [leave])
