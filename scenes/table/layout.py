"""Where the parts of the table lie."""

from typing import NamedTuple

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import LEAST_SIZE, Box, cut_bottom, cut_right, cut_top, inset
from scenes.kit.pane import Pane

BAR_HEIGHT, ACTIONS_HEIGHT = 50, 114
COMPACT_GAP = 5


class Layout(NamedTuple):
    bar: Box
    board: Box
    actions: Box
    side: Box
    tray: Box
    gap: float
    view: Box
    """Where the board can be seen."""
    aside: Box
    """The column for words that go with the board, such as a lesson's."""
    log: Box | None = None
    """Its own place, if it does not share `side` with the cards."""

    @classmethod
    def of(cls, window: Box) -> "Layout":
        gap = 15 if window.h >= 850 else 10
        bar, below = cut_top(window, BAR_HEIGHT)
        right, left = cut_right(inset(below, gap), min(max(window.w * 0.19, 262), 340), gap)
        actions, board = cut_bottom(left, ACTIONS_HEIGHT, gap)
        tray, side = cut_bottom(right, ACTIONS_HEIGHT, gap)
        return cls(bar, board, actions, side, tray, gap, board, side)

    @classmethod
    def compact(cls, ui: Canvas, pane: Pane, actions_height: float, aside_width: float, columns: int = 2) -> "Layout":
        """For large text. The bar, the actions and the aside stay in view, and the pane scrolls over the rest.

        That is the board, no smaller than in the least window, a column of cards, and one of the dice and the log.
        """
        bar, below = cut_top(ui.box, BAR_HEIGHT)
        actions, room = cut_bottom(inset(below, COMPACT_GAP), actions_height, COMPACT_GAP)
        aside, room = cut_right(room, aside_width, COMPACT_GAP) if aside_width else (Box(), room)
        gap, column = LEAST.gap, LEAST.side.w
        least = LEAST.board.w + columns * (column + gap) + 4, LEAST.board.h + 4
        whole = inset(pane.place(ui, room, least), 2)
        board = Box(whole.topleft, (whole.w - columns * (column + gap), whole.h))
        side = Box(board.right + gap, whole.y, column, whole.h)
        tray, log = cut_top(side.move(column + gap, 0), ACTIONS_HEIGHT, gap)
        return cls(bar, board, actions, side, tray, gap, pane.view, aside, log)


def wide_aside(window: Box) -> float:
    return min(window.w * 0.46, 360)


LEAST = Layout.of(Box((0, 0), LEAST_SIZE))
