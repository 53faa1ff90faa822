"""Which of a scene's controls a button or a stick would act on. The legend and the pad both ask here."""

from scenes.kit.controls import Control
from scenes.kit.keys import BUTTONS

Controls = dict[str, Control]


def keyed(controls: Controls, key: str) -> Control | None:
    return next((control for control in reversed(controls.values()) if key in control.keys), None)


def main_control(controls: Controls) -> Control | None:
    """The one that has Enter, or else the gold one."""
    return keyed(controls, "Shift+Enter") or next((c for c in reversed(controls.values()) if c.is_main), None)


def turned(controls: Controls, focused: Control | None) -> Control | None:
    """The one whose wheel the triggers turn."""
    if focused and (focused.step or focused.wheel):
        return focused
    return next((control for control in reversed(controls.values()) if control.wheel_label), None)


def slid(controls: Controls, focused: Control | None) -> Control | None:
    """The area that the right stick pans or scrolls: the one with the focus in it, or else the topmost."""
    areas = [c for c in reversed(controls.values()) if c.pan or (c.wheel and f"{c.name}:bar" in controls)]
    around = (area for area in areas if focused and area.box.collidepoint(focused.box.center))
    return next(around, areas[0] if areas else None)


def listed(controls: Controls) -> list[Control]:
    """For the list of actions: the buttons under the board, and then whatever else has a key, once each.

    It is empty if the pad has a button for each of them.
    """

    def is_an_action(control: Control) -> bool:
        is_digit = isinstance(control.label, str) and control.label.isdigit()
        is_panning = control.role == "shortcut" and any(key.startswith(("Shift+", "Page")) for key in control.keys)
        has_key = any(control.keys) and control.role != "place" and not (is_digit or is_panning)
        return bool(control.press) and (has_key or control.group == "actions" or control.name == "menu")

    found: dict[object, Control] = {}
    for control in sorted(
        filter(is_an_action, controls.values()), key=lambda c: (c.group != "actions", c.role == "shortcut")
    ):
        found.setdefault((control.label, next(filter(None, control.keys), "")), control)
    return list(found.values()) if any(BUTTONS.keys().isdisjoint(c.keys) for c in found.values()) else []
