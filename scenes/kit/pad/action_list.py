"""Everything that has a shortcut key, for a player who has no keys."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import Modal
from scenes.kit.geometry import Box, columns, inset
from scenes.kit.pad import wording
from scenes.kit.stack import Stack
from scenes.kit.theme import INK, LABEL
from scenes.kit.widgets import Action, button_face, detail_style

WIDTH, HEIGHT, GAP = 270, 54, 8


class ActionList(Modal):
    """It opens on the action last taken, so that two presses repeat it."""

    def __init__(self, stack: Stack, controls: Sequence[Control], last: str, take: Callable[[Control], object]) -> None:
        super().__init__(stack)
        self._offered, self._take = controls, take
        usable = [control.name for control in controls if not control.refusal] or [controls[0].name]
        self._first = last if last in usable else usable[0]

    def first_focus(self) -> str:
        return self._first

    def _choose(self, control: Control) -> None:
        self.close()
        self._take(control)

    def paint(self, ui: Canvas) -> None:
        count = len(self._offered)
        across = max(1, min(int((ui.box.w - 96) // WIDTH), 4, math.ceil(count / 5)))
        body = self.frame(ui, wording.ACTIONS, across * WIDTH, math.ceil(count / across) * (HEIGHT + GAP) - GAP)
        places = columns(Box(body.x, body.y, body.w, HEIGHT), across, GAP)
        for index, control in enumerate(self._offered):
            row, column = divmod(index, across)
            self._paint_entry(ui, places[column].move(0, row * (HEIGHT + GAP)), control)

    def _paint_entry(self, ui: Canvas, box: Box, control: Control) -> None:
        action = Action(control.name, control.label, partial(self._choose, control), refusal=control.refusal)
        action.tip, action.selected, action.main = control.tip, control.is_selected, control.is_main
        if control.group == "actions":
            action.detail = control.value() if callable(control.value) else control.value
        face = inset(button_face(ui, box, action, "list"), 10, 2)
        style = LABEL.coloured("#8a7c68" if control.refusal else INK)
        if isinstance(action.detail, Text) and action.detail:
            ui.text(action.label, (face.centerx, face.centery - 10), style, "centre", face.w)
            ui.text(action.detail, (face.centerx, face.centery + 12), detail_style(action), "centre", face.w)
        else:
            ui.paragraph(action.label, face, style, "centre", middle=True)
