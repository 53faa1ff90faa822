"""The screen that comes before a secret. It names who is next, and nothing else."""

from collections.abc import Callable

from game.core.text import Text, msg
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, cut_top, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import BODY, HAND, MUTED
from scenes.kit.widgets import Action, button, panel
from scenes.table.layout import BAR_HEIGHT
from scenes.table.top_bar import paint_tabletop, paint_topbar


def paint_hand_over(ui: Canvas, title: Text, seat: int, name: str, show: Callable[[], object], leave: Action) -> None:
    paint_tabletop(ui)
    room = inset(cut_top(ui.box, BAR_HEIGHT)[1], 8) if ui.is_compact else ui.box
    card, text = around(room.center, min(680, room.w), min(400, room.h)), BODY.sized(21).coloured(MUTED)
    down = card.h / 400
    panel(ui, card, radius=16)
    ui.art(emblem(seat), square((card.centerx, card.y + 82 * down), 96 * down))
    ui.text(msg("Pass the screen to"), (card.centerx, card.y + 165 * down), text, "centre")
    ui.text(name, (card.centerx, card.y + 215 * down), HAND.sized(56), "centre", card.w - 50)
    ui.text(msg("Everyone else, please look away."), (card.centerx, card.y + 270 * down), text, "centre")
    ui.announce(Order.PROMPT, msg("Pass the screen to {name}.", name=name))
    ready = Action("ready", msg("Only I am looking"), show, "Enter", icon("eye"), main=True)
    button(ui, Box(card.centerx - 150, card.bottom - 54 - 30 * down**2, 300, 54), ready)
    paint_topbar(ui, title, "", [leave])
