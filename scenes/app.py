"""The program and its frame loop."""

import gc
import signal
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.core.errors import UsageError
from game.core.match import Match
from game.core.text import joined, msg
from game.session import saved_games
from game.session.home import log, start_log
from game.session.loading import load_match
from game.session.settings import Settings
from game.session.worker import Worker
from scenes.catalog import game_ui_of
from scenes.kit.dialog import Dialog
from scenes.kit.language import choose_language
from scenes.kit.pad.gamepads import Gamepads
from scenes.kit.stack import Stack
from scenes.lobby.lobby import Lobby
from scenes.table.unsaved import UnsavedQuestion
from scenes.window import Window, start_display

TERMINATE = pygame.event.custom_type()
"""The system is ending the program, and will not wait for the answer to a question."""
FRAME_SECONDS, IDLE_SECONDS = 1 / 60, 1 / 25


class Program:
    """All but the window, so that it runs as well on a plain surface."""

    def __init__(self, surface: Surface, worker: Worker, settings: Settings) -> None:
        # A frame makes thousands of short-lived objects. By default they bring on a full collection, and a hitch.
        gc.set_threshold(20_000)
        self.worker = worker
        self.stack = Stack(surface, settings)
        self.lobby = Lobby(self.stack, worker)
        self.pads = Gamepads(self.stack)
        self.log_path: Path | None = None
        self._failed_at = -1e9

    @property
    def is_running(self) -> bool:
        return bool(self.stack.scenes)

    def step(self, events: Iterable[Event], now: float) -> None:
        """One turn of the loop: input, then whatever is due, then a painting if anything has changed."""
        stack = self.stack
        stack.now = now
        for event in events:
            if event.type == TERMINATE:
                stack.quit()
            elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.lobby.quit()
            elif event.type == pygame.DROPFILE and self.is_running:
                self.lobby.open_file(Path(event.file))
            elif not self.pads.takes(event):
                stack.handle(event)
        self.pads.advance()
        self.worker.poll()
        stack.advance(now)
        if self.is_running and stack.needs_painting:
            stack.paint()

    def guarded_step(self, events: Iterable[Event], now: float) -> None:
        """An unexpected error saves the game, is logged, and leads back to the shelf."""
        try:
            self.step(events, now)
        except Exception:
            log.exception("Unexpected error")
            if now - self._failed_at < 0.5:
                raise  # even the message cannot be shown
            self._failed_at = now
            self._recover()

    def _recover(self) -> None:
        table, saved = self.lobby.table, False
        with suppress(Exception):
            if table is not None:
                table.session.autosave()
        for _ in self.stack.scenes[1:]:
            with suppress(Exception):
                self.lobby.close_all()
        self.stack.surface.set_clip(None)
        with suppress(Exception):
            if table is not None:
                saved = table.session.ensure_saved() and table.session.is_autosaved
                table.session.close()
                if table.session.save_failure:
                    self.stack.push(UnsavedQuestion(self.stack, table.session, lambda: None, can_stay=False))
        game = msg("Your game is saved, and Continue will open it.") if saved else ""
        details = (
            msg("The details are in {file}", file=str(self.log_path))
            if self.log_path
            else msg("The log could not be written.")
        )
        self.stack.push(
            Dialog(
                self.stack,
                msg("Something went wrong"),
                joined([msg("Sorry, Paperworlds met an error."), game, details]),
            )
        )


def run(*, file: Path | None = None, match: Match | None = None, daily: tuple[str, date] | None = None) -> None:
    """Opens the window on the shelf, a saved game, a new match or a daily puzzle, and returns once it is closed."""
    try:
        start_display()
    except UsageError:
        if file is not None:
            load_match(file)  # a bad file is the more useful thing to hear about
        raise
    settings, notice = Settings.load()
    choose_language(settings.language)
    log_path = start_log()
    window, worker = Window(settings), Worker()
    try:
        program = Program(window.surface, worker, settings)
        program.log_path = log_path
        program.stack.say(notice)
        program.pads.start()
        if file is not None:
            program.lobby.open_file(file)
        if match is not None:
            program.lobby.start(match)
        if daily is not None:
            program.lobby.open_daily(daily[1], game_ui_of(daily[0]))
        signal.signal(signal.SIGTERM, lambda *_: pygame.event.post(Event(TERMINATE)))
        _loop(window, program)
        saved_games.forget_old_results()
    finally:
        worker.close()
        pygame.quit()


def _loop(window: Window, program: Program) -> None:
    active_at = 0.0
    while program.is_running:
        now, events = time.perf_counter(), list(window.events(program.stack))
        window.follow(program.stack, now)
        program.guarded_step(events, now)
        if window.present(program.stack) or events or program.worker.is_busy:
            active_at = now
        else:
            program.stack.sounds.preload(program.stack.settings.sound)
        time.sleep(max(0, now + (FRAME_SECONDS if now - active_at < 1 else IDLE_SECONDS) - time.perf_counter()))
