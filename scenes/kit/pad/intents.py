"""What a pad's buttons do. Most arrive at the scene as the key that means the same."""

import math
from weakref import WeakKeyDictionary

import pygame
from pygame import Event, Vector2

from scenes.kit.controls import ASKED, Control
from scenes.kit.focus import groups, neighbour
from scenes.kit.keys import DIRECTIONS
from scenes.kit.pad import targets
from scenes.kit.pad.action_list import ActionList
from scenes.kit.pad.hardware import Press, Way
from scenes.kit.pad.screen_keyboard import ScreenKeyboard
from scenes.kit.scene import Scene
from scenes.kit.stack import Stack

SLIDE_SPEED, WHEEL_STEP = 1100, 60
"""Layout units: each second at full tilt, and for each turn of the wheel."""
_ARROWS = {way: key for key, way in DIRECTIONS.items()}
_KEY_CODES = {
    "Space": pygame.K_SPACE,
    "Enter": pygame.K_RETURN,
    "Esc": pygame.K_ESCAPE,
    "Z": pygame.K_z,
    "Left": pygame.K_LEFT,
    "Right": pygame.K_RIGHT,
    "Up": pygame.K_UP,
    "Down": pygame.K_DOWN,
}


class Intents:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._left_at: WeakKeyDictionary[Scene, dict[str, str]] = WeakKeyDictionary()
        """In each group of a scene, the control that last had the focus."""
        self._last_action = ""

    @property
    def _controls(self) -> targets.Controls:
        return self._stack.top.controls

    @property
    def _focused(self) -> Control | None:
        return self._controls.get(self._stack.top.input_state.focused or "")

    def show_focus(self) -> bool:
        """Returns whether it was hidden."""
        scene = self._stack.top
        if was_hidden := not scene.input_state.by_keyboard:
            scene.cancel_drag()
            scene.focus(None)
            self._stack.invalidate()
        return was_hidden

    def press(self, press: Press) -> bool:
        """Returns whether it repeats while it is held."""
        was_hidden = self.show_focus()
        self._stack.catch_up()
        if was_hidden and (press == "A" or press in DIRECTIONS or not isinstance(press, str)):
            return False  # the player could not see what it would act on
        self._remember_focus()
        if not isinstance(press, str):
            self._steer(press)
        elif own := targets.keyed(self._controls, f"Pad+{press}"):
            self._activate(own)
            return press in ScreenKeyboard.REPEATING
        elif press in DIRECTIONS:
            self._step(press)
        elif press in ("LT", "RT"):
            self._turn(1 if press == "RT" else -1)
        else:
            self._tap(press)
            return False
        return True

    def _tap(self, button: str) -> None:
        match button:
            case "A":
                self._choose()
            case "B":
                self._send("Esc")
            case "X":
                self._go_on()
            case "Y":
                self._toggle_list()
            case "LB" | "RB":
                self._change_group(1 if button == "RB" else -1)
            case "View":
                self._send("Z")
            case "Start":
                self._open_menu()
            case "RS":
                self._activate(self._controls.get("camera:zoom"))

    def _send(self, key: str, modifiers: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._stack.handle(Event(kind, key=_KEY_CODES[key], scancode=-1, mod=modifiers, unicode=""))

    def _activate(self, control: Control | None) -> None:
        """The focus stays where it is."""
        if control:
            self._stack.top.activate(control)
            self._stack.invalidate()

    def _focus(self, control: Control | None) -> None:
        if control:
            self._stack.handle(Event(ASKED, scene=self._stack.top, name=control.name, is_press=False))

    def _choose(self) -> None:
        if (focused := self._focused) and focused.text_field:
            self._stack.push(ScreenKeyboard(self._stack, focused.label, focused.text_field))
        else:
            self._send("Space")

    def _go_on(self) -> None:
        main = targets.main_control(self._controls)
        if main and "Shift+Enter" not in main.keys:
            self._activate(main)
        else:
            self._send("Enter", pygame.KMOD_LSHIFT)  # Enter alone would press what has the focus

    def _open_menu(self) -> None:
        if "menu" in self._controls:
            self._activate(self._controls["menu"])
        elif self._stack.top.is_overlay:
            self._send("Esc")
        else:
            self._go_on()

    def _toggle_list(self) -> None:
        stack = self._stack
        if isinstance(stack.top, ActionList):
            stack.top.close()
        elif actions := targets.listed(self._controls):
            stack.push(ActionList(stack, actions, self._last_action, self._take_action))

    def _take_action(self, control: Control) -> None:
        self._last_action = control.name
        self._activate(control)

    def _step(self, arrow: str) -> None:
        if (focused := self._focused) and focused.takes_text:  # it would keep the arrows for its caret
            self._steer(DIRECTIONS[arrow])
        else:
            self._send(arrow)

    def _steer(self, way: Way) -> None:
        """Unlike an arrow key it may go diagonally, and it moves the focus even where arrows are shortcuts."""
        if (focused := self._focused) and focused.listen and not focused.takes_text:
            for part in ((way[0], 0), (0, way[1])):
                if part in _ARROWS:
                    self._send(_ARROWS[part])
        elif focused:
            self._focus(neighbour(self._controls.values(), focused, way))

    def _remember_focus(self) -> None:
        if (focused := self._focused) and focused.group:
            self._left_at.setdefault(self._stack.top, {})[focused.group] = focused.name

    def _change_group(self, step: int) -> None:
        """It comes back to where it left a group."""
        scene, stops = self._stack.top, groups(self._controls.values())
        if stops:
            here = next((n for n, stop in enumerate(stops) if scene.input_state.focused in stop), -max(step, 0))
            stop = stops[(here + step) % len(stops)]
            first = next(iter(stop.values()))
            selected = (name for name, control in stop.items() if control.is_selected)
            wanted = self._left_at.get(scene, {}).get(first.group), scene.first_focus(), *selected
            self._focus(next((stop[name] for name in wanted if name in stop), first))

    def _turn(self, turn: int) -> None:
        focused = self._focused
        control = targets.turned(self._controls, focused)
        if control and control.step:
            control.step(turn)
        elif control and control.wheel:
            is_inside = focused and control.box.collidepoint(focused.box.center)
            control.wheel(turn, focused.box.center if focused and is_inside else control.box.center)
        self._stack.invalidate()

    def slide(self, tilt: Vector2) -> None:
        """`tilt` is the right stick's, times the seconds for which it has been held."""
        self._stack.catch_up()
        area, by = targets.slid(self._controls, self._focused), -tilt * SLIDE_SPEED
        if area and area.pan:
            self._keep_focus_in(area)
            area.pan((by.x, by.y))
        elif area and area.wheel:
            area.wheel(by.y / WHEEL_STEP, area.box.center)
        if area:
            self._stack.invalidate()

    def _keep_focus_in(self, area: Control) -> None:
        """Or the next step would bring back the part of the board that has just been left."""
        if (focused := self._focused) and focused.role == "place" and not area.box.colliderect(focused.box):
            fellows = [c for c in self._controls.values() if c.group == focused.group and c.focusable] or [focused]
            nearest = min(fellows, key=lambda control: math.dist(control.box.center, area.box.center))
            self._stack.top.input_state.focused = nearest.name
