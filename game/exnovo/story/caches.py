"""What follows from the closed pages is kept, so that a move costs no more in a long history than in a short one."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from game.core.rules import Notes
from game.exnovo.components import Page

State = TypeVar("State")


class PageCache(Generic[State]):
    def __init__(self) -> None:
        self._recent: deque[tuple[tuple[Page, ...], State]] = deque(maxlen=4)

    def over(
        self,
        pages: tuple[Page, ...],
        begin: Callable[[], State],
        go_on: Callable[[State, int], State],
        is_valid: Callable[[State], bool] = lambda _: True,
    ) -> State:
        """`go_on` makes a new state from one that covers so many of the pages."""
        longest_first = sorted(self._recent, key=lambda kept: -len(kept[0]))
        usable = (kept for kept in longest_first if kept[0] == pages[: len(kept[0])] and is_valid(kept[1]))
        done, state = next(usable, None) or ((), begin())
        if len(done) < len(pages):
            state = go_on(state, len(done))
            self._recent.appendleft((pages, state))
        return state


def agrees(read: Mapping[str, Any], notes: Notes) -> bool:
    """Whether those annotations still have the values that were read, where None stands for a missing one."""
    return list(map(notes.get, read)) == list(read.values())


class ByIdentity:
    """Lets a cache know a value by its identity. Annals, deeds and annotations are replaced, never changed."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.value is self.value
