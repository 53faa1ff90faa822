"""Which colour and emblem each seat has at the table now showing."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

from game.core.players import STYLES, Player
from scenes.kit.cache import SURFACES
from scenes.kit.theme import BRIGHT_PALETTE, PALETTE, SEAT_COLOURS, SEAT_TINTS

P = ParamSpec("P")
Made = TypeVar("Made")


class Style(NamedTuple):
    colour: int
    emblem: int


DEFAULT_STYLES = tuple(Style(seat, seat) for seat in range(STYLES))
SEAT_STYLES = list(DEFAULT_STYLES)
_cache_clearers: list[Callable[[], None]] = []


def styles_for(players: Sequence[Player]) -> tuple[Style, ...]:
    """One for every seat that there could be. No two share a colour or an emblem."""
    colours, emblems = _shared_out([p.colour for p in players]), _shared_out([p.emblem for p in players])
    return tuple(map(Style, colours, emblems))


def _shared_out(wishes: Sequence[int | None]) -> list[int]:
    """Wishes come first, then each seat's own number, then the lowest that is left."""
    given: dict[int, int] = {}
    for seat, wish in [*enumerate(wishes), *enumerate(range(STYLES))]:
        if wish is not None and seat not in given and wish not in given.values():
            given[seat] = wish
    left = (number for number in range(STYLES) if number not in given.values())
    return [given[seat] if seat in given else next(left) for seat in range(STYLES)]


def use_styles(styles: Sequence[Style]) -> None:
    """Whatever was drawn in the old ones is forgotten."""
    if list(styles) != SEAT_STYLES:
        SEAT_STYLES[:], SEAT_COLOURS[:] = styles, [PALETTE[style.colour] for style in styles]
        SEAT_TINTS[:] = [BRIGHT_PALETTE[style.colour] for style in styles]
        SURFACES.sweep()
        for clear in _cache_clearers:
            clear()


def seat_cache(make: Callable[P, Made]) -> Callable[P, Made]:
    """`functools.cache` for a drawing that shows a seat's colour or emblem."""
    kept = lru_cache(maxsize=4096)(make)
    _cache_clearers.append(kept.cache_clear)
    return cast("Callable[P, Made]", kept)
