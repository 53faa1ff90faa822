"""A keyboard on the screen. It types into the field itself, so however it is left, nothing is lost."""

from functools import partial

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import BUTTON_HEIGHT, DONE, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, rows
from scenes.kit.pad import wording
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField
from scenes.kit.theme import BODY, LABEL
from scenes.kit.widgets import Action, button, button_face, button_width

PLAIN = ("1234567890-_", "qwertyuiop'\"", "asdfghjkl:/\\", "zxcvbnm,.?!&")
ACCENTED = ("äöüßáéíóúñ¿¡", "àèìòùâêîôûëï", "çãõåæøœýÿğış", "čšžřěćłńśżąę")
WIDTH, KEY_HEIGHT, GAP = 800, 48, 6
_TEXT, _KEY = BODY.sized(22), LABEL.sized(23)


class ScreenKeyboard(Modal):
    REPEATING = ("X", "LB", "RB")

    def __init__(self, stack: Stack, title: Text, field: TextField) -> None:
        super().__init__(stack)
        self._title, self._field = title, field
        self._is_accented = self._is_case_turned = False
        field.is_active = True

    def leave(self) -> None:
        self._field.is_active = False

    def first_focus(self) -> str:
        return "key:2:4"

    @property
    def _is_upper(self) -> bool:
        """A text and a sentence start with a capital."""
        before = self._field.before_selection
        return (not before or before.endswith((". ", "! ", "? ", "\n"))) != self._is_case_turned

    def _type(self, text: str) -> None:
        self._field.type(text)
        self._is_accented = self._is_case_turned = False
        self.stack.sound("tap")

    def _turn_case(self) -> None:
        self._is_case_turned = not self._is_case_turned

    def _turn_page(self) -> None:
        self._is_accented = not self._is_accented

    def paint(self, ui: Canvas) -> None:
        field = self._field
        height = 20 + _TEXT.leading * (5 if field.is_multiline else 1)
        keys = len(PLAIN) * (KEY_HEIGHT + GAP)
        body = self.frame(ui, self._title, min(WIDTH, ui.box.w - 96), height + 14 + keys + BUTTON_HEIGHT)
        line, rest = cut_top(body, height, 14)
        field.paint(ui, line, _TEXT)
        ui.controls[field.name].focusable = False
        below, letters = cut_bottom(rest, BUTTON_HEIGHT, GAP)
        self._paint_letters(ui, letters)
        actions = self._actions()
        for action, box in zip(actions, columns(below, [button_width(ui, a) for a in actions], GAP), strict=True):
            button(ui, box, action, "keys")
        for shoulder, key in (("LB", "Left"), ("RB", "Right")):
            move, keyed = partial(field.press, key), (f"Pad+{shoulder}",)
            ui.add(Control(shoulder, Box(), move, keyed, focusable=False, label=wording.CARET, role="shortcut"))

    def _paint_letters(self, ui: Canvas, area: Box) -> None:
        page = ACCENTED if self._is_accented else PLAIN
        for down, (signs, row) in enumerate(zip(page, rows(area, len(page), GAP), strict=True)):
            for across, (sign, box) in enumerate(zip(signs, columns(row, len(signs), GAP), strict=True)):
                shown = sign.upper() if self._is_upper and sign != "ß" else sign
                face = button_face(ui, box, Action(f"key:{down}:{across}", shown, partial(self._type, shown)), "keys")
                ui.text(shown, face.center, _KEY, "centre")

    def _actions(self) -> list[Action]:
        new_line = [Action("line", wording.NEW_LINE, partial(self._type, "\n"))] if self._field.is_multiline else []
        return [
            Action("capitals", wording.CAPITALS, self._turn_case, "Pad+LT", selected=self._is_upper),
            Action("accents", wording.ACCENTS, self._turn_page, "Pad+RT", selected=self._is_accented),
            Action("space", wording.SPACE, partial(self._type, " "), "Pad+Y"),
            Action("erase", wording.ERASE, partial(self._field.press, "Backspace"), "Pad+X"),
            *new_line,
            Action("done", DONE, self.close, "Pad+Start", main=True),
        ]
