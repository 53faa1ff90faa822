"""What a tornado flings about. pymunk works out the whole flight beforehand, and it is only ever shown."""

from functools import cache, lru_cache
from random import Random

from game.core.geometry import Point, between
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.tween import ease_in_out
from scenes.uz.art.tokens import good

PIECES, FRAMES, RELEASE = 26, 150, 0.58
"""RELEASE is the share of the show after which the wind lets go."""
Pose = tuple[float, float, float]


def funnel_at(start: Point, end: Point, progress: float) -> Point:
    return between(start, end, ease_in_out(min(1, progress / RELEASE)))


@lru_cache(maxsize=2)
def flight(start: Point, end: Point, height: float) -> list[list[Pose]]:
    """Each frame's x, y and angle of every piece, for a funnel whose foot goes from start to end."""
    import pymunk  # late, because the first frame does not need it

    space, rng = pymunk.Space(), Random(1)
    space.gravity, space.damping = (0, 900), 0.55
    floor = max(start[1], end[1])
    ground = pymunk.Segment(space.static_body, (-5000, floor + 40), (9000, floor + 40), 40)
    ground.elasticity, ground.friction = 0.5, 0.9
    space.add(ground)
    bodies = []
    for _ in range(PIECES):
        body = pymunk.Body(1, pymunk.moment_for_box(1, (24, 10)))
        body.position = start[0] + rng.uniform(-90, 90), start[1] - rng.uniform(5, 70)
        body.angular_velocity = rng.uniform(-14, 14)
        shape = pymunk.Poly.create_box(body, (24, 10))
        shape.elasticity, shape.friction = 0.6, 0.7
        space.add(body, shape)
        bodies.append((body, rng.uniform(0.15, 0.95) * height))
    frames = []
    for frame in range(FRAMES):
        x, y = funnel_at(start, end, frame / FRAMES)
        for body, level in bodies if frame / FRAMES < RELEASE else ():
            swirl = 9 * level * (1 if body.velocity.x > 0 else -1) - 1.6 * body.velocity.x
            lift = 14 * (y - 1.2 * level - body.position.y) - 900 - 2 * body.velocity.y
            body.force = 55 * (x - body.position.x) + swirl, lift
        space.step(1 / 60)
        frames.append([(body.position.x, body.position.y, body.angle) for body, _ in bodies])
    return frames


@cache
def piece(index: int) -> Drawing:
    if index % 6 >= 4:
        return good(("wheat", "apple")[index % 2])
    pen = Pen(index % 6, 1.3)
    if index % 6 == 3:
        pen.path("M8 20Q20 6 32 20Q20 34 8 20Z", "#6aa84f", "#24521c")
    else:
        pen.box(2, 15, 36, 9, pen.lit(("#a5703c", "#fffaf0", "#b9402b")[index % 6]))
        pen.path("M7 19.5h.1M33 19.5h.1", weight=1.6)
    return pen.drawing(40, 40)
