"""Whole-game build orders from which the search starts. `build/urbes_book.py` finds those of the hard AI."""

from collections.abc import Iterable

from game.core.assets import ASSETS
from game.urbes.bot.build_orders import read_order, unpinned
from game.urbes.bot.forecast import BuildOrder


def with_unpinned(orders: Iterable[BuildOrder]) -> tuple[BuildOrder, ...]:
    """The orders for the open sheet name their cells, which suit only a town that has followed them."""
    pinned = list(orders)
    return tuple(dict.fromkeys([*pinned, *map(unpinned, pinned)]))


PLAIN_ORDER = read_order("hfhssfsshuhchccocbsocccsscbo")
BOOK = with_unpinned(map(read_order, (ASSETS / "urbes" / "book.txt").read_text("utf-8").split()))
