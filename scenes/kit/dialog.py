"""Cards that lie over the scene below: a question, a message, or a request for some text."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from game.core.plain_text import NAME_LENGTH
from game.core.text import Text, msg
from scenes.kit import button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import LEAST_SIZE, Box, around, cut_bottom, cut_top, inset
from scenes.kit.pane import Pane
from scenes.kit.reading.announcements import Order
from scenes.kit.scene import Scene
from scenes.kit.scroll import BAR
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField, last_typed
from scenes.kit.theme import BODY, TITLE
from scenes.kit.widgets import Action, button, button_width, panel

BUTTON_HEIGHT = 46
DONE, GO_BACK = msg("Done"), msg("Go back")
_TEXT = BODY.sized(19)
_MOST_BODY = (LEAST_SIZE[0] - 96, LEAST_SIZE[1] - 124)
"""What a body gets in the least window."""
_MARGIN, _PADDING, _HEADING = 4, 12, 36
"""Of a card in a compact window."""


class Modal(Scene):
    """An overlay with a title, a body and a row of buttons."""

    is_overlay = True

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.pane = Pane("body", msg("The page"))
        self._in_pane = ExitStack()
        self._footer_room, self._footer_height = Box(), 0.0

    def paint_whole(self, ui: Canvas) -> None:
        height = self._footer_height
        with self._in_pane:
            self.paint(ui)
        if self._footer_height != height:
            ui.needs_repainting = True
            self.pane.forget_sights()

    def narrowed(self, ui: Canvas, width: float) -> float:
        """For a body that can reflow: that width, or as much as shows without scrolling sideways."""
        return min(width, ui.box.w - 2 * (_MARGIN + _PADDING) - BAR if ui.is_compact else ui.box.w - 96)

    def frame(self, ui: Canvas, title: Text, width: float, height: float, least_height: float = _MOST_BODY[1]) -> Box:
        """Paints the card around a body of that size, or less if the window is small. Returns the body.

        Large text does not make the body smaller: it scrolls, between the title and the footer. Only one that gives a
        `least_height`, because it has a list that scrolls, is made lower.
        """
        ui.announce(Order.TITLE, title)
        if ui.is_compact:
            return self._compact_frame(ui, title, min(width, _MOST_BODY[0]), height, min(height, least_height))
        box = around(ui.box.center, min(width + 56, ui.box.w - 40), min(height + 94, ui.box.h - 30))
        panel(ui, box, radius=14)
        heading, body = cut_top(inset(box, 28, 22), 36, 14)
        ui.text(title, heading.midleft, TITLE, width=heading.w)
        return body

    def _compact_frame(self, ui: Canvas, title: Text, width: float, height: float, least_height: float) -> Box:
        most = inset(ui.box, _MARGIN + _PADDING, _MARGIN + 8)
        extra = max(0.0, self._footer_height - button_rows.HEIGHT)
        room = most.h - _HEADING - extra
        fits = width <= most.w and least_height <= room
        pinned = self._footer_height + 6 if self._footer_height and not fits else 0
        size = (width, min(height, room) + extra) if fits else (width + BAR, least_height + BAR + pinned)
        inner = around(most.center, min(size[0], most.w), min(size[1] + _HEADING, most.h))
        panel(ui, inset(inner, -_PADDING, -8), radius=14)
        heading, rest = cut_top(inner, _HEADING - 6, 6)
        ui.text(title, heading.midleft, TITLE.sized(23), width=heading.w)
        below, view = cut_bottom(rest, extra if fits else pinned)
        top = view.bottom - button_rows.HEIGHT if fits else below.y + 6
        self._footer_room = Box(rest.x, top, rest.w, rest.bottom - top)
        return self._in_pane.enter_context(self.pane.region(ui, view, (0, 0) if fits else (width, least_height)))

    def footer(self, ui: Canvas, body: Box, actions: Sequence[Action]) -> None:
        """Buttons along the bottom of the body, the last at the right. They never scroll, so they are painted last."""
        if ui.is_compact:
            self._in_pane.close()
            self._footer_height = button_rows.paint_button_rows(ui, self._footer_room, actions, to_right=True).h
            return
        row = cut_bottom(body, BUTTON_HEIGHT)[0]
        widths = [max(110, button_width(ui, action) + 16) for action in actions]
        x = row.right - sum(widths) - 10 * (len(widths) - 1)
        for action, width in zip(actions, widths, strict=True):
            button(ui, Box(x, row.y, width, row.h), action)
            x += width + 10

    def done_button(self, label: Text = DONE) -> Action:
        return Action("done", label, self.close, "Esc", main=True)


class Dialog(Modal):
    """Each answer closes it first."""

    def __init__(self, stack: Stack, title: Text, text: Text, answers: Sequence[Action] = ()) -> None:
        super().__init__(stack)
        self.title, self.text = title, text
        given = answers or [Action("ok", msg("OK"), lambda: None, "Enter", main=True)]
        self._answers = [replace(answer, press=partial(self._answer, answer.press)) for answer in given]

    def paint(self, ui: Canvas) -> None:
        width = self.narrowed(ui, max(540, sum(button_width(ui, answer) + 26 for answer in self._answers)))
        body = self.frame(ui, self.title, width, ui.text_height(self.text, _TEXT, width) + BUTTON_HEIGHT + 22)
        ui.announce(Order.PROMPT, self.text)
        ui.paragraph(self.text, cut_bottom(body, BUTTON_HEIGHT, 16)[1], _TEXT)
        self.footer(ui, body, self._answers)

    def first_focus(self) -> str | None:
        return self._answers[0].name

    def _answer(self, then: Callable[[], object]) -> None:
        self.close()
        then()


def confirm(stack: Stack, title: Text, text: Text, yes: Text, then: Callable[[], object], no: Text = GO_BACK) -> None:
    answers = [Action("no", no, lambda: None, "Esc"), Action("yes", yes, then, "Enter", main=True)]
    stack.push(Dialog(stack, title, text, answers))


class TextDialog(Modal):
    """Opened again with the same title and text, it holds what was last typed."""

    def __init__(
        self,
        stack: Stack,
        title: Text,
        text: str,
        verb: Text,
        then: Callable[[str], object],
        *,
        most: int = NAME_LENGTH,
        lines: int = 1,
        about: Text = "",
    ) -> None:
        super().__init__(stack)
        self._title, self._verb, self._then, self._lines = title, verb, then, lines
        self._about, history = about, f"{title}: {text}"
        self._given = last_typed(stack, history, text)
        self._field = TextField(
            stack,
            "text",
            self._given,
            label=title,
            most=most,
            multiline=lines > 1,
            history=history,
            entered=self._accept,
        )
        self.input_state.focused = "text"

    @property
    def has_unsaved_text(self) -> bool:
        return self._field.text not in ("", self._given)

    def paint(self, ui: Canvas) -> None:
        height = 20 + self._lines * _TEXT.leading
        width = self.narrowed(ui, 700 if self._about else 540)
        words = ui.text_height(self._about, _TEXT, width) + 12 if self._about else 0
        body = self.frame(ui, self._title, width, words + height + BUTTON_HEIGHT + 22)
        above, rest = cut_top(body, words)
        ui.announce(Order.PROMPT, self._about)
        ui.paragraph(self._about, above, _TEXT)
        self._field.paint(ui, cut_top(rest, height)[0], _TEXT)
        accept = Action("yes", self._verb, self._accept, main=True)
        self.footer(ui, body, [Action("no", msg("Cancel"), self.close, "Esc"), accept])

    def _accept(self) -> None:
        self.close()
        self._then(self._field.text)
