"""The kinds of an element, as pictures to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.text import msg
from game.exnovo.facts.captions import KIND_NAMES
from game.exnovo.facts.kinds import KINDS, LINES
from scenes.exnovo.art.icons import element_icon
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, columns
from scenes.kit.stack import Stack
from scenes.kit.theme import MINT, SMALL, TEAL
from scenes.kit.widgets import Action

WIDTH, CELL = 900, 72
_WHAT_KIND = {
    "terrain": msg("What kind of terrain?"),
    "landmark": msg("What kind of landmark?"),
    "resource": msg("What kind of resource?"),
    "district": msg("What kind of district?"),
}


def _across(width: float) -> int:
    return min(10, round(width) // 90)


def grid_height(kinds: Sequence[str], width: float) -> float:
    return -(-len(kinds) // _across(width)) * CELL


def paint_kinds(
    ui: Canvas,
    box: Box,
    what: str,
    kinds: Sequence[str],
    chosen: str,
    picture: Callable[[str], Drawing],
    pick: Callable[[str], object],
) -> None:
    across = _across(box.w)
    for index, kind in enumerate(kinds):
        cell = columns(Box(box.x, box.y + index // across * CELL, box.w, CELL - 3), across, 2)[index % across]
        control = Control(
            f"kind:{kind}",
            cell,
            partial(pick, kind),
            group="kinds",
            label=KIND_NAMES[what][kind],
            role="choice",
            value=msg("Selected") if kind == chosen else "",
        )
        if ui.add(control) or kind == chosen:
            ui.rect(cell, MINT, 8, edge=TEAL if kind == chosen else "", weight=2)
        ui.art(picture(kind), around((cell.centerx, cell.y + 26), 56, 44))
        ui.text(control.label, (cell.centerx, cell.bottom - 11), SMALL, "centre", cell.w)


class KindPicker(Modal):
    def __init__(
        self, stack: Stack, what: str, chosen: str, style: str, then: Callable[[str], object], *, lines: bool
    ) -> None:
        super().__init__(stack)
        self._what, self._chosen, self._style, self._then = what, chosen, style, then
        self._kinds = [kind for kind in KINDS[what] if lines or kind not in LINES]

    def first_focus(self) -> str | None:
        return f"kind:{self._chosen}"

    def paint(self, ui: Canvas) -> None:
        width = self.narrowed(ui, WIDTH)
        height = grid_height(self._kinds, width) + BUTTON_HEIGHT + 10
        body = self.frame(ui, _WHAT_KIND[self._what], width, height, height)
        paint_kinds(
            ui,
            body,
            self._what,
            self._kinds,
            self._chosen,
            lambda kind: element_icon(self._what, kind, self._style),
            self._pick,
        )
        self.footer(ui, body, [Action("no", msg("Cancel"), self.close, "Esc")])

    def _pick(self, kind: str) -> None:
        self.close()
        self._then(kind)
