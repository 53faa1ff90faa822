"""Whole-game build orders from which the search starts. `build/urbes_book.py` finds those of the hard AI."""

from collections.abc import Iterable
from functools import cache

from game.core.assets import ASSETS
from game.urbes.bot.build_orders import read_order, unpinned
from game.urbes.bot.forecast import BuildOrder

BOOK_FILE, CHARTER_BOOK_FILE = ASSETS / "urbes" / "book.txt", ASSETS / "urbes" / "charter_book.txt"
"""An order a line. In the second, each follows the names of its charters."""
PLAIN_ORDER = read_order("hfhssfsshuhchccocbsocccsscbo")


def with_unpinned(orders: Iterable[BuildOrder]) -> tuple[BuildOrder, ...]:
    """The orders for the open sheet name their cells, which suit only a town that has followed them."""
    pinned = list(orders)
    return tuple(dict.fromkeys([*pinned, *map(unpinned, pinned)]))


@cache
def book(charters: tuple[str, ...]) -> tuple[BuildOrder, ...]:
    """The orders for a game with those charters, if any, and then those for the printed chart."""
    lines = [line.split() for line in CHARTER_BOOK_FILE.read_text("utf-8").splitlines()]
    own = [order for *names, order in lines if tuple(names) == charters]
    return with_unpinned(map(read_order, [*own, *BOOK_FILE.read_text("utf-8").split()]))
