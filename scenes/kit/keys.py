"""Keys by the names that are printed on buttons, whatever the keyboard's layout."""

import sys
from typing import get_args

import pygame
from pygame import Event

from game.core.text import Text, cmsg, joined, msg
from scenes.kit.pad.device import Button, ButtonName, by_device, pad_in_use

DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
BUTTONS: dict[str, Button] = {
    "Space": "A",
    "Esc": "B",
    "Enter": "X",
    "Shift+Enter": "X",
    "Shift+Tab": "LB",
    "Tab": "RB",
    "Z": "View",
    **{f"Pad+{button}": button for button in get_args(Button)},
}
"""The keys for which a gamepad has a button. It finds the others in its list of actions.

A control with the key `Pad+X` takes that button from its usual meaning.
"""
_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_EQUALS: "=",
}
_KEYPAD = {
    pygame.K_KP_0: ("0", "Insert"),
    pygame.K_KP_1: ("1", "End"),
    pygame.K_KP_2: ("2", "Down"),
    pygame.K_KP_3: ("3", "PageDown"),
    pygame.K_KP_4: ("4", "Left"),
    pygame.K_KP_5: ("5", "Clear"),
    pygame.K_KP_6: ("6", "Right"),
    pygame.K_KP_7: ("7", "Home"),
    pygame.K_KP_8: ("8", "Up"),
    pygame.K_KP_9: ("9", "PageUp"),
    pygame.K_KP_PERIOD: (".", "Delete"),
}
"""With NumLock, and without."""
_SIGNS = frozenset("+-=,./?[]")
"""Those that shortcuts use."""
_US_LETTERS = dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", pygame.KSCAN_A))
_US_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_US_SIGNS = {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_EDITING = (*DIRECTIONS, "Backspace", "Delete")
_LABELS = {
    "Enter": cmsg("key", "Enter"),
    "Esc": cmsg("key", "Esc"),
    "Space": cmsg("key", "Space"),
    "Tab": cmsg("key", "Tab"),
    "Left": cmsg("key", "Left"),
    "Right": cmsg("key", "Right"),
    "Up": cmsg("key", "Up"),
    "Down": cmsg("key", "Down"),
    "Home": cmsg("key", "Home"),
    "End": cmsg("key", "End"),
    "PageUp": cmsg("key", "PageUp"),
    "PageDown": cmsg("key", "PageDown"),
    "Backspace": cmsg("key", "Backspace"),
    "Delete": cmsg("key", "Delete"),
    "Ctrl": cmsg("key", "Ctrl"),
    "Shift": cmsg("key", "Shift"),
}


def is_for_pad(key: str) -> bool:
    return bool(pad_in_use()) or key.startswith("Pad+")


def key_label(key: str) -> Text:
    """A name from `key_name`, as the player's keyboard or gamepad prints it."""
    printed = joined([_LABELS.get(part, part) for part in key.split("+")], "+") or key
    return by_device(printed, pad=ButtonName(BUTTONS[key])) if key in BUTTONS else printed


def with_key(label: Text, key: str) -> Text:
    """`Undo (Z)`, for a tooltip."""
    named = msg("{label} ({key})", label=label, key=key_label(key))
    return named if key in BUTTONS else by_device(named, pad=label)


def key_name(event: Event) -> str:
    """`Z`, `?`, `7`, `F1`, `Space`, `Shift+Tab`, `Ctrl+Z`, `Alt+Enter`.

    Command counts as Ctrl. AltGr, Option and Ctrl+Alt count as Alt, unless they type a sign. `Ctrl+=` is also Ctrl
    and plus.
    """
    modifiers, typed = getattr(event, "mod", 0), getattr(event, "unicode", "")
    name = _unshifted(event)
    has_alt, has_shift = modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE), modifiers & pygame.KMOD_SHIFT
    has_control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) and not has_alt
    if has_control and name in ("+", "="):
        return "Ctrl+="
    is_sign = len(typed) == 1 and "!" <= typed <= "~" and not typed.isalpha()
    if is_sign and not has_control and (has_shift or (has_alt and typed != name and ord(typed) != event.key)):
        return str(typed)
    held = {"Ctrl": has_control, "Alt": has_alt and name not in _EDITING, "Shift": has_shift}
    return "+".join([*(word for word, is_held in held.items() if is_held), name])


def _unshifted(event: Event) -> str:
    """The key's own name, or where no shortcut could use that, the name of the key at its place on a US keyboard."""
    modifiers, scancode = getattr(event, "mod", 0), getattr(event, "scancode", 0)
    if event.key in _KEYPAD:
        digit, motion = _KEYPAD[event.key]
        return digit if modifiers & pygame.KMOD_NUM or sys.platform == "darwin" else motion  # a Mac has no NumLock
    name = _NAMES.get(event.key) or pygame.key.name(event.key, use_compat=False)
    if scancode in _US_DIGITS:
        return _US_DIGITS[scancode]  # French and Czech have their digits above other characters
    if name in _SIGNS or (name.isascii() and name.isalpha()):
        return name[0].upper() + name[1:]
    if scancode in _US_LETTERS and not name.isascii():
        return _US_LETTERS[scancode]
    return _US_SIGNS.get(scancode, name)
