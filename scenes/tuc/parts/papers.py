"""The round packet and the ledger: each lies beside the chart, and opens as a page."""

from collections.abc import Callable, Hashable
from functools import partial

from game.core.words import count
from game.sitting.seen import Seen
from game.tuc.components import NATIVES, Characters, Planet, Round, realm
from game.tuc.facts.chart import NAMES, PACKET, PLANETS, members, page_of
from game.tuc.systems.turn import income
from game.tuc.wording import planet_names
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Card
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, square
from scenes.kit.icons import emblem, icon, sparkle
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, CREAM, EDGE, GOLD, HAND, HEADING, HONEY, INK, MUTED, SMALL, TAG
from scenes.kit.widgets import Action, keycap
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.art.tokens import character

HEIGHT, LINE = 72, 23
_GIFTS = "Named natives gain 1 tech. Whoever owns a named planet has a third die for research that round."


def paint_papers(ui: Canvas, box: Box, stack: Stack, seen: Seen) -> None:
    book, booklet = cut_right(box, 82, 9)
    now = seen.world.the(Round)
    names = f"Named now: {planet_names(now.named, len(PLANETS))}." if now.named else "A d20 is read here each round."
    packet = Control("packet", booklet, lambda: stack.push(PacketPage(stack, seen)), ("P",), group="papers")
    packet.tip = Tip("The round packet", [names, _GIFTS, "Open it to see this page and those to come."])
    _lay(ui, packet, now, partial(_paint_packet, now=now))
    ledger = Control("ledger", book, lambda: stack.push(Ledger(stack, seen)), ("G",), group="papers")
    ledger.tip = Tip("The ledger", ["Every seat's planets, tech and troops."])
    _lay(ui, ledger, None, _paint_book)


def _lay(ui: Canvas, control: Control, state: Hashable, paint: Callable[[Canvas, Box], object]) -> None:
    """With room for its shadow. It lifts a little under the pointer."""
    room = inset(control.box, -14).move(0, -2 * ui.add(control))
    ui.layer(("tuc", control.name, state), room, lambda on: paint(on, inset(on.box, 14)), read=True)


def _paint_packet(ui: Canvas, box: Box, now: Round) -> None:
    page = Box(box.x, box.y, box.w - 4, box.h - 4)
    ui.sheet(page.move(4, 4), "#cfc4a8", 2)
    ui.sheet(page, "#f6f0df", 3)
    for y in (page.y + 12, page.bottom - 26):
        ui.rect(Box(page.x + 6, y, 3, 14), "#8d939c", 1.5, edge="#5b6068", weight=0.6)
    left, right = page.x + 17, page.right - 7
    cap = keycap(ui, "P", (right, page.y + 17))
    title = f"Packet, page {page_of(max(1, now.number)) + 1}"
    ui.text(title, (left, page.y + 17), HEADING.sized(17), width=cap.x - left - 3)
    named, y = members(now.named), page.y + 47
    if not named:
        ui.text("waiting for the d20", (left, y), HAND.sized(21).coloured(MUTED), width=right - left)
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
    ui.text("Ledger", (face.centerx, face.y + 16), HEADING.sized(16).coloured(CREAM), "centre")
    keycap(ui, "G", (face.centerx + 11, face.y + 42), dark=True)


class PacketPage(Card):
    """Planets down the side, and the faces of the d20 along the top."""

    def __init__(self, stack: Stack, seen: Seen) -> None:
        super().__init__(stack)
        self._world, self._now = seen.world, seen.world.the(Round)
        self.page = self._current = page_of(max(1, self._now.number))

    def paint(self, ui: Canvas) -> None:
        title = f"The round packet, page {self.page + 1} of {len(PACKET)}"
        body = self.frame(ui, title, 900, (len(PLANETS) + 1) * LINE + 42 + BUTTON_HEIGHT + 10)
        note, grid = cut_top(cut_bottom(body, BUTTON_HEIGHT, 10)[1], 36, 2)
        ui.paragraph(_GIFTS, note, BODY)
        head, *lines = rows(grid, len(PLANETS) + 1)
        faces = columns(Box(grid.x + 170, grid.y, grid.w - 250, grid.h), len(PACKET[self.page]))
        for line in lines[::2]:
            ui.rect(line, "#6354481a", 4)
        if self.page == self._current and self._now.die:
            ui.rect(faces[self._now.die - 1], f"{HONEY}c0", 6, edge="#a0701f")
        ui.text("The d20 shows", head.midleft, SMALL)
        ui.text("Chance", (head.right - 6, head.centery), SMALL, "right")
        for face, column in enumerate(faces, 1):
            ui.text(str(face), (column.centerx, head.centery), TAG, "centre")
        for planet, line in zip(PLANETS, lines, strict=True):
            self._paint_line(ui, planet, line, faces)
        back = Action("earlier", "Earlier", partial(self._turn, -1), "PageUp", icon("left"))
        on = Action("later", "Later", partial(self._turn, 1), "PageDown", icon("right"))
        self.footer(ui, body, [back, on, self.done_button()])

    def _paint_line(self, ui: Canvas, planet: int, line: Box, faces: list[Box]) -> None:
        owner = self._world.get(planet, Planet).owner
        paint_globe(ui, planet, (line.x + 13, line.centery), 9)
        ui.text(NAMES[planet], (line.x + 30, line.centery), TAG.sized(16))
        if owner != NATIVES:
            ui.art(emblem(owner), square((line.x + 148, line.centery), 20))
        naming = [column for column, entry in zip(faces, PACKET[self.page], strict=True) if entry >> planet & 1]
        for column in naming:
            ui.art(sparkle("#6b430e"), square((column.centerx, line.centery), 22))
        ui.text(f"{len(naming)} in {len(faces)}", (line.right - 6, line.centery), SMALL, "right")

    def _turn(self, way: int) -> None:
        self.page = (self.page + way) % len(PACKET)
        self.stack.sound("page")


class Ledger(Card):
    def __init__(self, stack: Stack, seen: Seen) -> None:
        super().__init__(stack)
        self._seen = seen

    def paint(self, ui: Canvas) -> None:
        seats = range(len(self._seen.players))
        longest = max(5, *(realm(self._seen.world, seat).bit_count() for seat in seats))
        body = self.frame(ui, "The ledger", max(700, 290 * len(seats)), 92 + longest * 28 + BUTTON_HEIGHT + 10)
        for seat, page in zip(seats, columns(cut_bottom(body, BUTTON_HEIGHT, 10)[1], len(seats), 10), strict=True):
            ui.rect(page, "#fbf7ea", 4, edge=EDGE)
            self._paint_page(ui, inset(page, 10, 4), seat, longest)
        self.footer(ui, body, [self.done_button()])

    def _paint_page(self, ui: Canvas, page: Box, seat: int, length: int) -> None:
        world, own = self._seen.world, members(realm(self._seen.world, seat))
        head, rest = cut_top(page, 78)
        ui.art(emblem(seat), square((head.x + 14, head.y + 18), 28))
        ui.text(self._seen.players[seat].name, (head.x + 34, head.y + 17), HAND, width=head.w - 34)
        troops = sum(world.get(planet, Planet).troops for planet in own)
        totals = f"{count(len(own), 'planet')}, {count(troops, 'troop')}, +{income(len(own))} a turn"
        ui.text(totals if own else "No planets", (head.x, head.y + 44), TAG.sized(16), width=head.w)
        names, figures = cut_left(page, page.w - 104)
        tech, army = columns(figures, 2)
        for word, x in (("Planet", names.x + 21), ("Tech", tech.centerx), ("Troops", army.centerx)):
            ui.text(word, (x, head.y + 67), SMALL, "centre")
        for column in (tech, army):
            ui.rect(Box(column.x, head.y + 57, 1, page.h - 57), "#d9a092")
        lines = rows(rest, length)
        for line in lines:
            ui.rect(Box(line.x, line.y, line.w, 1), "#b9cfe0")
        for planet, line in zip(own, lines, strict=False):
            held, ink = world.get(planet, Planet), HAND.sized(22).coloured(INK)
            paint_globe(ui, planet, (line.x + 10, line.centery), 8)
            name = ui.text(NAMES[planet], (line.x + 25, line.centery), ink)
            if world.the(Characters).places[seat] == planet:
                ui.art(character(seat), square((name.right + 12, line.centery), 22))
            ui.text(str(held.tech), (tech.centerx, line.centery), ink, "centre")
            ui.text(str(held.troops), (army.centerx, line.centery), ink, "centre")
