"""The camera goes to a battle or a find, and comes back to where each person left it."""

from game.core.geometry import Point
from scenes.civ.panels.map_view import MapView
from scenes.kit.stack import Stack


class CameraFollower:
    def __init__(self, stack: Stack, map_view: MapView) -> None:
        self._stack, self._map_view, self._camera = stack, map_view, map_view.camera
        self._left: dict[int, Point] = {}
        self._last_seat: int | None = None
        self._led_to: Point | None = None
        self._stay_until = 0.0
        self._due: tuple[int, int] | None = None

    def leave(self, seat: int) -> None:
        """The seat has had the map to itself until now."""
        if self._due is None:
            self._left[seat], self._last_seat = self._camera.centre, seat
        self._due = None

    def follow(self, space: int) -> None:
        before = self._camera.centre
        self._map_view.reveal(space)
        if self._camera.centre != before:
            self._led_to = self._camera.centre

    def stay(self, seconds: float) -> None:
        """There is something to watch for that long."""
        self._stay_until = self._stack.now + seconds

    def give_back(self, seat: int, home: int) -> None:
        """A view that the same person has chosen meanwhile is kept. One who has left none is shown `home`."""
        if self._camera.centre == self._led_to or self._last_seat not in (None, seat):
            self._due = seat, home

    def update(self) -> None:
        if self._due is None:
            return
        if self._stack.now < self._stay_until:
            self._stack.redraw(self._stay_until - self._stack.now)
            return
        (seat, home), self._due, self._led_to = self._due, None, None
        if seat in self._left:
            self._camera.centre = self._left[seat]
        else:
            self._map_view.reveal(home)
