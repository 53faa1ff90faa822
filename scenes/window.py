"""The real window: opening it, following its size, and turning its raw events into the program's."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event, Surface

from game.core.errors import Mistake
from game.sitting.settings import Settings
from scenes.kit.ink import rasterise
from scenes.kit.logo import logo
from scenes.kit.stack import LEAST_SIZE, Stack

RESIZE_SECONDS = 0.15
NO_DISPLAY = "there is no display for a window; simulate, replay, review, render, export, bench and doctor need none"
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "paperworlds",
    "SDL_VIDEO_WAYLAND_WMCLASS": "paperworlds",
}
# Held down, these would end turn after turn, or open and close a screen.
_NEVER_REPEATED = (
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_SPACE,
    pygame.K_END,
    pygame.K_ESCAPE,
    pygame.K_F1,
    pygame.K_F11,
)


def start_display() -> None:
    """Raises Mistake if there is none."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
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


class Window:
    def __init__(self, settings: Settings) -> None:
        size = fitting(settings.window, pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window("Paperworlds", size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(LEAST_SIZE[0], size[0]), min(LEAST_SIZE[1], size[1])
        self._window.set_icon(rasterise(logo(), (64, 64)))
        pygame.key.set_repeat(400, 45)
        self._size = self.surface.size
        self._resized_at: float | None = None
        self._is_full = self._is_exposed = False
        self._held: set[int] = set()
        self._cursor = pygame.SYSTEM_CURSOR_ARROW

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    def events(self) -> Iterator[Event]:
        for event in pygame.event.get():
            self._is_exposed |= event.type == pygame.WINDOWEXPOSED
            if event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.KEYDOWN and event.key in _NEVER_REPEATED:
                if event.key in self._held:
                    continue
                self._held.add(event.key)
            elif hasattr(event, "pos"):  # on a dense screen the pointer is told in points, not in pixels
                density = self.surface.width / self._window.size[0]
                event.pos = event.pos[0] * density, event.pos[1] * density
            yield event

    def follow(self, stack: Stack, now: float) -> None:
        """While the size keeps changing, the old picture is stretched. It is drawn sharply once the size rests."""
        if stack.settings.full_screen != self._is_full:
            self._is_full = stack.settings.full_screen
            self._window.set_fullscreen(desktop=True) if self._is_full else self._window.set_windowed()
        if self.surface.size != self._size:
            if self._resized_at is None:
                stack.surface = Surface(self._size, depth=32)
            self._size, self._resized_at = self.surface.size, now
            stack.redraw()
        elif self._resized_at is not None and now > self._resized_at + RESIZE_SECONDS:
            self._resized_at = None
            stack.resize(self.surface)
            if not self._is_full and self._window.size != stack.settings.window:
                stack.configure(window=self._window.size)

    def present(self, stack: Stack) -> bool:
        """Returns whether there was anything new to show."""
        if not (stack.is_fresh or self._is_exposed) or not stack.scenes:
            return False
        stack.is_fresh = self._is_exposed = False
        if self._resized_at is not None:
            self.surface.blit(pygame.transform.scale(stack.surface, self.surface.size))
        self._window.flip()
        self._shape_cursor(stack)
        return True

    def _shape_cursor(self, stack: Stack) -> None:
        control, cursor = stack.top.controls.get(stack.top.attention.hovered or ""), pygame.SYSTEM_CURSOR_ARROW
        if control and control.takes_text:
            cursor = pygame.SYSTEM_CURSOR_IBEAM
        elif control and control.press and not control.refusal:
            cursor = pygame.SYSTEM_CURSOR_HAND
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):
                pygame.mouse.set_cursor(cursor)
