"""Every pad steers the one focus. This follows which device is in use, and repeats what is held."""

import math

import pygame
from pygame import Event

from game.core.geometry import Point
from scenes.kit.pad import wording
from scenes.kit.pad.device import Family, pad_in_use, use_pad
from scenes.kit.pad.hardware import Pad, Press, find_pads, open_pad
from scenes.kit.pad.intents import Intents
from scenes.kit.pad.screen_keyboard import ScreenKeyboard
from scenes.kit.stack import Stack

FIRST_REPEAT, NEXT_REPEAT = 0.38, 0.11
MOUSE_NUDGE = 16
"""Pixels that a mouse may slide on the sofa without taking over."""
_HELD = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class Gamepads:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._intents = stack, Intents(stack)
        self._pads: dict[int, Pad] = {}
        self._repeat: tuple[Pad, Press, float] | None = None
        """What is held, and when it next acts."""
        self._mouse_at: Point | None = None
        self._advanced_at = 0.0

    def start(self) -> None:
        """A pad that is there from the start is taken to be in use, as on a handheld."""
        self._pads = find_pads()
        if self._pads:
            self._use(next(iter(self._pads.values())).family)
            self._stack.say(wording.CONNECTED)

    def takes(self, event: Event) -> bool:
        """Sees every event first. Returns whether that is the end of it."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._connect(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._disconnect(event.instance_id)
        elif event.type in _HELD:
            if (pad := self._pads.get(event.instance_id)) and (press := pad.follow(event)):
                self._press(pad, press, FIRST_REPEAT)
        else:
            return self._is_a_nudge(event)
        return True

    def _connect(self, index: int) -> None:
        if (found := open_pad(index)) and found[0] not in self._pads:
            self._pads[found[0]] = found[1]
            self._stack.notices.showing.pop(wording.DISCONNECTED, None)
            self._stack.say(wording.CONNECTED)

    def _disconnect(self, number: int) -> None:
        if pad := self._pads.pop(number, None):
            pad.held.clear()
            pad.device.quit()
            self._stack.notices.showing.pop(wording.CONNECTED, None)
            self._stack.say(wording.DISCONNECTED)
            if pad_in_use():
                self._use(next((other.family for other in self._pads.values()), None))

    def _is_a_nudge(self, event: Event) -> bool:
        """Anything more from the mouse or the keyboard makes that the device in use."""
        if event.type == pygame.MOUSEMOTION and pad_in_use():
            self._mouse_at = self._mouse_at or event.pos
            if math.dist(self._mouse_at, event.pos) < MOUSE_NUDGE:
                return True
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN):
            self._use(None)
        if event.type == pygame.KEYDOWN and self._stack.scenes and isinstance(self._stack.top, ScreenKeyboard):
            self._stack.top.close()
        return False

    def _use(self, family: Family | None) -> None:
        if family != pad_in_use():
            use_pad(family)
            self._stack.repaint_all()

    def _press(self, pad: Pad, press: Press, until_repeat: float) -> None:
        self._use(pad.family)
        self._mouse_at = None
        repeats = bool(self._stack.scenes) and self._intents.press(press if isinstance(press, str) else pad.way)
        self._repeat = (pad, press, self._stack.now + until_repeat) if repeats else None

    def advance(self) -> None:
        """Once a frame, after the events."""
        stack = self._stack
        seconds, self._advanced_at = min(stack.now - self._advanced_at, 0.1), stack.now
        for pad in self._pads.values():
            if way := pad.flick():
                self._press(pad, way, FIRST_REPEAT)
            if pad.thrust and stack.scenes:
                self._use(pad.family)
                self._intents.slide(pad.thrust * seconds)
        if self._repeat:
            pad, press, due = self._repeat
            if press not in pad.held:
                self._repeat = None
            elif stack.now >= due:
                self._press(pad, press, NEXT_REPEAT)
        if pad_in_use() and stack.scenes:
            self._intents.show_focus()
