"""Dice as solids: which way a face points, and a drawing of a die in any orientation."""

import math
from functools import cache
from itertools import combinations
from typing import NamedTuple

from pygame import Vector3

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.theme import darker, lighter

Pose = tuple[Vector3, Vector3, Vector3]
"""Where the die's own three axes point. On the screen x runs right, y down and z towards the viewer."""

_LIGHT = Vector3(-0.35, -0.55, 0.76)
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_DIGITS = (
    "M0 -1C.7 -1 .7 1 0 1C-.7 1 -.7 -1 0 -1",
    "M-.3 -.6L.1 -1V1",
    "M-.5 -.5C-.4 -1.3 1 -1.1 .3 -.1L-.5 1H.5",
    "M-.45 -.8C.7 -1.4 .7 -.1 -.1 -.1C.9 0 .6 1.5 -.5 .8",
    "M.3 1V-1L-.55 .45H.6",
    "M.45 -1H-.35L-.45 -.1C.9 -.6 .8 1.5 -.5 .85",
    "M.3 -1C-.8 -.5 -.7 1 0 1C.8 1 .7 -.7 -.5 .1",
    "M-.5 -1H.5L-.15 1",
    "M0 -.1C-.7 -.3 -.5 -1 0 -1C.5 -1 .7 -.3 0 -.1C-.8 .1 -.6 1 0 1C.6 1 .8 .1 0 -.1",
    "M-.3 1C.8 .5 .7 -1 0 -1C-.8 -1 -.7 .7 .5 -.1",
)


class Facet(NamedTuple):
    normal: Vector3
    right: Vector3
    down: Vector3


@cache
def facets(sides: int) -> tuple[Facet, ...]:
    """By face, from 1. Opposite faces add up to one more than the number of sides."""
    if sides == 6:
        x, y, z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
        half = [(z, y), (x, z), (y, x)]
    else:
        golden = (1 + math.sqrt(5)) / 2
        seeds = [(0, a, b * golden) for a in (1, -1) for b in (1, -1)]
        corners = [Vector3(seed[turn:] + seed[:turn]) for seed in seeds for turn in range(3)]
        triangles = [t for t in combinations(corners, 3) if all(p.distance_to(q) < 2.1 for p, q in combinations(t, 2))]
        centres = [((a + b + c) / 3, a) for a, b, c in triangles]
        half = [(mid.normalize(), (mid - tip).normalize()) for mid, tip in centres if mid.dot((1, 0.1, 0.01)) > 0]
    pairs = [*half, *((-normal, -down) for normal, down in reversed(half))]
    return tuple(Facet(normal, down.cross(normal), down) for normal, down in pairs)


def showing(sides: int, face: int, angle: float) -> Pose:
    """The die at rest with that face up, turned by an angle in radians."""
    normal, right, down = facets(sides)[face - 1]
    x, y, z = (Vector3(right[axis], down[axis], normal[axis]).rotate_z_rad(angle) for axis in range(3))
    return x, y, z


def turned(pose: Pose, vector: Vector3) -> Vector3:
    return pose[0] * vector.x + pose[1] * vector.y + pose[2] * vector.z


def face_up(sides: int, pose: Pose) -> int:
    return max(range(1, sides + 1), key=lambda face: turned(pose, facets(sides)[face - 1].normal).z)


def die_drawing(sides: int, pose: Pose, colour: str, ink: str) -> Drawing:
    """A die of side 50 in the middle of a drawing of 100 by 100."""
    reach = 25 if sides == 6 else 26.5
    parts, core = [], []
    for face, facet in enumerate(facets(sides), 1):
        # Seen a little from the front, so that a die at rest shows its thickness.
        normal, right, down = (turned(pose, vector).rotate_x(9 if sides == 6 else 0) for vector in facet)
        if normal.z <= 0.02:
            continue
        light = normal.dot(_LIGHT)
        fill = lighter(colour, (light - 0.6) * 0.5) if light > 0.6 else darker(colour, (0.6 - light) * 0.42)
        pen = Pen(weight=0.05)
        if sides == 6:
            pen.path(
                "M-.72 -1h1.44q.28 0 .28 .28v1.44q0 .28 -.28 .28h-1.44q-.28 0 -.28 -.28v-1.44q0 -.28 .28 -.28Z",
                fill,
                "",
            )
            for pip in map(int, PIPS[face]):
                pen.dot(((pip % 3 - 1) * 0.52, (pip // 3 - 1) * 0.52), 0.19, ink)
        else:
            pen.path("M0 -.764L.662 .382H-.662Z", fill, lighter(colour, 0.55), 0.7)
            for place, digit in enumerate(text := str(face)):
                with pen.moved((place - (len(text) - 1) / 2) * 0.3, 0.04, 0.21):
                    pen.path(_DIGITS[int(digit)], ink=ink, weight=7, opacity=min(1, normal.z**4 + 0.1))
        matrix = [*(right * reach).xy, *(down * reach).xy, 50 + normal.x * reach, 50 + normal.y * reach]
        group = f'<g transform="matrix({" ".join(f"{value:.2f}" for value in matrix)})">'
        parts.append(f"{group}{pen.drawing().body}</g>")
        if sides == 6:  # fills the gaps that the rounded faces leave at the corners
            core.append(f'{group}<rect x="-1" y="-1" width="2" height="2" rx=".2" fill="{darker(colour, 0.3)}"/></g>')
    return Drawing(f'<g transform="translate(2.5 2.5) scale(.95)">{"".join(core)}</g>{"".join(parts)}')
