"""Caches that last for one city. Their keys hold its plots and masks, which the next city should not keep alive."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., object])
_clearers: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Maker], Maker]:
    """As `lru_cache`."""

    def keep(make: Maker) -> Maker:
        cached = lru_cache(most)(make)
        _clearers.append(cached.cache_clear)
        return cast(Maker, cached)

    return keep


def forget() -> None:
    for clear in _clearers:
        clear()


@kept(1)
def turn_to(seed: int) -> None:
    """Forgets everything, unless the last call had the same seed."""
    forget()
