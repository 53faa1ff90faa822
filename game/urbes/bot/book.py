"""Whole-game build orders from which the search starts. `build/urbes_book.py` finds those of the hard AI."""

from game.core.assets import ASSETS
from game.urbes.bot.build_orders import read_order, unpinned

PLAIN_ORDER = read_order("hfhssfsshuhchccocbsocccsscbo")
_FOUND = [read_order(line) for line in (ASSETS / "urbes" / "book.txt").read_text("utf-8").split()]
BOOK = tuple(dict.fromkeys([*_FOUND, *map(unpinned, _FOUND)]))
"""The orders for the open sheet name their cells, which suit only a town that has followed them."""
