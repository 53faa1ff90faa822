"""The window and its frame loop."""

import os
import signal
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.core.errors import Mistake
from game.core.match import Match
from game.sitting import library
from game.sitting.home import log, start_log
from game.sitting.loading import load_match
from game.sitting.settings import Settings
from game.sitting.worker import Worker
from scenes.kit.dialog import Dialog
from scenes.kit.ink import rasterise
from scenes.kit.logo import logo
from scenes.kit.stack import LEAST_SIZE, Stack
from scenes.lobby.lobby import Lobby

FRAME_SECONDS, IDLE_SECONDS, RESIZE_SECONDS = 1 / 60, 1 / 25, 0.12
NO_DISPLAY = (
    "there is no display to open a window on; simulate, replay, review, render, export, bench and doctor need none"
)


class Program:
    """All but the window, so that it runs as well on a plain surface."""

    def __init__(self, surface: Surface, worker: Worker, settings: Settings) -> None:
        self.worker = worker
        self.stack = Stack(surface, settings)
        self.lobby = Lobby(self.stack, worker)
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
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                stack.quit()
            elif event.type == pygame.DROPFILE and self.is_running:
                self.lobby.open_file(Path(event.file))
            else:
                stack.handle(event)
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
            saved = table is not None and table.sitting.autosave()
        for _ in self.stack.scenes[1:]:
            with suppress(Exception):
                self.lobby.go_home()
        self.stack.surface.set_clip(None)
        game = "Your game is saved, and Continue will open it. " if saved else ""
        details = f"The details are in {self.log_path}" if self.log_path else "The log could not be written."
        self.stack.push(Dialog(self.stack, "Something went wrong", f"Sorry, Paperworlds met an error. {game}{details}"))


def run(*, file: Path | None = None, match: Match | None = None) -> None:
    """Opens the window on the shelf, a saved game or a new match, and returns when it has been closed."""
    try:
        _start_display()
    except Mistake:
        if file is not None:
            load_match(file)  # a bad file is the more useful thing to hear about
        raise
    settings, notice = Settings.load()
    window, worker = _open_window(settings), Worker()
    try:
        program = Program(window.get_surface(), worker, settings)
        program.log_path = start_log()
        program.stack.say(notice)
        if file is not None:
            program.lobby.open_file(file)
        if match is not None:
            program.lobby.start(match)
        signal.signal(signal.SIGTERM, lambda *_: pygame.event.post(Event(pygame.QUIT)))
        _loop(window, program)
        library.forget_old_results()
    finally:
        worker.close()
        pygame.quit()


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "paperworlds")
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "paperworlds")
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not (is_chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise Mistake(NO_DISPLAY)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Mistake(NO_DISPLAY) from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and not is_chosen:
        raise Mistake(NO_DISPLAY)


def fitting(wanted: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """The wanted size within the desktop, less some room for its panels and the window's frame."""
    width, height = (min(max(wanted[n], LEAST_SIZE[n]), desktop[n] - margin) for n, margin in enumerate((0, 80)))
    return max(width, 320), max(height, min(LEAST_SIZE[1], desktop[1]))


def _open_window(settings: Settings) -> pygame.Window:
    size = fitting(settings.window, pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Paperworlds", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(LEAST_SIZE[0], size[0]), min(LEAST_SIZE[1], size[1])
    window.set_icon(rasterise(logo(), (64, 64)))
    pygame.key.set_repeat(400, 45)
    return window


def _loop(window: pygame.Window, program: Program) -> None:
    stack, is_full, active_at = program.stack, False, 0.0
    size, resized_at = stack.surface.size, 0.0
    while program.is_running:
        now, events = time.monotonic(), pygame.event.get()
        if stack.settings.full_screen != is_full:
            is_full = stack.settings.full_screen
            window.set_fullscreen(desktop=True) if is_full else window.set_windowed()
        surface = window.get_surface()
        if surface.size != size:
            size, resized_at = surface.size, now
            stack.surface = Surface(stack.surface.size, depth=32)  # until the size rests, nothing is drawn anew
            surface.fill("#422715")
            window.flip()
        elif resized_at and now > resized_at + RESIZE_SECONDS:
            resized_at = 0
            stack.resize(surface)
            if not is_full and window.size != stack.settings.window:
                stack.configure(window=window.size)
        program.guarded_step(_in_pixels(events, surface.width / window.size[0]), now)
        if stack.is_fresh or any(event.type == pygame.WINDOWEXPOSED for event in events):
            stack.is_fresh, active_at = False, now
            window.flip()
        active_at = now if events or program.worker.is_busy else active_at
        time.sleep(max(0, now + (FRAME_SECONDS if now - active_at < 1 else IDLE_SECONDS) - time.monotonic()))


def _in_pixels(events: list[Event], density: float) -> list[Event]:
    """On a dense screen the pointer is told in points, while the surface is in pixels."""
    for event in events:
        if density != 1 and hasattr(event, "pos"):
            event.pos = event.pos[0] * density, event.pos[1] * density
    return events
