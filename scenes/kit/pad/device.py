"""The device in use, and words that follow it. Like the language, it is looked up as a text is drawn."""

from gettext import NullTranslations
from typing import Literal

from game.core.text import Phrase, Text, cmsg, render

Family = Literal["xbox", "playstation", "nintendo"]
"""Pads of one family have the same signs on their buttons."""
Button = Literal["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start", "Cross", "RS"]
"""As on an Xbox pad. `Cross` is the directional pad, and `RS` the right stick."""

_NAMES: dict[Family, dict[Button, Text]] = {
    "xbox": {"View": cmsg("gamepad button", "View"), "Start": cmsg("gamepad button", "Menu")},
    "playstation": {
        "A": cmsg("gamepad button", "Cross"),
        "B": cmsg("gamepad button", "Circle"),
        "X": cmsg("gamepad button", "Square"),
        "Y": cmsg("gamepad button", "Triangle"),
        "LB": "L1",
        "RB": "R1",
        "LT": "L2",
        "RT": "R2",
        "View": cmsg("gamepad button", "Share"),
        "Start": cmsg("gamepad button", "Options"),
    },
    "nintendo": {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "View": "−", "Start": "+"},
}
_STICKS: dict[Button, Text] = {
    "Cross": cmsg("gamepad button", "D-pad or left stick"),
    "RS": cmsg("gamepad button", "Right stick"),
}

_pad: Family | None = None


def use_pad(family: Family | None) -> None:
    """None stands for the mouse and the keyboard."""
    global _pad
    _pad = family


def pad_in_use() -> Family | None:
    return _pad


class _ByDevice(Phrase, frozen=True):
    usual: Text
    pad: Text

    def render(self, language: NullTranslations, form: str = "") -> str:
        return render(self.pad if _pad else self.usual, language, form)


class ButtonName(Phrase, frozen=True):
    button: Button

    def render(self, language: NullTranslations, form: str = "") -> str:
        return render((_NAMES[_pad or "xbox"] | _STICKS).get(self.button, self.button), language, form)


def by_device(usual: Text, *, pad: Text = "") -> Text:
    """Only `usual` may speak of the mouse or name a key. Words that suit every device are better than two texts."""
    return _ByDevice(usual, pad)
