"""The round packet and the ledger, opened."""

from functools import partial

from game.core.text import cmsg, joined, msg
from game.session.player_view import PlayerView
from game.tuc.components import NATIVES, Characters, Planet, Relics, Round, realm
from game.tuc.facts.chart import NAMES, PACKET, PLANETS, page_of
from game.tuc.facts.names import planet_count, troop_count
from game.tuc.queries.empires import holdings
from game.tuc.queries.house import cut_off
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_top, inset, rows, square
from scenes.kit.icons import emblem, icon, sparkle
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, EDGE, HAND, HONEY, INK, SMALL, TAG
from scenes.kit.widgets import Action
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.art.relics import BROKEN_LINK, RELIC_ART
from scenes.tuc.art.tokens import character

LINE = 23
PACKET_EFFECTS = msg("Named natives gain 1 tech. Whoever owns a named planet has a third die for research that round.")


class PacketPage(Modal):
    """Planets down the side, and the faces of the d20 along the top."""

    def __init__(self, stack: Stack, view: PlayerView) -> None:
        super().__init__(stack)
        self._world, self._now = view.world, view.world.the(Round)
        self.page = self._current = page_of(max(1, self._now.number))

    def paint(self, ui: Canvas) -> None:
        title = msg("The round packet, page {page} of {pages}", page=self.page + 1, pages=len(PACKET))
        body = self.frame(ui, title, self.narrowed(ui, 900), (len(PLANETS) + 1) * LINE + 42 + BUTTON_HEIGHT + 10)
        note, grid = cut_top(cut_bottom(body, BUTTON_HEIGHT, 10)[1], 36, 2)
        ui.paragraph(PACKET_EFFECTS, note, BODY)
        head, *lines = rows(grid, len(PLANETS) + 1)
        faces = columns(Box(grid.x + 170, grid.y, grid.w - 250, grid.h), len(PACKET[self.page]))
        for line in lines[::2]:
            ui.rect(line, "#6354481a", 4)
        if self.page == self._current and self._now.die:
            ui.rect(faces[self._now.die - 1], f"{HONEY}c0", 6, edge="#a0701f")
        ui.text(msg("The d20 shows"), head.midleft, SMALL)
        ui.text(msg("Chance"), (head.right - 6, head.centery), SMALL, "right")
        for face, column in enumerate(faces, 1):
            ui.text(str(face), (column.centerx, head.centery), TAG, "centre")
        for planet, line in zip(PLANETS, lines, strict=True):
            self._paint_line(ui, planet, line, faces)
        back = Action("earlier", msg("Earlier"), partial(self._turn, -1), "PageUp", icon("left"))
        on = Action("later", msg("Later"), partial(self._turn, 1), "PageDown", icon("right"))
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
        chance = msg("{faces} in {all_faces}", faces=len(naming), all_faces=len(faces))
        ui.text(chance, (line.right - 6, line.centery), SMALL, "right")

    def _turn(self, way: int) -> None:
        self.page = (self.page + way) % len(PACKET)
        self.stack.sound("page")


class LedgerPage(Modal):
    def __init__(self, stack: Stack, view: PlayerView) -> None:
        super().__init__(stack)
        self._view = view

    def paint(self, ui: Canvas) -> None:
        seats = range(len(self._view.players))
        longest = max(5, *(realm(self._view.world, seat).bit_count() for seat in seats))
        body = self.frame(
            ui, msg("The ledger"), max(self.narrowed(ui, 700), 290 * len(seats)), 92 + longest * 28 + BUTTON_HEIGHT + 10
        )
        for seat, page in zip(seats, columns(cut_bottom(body, BUTTON_HEIGHT, 10)[1], len(seats), 10), strict=True):
            ui.rect(page, "#fbf7ea", 4, edge=EDGE)
            self._paint_page(ui, inset(page, 10, 4), seat, longest)
        self.footer(ui, body, [self.done_button()])

    def _paint_page(self, ui: Canvas, page: Box, seat: int, length: int) -> None:
        world = self._view.world
        own, troops, _, income = holdings(world, seat)
        head, rest = cut_top(page, 78)
        ui.art(emblem(seat), square((head.x + 14, head.y + 18), 28))
        ui.text(self._view.players[seat].name, (head.x + 34, head.y + 17), HAND, width=head.w - 34)
        totals = joined([planet_count(len(own)), troop_count(troops), msg("+{income} a turn", income=income)], ", ")
        ui.text(totals if own else msg("No planets"), (head.x, head.y + 44), TAG.sized(16), width=head.w)
        names, figures = cut_left(page, page.w - 104)
        tech, army = columns(figures, 2)
        level = cmsg("level of a planet", "Tech")
        for word, x in ((msg("Planet"), names.x + 21), (level, tech.centerx), (msg("Troops"), army.centerx)):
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
            signs = [character(seat)] if world.the(Characters).places[seat] == planet else []
            if (relic := world.the(Relics).on(planet)) is not None:
                signs.append(RELIC_ART[relic])
            if cut_off(world) >> planet & 1:
                signs.append(BROKEN_LINK)
            for index, sign in enumerate(signs):
                ui.art(sign, square((name.right + 12 + 19 * index, line.centery), 20))
            ui.text(str(held.tech), (tech.centerx, line.centery), ink, "centre")
            ui.text(str(held.troops), (army.centerx, line.centery), ink, "centre")
