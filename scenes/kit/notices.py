"""Short messages that appear under the top bar and leave by themselves."""

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset
from scenes.kit.language import translate
from scenes.kit.theme import BODY, CREAM, GOLD, NIGHT

MOST = 3
WIDTH = 620


class Notices:
    def __init__(self) -> None:
        self.showing: dict[Text, float] = {}
        """Each text, with the time at which it leaves."""
        self._refusal: Text = ""

    def refuse(self, reason: Text, now: float) -> None:
        """It takes the place of the last refusal."""
        self.withdraw_refusal()
        self.add(reason, now)
        self._refusal = reason

    def withdraw_refusal(self) -> None:
        self.showing.pop(self._refusal, None)
        self._refusal = ""

    def add(self, text: Text, now: float) -> None:
        self.showing.pop(text, None)
        self.showing[text] = now + 2.5 + len(translate(text)) / 16
        self.showing = dict(list(self.showing.items())[-MOST:])

    def paint(self, ui: Canvas) -> float | None:
        """Returns how long it is until one leaves."""
        self.showing = {text: until for text, until in self.showing.items() if until > ui.now}
        top, style = 62.0, BODY.coloured(CREAM).sized(18)
        for text in self.showing:
            width = min(WIDTH, ui.box.w - 50, ui.measure(text, style) + 2)
            box = Box(ui.box.centerx - width / 2 - 18, top, width + 36, ui.text_height(text, style, width) + 20)
            ui.shadow(box)
            ui.rect(box, NIGHT, 10, edge=GOLD)
            ui.paragraph(text, inset(box, 18, 10), style, "centre")
            top = box.bottom + 8
        return min(self.showing.values()) - ui.now if self.showing else None
