"""A map has a hundred controls and more, which seldom change from one frame to the next."""

from collections.abc import Callable, Iterable

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control


class Offer:
    """Unlike `Canvas.still`, it does not make them anew when the pointer goes from one to another."""

    def __init__(self) -> None:
        self._key: object = self
        self._controls: list[Control] = []

    def add(self, ui: Canvas, key: object, make: Callable[[], Iterable[Control]]) -> None:
        if key != self._key:
            self._key, self._controls = key, list(make())
        for control in self._controls:
            ui.add(control)
