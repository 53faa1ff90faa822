"""What the map shows besides the position: lit spaces, glowing counters, arrows, signs and other colours."""

from typing import NamedTuple

from game.core.reporter import Trail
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
    wonders: tuple[tuple[int, int], ...] = ()
    """Each with its region."""
    trails: tuple[Trail, ...] = ()
    alerts: tuple[tuple[int, Drawing], ...] = ()
    """The signs of danger, by space."""
    washes: tuple[tuple[int, str], ...] | None = None
    """Colours for spaces, in place of those of owners and terrain."""
    shows_resources: bool = False
