"""The shape of a map: the borders between its spaces, in whole units."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from game.core.errors import BadValue
from game.core.text import msg

WIDTH, HEIGHT = 2480, 1360
ICE, LAKE, EDGE = -1, -2, -3
"""What may lie beyond a border besides a space."""

Spot = tuple[int, int]


class Border(Struct, frozen=True, array_like=True):
    """The line between two spaces. It is kept once, so that neighbours cannot overlap or leave a gap."""

    inner: int
    outer: int
    steps: tuple[int, ...]
    """The x and y of the first point, and then of each step to the next."""

    @classmethod
    def through(cls, inner: int, outer: int, points: Sequence[Spot]) -> "Border":
        steps = [(x - last_x, y - last_y) for (last_x, last_y), (x, y) in pairwise([(0, 0), *points])]
        return cls(inner, outer, tuple(value for step in steps for value in step))

    @property
    def points(self) -> list[Spot]:
        return list(zip(accumulate(self.steps[::2]), accumulate(self.steps[1::2]), strict=True))


class Chart(Struct, frozen=True):
    anchors: tuple[Spot, ...] = ()
    """Where the pieces of each space stand."""
    borders: tuple[Border, ...] = ()

    def outlines(self) -> dict[int, list[list[Spot]]]:
        """The closed rings round each space, the ice and the lakes. Raises BadValue if one does not close."""
        lines: dict[int, list[list[Spot]]] = defaultdict(list)
        for border in self.borders:
            points = border.points
            lines[border.inner].append(points)
            lines[border.outer].append(points[::-1])
        return {space: _rings(parts) for space, parts in lines.items() if space != EDGE}


def _rings(lines: list[list[Spot]]) -> list[list[Spot]]:
    starting: dict[Spot, list[list[Spot]]] = defaultdict(list)
    for line in lines:
        starting[line[0]].append(line)
    rings = []
    for start in list(starting):
        while starting[start]:
            ring = list(starting[start].pop())
            while ring[-1] != start:
                if not starting[ring[-1]]:
                    raise BadValue(msg("an outline does not close"))
                ring += starting[ring[-1]].pop()[1:]
            rings.append(ring)
    return rings
