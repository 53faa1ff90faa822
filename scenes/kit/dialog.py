"""Cards that lie over the scene below: a question, a message, or a request for some text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.core.plain_text import NAME_LENGTH
from game.core.text import Text, msg
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, cut_bottom, cut_top, inset
from scenes.kit.reading.announcements import Order
from scenes.kit.scene import Scene
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField, last_typed
from scenes.kit.theme import BODY, TITLE
from scenes.kit.widgets import Action, button, button_width, panel

BUTTON_HEIGHT = 46
DONE, GO_BACK = msg("Done"), msg("Go back")
_TEXT = BODY.sized(19)


class Modal(Scene):
    """An overlay with a title, a body and a row of buttons."""

    is_overlay = True

    def frame(self, ui: Canvas, title: Text, width: float, height: float) -> Box:
        """Paints the card around a body of that size, or less if the window is small. Returns the body."""
        box = around(ui.box.center, min(width + 56, ui.box.w - 40), min(height + 94, ui.box.h - 30))
        panel(ui, box, radius=14)
        heading, body = cut_top(inset(box, 28, 22), 36, 14)
        ui.announce(Order.TITLE, title)
        ui.text(title, heading.midleft, TITLE, width=heading.w)
        return body

    def footer(self, ui: Canvas, body: Box, actions: Sequence[Action]) -> None:
        """Buttons along the bottom of the body, the last at the right."""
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
        width = max(540, sum(button_width(ui, answer) + 26 for answer in self._answers))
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
        width = 700 if self._about else 540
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
