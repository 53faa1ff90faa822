"""The sheet beside the board. A turn opens on the digest, and at other times it shows the log.

Choosing a line of either lights up its place.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from game.core.events import Line
from game.core.text import Text, cmsg, msg
from game.session.digest import Digest
from game.session.game_log import GameLog
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_top, inset
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import EDGE, HEADING, MINT, MUTED, SMALL
from scenes.kit.widgets import keycap, keycap_width
from scenes.table.digest_page import LOSSES, MORE_HEIGHT, NEWS, DigestPage
from scenes.table.lines import PADDING, TEXT, line_height, paint_line

LEAST_HEIGHT, DIGEST_HEIGHT = 96, 260
"""What the sheet always gets, and what it would like."""
READABLE_HEIGHT = 172
_MARGINS, _RIM = 43, 2
_GAP = 5
"""A rise that would only fill the gap under the lowest card is not worth making."""

Page = Literal["digest", "log"]


class LogPanel:
    def __init__(self, game_log: GameLog, choose: Callable[[Line], object], unfold: Callable[[], object]) -> None:
        self.opened: Page | None = None
        """The page that fills the whole column and scrolls."""
        self._digest: Digest | None = None
        self._is_raised = False
        """Until the turn's first move, a digest that lacks room lies over the lowest cards."""
        self._chosen: int | None = None
        self._game_log, self._choose, self._unfold = game_log, choose, unfold
        self._scroll, self._digest_page = Scroll("log", msg("What happened")), DigestPage(choose)

    @property
    def is_open(self) -> bool:
        return self.opened is not None

    def follow(self, digest: Digest | None, ply: int) -> None:
        self._digest, self._chosen, self._digest_page.chosen = digest, None, ""
        self._is_raised = digest is not None and digest.until == ply
        if digest is None and self.opened == "digest":
            self.opened = None

    def toggle(self, page: Page) -> None:
        self.opened = None if self.opened == page else page
        self._is_raised, self._chosen, self._digest_page.chosen = False, None, ""
        self._scroll.offset, self._digest_page.scroll.offset = 1e9, 0
        if page == "log":
            self._unfold()

    def _shown_digest(self) -> Digest | None:
        digest = self._digest
        is_shown = self.opened == "digest" if self.opened else digest and digest.is_latest and digest.lines
        return digest if is_shown else None

    def paint(self, ui: Canvas, room: Box, column: Box) -> None:
        digest, lines = self._shown_digest(), self._game_log.lines
        box = self._raised(ui, room, column, digest) if digest and self._is_raised and not self.opened else room
        ui.sheet(box, "#efe7d2", 4)
        ui.places["log"] = box
        head, body = cut_top(inset(box, 12, 4), 32, 3)
        self._paint_tabs(ui, head, "digest" if digest else "log", is_raised=box != room)
        whole = Box(body.x, body.y, body.w + 8, body.h - 2)
        if digest and self.opened:
            self._digest_page.paint_whole(ui, whole, digest)
        elif digest:
            self._digest_page.paint_first(ui, body, digest, partial(self.toggle, "digest"))
        elif not lines:
            ui.text(msg("Nothing yet"), (body.x + 3, body.y + 14), TEXT.coloured(MUTED))
        elif self.opened:
            self._paint_all(ui, whole, lines)
        else:
            self._paint_latest(ui, body, lines)

    def _raised(self, ui: Canvas, room: Box, column: Box, digest: Digest) -> Box:
        """Tall enough for the losses and threats, unless the keyboard has gone to a card that it would hide."""
        rows = list(self._digest_page.rows(ui, digest, room.w - 24))
        urgent = sum(row.height for row in rows if row.section is not NEWS) + MORE_HEIGHT + _MARGINS
        height = min(max(urgent, READABLE_HEIGHT), sum(row.height for row in rows) + _MARGINS, column.h) + 1
        losses = sum(row.height for row in rows if row.section is LOSSES) + MORE_HEIGHT + _MARGINS
        top = _between_cards(ui, column, room.bottom - height, room.bottom - losses)
        box = Box(room.x, top, room.w, room.bottom - top)
        focused = ui.controls.get(ui.input_state.focused or "") if ui.input_state.by_keyboard else None
        if min(height, box.h) <= room.h + _GAP or (focused and focused.box.colliderect(box)):
            return room
        ui.cover(box)
        ui.add(Control("digest:sheet", box, focusable=False, label=msg("News"), role="area"))
        return box

    def _paint_tabs(self, ui: Canvas, head: Box, shown: Page, *, is_raised: bool) -> None:
        ui.rect(Box(head.x + 2, head.bottom, head.w - 2, 1), EDGE)
        whole_log = Control("log:all", Box(), partial(self.toggle, "log"), ("L",), label=msg("The whole log"))
        if self._digest is None:
            right = self._paint_tab(ui, head, whole_log, msg("Less") if self.opened else msg("All"), "log", shown="")
            ui.text(msg("What happened"), (head.x + 3, head.centery), HEADING.sized(18), width=right - head.x - 4)
            return
        press = partial(setattr, self, "_is_raised", False) if is_raised else partial(self.toggle, "digest")
        news = Control("digest:all", Box(), press, ("J",), label=msg("All the news"))
        news.tip = Tip(news.label, [msg("What has happened since your last turn, the worst first.")])
        self._paint_tab(ui, head, news, msg("News"), "digest", shown)
        self._paint_tab(ui, head, whole_log, cmsg("of a game", "Log"), "log", shown)

    def _paint_tab(self, ui: Canvas, head: Box, control: Control, words: Text, page: Page, shown: str) -> float:
        """The digest's lies at the left and the log's at the right. Returns its left edge."""
        style, key = HEADING.sized(18) if page == shown else SMALL.sized(16), control.keys[0]
        width = min(ui.measure(words, style) + keycap_width(ui, key) + 18, head.w / 2)
        box = control.box = Box(head.x - 3 if page == "digest" else head.right + 4 - width, head.y + 3, width, 27)
        control.value = cmsg("state", "Open") if self.opened == page else ""
        if ui.add(control) or self.opened == page:
            ui.rect(box, MINT, 6)
        cap = keycap(ui, key, (box.right - 4, head.centery))
        ui.text(words, (box.x + 6, head.centery), style, width=cap.x - box.x - 8)
        return box.x

    def _paint_latest(self, ui: Canvas, body: Box, lines: Sequence[Line]) -> None:
        heights: dict[int, float] = {}
        for index in reversed(range(len(lines))):
            height = min(line_height(ui, lines[index], body.w), body.h)
            if sum(heights.values()) + height > body.h:
                break
            heights[index] = height
        y = body.y
        for index, height in reversed(heights.items()):
            self._paint_line(ui, Box(body.x, y, body.w, height), index, lines[index], faded=False)
            y += height

    def _paint_all(self, ui: Canvas, body: Box, lines: Sequence[Line]) -> None:
        # Lines out of sight count as two rows each, so a log of any length costs the same to paint.
        row = 2 * TEXT.leading + PADDING
        tail, count = 0.0, len(lines)
        while count and tail + (height := line_height(ui, lines[count - 1], body.w - BAR)) <= body.h:
            tail, count = tail + height, count - 1
        first_new = self._game_log.lines_before(self._digest.since) if self._digest else 0
        with self._scroll.region(ui, body, count * row + body.h) as content:
            index, part = divmod(self._scroll.offset / row + 1e-6, 1)
            y = body.y - part * line_height(ui, lines[int(index)], content.w)
            for shown in range(int(index), len(lines)):
                if y > body.bottom:
                    break
                box = Box(content.x, y, content.w, line_height(ui, lines[shown], content.w))
                self._paint_line(ui, box, shown, lines[shown], faded=shown < first_new)
                y = box.bottom

    def _paint_line(self, ui: Canvas, box: Box, index: int, line: Line, *, faded: bool) -> None:
        press, style = partial(self._pick, index, line), TEXT.coloured(MUTED) if faded else TEXT
        paint_line(ui, box, f"log:{index}", line, press, style, is_chosen=self._chosen == index)

    def _pick(self, index: int, line: Line) -> None:
        self._choose(line)
        self._chosen = index


def _between_cards(ui: Canvas, column: Box, top: float, lowest: float) -> float:
    """The sheet's top edge, moved so that it cuts no card. It spares one that it barely reaches, if `lowest` allows."""
    boxes = [control.box for control in ui.controls.values() if inset(column, -_RIM).contains(control.box)]
    cut = [box for box in boxes if box.y < top < box.bottom]
    if not cut:
        return top
    card = cut[0].unionall(cut)
    is_spared = card.bottom - top < card.h / 3 and card.bottom + _RIM <= lowest
    return card.bottom + _RIM if is_spared else card.y - _RIM
