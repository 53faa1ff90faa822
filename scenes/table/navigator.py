"""The rest of the program, as far as one screen needs it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Protocol

from game.core.errors import BadSave
from game.core.match import Match
from game.core.players import Player
from game.session.exercises import Challenge
from game.session.saved_games import OpenedGame
from game.session.worker import Worker
from scenes.kit.stack import Stack
from scenes.table.game_ui import GameUi


class Navigator(Protocol):
    stack: Stack
    worker: Worker

    def start(self, match: Match) -> None:
        """Leaves whatever is being played, and opens a table with that match as a new game."""

    def open(self, load: Callable[[], OpenedGame]) -> None:
        """Opens a saved game, or says why not and stays where it is."""

    def refuse_file(self, error: BadSave) -> None: ...

    def go_home(self) -> None: ...

    def quit(self) -> None:
        """Like `start` and `go_home`, it asks first if a game would be lost."""

    def set_up(self, game_ui: GameUi, players: Sequence[Player], preset: str) -> None:
        """Leaves whatever is being played, and opens set-up with those seats and the preset of that id.

        Without them it opens on the last table.
        """

    def open_daily(self, day: date, game_ui: GameUi | None = None) -> None:
        """Leaves whatever is being played for that day's puzzles, and begins the one of that game."""

    def open_rules(self, game_ui: GameUi, topic: str = "") -> None: ...

    def open_challenge(self, game_ui: GameUi, challenge: Challenge) -> None:
        """Leaves whatever is being played."""

    def open_settings(self) -> None: ...

    def open_saves(self) -> None: ...
