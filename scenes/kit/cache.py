"""One bounded store for every surface that is made once for each size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

WINDOWS = 8
"""How many windows' worth of pixels it may hold."""


class SurfaceCache:
    """Callers must not draw on what it gives them."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lasting: set[Hashable] = set()
        self._marks = False
        self.pixels = 0
        self._most_pixels = 20_000_000

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            if self._marks:
                self._lasting.add(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        """For a key that `find` did not find."""
        self._surfaces[key] = surface
        if self._marks:
            self._lasting.add(key)
        self.pixels += _weight(surface)
        while self.pixels > self._most_pixels and len(self._surfaces) > 1:
            self.pixels -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    @contextmanager
    def lasting(self) -> Iterator[None]:
        """What is used in here outlasts a `sweep`."""
        self._marks = True
        try:
            yield
        finally:
            self._marks = False

    def sweep(self) -> None:
        """Between games, so that one game's pictures do not pile up on another's."""
        self._surfaces = OrderedDict(item for item in self._surfaces.items() if item[0] in self._lasting)
        self.pixels = sum(map(_weight, self._surfaces.values()))

    def reset(self, window: tuple[int, int]) -> None:
        self._lasting.clear()
        self.sweep()
        self._most_pixels = WINDOWS * max(window[0] * window[1], 1280 * 720)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + 200


SURFACES = SurfaceCache()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keeps what a function of hashable arguments draws."""

    @wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items()) if kwargs else (make, args)
        return SURFACES.find(key) or SURFACES.keep(key, make(*args, **kwargs))

    return lookup
