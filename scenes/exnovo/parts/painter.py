"""Paints the next map a few milliseconds a frame, so that the dice and the pointer never wait for it."""

from time import perf_counter
from typing import NamedTuple

from game.exnovo.atlas.steps import Steps
from game.exnovo.story.city import City
from scenes.exnovo.parts.press import Impression, Press
from scenes.kit.geometry import Box

SLICE_SECONDS = 0.005
"""Shorter slices would spare no frame at 60 a second, and would keep the player waiting for the map."""


class Order(NamedTuple):
    city: City
    part: Box
    size: tuple[int, int]


class Painter:
    def __init__(self) -> None:
        self._press = Press()
        self._in_hand: tuple[Order, Steps[Impression]] | None = None
        self._ready: tuple[Order, Impression] | None = None

    def work_on(self, order: Order) -> City | None:
        """Returns a city once its map is ready. One that was begun is finished first, or quick play would show none."""
        if self._in_hand is None:
            self._in_hand = order, self._press.steps(*order)
            return None  # this frame has had the move to deal with
        (order, steps), until = self._in_hand, perf_counter() + SLICE_SECONDS
        try:
            next(steps)
            while perf_counter() < until:
                next(steps)
        except StopIteration as end:
            self._in_hand, self._ready = None, (order, end.value)
            return order.city
        return None

    def deliver(self, order: Order) -> Impression:
        """The map that is ready if that is the one, and otherwise one painted on the spot."""
        ready, self._ready = self._ready, None
        self.give_up()
        return ready[1] if ready and ready[0] == order else self._press.draw(*order)

    def give_up(self) -> None:
        self._in_hand = None
