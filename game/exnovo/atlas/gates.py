"""Where the roads enter the town, and what those places are called."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.geometry import Point
from game.exnovo.atlas.geometry import heading, step
from game.exnovo.atlas.land import STILL, Land
from game.exnovo.atlas.network import PATH, Network
from game.exnovo.atlas.plots import Key
from game.exnovo.atlas.roads import Roads
from game.exnovo.atlas.walls import Circuit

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
    """The key of the nearest district, within the wall if that is a ring."""
    landmark: str = ""
    """The key of the gatehouse that stands there, if that is a landmark."""
    name: str = ""


class Gateway(NamedTuple):
    """A gate as it is drawn, in map units."""

    corner: Point
    at: Point
    way: Point
    """Along its road."""
    wall: str = ""


def gateways(land: Land, network: Network, roads: Roads, walls: Sequence[Circuit]) -> Iterator[Gateway]:
    """Wherever a road meets a wall, or comes over the river that stands in for one."""
    found = set()
    for wall in walls:
        posts = {corner for stretch in wall.stretches for corner in stretch}
        for corner, others in network.joined.items():
            obstacle = land.obstacle(corner)
            if corner in found or obstacle == STILL or not (corner in posts or (obstacle and wall.inside)):
                continue
            inner = [other for other in others if network.plot_of(corner, other) in wall.inside]
            if corner in posts or 0 < len(inner) < len(others):
                found.add(corner)
                ahead, at = (inner or others)[0], roads.place(corner)
                behind = next((roads.place(other) for other in others if other != ahead), at)
                way = heading(at, roads.place(ahead))
                if obstacle:
                    at = step(at, way, 4 + next((n for n in range(0, 60, 2) if not land.obstacle(step(at, way, n))), 0))
                else:
                    way = heading(step(at, heading(at, behind), 1 if behind != at else 0), step(at, way, 1))
                yield Gateway(corner, at, way, wall.key)


def entrances(land: Land, network: Network, built: Collection[Key], gates: Collection[Point]) -> Iterator[Gateway]:
    """Where a road from the world outside meets the first houses, if it passes no gate on its way."""
    found: list[Point] = []
    for way in network.ways:
        for corners in (way.corners, way.corners[::-1]) if way.rank > PATH else ():
            if network.is_outside(corners[0]) and not any(corner in gates for corner in corners):
                for before, corner in pairwise(corners):
                    if not land.obstacle(corner) and any(key in built for key in land.plots.at_corner(corner)):
                        if all(math.dist(corner, other) > land.plots.span for other in found):
                            found.append(corner)
                            yield Gateway(corner, corner, heading(before, corner))
                        break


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
