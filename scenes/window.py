"""The real window: opening it, following its size, and turning its raw events into the program's."""

import ctypes
import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Event, Rect, Surface

from game.core.errors import UsageError
from game.session.home import log
from game.session.settings import Settings
from scenes.kit.drawing import rasterise
from scenes.kit.geometry import LEAST_SIZE
from scenes.kit.logo import logo
from scenes.kit.pad.device import pad_in_use
from scenes.kit.stack import Stack

if TYPE_CHECKING:
    from scenes.screen_reader import ScreenReader

RESIZE_SECONDS = 0.15
PANELS = (80, 130)
"""The most that a dock, a task bar and a title bar usually take from the desktop's width and height."""
NO_DISPLAY = "there is no display for a window; simulate, replay, review, render, export, bench and doctor need none"
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "paperworlds",
    "SDL_VIDEO_WAYLAND_WMCLASS": "paperworlds",
}


def start_display() -> None:
    """Raises Mistake if there is none."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not (is_chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise UsageError(NO_DISPLAY)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UsageError(NO_DISPLAY) from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and not is_chosen:
        raise UsageError(NO_DISPLAY)


class Fit(NamedTuple):
    size: tuple[int, int]
    least: tuple[int, int]
    is_maximised: bool


def fitting(stored: tuple[int, int], desktop: tuple[int, int], zoom: float) -> Fit:
    """A window that may not fit is maximised, since only the window manager knows the usable area."""
    if stored == Settings().window:  # any other size is the player's own choice
        stored = round(stored[0] * zoom), round(stored[1] * zoom)
    width, height = (max(320, desktop[n] - round(PANELS[n] * zoom)) for n in (0, 1))
    least = min(LEAST_SIZE[0], width), min(LEAST_SIZE[1], height)
    wanted = max(stored[0], LEAST_SIZE[0]), max(stored[1], LEAST_SIZE[1])
    size = min(wanted[0], width), min(wanted[1], height)
    return Fit(size, least, size != wanted)


def _fit(settings: Settings) -> Fit:
    return fitting(settings.window, pygame.display.get_desktop_sizes()[0], _desktop_zoom())


def _desktop_zoom() -> float:
    """Windows sizes a window in pixels, whatever its display scale. macOS and Wayland apply theirs themselves."""
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForSystem() / 96)
    return 1.0


def _stop_input_method() -> None:
    """Keeps it from taking shortcuts. Text events must go on, since pygame tells `?` from `/` only by them."""
    pygame.key.stop_text_input()
    if sys.platform == "darwin":
        pygame.key.start_text_input()  # Cocoa has no text without it, and gives SDL every key anyway
    else:
        pygame.event.set_allowed(None)  # given TEXTINPUT, pygame would allow only its own stand-in for that event
        pygame.event.set_blocked(pygame.SYSWMEVENT)


def _screen_reader(window: pygame.Window) -> "ScreenReader | None":
    """The game goes on without one, as it must under Wine 8, which cannot load AccessKit."""
    try:
        from scenes.screen_reader import ScreenReader

        return ScreenReader(window)
    except BaseException as error:  # a panic in AccessKit is no Exception
        log.warning("No screen reader can be served: %s", error)
        return None


class Window:
    def __init__(self, settings: Settings) -> None:
        fit = _fit(settings)
        self._window = pygame.Window("Paperworlds", fit.size, resizable=True, allow_high_dpi=True, hidden=True)
        self._reader = _screen_reader(self._window)
        self._window.show()
        self._window.minimum_size = fit.least
        if fit.is_maximised:
            self._window.maximize()
        self._window.set_icon(rasterise(logo(), (64, 64)))
        pygame.key.set_repeat(400, 45)
        self._size = self.surface.size
        self._resized_at: float | None = None
        self._is_full = self._is_exposed = self._is_replaced = self._has_pad = False
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._caret: Rect | None = None
        _stop_input_method()

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def _density(self) -> float:
        """Pixels for each point."""
        return self.surface.width / self._window.size[0]

    def events(self, stack: Stack) -> Iterator[Event]:
        for event in pygame.event.get():
            self._is_exposed |= event.type == pygame.WINDOWEXPOSED
            self._is_replaced |= event.type == pygame.WINDOWSIZECHANGED  # by a blank surface, even of the same size
            if event.type == pygame.WINDOWFOCUSGAINED and self._caret is None:
                _stop_input_method()  # SDL has just started it again
            if self._reader:
                self._reader.notice(event, stack)
            if hasattr(event, "pos"):  # on a dense screen the pointer is told in points, not in pixels
                event.pos = event.pos[0] * self._density, event.pos[1] * self._density
            yield event

    def follow(self, stack: Stack, now: float) -> None:
        """While the size keeps changing, the old picture is stretched. It is drawn sharply once the size rests."""
        if stack.settings.full_screen != self._is_full:
            self._is_full = stack.settings.full_screen
            if self._is_full:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if _fit(stack.settings).is_maximised:  # on X11, SDL forgets that it was
                    self._window.maximize()
        if self._is_replaced or self.surface.size != self._size:
            if self._resized_at is None:
                stack.surface = Surface(self._size, depth=32)
            self._size, self._resized_at, self._is_replaced = self.surface.size, now, False
            stack.redraw()
        elif self._resized_at is not None and now > self._resized_at + RESIZE_SECONDS:
            self._resized_at = None
            stack.resize(self.surface)
            if not self._is_full and self._window.size != stack.settings.window:
                stack.configure(window=self._window.size)

    def present(self, stack: Stack) -> bool:
        """Returns whether there was anything new to show."""
        if self._reader:
            self._reader.follow(stack)
        if not (stack.is_fresh or self._is_exposed) or not stack.scenes:
            return False
        stack.is_fresh = self._is_exposed = False
        if self._resized_at is not None:
            self.surface.blit(pygame.transform.scale(stack.surface, self.surface.size))
        self._window.flip()
        self._shape_cursor(stack)
        self._follow_device()
        self._follow_caret(None if self._has_pad else stack.caret)  # or a handheld would open its own keyboard too
        return True

    def _follow_device(self) -> None:
        """A screen saver does not notice a gamepad."""
        if self._has_pad != bool(pad_in_use()):
            self._has_pad = not self._has_pad
            pygame.mouse.set_visible(not self._has_pad)
            pygame.display.set_allow_screensaver(not self._has_pad)

    def _follow_caret(self, caret: Rect | None) -> None:
        """The input method runs only while a text field has the focus, and shows its candidates at the caret."""
        if caret == self._caret:
            return
        if caret is None:
            _stop_input_method()
        else:
            if self._caret is None:
                if sys.platform == "darwin":
                    pygame.key.stop_text_input()  # drops what it has composed from shortcuts
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect([math.ceil(pixels / self._density) for pixels in caret])
        self._caret = caret

    def _shape_cursor(self, stack: Stack) -> None:
        control, cursor = stack.top.controls.get(stack.top.input_state.hovered or ""), pygame.SYSTEM_CURSOR_ARROW
        if control and control.takes_text:
            cursor = pygame.SYSTEM_CURSOR_IBEAM
        elif control and control.press and not control.refusal:
            cursor = pygame.SYSTEM_CURSOR_HAND
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):
                pygame.mouse.set_cursor(cursor)
