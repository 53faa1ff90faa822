"""One bounded store for every surface that is made once for each size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

WINDOWS = 8
"""How many windows' worth of pixels it may hold, counting none as smaller than 1920x1080."""


class SurfaceCache:
    """Callers must not draw on what it gives them."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lasting: dict[Hashable, Surface] = {}
        self._used: dict[Hashable, Surface] | None = None
        self._pixels = self._most_pixels = 0
        self.reset((0, 0))

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
        else:
            surface = self._lasting.get(key)
        if self._used is not None and surface:
            self._used[key] = surface
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        """For a key that `find` did not find."""
        self._surfaces[key] = surface
        if self._used is not None:
            self._used[key] = surface
        self._pixels += _weight(surface)
        while self._pixels > self._most_pixels and len(self._surfaces) > 1:
            self._pixels -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.keep(key, make())

    @contextmanager
    def lasting(self) -> Iterator[None]:
        """What is used in here is neither swept nor crowded out, until the next time."""
        self._used = {}
        try:
            yield
        finally:
            self._lasting, self._used = self._used, None

    def sweep(self) -> None:
        """Between games, so that one game's pictures do not pile up on another's."""
        self._surfaces.clear()
        self._pixels = 0

    def reset(self, window: tuple[int, int]) -> None:
        self.sweep()
        self._lasting, self._most_pixels = {}, WINDOWS * max(window[0] * window[1], 1920 * 1080)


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
