"""Keys by the names that are printed on buttons."""

import pygame
from pygame import Event

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
}
DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def key_name(event: Event) -> str:
    """`Z`, `?`, `7`, `F1`, `Space`, `Shift+Tab`, `Ctrl+Z`. Command counts as Ctrl."""
    modifiers, typed = getattr(event, "mod", 0), getattr(event, "unicode", "")
    control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) and not modifiers & pygame.KMOD_RALT
    if not control and len(typed) == 1 and "!" <= typed <= "~" and not typed.isalpha():
        return str(typed)
    name = _NAMES.get(event.key) or pygame.key.name(event.key, use_compat=False).capitalize()
    scancode = getattr(event, "scancode", 0)
    if not name.isascii() and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:  # a Greek or Cyrillic layout
        name = chr(ord("A") + scancode - pygame.KSCAN_A)
    return "Ctrl+" * bool(control) + "Shift+" * bool(modifiers & pygame.KMOD_SHIFT) + name
