"""The pads that are plugged in, and what is held on them. SDL gives every make the same layout."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from scenes.kit.pad.device import Family

Way = tuple[int, int]
Press = str | Way
"""A `Button`, an arrow key's name for the D-pad, or the way that the left stick points."""

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_MAKES: dict[Family, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
PUSHED, RELEASED, DEAD_ZONE = 0.55, 0.35, 0.25
"""Shares of a stick's or a trigger's travel. The gap between the first two keeps a shaky hand from pressing twice."""
DIAGONAL = 0.6
"""A stick points diagonally when its lesser axis has this share of the greater, so the straight ways are wider."""


@dataclass
class Pad:
    device: controller.Controller
    family: Family
    axes: dict[int, float] = field(default_factory=dict)
    held: set[Press] = field(default_factory=set)
    _way: Way | None = None

    def follow(self, event: Event) -> Press | None:
        """Returns what has just been pressed."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            button = _BUTTONS.get(event.button)
            return self._set(button, is_down=event.type == pygame.CONTROLLERBUTTONDOWN) if button else None
        self.axes[event.axis] = travel = event.value / 32767
        if trigger := _TRIGGERS.get(event.axis):
            return self._set(trigger, is_down=travel > (RELEASED if trigger in self.held else PUSHED))
        return None

    def _set(self, press: Press, *, is_down: bool) -> Press | None:
        is_new = is_down and press not in self.held
        (self.held.add if is_down else self.held.discard)(press)
        return press if is_new else None

    def flick(self) -> Way | None:
        """The way in which the left stick has just been pushed. Asked once a frame, when both axes have been told."""
        if self._tilt(_LEFT_STICK).length() < (RELEASED if self._way else PUSHED):
            self.held.discard(self._way or "")
            self._way = None
        elif self._way is None:
            self._way = self.way
            self.held.add(self._way)
            return self._way
        return None

    @property
    def way(self) -> Way:
        """Of the left stick: one of eight."""
        x, y = self._tilt(_LEFT_STICK)
        across, down = (int(math.copysign(1, a)) if abs(a) > DIAGONAL * abs(b) else 0 for a, b in ((x, y), (y, x)))
        return across, down

    @property
    def thrust(self) -> Vector2:
        """Of the right stick, up to 1. It grows slowly at first, for fine moves."""
        tilt = self._tilt(_RIGHT_STICK)
        beyond = (min(1, tilt.length()) - DEAD_ZONE) / (1 - DEAD_ZONE)
        return tilt.normalize() * beyond**2 if beyond > 0 else Vector2()

    def _tilt(self, stick: tuple[int, int]) -> Vector2:
        return Vector2([self.axes.get(axis, 0) for axis in stick])


def open_pad(index: int) -> tuple[int, Pad] | None:
    """With the number by which SDL's events call it. None for a device that is no gamepad, or has gone again."""
    try:
        device = controller.Controller(index)
        number, name = device.as_joystick().get_instance_id(), (device.name or "").lower()
    except pygame.error:
        return None
    families = (family for family, words in _MAKES.items() if any(word in name for word in words))
    return number, Pad(device, next(families, "xbox"))


def find_pads() -> dict[int, Pad]:
    """Starts SDL's support, which from then on reports the pads that come and go."""
    controller.init()
    return dict(filter(None, map(open_pad, range(controller.get_count()))))
