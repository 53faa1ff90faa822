"""Where the parts of the table lie."""

from typing import NamedTuple

from scenes.kit.geometry import Box, cut_bottom, cut_right, cut_top, inset

BAR_HEIGHT, ACTIONS_HEIGHT = 50, 114


class Layout(NamedTuple):
    bar: Box
    board: Box
    actions: Box
    side: Box
    tray: Box
    gap: float

    @classmethod
    def of(cls, window: Box) -> "Layout":
        gap = 15 if window.h >= 850 else 10
        bar, below = cut_top(window, BAR_HEIGHT)
        right, left = cut_right(inset(below, gap), min(max(window.w * 0.19, 262), 340), gap)
        actions, board = cut_bottom(left, ACTIONS_HEIGHT, gap)
        tray, side = cut_bottom(right, ACTIONS_HEIGHT, gap)
        return cls(bar, board, actions, side, tray, gap)
