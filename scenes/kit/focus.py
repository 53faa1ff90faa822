"""Where Tab and the arrow keys lead."""

import math
from collections.abc import Iterable

from game.core.geometry import Point
from scenes.kit.controls import Control


def next_stop(controls: Iterable[Control], current: Control | None, step: int) -> Control | None:
    stops: dict[str, Control] = {}
    for control in controls:
        if control.focusable:
            stops.setdefault(control.group or control.name, control)
    names = list(stops)
    here = current and (current.group or current.name)
    index = names.index(here) + step if here in names else min(step, 0)
    return stops[names[index % len(names)]] if names else None


def neighbour(controls: Iterable[Control], current: Control, direction: Point) -> Control | None:
    """The nearest control that way, favouring those in line and in the same group."""

    def distance(control: Control) -> float:
        here, there = current.box, control.box
        dx, dy = there.centerx - here.centerx, there.centery - here.centery
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] - dy * direction[0])
        clear = aside - (here.h + there.h if direction[0] else here.w + there.w) / 2
        if ahead < 2 or clear > 2 * ahead:
            return math.inf
        elsewhere = bool(current.group) and control.group != current.group
        return ahead + 0.3 * aside + 2 * max(0, clear) + (1000 if elsewhere else 0)

    best = min((control for control in controls if control.focusable), key=distance, default=None)
    return best if best and distance(best) < math.inf else None
