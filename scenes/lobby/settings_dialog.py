"""The settings screen. Each change applies, and is stored, at once."""

from functools import partial

from game.core.text import Text, msg
from game.session.home import home
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import cut_bottom, rows
from scenes.kit.icons import icon
from scenes.kit.pad.device import by_device
from scenes.kit.widgets import Action, choices, setting_row

_SWITCH: dict[object, Text] = {False: msg("Off"), True: msg("On")}
_SETTINGS: list[tuple[str, Text, Text, dict[object, Text]]] = [
    (
        "sound",
        msg("Sound"),
        msg("Moves, dice and victories."),
        {"off": msg("Off"), "quiet": msg("Quiet"), "normal": msg("Normal")},
    ),
    (
        "ai_speed",
        msg("AI speed"),
        msg("How fast its moves are shown. It plays the same."),
        {"slow": msg("Slow"), "normal": msg("Normal"), "fast": msg("Fast"), "instant": msg("Instant")},
    ),
    (
        "text_size",
        msg("Text size"),
        msg("As far as the window has room."),
        {"normal": msg("Normal"), "large": msg("Large"), "largest": msg("Largest")},
    ),
    ("reduced_motion", msg("Reduced motion"), msg("Dice and pieces appear without moving."), _SWITCH),
    ("real_dice", msg("Real dice"), msg("Roll on your own table, and enter what fell."), _SWITCH),
    ("full_screen", msg("Full screen"), by_device(msg("F11 switches it too.")), _SWITCH),
]


class SettingsDialog(Modal):
    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Settings"), 720, 60 * len(_SETTINGS) + BUTTON_HEIGHT + 8)
        boxes = rows(cut_bottom(body, BUTTON_HEIGHT, 8)[1], len(_SETTINGS))
        for (name, label, explanation, labels), box in zip(_SETTINGS, boxes, strict=True):
            place = setting_row(ui, box, label, explanation, 330)
            choices(
                ui, name, place, labels, getattr(self.stack.settings, name), partial(self._change, name), title=label
            )
        folder = Action(
            "folder", msg("Open the data folder"), partial(open_folder, self.stack, home()), icon=icon("folder")
        )
        self.footer(ui, body, [folder, self.done_button()])

    def _change(self, name: str, value: object) -> None:
        self.stack.configure(**{name: value})
        self.stack.sound("tap")
