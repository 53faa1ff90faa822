"""Whole-game build orders from which the search starts. `build/urbes_book.py` finds those of the hard AI."""

from game.core.assets import ASSETS
from game.urbes.bot.orders import read_order

PLAIN_ORDER = read_order("hfhssfsshuhchccocbsocccsscbo")
BOOK = tuple(map(read_order, (ASSETS / "urbes" / "book.txt").read_text("utf-8").split()))
