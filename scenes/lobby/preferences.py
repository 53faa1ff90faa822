"""The settings screen. Each change applies, and is stored, at once."""

from functools import partial

from game.sitting.home import home
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import BUTTON_HEIGHT, Card
from scenes.kit.geometry import cut_bottom, rows
from scenes.kit.icons import icon
from scenes.kit.widgets import Action, choices, setting_row

_SWITCH = (False, True)
_SETTINGS: list[tuple[str, str, str, tuple[object, ...]]] = [
    ("sound", "Sound", "Moves, dice and victories.", ("off", "quiet", "normal")),
    ("ai_speed", "AI speed", "How fast its moves are shown. It plays the same.", ("slow", "normal", "fast", "instant")),
    ("text_size", "Text size", "As far as the window has room.", ("normal", "large", "largest")),
    ("reduced_motion", "Reduced motion", "Dice and pieces appear without moving.", _SWITCH),
    ("real_dice", "Real dice", "Roll on your own table, and enter what fell.", _SWITCH),
    ("full_screen", "Full screen", "F11 switches it too.", _SWITCH),
]


class Preferences(Card):
    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, "Settings", 720, 60 * len(_SETTINGS) + BUTTON_HEIGHT + 8)
        boxes = rows(cut_bottom(body, BUTTON_HEIGHT, 8)[1], len(_SETTINGS))
        for (name, label, explanation, values), box in zip(_SETTINGS, boxes, strict=True):
            labels = {value: {False: "Off", True: "On"}.get(value, str(value).capitalize()) for value in values}  # type: ignore[call-overload]
            place = setting_row(ui, box, label, explanation, 330)
            choices(ui, name, place, labels, getattr(self.stack.settings, name), partial(self._change, name))
        folder = Action("folder", "Open the data folder", partial(open_folder, self.stack, home()), icon=icon("folder"))
        self.footer(ui, body, [folder, self.done_button()])

    def _change(self, name: str, value: object) -> None:
        self.stack.configure(**{name: value})
        self.stack.sound("tap")
