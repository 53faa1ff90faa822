"""The rest of the program, as far as the table needs it."""

from typing import Protocol

from game.core.match import Match
from game.sitting.worker import Worker
from scenes.kit.stack import Stack
from scenes.table.edition import Edition


class House(Protocol):
    stack: Stack
    worker: Worker

    def start(self, match: Match) -> None:
        """Leaves whatever is being played, and opens a table with that match as a new game."""

    def go_home(self) -> None: ...

    def quit(self) -> None:
        """Like `start` and `go_home`, it asks first if a game would be lost."""

    def open_rules(self, edition: Edition, topic: str = "") -> None: ...

    def open_settings(self) -> None: ...

    def open_saves(self) -> None: ...
