"""The card that closes a try at a challenge or a daily puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.text import Text, msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import around, cut_top, inset
from scenes.kit.reading.announcements import Order
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, CARD, EDGE, PROMPT
from scenes.kit.widgets import Action, button_width
from scenes.table.stars import describe_stars, paint_stars

_TEXT = BODY.sized(19)


class Verdict(NamedTuple):
    stars: int
    lead: Text
    """What this try achieved."""
    remarks: Text
    """How that compares."""
    line: Text = ""
    """To copy."""

    @property
    def title(self) -> Text:
        return msg("Solved!") if self.stars else msg("Not this time")


class TryResult(Modal):
    def __init__(self, stack: Stack, verdict: Verdict, actions: Sequence[Action]) -> None:
        super().__init__(stack)
        self._verdict = verdict
        self._actions = [Action("done", msg("See the board"), self.close, "Esc"), *actions]

    def paint(self, ui: Canvas) -> None:
        verdict = self._verdict
        buttons = sum(max(110, button_width(ui, action) + 16) + 10 for action in self._actions)
        width = self.narrowed(ui, max(640, buttons))
        remarks = ui.text_height(verdict.remarks, _TEXT, width)
        line = ui.text_height(verdict.line, BODY, width - 24) + 20 if verdict.line else 0
        body = self.frame(ui, verdict.title, width, 170 + remarks + line + BUTTON_HEIGHT)
        ui.announce(Order.PROMPT, describe_stars(verdict.stars), verdict.lead, verdict.remarks)
        stars, rest = cut_top(body, 92, 6)
        ui.add(Control("stars", stars, focusable=False, label=describe_stars(verdict.stars), role="area"))
        paint_stars(ui, around(stars.center, 300, stars.h), verdict.stars)
        lead, rest = cut_top(rest, 36, 4)
        ui.text(verdict.lead, lead.center, PROMPT.sized(25), "centre", lead.w)
        words, rest = cut_top(rest, remarks, 14)
        ui.paragraph(verdict.remarks, words, _TEXT, "centre")
        if verdict.line:
            slip = cut_top(rest, line)[0]
            ui.rect(slip, CARD, 8, edge=EDGE)
            ui.paragraph(verdict.line, inset(slip, 12, 6), BODY, "centre", middle=True)
        self.footer(ui, body, self._actions)

    def first_focus(self) -> str | None:
        return next(action.name for action in self._actions if action.main)
