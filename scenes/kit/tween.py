"""Motion: easing curves, and effects that paint themselves for a while."""

from collections.abc import Callable
from typing import NamedTuple

from scenes.kit.canvas import Canvas


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a little past 1 and settles, like a piece that is put down."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


class Effect(NamedTuple):
    paint: Callable[[Canvas, float], object]
    """Gets its progress, from 0 to 1."""
    start: float
    seconds: float
    blocks: bool


class Effects:
    def __init__(self) -> None:
        self._running: list[Effect] = []

    def add(self, effect: Effect) -> None:
        self._running.append(effect)

    def blocks(self, now: float) -> bool:
        return any(effect.blocks and now < effect.start + effect.seconds for effect in self._running)

    def skip(self) -> None:
        self._running.clear()

    def paint(self, ui: Canvas) -> bool:
        """Returns whether any is still running."""
        self._running = [effect for effect in self._running if ui.now < effect.start + effect.seconds]
        for effect in self._running:
            if ui.now >= effect.start:
                effect.paint(ui, (ui.now - effect.start) / effect.seconds)
        return bool(self._running)
