"""A scene paints itself and lists its controls. This base turns mouse and keyboard into calls on those controls."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.core.geometry import Point
from scenes.kit.canvas import Canvas
from scenes.kit.controls import ASKED, Control, InputState
from scenes.kit.focus import neighbour, next_stop
from scenes.kit.keys import DIRECTIONS, key_name
from scenes.kit.pad.device import pad_in_use
from scenes.kit.reading.announcements import Announcer
from scenes.kit.scroll import STEP
from scenes.kit.seat_styles import Style

if TYPE_CHECKING:
    from scenes.kit.stack import Stack

DRAG_DISTANCE = 7


class Scene:
    is_overlay = False
    """Whether the scene below shows through, dimmed and paused."""
    steps_aside = False
    """Whether an overlay is hidden while another lies on it."""
    seat_styles: tuple[Style, ...] = ()
    """If it shows a match. They also hold for the scenes above it."""

    def __init__(self, stack: "Stack") -> None:
        self.stack = stack
        self.input_state = InputState()
        self.controls: dict[str, Control] = {}
        self.announcer = Announcer()
        self._pressed_at: Point | None = None
        self._button = 0
        self._panned: Control | None = None

    def paint(self, ui: Canvas) -> None:
        raise NotImplementedError

    def paint_whole(self, ui: Canvas) -> None:
        """What the stack calls, for a base class that paints around its subclasses."""
        self.paint(ui)

    def update(self) -> None:
        """Called many times a second while the scene is on top. Nothing is redrawn unless the stack is asked."""

    def resume(self) -> None:
        """The scene above has been closed."""

    def leave(self) -> None:
        """The scene is off the stack for good."""

    @property
    def is_on_top(self) -> bool:
        return self.stack.scenes[-1:] == [self]

    def store_text(self) -> None:
        """The scene may be about to close, so whatever has been typed goes where it is kept."""

    @property
    def has_unsaved_text(self) -> bool:
        """Whether quitting would lose something that has been typed."""
        return False

    def back(self) -> None:
        """Esc, unless a control has that key."""
        self.close()

    def close(self) -> None:
        self.stack.remove(self)

    def first_focus(self) -> str | None:
        """The control at which a keyboard player starts."""
        return None

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point_at((event.pos[0] / self.stack.scale, event.pos[1] / self.stack.scale))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._button_down(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            self._button_up()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            if (control := self._under(lambda c: c.wheel)) and control.wheel:
                control.wheel(event.y, self.input_state.pointer)
        elif event.type == pygame.MOUSEWHEEL:  # a sideways swipe
            if (control := self._under(lambda c: c.pan)) and control.pan:
                control.pan((-STEP * event.x, 0))
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            focused = self.controls.get(self.input_state.focused or "")
            listens = focused and (self.input_state.by_keyboard or focused.takes_text)
            if not (listens and focused and focused.listen and focused.listen(event)) and event.type == pygame.KEYDOWN:
                self._key(key_name(event), focused)
        elif event.type == ASKED and event.scene is self and (control := self.controls.get(event.name)):
            self.focus(control if control.focusable else None)
            if event.is_press:
                self.activate(control)
        elif event.type == pygame.WINDOWLEAVE and self._pressed_at is None:
            self._point_at((-1, -1))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.cancel_drag()

    def cancel_drag(self) -> None:
        """Lets go of whatever the mouse holds, with no click and no drop."""
        self.input_state.held = self.input_state.dragged = self._pressed_at = self._panned = None
        self._button = 0

    def activate(self, control: Control) -> None:
        if control.refusal:
            self.stack.refuse(control.refusal)
        elif control.press:
            control.press()

    def painted(self, controls: dict[str, Control]) -> bool:
        """Takes over the controls of a painting. Returns whether the attention moved, which needs another."""
        before, input_state = self.input_state.target, self.input_state
        lost = self.controls.get(input_state.focused or "")
        self.controls = controls
        input_state.hovered = self._name_under()
        if input_state.by_keyboard and input_state.focused not in controls:
            fellows = [c for c in controls.values() if lost and lost.group and c.group == lost.group and c.focusable]
            nearest = (
                min(fellows, key=lambda c: math.dist(c.box.center, lost.box.center), default=None) if lost else None
            )
            first = self.first_focus()
            input_state.focused = nearest.name if nearest else first if first in controls else None
            if pad_in_use() and input_state.focused is None:
                input_state.focused = next((c.name for c in controls.values() if c.is_target and c.focusable), None)
            if (self.stack.has_reader or pad_in_use()) and input_state.focused is None:  # neither can do without
                start = next_stop((control for control in controls.values() if control.role != "text"), None, 1)
                input_state.focused = start.name if start else None
        return input_state.target != before

    def _under(self, wanted: Callable[[Control], object], point: Point | None = None) -> Control | None:
        at = point or self.input_state.pointer
        return next((c for c in reversed(self.controls.values()) if wanted(c) and c.is_under(at)), None)

    def _name_under(self) -> str | None:
        control = self._under(lambda c: c.name != self.input_state.dragged)
        return control.name if control else None

    def _point_at(self, point: Point) -> None:
        input_state = self.input_state
        before, last, input_state.pointer = (input_state.target, input_state.by_keyboard), input_state.pointer, point
        if point != last:
            input_state.by_keyboard = False
        if self._pressed_at is not None:
            self._drag(last, self._pressed_at)
        input_state.hovered = self._name_under()
        if input_state.hovered != input_state.tip_hidden_for:
            input_state.tip_hidden_for = None
        is_followed = point != last and input_state.hovered and self.controls[input_state.hovered].follows
        if (
            (input_state.target, input_state.by_keyboard) != before
            or input_state.dragged
            or self._panned
            or is_followed
        ):
            self.stack.redraw()

    def _drag(self, last: Point, start: Point) -> None:
        input_state, held = self.input_state, self.controls.get(self.input_state.held or "")
        if not (input_state.dragged or self._panned):
            if math.dist(start, input_state.pointer) < (1 if held and held.drag else DRAG_DISTANCE):
                return
            last = start
            if held and (held.drag or held.drop) and self._button == pygame.BUTTON_LEFT:
                input_state.dragged = held.name
            else:
                self._panned = self._under(lambda c: c.pan, start)
        moved = input_state.pointer[0] - last[0], input_state.pointer[1] - last[1]
        if input_state.dragged and held and held.drag:
            held.drag(input_state.pointer, moved)
        elif self._panned and self._panned.pan:
            self._panned.pan(moved)

    def _button_down(self, button: int) -> None:
        input_state, control = self.input_state, self._under(lambda c: True)
        self._pressed_at, self._button, self._panned = input_state.pointer, button, None
        input_state.by_keyboard, input_state.dragged = False, None
        input_state.held = control.name if control else None
        input_state.focused = control.name if control and control.focusable else None
        if control and control.grab and button == pygame.BUTTON_LEFT:
            control.grab(input_state.pointer)

    def _button_up(self) -> None:
        input_state, held = self.input_state, self.controls.get(self.input_state.held or "")
        dragged, panned, button = input_state.dragged, self._panned, self._button
        self.cancel_drag()
        if held is None or panned:
            return
        if dragged:
            if held.drop:
                held.drop(input_state.hovered, input_state.pointer)
        elif held.name == input_state.hovered:
            if button == pygame.BUTTON_LEFT:
                input_state.tip_hidden_for = held.name
                self.activate(held)
            elif button == pygame.BUTTON_RIGHT and held.second:
                held.second()

    def _key(self, key: str, focused: Control | None) -> None:
        input_state, controls = self.input_state, self.controls.values()
        if key in ("Enter", "Space") and input_state.by_keyboard and focused and (focused.press or focused.refusal):
            self.activate(focused)
        elif shortcut := next((control for control in reversed(controls) if key in control.keys), None):
            self.activate(shortcut)
        elif key in ("Tab", "Shift+Tab") or key in DIRECTIONS:
            start = self.controls.get(self.first_focus() or "") or next_stop(controls, None, 1)
            if focused is None:
                self.focus(start)
            elif key not in DIRECTIONS:
                self.focus(next_stop(controls, focused, 1 if key == "Tab" else -1))
            else:
                self.focus(
                    neighbour(controls, focused, DIRECTIONS[key]) or focused if input_state.by_keyboard else focused
                )
        elif key == "Esc":
            self.back()

    def focus(self, control: Control | None) -> None:
        self.input_state.by_keyboard = True
        if control is not None:
            self.input_state.focused = control.name
            if control.reveal:
                control.reveal()
