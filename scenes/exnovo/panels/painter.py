"""Paints the next map a slice a frame, so that the dice and the pointer never wait for it."""

from typing import NamedTuple

from game.exnovo.atlas.steps import Steps, advanced, finished
from scenes.exnovo.panels.press import Impression, Order, Press


class Pace(NamedTuple):
    seconds: float
    """A frame's slice."""
    tile: int
    """Pixels. Small tiles make short steps, but take longer in all."""


GENTLE, EAGER = Pace(0.002, 96), Pace(0.011, 200)
"""While play goes on over the old map, and while the player waits for the new one."""
_PATIENCE = 24
"""After so many frames the slices of a gentle painting grow, so that a new sea is not seconds late."""


class Painter:
    def __init__(self) -> None:
        self._whole, self._close = Press(), Press()
        self.overview: Impression | None = None
        """The last map that was not zoomed in."""
        self._in_hand: tuple[Order, Steps[Impression]] | None = None
        self._ready: Impression | None = None
        self._frames = 0

    def work_on(self, order: Order, pace: Pace) -> Impression | None:
        """Returns a map once it is ready. A city that was begun is finished first, or quick play would show none."""
        if self.overview and self.overview.order == order:
            return self._done(self.overview)
        if self._ready and self._ready.order[1:] == order[1:]:
            return self._done(self._ready)
        if self._in_hand is None or self._in_hand[0][1:] != order[1:]:
            self.give_up()
            self._in_hand, self._frames = (order, self._press_for(order).steps(order, pace.tile)), 0
        self._frames += 1
        is_late = pace is GENTLE and self._frames > _PATIENCE
        self._ready = advanced(self._in_hand[1], pace.seconds * (1.6 if is_late else 1))
        return None  # showing it is work enough for a frame of its own

    def deliver(self, order: Order) -> Impression:
        """On the spot."""
        return self._done(finished(self._press_for(order).steps(order, max(order.size))))

    def give_up(self) -> None:
        self._in_hand = self._ready = None

    def _press_for(self, order: Order) -> Press:
        return self._whole if _is_whole(order) else self._close

    def _done(self, impression: Impression) -> Impression:
        self.give_up()
        if _is_whole(impression.order):
            self.overview, self._close = impression, Press()
        return impression


def _is_whole(order: Order) -> bool:
    west, _, east, _ = order.city.bounds
    return order.part.w > east - west - 0.01
