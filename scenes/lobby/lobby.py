"""The ways from one screen to another."""

import gc
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from game.core.errors import BadSave
from game.core.events import CHANCE
from game.core.match import Match
from game.core.players import Player
from game.core.series import describe_series
from game.core.text import joined, msg, sentence
from game.session.autosave import Autosaver
from game.session.exercises import Challenge
from game.session.loading import load_match
from game.session.records import Records
from game.session.results import count_result, register
from game.session.roster import styled
from game.session.saved_games import OpenedGame, forget_barely_begun
from game.session.session import Session
from game.session.worker import Worker
from scenes.catalog import game_ui_of
from scenes.kit.cache import SURFACES
from scenes.kit.dialog import Dialog, confirm
from scenes.kit.stack import Stack
from scenes.lobby.daily_menu import DailyMenu
from scenes.lobby.rules_reader import open_rules
from scenes.lobby.saves import SavedGames
from scenes.lobby.settings_dialog import SettingsDialog
from scenes.lobby.setup import Setup
from scenes.lobby.shelf import Shelf
from scenes.table.challenge import ChallengeTable
from scenes.table.daily import DailyTable
from scenes.table.game_ui import GameUi
from scenes.table.resign import show_conceded
from scenes.table.table import Table
from scenes.table.unsaved import UnsavedQuestion


class Lobby:
    """The window's `Navigator`."""

    def __init__(self, stack: Stack, worker: Worker) -> None:
        self.stack, self.worker = stack, worker
        self._quit_question: Dialog | None = None
        stack.push(Shelf(self))

    @property
    def table(self) -> Table | None:
        return next((scene for scene in self.stack.scenes if isinstance(scene, Table)), None)

    def go_home(self) -> None:
        self._when_saved(self.close_all)

    def close_all(self) -> None:
        """Back to the shelf, with no question."""
        if len(self.stack.scenes) > 1:
            self.stack.remove(self.stack.scenes[1])

    def quit(self) -> None:
        """The window's close box may be pressed again while its question shows, which then stays the only one."""
        if self._quit_question in self.stack.scenes:
            return
        leave = partial(self._when_saved, self.stack.quit)
        if any(scene.has_unsaved_text for scene in self.stack.scenes):
            confirm(
                self.stack,
                msg("Quit now?"),
                msg("What you have typed here has not been saved."),
                msg("Quit anyway"),
                leave,
            )
        else:
            leave()
        self._quit_question = next((scene for scene in self.stack.scenes[-1:] if isinstance(scene, Dialog)), None)

    def _when_saved(self, leave: Callable[[], object]) -> None:
        """Every way out of a game passes here."""
        for scene in list(self.stack.scenes):
            scene.store_text()
        if any(isinstance(scene, UnsavedQuestion) for scene in self.stack.scenes):
            return
        if self.table is None or self.table.session.ensure_saved():
            leave()
        else:
            self.stack.push(UnsavedQuestion(self.stack, self.table.session, leave))

    def start(self, match: Match) -> None:
        self._when_saved(partial(self._open_table, OpenedGame(match), is_on_disk=False))

    def _open_table(self, opened: OpenedGame, *, is_on_disk: bool) -> None:
        self.close_all()
        self.worker.close()  # the next one starts without the last game's caches
        self.stack.edits.clear()
        SURFACES.sweep()
        gc.collect()  # a closed table and its board refer to each other, and hold large pictures
        records, notice = Records.load()
        register(records, opened.match, is_new=not is_on_disk)
        match, game_ui = opened.match, game_ui_of(opened.match.config.rules.name)
        if not is_on_disk and all(record.seat == CHANCE for record in match.records()):
            match.seat([styled(records, player) for player in match.config.players])
            forget_barely_begun()
        if match.config.contest.is_conceded:
            show_conceded(self, game_ui, match)
        else:
            session = Session(match, Autosaver(opened.folder))
            if match.ply and not is_on_disk:
                session.autosave()
            self.stack.push(Table(self, game_ui, session))
            self.stack.say(describe_series(match) if match.to_move is not None else "")
        self.stack.say(joined([opened.notice, notice]))
        if opened.folder:  # the records may have been out of reach when it ended
            self.stack.say(count_result(opened.match))

    def open(self, load: Callable[[], OpenedGame]) -> None:
        """Opens a saved game, or says why not and stays where it is."""
        try:
            opened = load()
        except BadSave as error:
            self.refuse_file(error)
        else:
            self._when_saved(partial(self._open_table, opened, is_on_disk=True))

    def refuse_file(self, error: BadSave) -> None:
        self.stack.push(
            Dialog(
                self.stack,
                msg("This game cannot be opened"),
                joined([sentence(error.text), msg("The file is unchanged.")]),
            )
        )

    def open_file(self, path: Path) -> None:
        self.open(lambda: OpenedGame(load_match(path)))

    def set_up(self, game_ui: GameUi, players: Sequence[Player], preset: str) -> None:
        def leave() -> None:
            self.close_all()
            self.stack.push(Setup(self, game_ui, players, preset))

        self._when_saved(leave)

    def open_daily(self, day: date, game_ui: GameUi | None = None) -> None:
        def leave() -> None:
            self.close_all()
            self.stack.push(DailyMenu(self, day))
            if game_ui:
                self.stack.push(DailyTable(self, game_ui, day))

        self._when_saved(leave)

    def open_rules(self, game_ui: GameUi, topic: str = "") -> None:
        open_rules(self.stack, game_ui, topic)

    def open_challenge(self, game_ui: GameUi, challenge: Challenge) -> None:
        def leave() -> None:
            self.close_all()
            self.stack.push(ChallengeTable(self, game_ui, challenge))

        self._when_saved(leave)

    def open_settings(self) -> None:
        self.stack.push(SettingsDialog(self.stack))

    def open_saves(self) -> None:
        self.stack.push(SavedGames(self))
