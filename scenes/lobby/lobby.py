"""The ways from one screen to another."""

import gc
from collections.abc import Callable
from pathlib import Path

from game.core.errors import BadSave
from game.core.match import Match
from game.core.words import sentence
from game.sitting import library
from game.sitting.autosave import Autosaver
from game.sitting.library import Opened
from game.sitting.loading import load_match
from game.sitting.sitting import Sitting
from game.sitting.worker import Worker
from scenes.catalog import edition_of
from scenes.kit.cache import SURFACES
from scenes.kit.dialog import Dialog
from scenes.kit.stack import Stack
from scenes.lobby.preferences import Preferences
from scenes.lobby.reader import open_rules
from scenes.lobby.saves import SavedGames
from scenes.lobby.shelf import Shelf
from scenes.table.edition import Edition
from scenes.table.table import Table


class Lobby:
    """The table's House."""

    def __init__(self, stack: Stack, worker: Worker) -> None:
        self.stack, self.worker = stack, worker
        stack.push(Shelf(self))

    @property
    def table(self) -> Table | None:
        return next((scene for scene in self.stack.scenes if isinstance(scene, Table)), None)

    def go_home(self) -> None:
        if len(self.stack.scenes) > 1:
            self.stack.remove(self.stack.scenes[1])

    def start(self, match: Match, folder: Path | None = None) -> None:
        self.go_home()
        self.worker.close()  # the next one starts without the last game's caches
        SURFACES.sweep()
        gc.collect()  # a closed table and its board refer to each other, and hold large pictures
        self.stack.push(Table(self, edition_of(match.terms.rules.name), Sitting(match, Autosaver(folder))))

    def open(self, load: Callable[[], Opened]) -> None:
        """Opens a saved game, or says why not and stays where it is."""
        try:
            opened = load()
        except BadSave as error:
            self.refuse_file(error)
        else:
            self.start(opened.match, opened.folder)
            self.stack.say(opened.notice)

    def refuse_file(self, error: BadSave) -> None:
        self.stack.push(
            Dialog(self.stack, "This game cannot be opened", f"{sentence(str(error))} The file is unchanged.")
        )

    def open_file(self, path: Path) -> None:
        self.open(lambda: Opened(load_match(path)))

    def resume(self) -> None:
        self.open(library.resume)

    def open_rules(self, edition: Edition, topic: str = "") -> None:
        open_rules(self.stack, edition, topic)

    def open_settings(self) -> None:
        self.stack.push(Preferences(self.stack))

    def open_saves(self) -> None:
        self.stack.push(SavedGames(self))
