"""A throw of dice. The rules have chosen the faces; physics only shows how the dice got there.

The whole throw is simulated first. The last frame is given the chosen faces, and the rolling is then undone
frame by frame back to the first, so no face is ever swapped.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import Vector3

from game.core.geometry import Point
from scenes.table.dice_shapes import Pose, showing

FRAMES_A_SECOND, SUBSTEPS, MOST_FRAMES = 60, 2, 75


class Moment(NamedTuple):
    centre: Point
    pose: Pose


class Throw(NamedTuple):
    side: float
    frames: list[list[Moment]]
    knocks: list[int]
    """The frames in which a die hits something."""

    @property
    def seconds(self) -> float:
        return len(self.frames) / FRAMES_A_SECOND


def plan_throw(sides: int, faces: Sequence[int], size: Point, seed: int) -> Throw:
    side = min(47, math.sqrt(size[0] * size[1] / (len(faces) * 3.1)))
    tracks, knocks = _simulate(len(faces), side, size, Random(seed))
    paths = []
    for face, track in zip(faces, tracks, strict=True):
        # A d20 stays nearly upright, so that its number can be read.
        pose = showing(sides, face, track[-1][1] if sides == 6 else math.sin(track[-1][1]) / 5)
        path = [Moment(track[-1][0], pose)]
        for (after, turn), (before, earlier_turn) in zip(track[:0:-1], track[-2::-1], strict=True):
            travel = Vector3(after[0] - before[0], after[1] - before[1], 0)
            axes = [axis.rotate_z_rad(earlier_turn - turn) for axis in pose]
            if travel.length() > 1e-3:
                across = Vector3(-travel.y, travel.x, 0).normalize()
                axes = [axis.rotate_rad(-travel.length() / (0.65 * side), across) for axis in axes]
            pose = axes[0], axes[1], axes[2]
            path.append(Moment(before, pose))
        paths.append(path[::-1])
    return Throw(side, [list(frame) for frame in zip(*paths, strict=True)], knocks)


def _simulate(count: int, side: float, size: Point, rng: Random) -> tuple[list[list[tuple[Point, float]]], list[int]]:
    """Each die's centre and angle in every frame."""
    import pymunk  # late, because the first frame does not need it

    (width, height), reach = size, side * 1.16
    space = pymunk.Space()
    space.damping = 0.006
    corners = [(-30, -30), (width + 30, -30), (width + 30, height + 30), (-30, height + 30)]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        wall = pymunk.Segment(space.static_body, start, end, 30)
        wall.elasticity, wall.friction = 0.85, 0.3
        space.add(wall)
    per_column, bodies = max(1, int(height // reach)), []
    for index in range(count):
        body = pymunk.Body(1, pymunk.moment_for_box(1, (reach, reach)))
        column, row = divmod(index, per_column)
        body.position = width - reach * (column + 0.52), height * (row + 0.5) / per_column
        body.velocity = -rng.uniform(560, 860), rng.choice((-1, 1)) * rng.uniform(160, 420)
        body.angular_velocity = rng.uniform(-9, 9)
        shape = pymunk.Poly.create_box(body, (reach * 0.5, reach * 0.5), reach * 0.25)
        shape.elasticity, shape.friction = 0.85, 0.3
        space.add(body, shape)
        bodies.append(body)
    tracks: list[list[tuple[Point, float]]] = [[] for _ in bodies]
    knocks: list[int] = []
    space.on_collision(begin=lambda *_: knocks.append(len(tracks[0])))
    while len(tracks[0]) < MOST_FRAMES and any(body.velocity.length > 5 for body in bodies):
        for body, track in zip(bodies, tracks, strict=True):
            x, y = body.position
            track.append(((x, y), body.angle))
        for _ in range(SUBSTEPS):
            space.step(1 / FRAMES_A_SECOND / SUBSTEPS)
    return tracks, knocks
