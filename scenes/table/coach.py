"""The card that speaks in a lesson or a challenge. It takes the log's place, so it never hides the board."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.text import Text, joined
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset
from scenes.kit.pane import Pane
from scenes.kit.reading.announcements import Order
from scenes.kit.scroll import BAR
from scenes.kit.theme import BODY, CARD, LABEL, SMALL, TEAL, WHITE, darker
from scenes.kit.widgets import Action, button, button_width
from scenes.table.stars import describe_stars, paint_marks

_TEXT = BODY.sized(18)
ROW, TOOL, MARKS = 40, 32, 42


class CoachCard(NamedTuple):
    title: Text
    text: Text
    buttons: Sequence[Action]
    tools: Sequence[Action] = ()
    """Icons beside the title."""
    places: Sequence[str] = ()
    """What it points at."""
    marks: Sequence[Text] = ()
    """What earns one star, two and three."""
    note: Text = ""
    """Under the marks, to say what they count."""

    @property
    def _spoken(self) -> Text:
        marks = [joined([describe_stars(stars), mark], ": ") for stars, mark in enumerate(self.marks, 1)]
        return joined([self.text, joined([*marks, self.note], "; ")])

    @property
    def _chrome_height(self) -> float:
        return 38 + 20 + ROW + 8 + (MARKS if self.marks else 0)

    def height(self, ui: Canvas, width: float) -> float:
        return self._chrome_height + ui.text_height(self.text, _TEXT, width - 28)

    def paint(self, ui: Canvas, side: Box, pane: Pane) -> None:
        """The pane scrolls a text that is too long for the column."""
        box = side if ui.is_compact else cut_bottom(side, self.height(ui, side.w))[0]
        ui.cover(box)
        ui.announce(Order.ADVICE, self.title, self.text)
        ui.kept_clear.append(box)
        ui.add(Control("coach", box, focusable=False, label=self.title, role="area", value=self._spoken))
        ui.underlay(box)
        ui.rect(box, TEAL, 10, to=darker(TEAL))
        head, body = cut_top(inset(box, 3), 35)
        left = head.right - (TOOL + 3) * len(self.tools)
        ui.text(self.title, (head.x + 11, head.centery - 1), LABEL.coloured(WHITE), width=left - head.x - 16)
        for index, tool in enumerate(self.tools):
            button(ui, Box(left + index * (TOOL + 3), head.y + 1, TOOL, 31), tool)
        ui.rect(body, CARD, 8, grain=True)
        room = Box(body.x + 11, body.y + 9, body.w - 22, box.h - self._chrome_height + 2)
        overflows = ui.text_height(self.text, _TEXT, room.w) > room.h + 1
        least = 0, ui.text_height(self.text, _TEXT, room.w + 8 - BAR) if overflows else 0
        with pane.region(ui, Box(room.topleft, (room.w + 8 * overflows, room.h)), least) as words:
            ui.sights[self.text] = Box(words.topleft, (1, 1))
            ui.paragraph(self.text, words, _TEXT)
        row, widths = cut_bottom(inset(body, 8, 6), ROW)[0], [button_width(ui, action) for action in self.buttons]
        if self.marks:
            paint_marks(ui, Box(body.x + 11, row.y - MARKS - 6, body.w - 22, 24), self.marks)
            ui.text(self.note, (body.x + 11, row.y - 14), SMALL, width=body.w - 22)
        for action, place in zip(self.buttons, columns(row, widths, 5), strict=True):
            button(ui, place, action)
