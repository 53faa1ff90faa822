"""With large text the table is bigger than the window. This scrolls it to wherever the game goes on."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.core.text import msg
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, inset
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.pane import MARGIN, Pane
from scenes.kit.stack import Stack
from scenes.kit.theme import GOLD
from scenes.kit.widgets import Action


class TablePane(Pane):
    def __init__(self, stack: Stack) -> None:
        super().__init__("table", msg("The table"), dark=True)
        self._stack = stack
        self._on_board = Vector2()
        self._before_log: Vector2 | None = None
        self._ply = -1
        self._person: int | None = None
        """Who was to move at this screen, at the last painting."""

    def follow_play(self, ui: Canvas, view: PlayerView, start: str | None, latest: Sequence[str]) -> None:
        """Shows where the others have just moved, where a person's turn starts, and something that they can choose.

        While a person makes their own moves, the table otherwise stays where they have put it.
        """
        mains = (c for c in ui.controls.values() if c.is_main and c.name in ui.panes)  # of a card too tall for the view
        self.sights = {("main", control.name): control.box for control in mains} | self.sights
        was_own, was_ply = self._person, self._ply
        self._person, self._ply = view.to_move if view.can_move else None, view.match.ply
        if not self.scrolls or (was_own, was_ply) == (self._person, self._ply):
            return
        if self._person is None:
            names = latest if was_own is None else ()
        else:
            names = [start] if start and was_own != self._person else ()
        boxes = [ui.places[name] for name in names if name in ui.panes]
        targets = [control.box for control in ui.controls.values() if control.is_target]
        if view.can_move and targets and not boxes and not any(self.view.collidepoint(box.center) for box in targets):
            boxes = [min(targets, key=lambda box: math.dist(box.center, self.view.center))]
        for number, box in enumerate(boxes):
            self.keep_in_sight(("play", self._ply, number), box)

    def follow_log(self, page: str | None, box: Box) -> None:
        """Goes to a page of the log that is opened, and back once it is closed."""
        if page:
            self.sights[page] = box
            self._before_log = self.offset.copy() if self._before_log is None else self._before_log
        elif self._before_log is not None:
            self.sights["back"] = inset(Box(self._before_log + self.content.topleft, self.view.size), MARGIN)
            self._before_log = None

    def bar_buttons(self, ui: Canvas, *, has_side: bool) -> list[Action]:
        if not (ui.is_compact or self._stack.is_overview):
            return []
        title = msg("Back to large text") if self._stack.is_overview else msg("See the whole table")
        sign = icon("plus" if self._stack.is_overview else "fit", GOLD)
        whole = Action("overview", "", self._stack.toggle_overview, icon=sign, other_keys=("F8",), spoken=title)
        whole.tip, whole.selected = Tip(with_key(title, "F8")), self._stack.is_overview
        if not (has_side and self.most.x):
            return [whole]
        title = msg("Back to the board") if self._is_at_side else msg("The players, the dice and the news")
        label, shape = (msg("Board"), "left") if self._is_at_side else (msg("Players"), "person")
        side = Action("side", label, self._switch, icon=icon(shape, GOLD), other_keys=("F7",), spoken=title)
        side.tip = Tip(with_key(title, "F7"))
        return [side, whole]

    @property
    def _is_at_side(self) -> bool:
        return self.offset.x > self.most.x - min(130, self.most.x / 2)

    def _switch(self) -> None:
        if self._is_at_side:
            self.offset = self._on_board.copy()
        else:
            self._on_board, self.offset = self.offset, Vector2(self.most.x, 0)
