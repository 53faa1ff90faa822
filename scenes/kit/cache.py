"""One bounded store for every surface that is made once for each size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


class SurfaceCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._most_pixels = 20_000_000

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Callers must not draw on the result."""
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._pixels += _weight(surface)
        while self._pixels > self._most_pixels and len(self._surfaces) > 1:
            self._pixels -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def reset(self, window: tuple[int, int]) -> None:
        """Empties the cache, and lets it grow to ten windows' worth."""
        self._surfaces.clear()
        self._pixels, self._most_pixels = 0, 10 * max(window[0] * window[1], 1280 * 720)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + 200


SURFACES = SurfaceCache()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keeps what a function of hashable arguments draws."""

    @wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return SURFACES.get((make, args, *kwargs.items()), lambda: make(*args, **kwargs))

    return lookup
