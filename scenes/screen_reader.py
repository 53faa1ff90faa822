"""Shows the top scene to NVDA, VoiceOver and Orca through AccessKit, and passes their requests back as events."""

import sys
from collections.abc import Callable
from itertools import count
from typing import Any

import accesskit
import pygame
from pygame import Event

from game.core.text import cmsg
from scenes.kit.controls import ASKED, Control
from scenes.kit.keys import key_label
from scenes.kit.language import translate
from scenes.kit.reading.wording import description_of, name_of, spoken, value_of
from scenes.kit.scene import Scene
from scenes.kit.stack import Stack

TITLE = "Paperworlds"
WINDOW, STATUS = 0, 1
PAUSE_SECONDS = 0.4
"""An announcement waits so long after the focus has moved, which would cut it off."""
LISTENING = pygame.event.custom_type()
_ROLES = {
    "choice": accesskit.Role.RADIO_BUTTON,
    "text field": accesskit.Role.TEXT_INPUT,
    "slider": accesskit.Role.SLIDER,
    "area": accesskit.Role.GROUP,
}
_ROLE_NAMES = {"place": cmsg("role", "place"), "piece": cmsg("role", "piece")}


class ScreenReader:
    """AccessKit calls back on a thread of its own, so its requests go through the event queue."""

    def __init__(self, window: pygame.Window) -> None:
        """The window must still be hidden."""
        self._window = window
        self._ids: dict[tuple[Scene, str], int] = {}
        self._fresh_ids = count(STATUS + 1, 2)
        """The odd number after a text field's is that of its text."""
        self._focus, self._focused_at, self._said = WINDOW, 0.0, ""
        self._painting: object = None
        self._described: str | None = None
        """The own description of the focus, while an announcement stands in its place."""
        self._adapter = _attach(window, self._pass_on)

    def _pass_on(self, request: Any) -> None:
        is_press = request.action == accesskit.Action.CLICK
        for (scene, name), number in self._ids.items():
            if number == request.target and (is_press or request.action == accesskit.Action.FOCUS):
                pygame.event.post(Event(ASKED, scene=scene, name=name, is_press=is_press))

    def notice(self, event: Event, stack: Stack) -> None:
        if event.type == LISTENING:
            stack.has_reader = event.is_on
            if event.is_on:
                stack.top.focus(None)
            stack.invalidate()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(event.type == pygame.WINDOWFOCUSGAINED))
            elif sys.platform != "win32":
                self._adapter.update_window_focus_state(event.type == pygame.WINDOWFOCUSGAINED)

    def follow(self, stack: Stack) -> None:
        if not (stack.has_reader and stack.scenes):
            return
        if self._painting is not stack.canvas and stack.top.controls is stack.canvas.controls:
            self._painting = stack.canvas
            if sys.platform == "linux":  # the other systems know where the window is
                (x, y), (width, height) = self._window.position, self._window.size
                self._adapter.set_root_window_bounds(*[accesskit.Rect(x, y, x + width, y + height)] * 2)
            _raise(self._adapter.update_if_active(lambda: self._tree(stack)))
        if stack.speech and stack.now > self._focused_at + PAUSE_SECONDS:
            words = spoken(stack.speech)
            self._said = f"{words} " if words == self._said else words  # only a change is spoken
            stack.speech.clear()
            _raise(self._adapter.update_if_active(lambda: self._tree(stack, is_news=True)))

    def _tree(self, stack: Stack, *, is_news: bool = False) -> Any:
        scene, nodes = stack.top, []
        known, focused = self._ids, scene.input_state.focused
        # An area that can be pressed is only the mouse's larger target for a place.
        names = [name for name, control in scene.controls.items() if not (control.role == "area" and control.press)]
        self._ids = {(scene, name): known.get((scene, name)) or next(self._fresh_ids) for name in names}
        for (_, name), number in self._ids.items():
            nodes += _nodes(number, scene.controls[name], stack.scale, is_focused=name == focused)
        if (focus := self._ids.get((scene, focused or ""), WINDOW)) != self._focus:
            self._focus, self._focused_at, self._described = focus, stack.now, None
        window, status = accesskit.Node(accesskit.Role.WINDOW), accesskit.Node(accesskit.Role.LABEL)
        window.set_label(TITLE)
        window.set_children([*self._ids.values(), STATUS])
        status.set_value(self._said)
        if sys.platform == "linux":
            self._describe(dict(nodes).get(focus, window), is_news=is_news)
        else:
            status.set_live(accesskit.Live.POLITE)
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(WINDOW)
        update.nodes.extend([(WINDOW, window), (STATUS, status), *nodes])
        return update

    def _describe(self, focus: Any, *, is_news: bool) -> None:
        """Orca before 45 ignores a live region, but every Orca speaks a new description of what has the focus."""
        own = focus.description or ""
        if is_news or own == self._described:
            self._described = own
            focus.set_description(self._said)


def _attach(window: pygame.Window, act: Callable[[Any], None]) -> Any:
    def listen(is_on: bool = True) -> None:
        pygame.event.post(Event(LISTENING, is_on=is_on))

    if sys.platform == "win32":
        return accesskit.windows.SubclassingAdapter(window.handle, listen, act)
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, listen, act)
    return accesskit.unix.Adapter(listen, act, lambda: listen(False))


def _raise(events: Any) -> None:
    """Windows and macOS hand their events back, to be raised once AccessKit holds no lock."""
    if events is not None:
        events.raise_events()


def _nodes(number: int, control: Control, scale: float, *, is_focused: bool) -> list[tuple[int, Any]]:
    can_press = bool(control.press or control.refusal)
    role = _ROLES.get(control.role, accesskit.Role.BUTTON if can_press else accesskit.Role.LABEL)
    node = accesskit.Node(role)
    (node.set_value if role == accesskit.Role.LABEL else node.set_label)(name_of(control))
    node.set_author_id(control.name)
    node.set_bounds(accesskit.Rect(*(side * scale for side in (*control.box.topleft, *control.box.bottomright))))
    if description := description_of(control, is_focused=is_focused):
        node.set_description(description)
    if control.role in _ROLE_NAMES:
        node.set_role_description(translate(_ROLE_NAMES[control.role]))
    if key := next(filter(None, control.keys), ""):
        node.set_keyboard_shortcut(translate(key_label(key)))
    if control.role == "choice" or control.is_selected:
        node.set_toggled(accesskit.Toggled.TRUE if control.is_selected else accesskit.Toggled.FALSE)
    if control.refusal:
        node.set_disabled()
    elif control.press:
        node.add_action(accesskit.Action.CLICK)
    if control.focusable:
        node.add_action(accesskit.Action.FOCUS)
    return [(number, node), *([(number + 1, _text(number + 1, node, control))] if control.takes_text else [])]


def _text(number: int, field: Any, control: Control) -> Any:
    """A field's text and caret, by which a reader echoes typing and spells."""
    text, run = translate(value_of(control)), accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    field.set_children([number])
    field.set_text_selection(accesskit.TextSelection(*(accesskit.TextPosition(number, at) for at in control.selection)))
    return run
