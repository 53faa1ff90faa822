"""The round packet and the ledger beside the chart, as buttons that open them."""

from collections.abc import Callable, Hashable
from functools import partial

from game.core.text import msg
from game.session.player_view import PlayerView
from game.tuc.components import Round
from game.tuc.facts.chart import NAMES, PLANETS, members, page_of
from game.tuc.facts.names import planet_names
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_right, inset, rows
from scenes.kit.stack import Stack
from scenes.kit.theme import CREAM, GOLD, HAND, HEADING, MUTED, TAG
from scenes.kit.widgets import keycap
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.panels.pages import PACKET_EFFECTS, LedgerPage, PacketPage

HEIGHT = 72


def paint_page_buttons(ui: Canvas, box: Box, stack: Stack, view: PlayerView) -> None:
    book, booklet = cut_right(box, 82, 9)
    now = view.world.the(Round)
    if now.named:
        names = msg("Named now: {planets}.", planets=planet_names(now.named, len(PLANETS)))
    else:
        names = msg("A d20 is read here each round.")
    packet = Control(
        "packet",
        booklet,
        lambda: stack.push(PacketPage(stack, view)),
        ("P",),
        group="papers",
        label=msg("The round packet"),
        value=names,
    )
    packet.tip = Tip(packet.label, [names, PACKET_EFFECTS, msg("Open it to see this page and those to come.")])
    _add_button(ui, packet, now, partial(_paint_packet, now=now))
    ledger = Control(
        "ledger", book, lambda: stack.push(LedgerPage(stack, view)), ("G",), group="papers", label=msg("The ledger")
    )
    ledger.tip = Tip(ledger.label, [msg("Every seat's planets, tech and troops.")])
    _add_button(ui, ledger, None, _paint_book)


def _add_button(ui: Canvas, control: Control, state: Hashable, paint: Callable[[Canvas, Box], object]) -> None:
    """With room for its shadow. It lifts a little under the pointer."""
    room = inset(control.box, -14).move(0, -2 if ui.add(control) else 0)
    ui.layer(("tuc", control.name, state), room, lambda on: paint(on, inset(on.box, 14)), read=True)


def _paint_packet(ui: Canvas, box: Box, now: Round) -> None:
    page = Box(box.x, box.y, box.w - 4, box.h - 4)
    ui.sheet(page.move(4, 4), "#cfc4a8", 2)
    ui.sheet(page, "#f6f0df", 3)
    for y in (page.y + 12, page.bottom - 26):
        ui.rect(Box(page.x + 6, y, 3, 14), "#8d939c", 1.5, edge="#5b6068", weight=0.6)
    left, right = page.x + 17, page.right - 7
    cap = keycap(ui, "P", (right, page.y + 17))
    title = msg("Packet, page {page}", page=page_of(max(1, now.number)) + 1)
    ui.text(title, (left, page.y + 17), HEADING.sized(17), width=cap.x - left - 3)
    named, y = members(now.named), page.y + 47
    if not named:
        ui.text(msg("waiting for the d20"), (left, y), HAND.sized(21).coloured(MUTED), width=right - left)
        return
    left = ui.text(f"{now.die}:", (left, y), HAND.sized(25)).right + 6
    if len(named) > 2:
        for index, planet in enumerate(named):
            paint_globe(ui, planet, (left + 11 + index * min(26, (right - left - 22) / (len(named) - 1)), y), 11)
        return
    for planet, line in zip(named, rows(Box(left, y - 18, right - left, 36), len(named)), strict=True):
        paint_globe(ui, planet, (line.x + 9, line.centery), 8)
        ui.text(NAMES[planet], (line.x + 22, line.centery), TAG, width=line.w - 22)


def _paint_book(ui: Canvas, box: Box) -> None:
    ui.shadow(box, 5)
    ui.rect(Box(box.x + 3, box.y + 4, box.w - 4, box.h - 4), "#efe7d2", 4, edge="#a3947a")
    cover = Box(box.x, box.y, box.w - 4, box.h - 4)
    ui.rect(cover, "#8a3326", 5, to="#5f2018", edge="#3a130e", grain=True)
    ui.rect(Box(cover.x, cover.y, 9, cover.h), "#3f1812", 3)
    face = Box(cover.x + 11, cover.y + 4, cover.w - 15, cover.h - 8)
    ui.rect(face, radius=3, edge=GOLD)
    ui.text(msg("Ledger"), (face.centerx, face.y + 16), HEADING.sized(16).coloured(CREAM), "centre")
    keycap(ui, "G", (face.centerx + 11, face.y + 42), dark=True)
