"""Where Tab, the arrow keys and a gamepad lead."""

import math
from collections.abc import Iterable

from game.core.geometry import Point
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, inset

NEAR = 12


def next_stop(controls: Iterable[Control], current: Control | None, step: int) -> Control | None:
    stops: dict[str, Control] = {}
    for control in controls:
        if control.focusable:
            stops.setdefault(control.group or control.name, control)
    names = list(stops)
    here = current and (current.group or current.name)
    index = names.index(here) + step if here in names else min(step, 0)
    return stops[names[index % len(names)]] if names else None


def groups(controls: Iterable[Control]) -> list[dict[str, Control]]:
    """The stops of a gamepad's shoulder buttons. They are those of Tab, but a row or a stack of single controls is one.

    The buttons under a board come right after it.
    """
    stops: dict[str, dict[str, Control]] = {}
    stop, last = "", None
    for control in (control for control in controls if control.focusable):
        if control.group or last is None or last.group or not _lie_together(last.box, control.box):
            stop = control.group or control.name
        stops.setdefault(stop, {})[control.name] = last = control
    actions, ordered = stops.pop("actions", None), list(stops.values())
    board = next((n for n, stop in enumerate(ordered) if any(c.role == "place" for c in stop.values())), 0)
    return [*ordered[: board + 1], actions, *ordered[board + 1 :]] if actions else ordered


def _lie_together(one: Box, other: Box) -> bool:
    return abs(one.centery - other.centery) < other.h / 2 or inset(one, -NEAR).colliderect(other)


def neighbour(controls: Iterable[Control], current: Control, direction: Point) -> Control | None:
    """The nearest control that way, favouring those in line and in the same group."""
    length = math.hypot(*direction)
    direction = direction[0] / length, direction[1] / length

    def distance(control: Control) -> float:
        here, there = current.box, control.box
        dx, dy = there.centerx - here.centerx, there.centery - here.centery
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] - dy * direction[0])
        clear = aside - (0 if all(direction) else here.h + there.h if direction[0] else here.w + there.w) / 2
        is_off_board = control.role == "place" and control.clip is not None and not control.clip.colliderect(there)
        if ahead < 2 or clear > 2 * ahead or (is_off_board and control.group != current.group):
            return math.inf
        elsewhere = bool(current.group) and control.group != current.group
        off_its_row = not current.group and clear > 0
        return ahead + 0.3 * aside + 2 * max(0, clear) + (1000 if elsewhere else 200 if off_its_row else 0)

    best = min((control for control in controls if control.focusable), key=distance, default=None)
    return best if best and distance(best) < math.inf else None
