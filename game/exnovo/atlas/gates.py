"""Where the roads enter the town, and what those places are called."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.core.geometry import Point

_NOUNS = {
    "northern": ("Gate", "Bar"),
    "southern": ("Gate", "Toll"),
    "desert": ("Gate", "Halt"),
    "future": ("Lock", "Ramp"),
}
"""In a wall, and where there is none."""
_FURTHER = ("", "Little ", "New ", "Old ", "Upper ", "Lower ")


class Gate(NamedTuple):
    at: Point
    """On the sheet."""
    direction: str
    """From the middle of the town, as in `north-east`."""
    wall: str = ""
    """The key of its wall. Without one, it is just where a road meets the first houses."""
    road: str = ""
    """The key of the road through it, if that is a landmark."""
    district: str = ""
    """The key of the nearest district."""
    landmark: str = ""
    """The key of the gatehouse that stands there, if that is a landmark."""
    name: str = ""


def named(gates: Iterable[Gate], style: str) -> tuple[Gate, ...]:
    """Each without a name is called after its direction, and no two alike."""
    result, seen = [], Counter[str]()
    for gate in gates:
        plain = f"{gate.direction.capitalize()} {_NOUNS[style][not gate.wall]}"
        n = seen[plain]
        seen[plain] += not gate.name
        name = _FURTHER[n] + plain if n < len(_FURTHER) else f"{plain} {n + 1}"
        result.append(gate._replace(name=gate.name or name))
    return tuple(result)
