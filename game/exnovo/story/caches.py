"""What follows from the closed pages is kept, so that a move costs no more in a long history than in a short one.

Each city owns its caches, in its `Caches` component, so they go when its match does.
"""

from collections import deque
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.core.rules import Notes
from game.core.world import World
from game.exnovo.components import Caches, Page

State = TypeVar("State")
Function = TypeVar("Function", bound=Callable[..., Any])


def memoized(world: World, function: Function, most: int) -> Function:
    """The function, with this city's cache of its last so many results."""
    caches = world.the(Caches).by_key
    if function not in caches:
        caches[function] = lru_cache(most)(function)
    cached: Function = caches[function]
    return cached


def page_cache(world: World, name: str) -> "PageCache[Any]":
    cache: PageCache[Any] = world.the(Caches).by_key.setdefault(name, PageCache())
    return cache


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
    """Lets a cache know a value by its identity. The chronicle, deeds and annotations are replaced, never changed."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByIdentity) and other.value is self.value
