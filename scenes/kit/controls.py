"""What a scene offers to mouse, keyboard and gamepad. A scene lists its controls anew each time it paints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame
from pygame import Event

from game.core.geometry import Point
from game.core.text import Text
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box
from scenes.kit.theme import CREAM

if TYPE_CHECKING:
    from scenes.kit.text_field import TextField

Role = Literal["button", "choice", "text field", "slider", "item", "place", "piece", "area", "shortcut", "text"]
"""A choice is one of a row, and an item is one of a list. A shortcut is a key with nothing to show."""
ASKED = pygame.event.custom_type()
"""A screen reader asks a `scene` to focus the control of that `name`, and to press it if `is_press`."""


class Fact(NamedTuple):
    """A line of a tooltip, with an optional remark at its right."""

    text: Text
    colour: str = CREAM
    icon: Drawing | None = None
    aside: Text = ""


class Share(NamedTuple):
    """A part of an odds bar."""

    chance: float
    colour: str
    label: Text


class Tip(NamedTuple):
    title: Text = ""
    rows: Sequence[Fact | Sequence[Share] | Text] = ()
    """Facts, odds bars and wrapped paragraphs, from the top."""
    warning: Text = ""


@dataclass(slots=True)
class Control:
    name: str
    """Stable from one painting to the next. It is also the place that log lines, hints and lessons point at."""
    box: Box
    press: Callable[[], object] | None = None
    keys: tuple[str, ...] = ()
    """Shortcuts, as `key_names` spells them."""
    refusal: Text = ""
    """If set, the control is disabled, and this is why."""
    tip: Tip | Callable[[], Tip | None] | None = None
    group: str = ""
    """A group is one stop for Tab. Arrow keys move inside it."""
    focusable: bool = True
    contains: Callable[[Point], bool] | None = None
    """A finer hit test inside the box."""
    second: Callable[[], object] | None = None
    """A right click."""
    grab: Callable[[Point], object] | None = None
    """The button has gone down on it."""
    drag: Callable[[Point, Point], object] | None = None
    """The pointer and how far it has moved, while the button is held."""
    drop: Callable[[str | None, Point], object] | None = None
    """The end of a drag, with the name of the control under the pointer."""
    pan: Callable[[Point], object] | None = None
    """A drag, with any button, that no control above has a use for."""
    wheel: Callable[[float, Point], object] | None = None
    listen: Callable[[Event], bool] | None = None
    """Gets key and text events first while the control has the focus. Returns whether it used one."""
    reveal: Callable[[], object] | None = None
    """Brings the control into sight when the keyboard reaches it."""
    takes_text: bool = False
    follows: bool = False
    """Whether every move of the pointer over it needs a painting."""
    tip_beside: Box | None = None
    """What the tooltip must leave uncovered, if that is more than the control."""
    label: Text = field(kw_only=True)
    """What it is called, for a player who cannot see it."""
    role: Role = field(default="button", kw_only=True)
    value: Text | Callable[[], Text] = field(default="", kw_only=True)
    """What it holds or shows now, such as a field's text or the pieces on a place."""
    is_selected: bool = field(default=False, kw_only=True)
    is_target: bool = field(default=False, kw_only=True)
    """Whether the board lights it up as a place to choose."""
    is_main: bool = field(default=False, kw_only=True)
    wheel_label: Text = field(default="", kw_only=True)
    """What the wheel changes. With it, a gamepad's triggers turn this wheel wherever the focus is."""
    step: Callable[[int], object] | None = field(default=None, kw_only=True)
    """Lowers or raises its value for a gamepad's triggers, even in a list where the wheel only scrolls."""
    text_field: "TextField | None" = field(default=None, kw_only=True)
    selection: tuple[int, int] = (0, 0)
    """In a text field: where the selection began, and the caret."""
    clip: Box | None = None
    """Set by the canvas."""

    def is_under(self, point: Point) -> bool:
        inside = self.box.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))
        return inside and (self.contains is None or self.contains(point))


@dataclass(slots=True)
class InputState:
    """Where the player's mouse and keyboard are, by control name."""

    pointer: Point = (-1, -1)
    hovered: str | None = None
    focused: str | None = None
    held: str | None = None
    dragged: str | None = None
    by_keyboard: bool = False
    tip_hidden_for: str | None = None
    """Just clicked: its tooltip would cover the result, so it waits until the pointer has been elsewhere."""

    @property
    def target(self) -> str | None:
        """What the player is looking at: the focus for a keyboard player, and otherwise what the mouse is on."""
        return self.focused if self.by_keyboard else self.hovered
