"""One gesture answers one decision: the rest of a double click, and the repeats of a held key, are dropped."""

import math

import pygame
from pygame import Event

from scenes.kit.keys import DIRECTIONS, key_name

DOUBLE_CLICK_SECONDS, DOUBLE_TAP_SECONDS = 0.5, 0.3
DOUBLE_CLICK_DISTANCE = 12
"""In layout units."""
_DOUBLE_TAPPED = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_END)
_REPEATING = {*DIRECTIONS, "Tab", "PageUp", "PageDown", "+", "=", "-", "[", "]"}
_REPEATING_IN_TEXT = _REPEATING | {"Backspace", "Delete", "Z", "Y", "V"}


class RepeatFilter:
    def __init__(self) -> None:
        self._press: Event | None = None
        """The last click or key that got through."""
        self._held: Event | None = None
        self._spent_at: float | None = None
        self._shown_at = math.inf

    def spend(self, now: float) -> None:
        """The press being handled has had its effect, and must not have another."""
        self._spent_at, self._shown_at = now, math.inf

    def advance(self, now: float) -> None:
        """The clock starts once the effect is on screen, or a slow frame would let the second click through."""
        if self._spent_at is not None and now > self._spent_at:
            self._shown_at = min(self._shown_at, now)

    def admits(self, event: Event, now: float, scale: float, *, is_typing: bool) -> bool:
        held, is_spent = self._held, self._spent_at is not None
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYUP and held and _same_key(event, held)):
            self._held = None
        elif event.type == pygame.TEXTINPUT:  # a key that opens a text field also arrives as text
            return not (is_spent and held and event.text == held.unicode)
        elif event.type == pygame.KEYDOWN and held and _same_key(event, held):
            repeating = _REPEATING_IN_TEXT if is_typing else _REPEATING
            return not is_spent and (key_name(event).rpartition("+")[2] or "+") in repeating
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            if event.type == pygame.KEYDOWN:
                self._held = event
            if is_spent and self._doubles(event, now - self._shown_at, scale):
                return False
            self._press, self._spent_at = event, None
        return True

    def _doubles(self, event: Event, seconds: float, scale: float) -> bool:
        first = self._press
        if first is None or first.type != event.type:
            return False
        if event.type == pygame.KEYDOWN:
            return event.key == first.key and event.key in _DOUBLE_TAPPED and seconds < DOUBLE_TAP_SECONDS
        is_near = math.dist(event.pos, first.pos) < DOUBLE_CLICK_DISTANCE * scale
        return event.button == first.button and is_near and seconds < DOUBLE_CLICK_SECONDS


def _same_key(one: Event, other: Event) -> bool:
    """By its place on the keyboard, since Shift or the layout may change while it is down."""
    return bool(one.scancode == other.scancode)
