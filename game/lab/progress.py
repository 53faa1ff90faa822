"""A progress bar on stderr: redrawn in place on a terminal, and a line for every tenth elsewhere."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
WIDTH = 30


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0

    def show(self, done: int) -> None:
        total, before, self._done = self._total, self._done, done
        in_place = sys.stderr.isatty()
        if done > before and (in_place or done * 10 // total > before * 10 // total):
            bar = f"[{'#' * (WIDTH * done // total):-<{WIDTH}}] {done}/{total}"
            print(bar, end="\r" if in_place and done < total else "\n", file=sys.stderr, flush=True)

    def show_share(self, share: float) -> None:
        self.show(int(share * self._total))

    def follow(self, items: Iterable[Item]) -> Iterator[Item]:
        for done, item in enumerate(items, 1):
            self.show(done)
            yield item
