"""What the decision in play adds to the map: lit spaces, glowing counters, arrows and signs."""

from typing import NamedTuple

from scenes.kit.drawing import Drawing

OPEN, HOSTILE = "#0890a8", "#e02c0c"


class Arrow(NamedTuple):
    start: int
    end: int
    colour: str
    dashed: bool = False


class Marks(NamedTuple):
    targets: tuple[tuple[int, str], ...] = ()
    """Spaces to light up, each with its colour."""
    ready: frozenset[tuple[int, int, str]] = frozenset()
    """The space, seat and model of what can still act. `chosen` and `spent` are alike."""
    chosen: frozenset[tuple[int, int, str]] = frozenset()
    spent: frozenset[tuple[int, int, str]] = frozenset()
    held: frozenset[tuple[int, int]] = frozenset()
    arrows: tuple[Arrow, ...] = ()
    signs: tuple[tuple[int, Drawing], ...] = ()
