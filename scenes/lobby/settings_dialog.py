"""The settings screen. Each change applies, and is stored, at once."""

from functools import partial

from game.core.text import Text, cmsg, msg, percent
from game.session.home import home
from game.session.languages import codes, own_name
from scenes.kit.button_rows import HEIGHT, height_of_rows, paint_button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import cut_bottom, cut_top, rows
from scenes.kit.icons import icon
from scenes.kit.pad.device import by_device
from scenes.kit.scroll import Scroll
from scenes.kit.stack import TEXT_SIZES, Stack
from scenes.kit.widgets import Action, choice_actions, choices, setting_row

ROW, CONTROLS = 60, 330
_LANGUAGE = msg("Language")
_SWITCH: dict[object, Text] = {False: msg("Off"), True: msg("On")}
_SETTINGS: list[tuple[str, Text, Text, dict[object, Text]]] = [
    (
        "text_size",
        msg("Text size"),
        msg("What no longer fits will scroll."),
        {name: percent(factor) for name, factor in TEXT_SIZES.items()},
    ),
    ("high_contrast", msg("High contrast"), msg("Black on white, with firm outlines."), _SWITCH),
    ("plain_lettering", msg("Plain lettering"), msg("In place of handwriting and italics."), _SWITCH),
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
    ("reduced_motion", msg("Reduced motion"), msg("Dice and pieces appear without moving."), _SWITCH),
    ("real_dice", msg("Real dice"), msg("Roll on your own table, and enter what fell."), _SWITCH),
    ("full_screen", msg("Full screen"), by_device(msg("F11 switches it too.")), _SWITCH),
]


class SettingsDialog(Modal):
    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._scroll = Scroll("settings", msg("Settings"))

    def paint(self, ui: Canvas) -> None:
        languages = self._languages()
        first = ROW + height_of_rows(ui, languages, CONTROLS) - HEIGHT
        height = first + ROW * len(_SETTINGS)
        body = self.frame(ui, msg("Settings"), self.narrowed(ui, 734), height + BUTTON_HEIGHT + 4, 200)
        with self._scroll.region(ui, cut_bottom(body, BUTTON_HEIGHT, 4)[1], height) as content:
            top, rest = cut_top(content, first)
            place = setting_row(ui, top, _LANGUAGE, msg("Translations were made by an AI model."), CONTROLS)
            paint_button_rows(ui, place, languages, "language")
            for (name, label, explanation, labels), box in zip(_SETTINGS, rows(rest, len(_SETTINGS)), strict=True):
                place, chosen = setting_row(ui, box, label, explanation, CONTROLS), getattr(self.stack.settings, name)
                choices(ui, name, place, labels, chosen, partial(self._change, name), title=label)
        folder = Action(
            "folder", msg("Open the data folder"), partial(open_folder, self.stack, home()), icon=icon("folder")
        )
        self.footer(ui, body, [folder, self.done_button()])

    def _languages(self) -> list[Action]:
        """A stored language whose catalogue is gone follows the system."""
        names: dict[str, Text] = {"": cmsg("language", "System"), **{code: own_name(code) for code in codes()}}
        chosen = self.stack.settings.language if self.stack.settings.language in names else ""
        return choice_actions("language", names, chosen, partial(self._change, "language"), _LANGUAGE)

    def _change(self, name: str, value: object) -> None:
        self.stack.configure(**{name: value})
        self.stack.sound("tap")
