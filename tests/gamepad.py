"""Drives the program with SDL's virtual gamepads, whose events come through the real queue."""

import ctypes
import math
import re
from functools import cache
from pathlib import Path

import pygame

from scenes.kit.focus import groups, neighbour
from scenes.kit.keys import DIRECTIONS
from tests.driver import Driver

NOT_FOR_A_PAD = re.compile(
    r"(?i:\b(click\w*|drag(s|ged|ging)?|mouse|the wheel|hover\w*|keyboard alone|arrow keys?|the arrows)\b)"
    r"|\b(Esc|Ctrl|Tab|PageUp|PageDown|Backspace|F\d+)\b|\bShift(\+| and)"
    r"|\b([Pp]ress|with|then|or) (Enter|Space|[C-W]\b)|\([C-W?]\)"
)
"""What a player with a gamepad must never read."""
_BUTTONS = ["A", "B", "X", "Y", "View", "Guide", "Start", "LS", "RS", "LB", "RB", "Up", "Down", "Left", "Right"]
_TRIGGERS = {"LT": 4, "RT": 5}
_WAYS = DIRECTIONS | {way: way for way in ((-1, -1), (1, -1), (-1, 1), (1, 1))}


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "make", "model", "pad")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@cache
def _sdl():
    """pygame's own copy."""
    site = Path(pygame.__file__).parents[1]
    patterns = ("pygame_ce.libs/libSDL2-2*", "pygame/.dylibs/libSDL2-2*", "pygame/SDL2.dll")
    sdl = ctypes.CDLL(str(next(path for pattern in patterns for path in site.glob(pattern))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return sdl


class VirtualPad:
    def __init__(self, name="Xbox 360 Controller"):
        description = _Description(version=1, type=1, axes=6, buttons=len(_BUTTONS), name=name.encode())
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._joystick = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self._number = _sdl().SDL_JoystickInstanceID(self._joystick)

    def set(self, button, is_down):
        """A pair is a way for the left stick."""
        if isinstance(button, tuple):
            self.tilt(0, [part / math.hypot(*button) * is_down for part in button])
        elif button in _TRIGGERS:
            _sdl().SDL_JoystickSetVirtualAxis(self._joystick, _TRIGGERS[button], 32767 if is_down else -32768)
        else:
            _sdl().SDL_JoystickSetVirtualButton(self._joystick, _BUTTONS.index(button), int(is_down))

    def tilt(self, stick, way):
        for axis, part in enumerate(way, 2 * stick):
            _sdl().SDL_JoystickSetVirtualAxis(self._joystick, axis, round(32767 * part))

    def unplug(self):
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self._number:
                _sdl().SDL_JoystickDetachVirtual(index)
                _sdl().SDL_JoystickClose(self._joystick)
                return


class PadDriver(Driver):
    """A handheld's screen, with one pad that is there from the start. Leaving the `with` unplugs all pads."""

    def __init__(self, size=(1280, 800), name="Xbox 360 Controller", **settings):
        super().__init__(size, **settings)
        pygame.joystick.init()
        self.pads, self.presses = [VirtualPad(name)], 0
        self.program.pads.start()
        self.send()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self.pads:
            pad.unplug()
        self.send()

    def send(self, *events, seconds=0.02):
        return super().send(*pygame.event.get(), *events, seconds=seconds)

    @property
    def focused(self):
        return self.stack.top.input_state.focused

    def plug(self, name="Xbox 360 Controller"):
        self.pads.append(VirtualPad(name))
        self.send()
        return self.pads[-1]

    def tap(self, *buttons, pad=None):
        for button in buttons:
            self._pause()
            self.presses += 1
            for is_down in (True, False):
                (pad or self.pads[0]).set(button, is_down)
                self.send()
        return self

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.send(seconds=0.1)
        return self

    def walk_to(self, name):
        """With the shoulders to its group, and then by the shortest way."""
        for _ in range(60):
            if self.focused == name:
                return self
            stops = groups(self.controls.values())
            here, there = (next(n for n, stop in enumerate(stops) if c in stop) for c in (self.focused, name))
            if self.top != "ActionList" and here != there and name not in self._ways(self.controls, most=2):
                self.tap("RB" if (there - here) % len(stops) <= len(stops) / 2 else "LB")
            else:
                self.tap(self._ways(self.controls, goal=name)[name][0])
        raise AssertionError(f"the pad never arrived at {name}")

    def _ways(self, controls, most=99, goal=None):
        ways, queue = {self.focused: []}, [controls[self.focused]]
        for here in queue:
            if goal in ways or len(ways[here.name]) == most:
                break
            for press, way in {} if here.listen and not here.takes_text else _WAYS.items():
                if (there := neighbour(controls.values(), here, way)) and there.name not in ways:
                    ways[there.name] = [*ways[here.name], press]
                    queue.append(there)
        return ways

    def choose(self, *names):
        for name in names:
            self.walk_to(name).tap("A")
        return self

    def act(self, name):
        """From the list of actions."""
        return self.tap("Y").choose(name)

    def type(self, text):
        """On the screen's keyboard, which must be open."""
        for sign in text:
            for turn in ("RT", "LT", "RT", None):
                if sign == " " or (key := next((n for n, c in self.controls.items() if c.label == sign), None)):
                    break
                self.tap(turn)
            self.tap("Y") if sign == " " else self.choose(key)
        return self
