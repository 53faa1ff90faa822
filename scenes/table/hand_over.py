"""The screen that comes before a secret. It names who is next, and nothing else."""

from collections.abc import Callable

from game.core.text import Text, msg
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, square
from scenes.kit.icons import emblem, icon
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import BODY, HAND, MUTED
from scenes.kit.widgets import Action, button, panel
from scenes.table.top_bar import paint_tabletop, paint_topbar


def paint_hand_over(ui: Canvas, title: Text, seat: int, name: str, show: Callable[[], object], leave: Action) -> None:
    paint_tabletop(ui)
    card, text = around(ui.box.center, 680, 400), BODY.sized(21).coloured(MUTED)
    panel(ui, card, radius=16)
    ui.art(emblem(seat), square((card.centerx, card.y + 82), 96))
    ui.text(msg("Pass the screen to"), (card.centerx, card.y + 165), text, "centre")
    ui.text(name, (card.centerx, card.y + 215), HAND.sized(56), "centre", card.w - 50)
    ui.text(msg("Everyone else, please look away."), (card.centerx, card.y + 270), text, "centre")
    ui.announce(Order.PROMPT, msg("Pass the screen to {name}.", name=name))
    ready = Action("ready", msg("Only I am looking"), show, "Enter", icon("eye"), main=True)
    button(ui, Box(card.centerx - 150, card.bottom - 84, 300, 54), ready)
    paint_topbar(ui, title, "", [leave])
