"""The digest on the log's sheet: losses, threats and the rest, each under its heading."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.core.events import Line
from game.core.text import Text, msg, nmsg
from game.session.digest import Digest
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import MINT, MUTED, REFUSAL, SMALL, TAG, TextStyle
from scenes.table.lines import TEXT, line_height, paint_line

HEADING_HEIGHT, MORE_HEIGHT = 20, 20


class Section(NamedTuple):
    name: str
    title: Text
    ink: str
    tint: str
    style: TextStyle


LOSSES = Section("loss", msg("Your losses"), REFUSAL, "#f3cdbd", TEXT._replace(family="bold"))
THREATS = Section("threat", msg("Threats"), "#7a4a08", "#f5e0a8", TEXT)
NEWS = Section("news", msg("Meanwhile"), MUTED, "", TEXT)


class Row(NamedTuple):
    section: Section
    number: int
    line: Line
    height: float
    """With its section's heading, if it is the first."""


class DigestPage:
    def __init__(self, choose: Callable[[Line], object]) -> None:
        self.chosen = ""
        self.scroll = Scroll("digest", msg("News"))
        self._choose = choose

    def rows(self, ui: Canvas, digest: Digest, width: float) -> Iterator[Row]:
        for section, lines in ((LOSSES, digest.losses), (THREATS, digest.threats), (NEWS, digest.news)):
            for number, line in enumerate(lines):
                heading = 0 if number else HEADING_HEIGHT
                yield Row(section, number, line, heading + line_height(ui, line, width, section.style))

    def paint_whole(self, ui: Canvas, body: Box, digest: Digest) -> None:
        rows = list(self.rows(ui, digest, body.w - BAR))
        if not rows:
            ui.paragraph(msg("Nothing has happened since your last turn."), body.move(3, 4), TEXT.coloured(MUTED))
        with self.scroll.region(ui, body, sum(row.height for row in rows)) as content:
            self._paint_rows(ui, content, rows)

    def paint_first(self, ui: Canvas, body: Box, digest: Digest, show_all: Callable[[], object]) -> None:
        """As many rows as fit, and a button for the others."""
        rows = list(self.rows(ui, digest, body.w))
        shown = list(rows)
        if sum(row.height for row in rows) > body.h:
            while len(shown) > 1 and sum(row.height for row in shown) > body.h - MORE_HEIGHT:
                shown.pop()
        room = body.h - (MORE_HEIGHT if len(shown) < len(rows) else 0)
        if shown[0].height > room:  # a lone line takes all the room, and the tab still opens the rest
            self._paint_rows(ui, body, [shown[0]._replace(height=min(shown[0].height, body.h))])
            return
        self._paint_rows(ui, body, shown)
        if left := len(rows) - len(shown):
            box = Box(body.x, body.bottom - MORE_HEIGHT, body.w, MORE_HEIGHT)
            words = nmsg("{n} more line", "{n} more lines", left)
            if ui.add(Control("digest:more", box, show_all, group="log", label=words)):
                ui.rect(box, MINT, 5)
            ui.text(words, box.center, SMALL, "centre")

    def _paint_rows(self, ui: Canvas, body: Box, rows: list[Row]) -> None:
        y = body.y
        for section in (LOSSES, THREATS, NEWS):
            own = [row for row in rows if row.section is section]
            if own and section.tint:
                ui.rect(Box(body.x - 4, y, body.w + 8, sum(row.height for row in own) - 1), section.tint, 5)
            for row in own:
                top = y + (0 if row.number else HEADING_HEIGHT)
                if not row.number:
                    ui.text(section.title, (body.x + 2, y + 11), TAG.coloured(section.ink), width=body.w)
                y, name = y + row.height, f"digest:{section.name}:{row.number}"
                press, box = partial(self._pick, name, row.line), Box(body.x, top, body.w, y - top)
                paint_line(ui, box, name, row.line, press, section.style, is_chosen=name == self.chosen)
                ui.controls[name].value = section.title

    def _pick(self, name: str, line: Line) -> None:
        self._choose(line)
        self.chosen = name
