"""The animations of God's six cards. Each paints over the tiles that it strikes, at a progress from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from game.core.geometry import between
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, star, straight
from scenes.kit.geometry import Box, around, square
from scenes.kit.icons import sparkle
from scenes.kit.tween import ease_in_out, ease_out
from scenes.uz.art import debris
from scenes.uz.art.card_icons import card_icon

Show = Callable[[Canvas, Sequence[Box], float], None]


def _swell(progress: float) -> float:
    """Up from 0 to 1, and back at the end."""
    return max(0, min(1, progress / 0.2, (1 - progress) / 0.25))


def _wash(ui: Canvas, box: Box, colour: str, strength: float) -> None:
    """In a few strengths only, because each is a surface in the cache."""
    if alpha := round(strength * 5) * 45:
        ui.rect(box, f"{colour}{alpha:02x}")


def _lightning(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    box, swell = boxes[0], _swell(progress)
    _wash(ui, box, "#14122e", swell * 0.7)
    if 0.25 < progress < 0.7:
        ui.art(_bolt(int(progress * 14) % 3), around((box.centerx, box.y + box.h * 0.3), box.h * 0.5, box.h * 0.66))
    _wash(ui, box, "#fffbe0", max(0, 1 - abs(progress - 0.5) * 7))
    ui.art(_cloud(), around((box.centerx, box.y + 4 - 40 * (1 - swell)), box.w, box.h * 0.34), swell)


@cache
def _bolt(seed: int) -> Drawing:
    pen, rng = Pen(), Random(seed)
    sways = {y: rng.uniform(-11, 11) for y in range(0, 79, 13)}
    trunk = [(30 + sway if 0 < y < 78 else 30, float(y)) for y, sway in sways.items()]
    forks = "".join(
        straight([(x, y), (x + way * 11, y + 7), (x + way * 14, y + 18)])
        for (x, y), way in ((trunk[2], -1), (trunk[3], 1))
    )
    for ink, weight, opacity in (("#ffe45c", 8, 0.3), ("#ffd21f", 3.6, 1), ("#ffffff", 1.6, 1)):
        pen.path(straight(trunk), ink=ink, weight=weight, opacity=opacity)
        pen.path(forks, ink=ink, weight=weight / 2, opacity=opacity)
    return pen.drawing(60, 82)


@cache
def _cloud() -> Drawing:
    pen = Pen(4)
    for x, y, size in ((26, 21, 18), (74, 21, 18), (50, 18, 23)):
        pen.puff((x, y), size, size * 0.58, pen.fade("#7a80a3", "#383c5c"), "#1c1e33")
    return pen.drawing(100, 36)


def _tornado(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    start, end = ((box.centerx, box.bottom - 8) for box in boxes)
    height, swell = boxes[0].h * 0.95, _swell(min(1, progress / 0.8))
    for box in boxes:
        _wash(ui, box, "#262b38", swell * 0.6)
    x, y = debris.funnel_at(start, end, progress)
    for level in range(14):
        share = level / 13
        sway, width = math.sin(progress * 26 + level * 0.55) * 20 * share, 26 + height * 0.8 * share**1.5
        ui.art(
            _whirl((level + int(progress * 40)) % 2),
            around((x + sway, y - 8 - height * 0.85 * share), width, width * 0.4),
            swell,
        )
    poses = debris.flight(start, end, height)[min(debris.FRAMES - 1, int(progress * debris.FRAMES))]
    for index, (left, top, angle) in enumerate(poses):
        tilt = -round(math.degrees(angle) / 30) % 12 * 30
        ui.art(debris.piece(index), square((left, top), 32), 1 if 0.05 < progress < 0.93 else 0.4, angle=tilt)


@cache
def _whirl(phase: int) -> Drawing:
    pen = Pen()
    pen.oval((50, 20), 48, 17, pen.fade("#dfe3ec", "#5f6780", across=True), "#3a4058", 1, 0.92)
    pen.path(
        "M10 22Q34 36 62 31M52 24Q76 25 90 17" if phase else "M14 16Q26 25 48 24M40 32Q70 34 88 24",
        ink="#ffffff",
        weight=1.5,
        opacity=0.75,
    )
    return pen.drawing(100, 40)


def _flood(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    for index, box in enumerate(boxes):
        own = max(0, progress - (0.1 if index else 0))
        level = ease_out(min(1, own / 0.4)) * ease_in_out(min(1, (1 - progress) / 0.35))
        with ui.clipped(box):
            for layer, colour in enumerate(("#7cc4f0", "#3d8ccb", "#1f63b0")):
                drift = (progress * (2 + layer) * (-1) ** layer) % 1 * box.w / 4
                top = box.bottom - box.h * level * (0.8 - 0.2 * layer)
                sea = Box(box.x - box.w / 4 + drift, top, box.w * 1.25, box.w / 8)
                ui.art(_waves(colour), sea)
                ui.rect(Box(box.x, sea.bottom - 2, box.w, box.h), colour)


@cache
def _waves(colour: str) -> Drawing:
    pen, crests = Pen(), "M0 2" + "q10 11 20 0" * 5
    pen.path(f"{crests}V10H0Z", colour, "")
    pen.path(crests, ink="#ffffff", weight=1.2)
    return pen.drawing(100, 10)


def _drought(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    swell = _swell(progress)
    for box in boxes:
        with ui.clipped(box):
            _wash(ui, box, "#f7a62c", swell * 0.8)
            centre = between(box.midtop, box.center, ease_out(min(1, progress * 2)) * 0.8)
            ui.art(_sun(int(progress * 16) % 2), square(centre, box.h * 0.85), swell)


@cache
def _sun(phase: int) -> Drawing:
    pen = Pen()
    with pen.moved(50, 50, angle=phase * 11):
        pen.path(straight(star((0, 0), 49, 26, 16)) + "Z", "#ffe98a", "", opacity=0.75)
        pen.path(straight(star((0, 0), 38, 25, 16)) + "Z", "#f57a1f", "")
    pen.dot((50, 50), 23, pen.fade("#fff7c4", "#ffc02e"), "#e0700f")
    return pen.drawing()


def _disease(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    rng, swell = Random(2), _swell(progress)
    for box in boxes:
        with ui.clipped(box):
            _wash(ui, box, "#6f8f26", swell * 0.8)
            for germ in range(14):
                x = box.x + box.w * rng.random() + 14 * math.sin(progress * 9 + germ)
                y = box.bottom - box.h * (rng.random() * 0.7 - 0.2 + progress * rng.uniform(0.4, 0.9))
                ui.art(card_icon("disease"), square((x, y), 30 + 16 * (germ % 3)), swell)


def _blessing(ui: Canvas, boxes: Sequence[Box], progress: float) -> None:
    box, swell, rng = boxes[0], _swell(progress), Random(3)
    beam = Box(box.x - 12, box.bottom - box.h * 3, box.w + 24, box.h * 3)
    ui.rect(beam, "#fff3b000", 12, to=f"#fff3b0{round(swell * 5) * 38:02x}")
    for _ in range(12):
        at = beam.x + beam.w * rng.random(), beam.y + beam.h * ((rng.random() + progress) % 1)
        ui.art(sparkle("#fffdf0"), square(at, 24), swell)
    ui.art(
        card_icon("blessing"), square(between(beam.midtop, box.midtop, ease_out(progress) * 0.85), box.w * 1.1), swell
    )


SHOWS: dict[str, tuple[Show, str, float]] = {
    "blessing": (_blessing, "chime", 1.5),
    "disease": (_disease, "sickness", 1.8),
    "drought": (_drought, "scorch", 1.8),
    "flood": (_flood, "water", 2.0),
    "lightning": (_lightning, "thunder", 1.4),
    "tornado": (_tornado, "wind", debris.FRAMES / 60),
}
"""By card: the animation, its sound and its seconds."""
