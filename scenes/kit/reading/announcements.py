"""What is said unasked. A scene declares it as it paints, and whatever is new since its last painting is said."""

from collections.abc import Hashable, Iterable
from enum import IntEnum
from typing import NamedTuple

from game.core.text import Text


class Order(IntEnum):
    TITLE = 0
    DIGEST = 1
    PROMPT = 2
    ADVICE = 3
    HELP = 4


class Announcement(NamedTuple):
    order: Order
    text: Text
    occasion: Hashable = None
    """The same words are said again when this changes."""


class Announcer:
    """One scene's."""

    def __init__(self) -> None:
        self._declared: set[Announcement] = set()

    def news(self, declared: Iterable[Announcement]) -> list[Text]:
        now = dict.fromkeys(sorted(declared, key=lambda announcement: announcement.order))
        before, self._declared = self._declared, set(now)
        return [announcement.text for announcement in now if announcement not in before]
