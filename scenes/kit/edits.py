"""The undo history of a text field."""

from collections import deque
from typing import NamedTuple

MOST_STEPS = 200


class Snapshot(NamedTuple):
    text: str
    anchor: int
    caret: int


class EditHistory:
    def __init__(self) -> None:
        self.latest: Snapshot | None = None
        """As the last edit, undo or redo left it."""
        self._undone: list[Snapshot] = []
        self._earlier: deque[Snapshot] = deque(maxlen=MOST_STEPS)
        self._run = ""

    def record(self, before: Snapshot, after: Snapshot, run: str = "") -> None:
        """Edits of the same `run`, such as the letters of a word, are one step if the caret did not move between."""
        if not run or run != self._run or before != self.latest:
            self._earlier.append(before)
        self._undone.clear()
        self.latest, self._run = after, run

    def undo(self, present: Snapshot) -> Snapshot:
        if not self._earlier:
            return present
        self._undone.append(present)
        self.latest, self._run = self._earlier.pop(), ""
        return self.latest

    def redo(self, present: Snapshot) -> Snapshot:
        if not self._undone:
            return present
        self._earlier.append(present)
        self.latest, self._run = self._undone.pop(), ""
        return self.latest
