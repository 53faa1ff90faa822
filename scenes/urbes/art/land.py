"""What grows and lies on a sheet: crops, idle fields, rubble, rough land and the road. Cells are 100 by 100."""

from collections.abc import Callable
from functools import cache, lru_cache

from scenes.kit.drawing import Drawing, Pen, ring, smooth, star, straight
from scenes.kit.scenery import bush, pine, tree, tuft
from scenes.kit.theme import darker


def wheat(pen: Pen) -> None:
    """One ear, with its foot at the origin."""
    pen.path("M0 0V-8", ink="#a9781c", weight=0.8)
    grains = "".join(f"M0 {y}q-3.6 -.6 -3 -4.2q3 .8 3 4.2q0 -3.4 3 -4.2q.6 3.6 -3 4.2" for y in (-4, -7.2, -10.4))
    pen.path(grains + "M0 -12.5q-1.7 -2.2 0 -4.6q1.7 2.4 0 4.6", "#e9b02e", "#9a6a14", 0.45)


def _cabbage(pen: Pen) -> None:
    pen.puff((0, -5), 7.4, 5.4, "#62a656", "#2f6a38", 6)
    pen.oval((0, -6), 3.9, 3.5, "#b4dc8e", "#3f7d42", 0.5)
    pen.path("M-1.5 -8.8q2.5 2 1 6", ink="#4f9248", weight=0.5)


def _sunflower(pen: Pen) -> None:
    pen.path("M0 0V-9M0 -2q-4 0 -4.5 -3q3.5 0 4.5 3M0 -3q4 0 4.5 -3q-3.5 0 -4.5 3", "#5a9e48", "#3d7a34", 0.7)
    pen.path(straight(star((0, -11.5), 6, 3.6, 10)) + "Z", "#f6c02a", "#b57d12", 0.4)
    pen.dot((0, -11.5), 2.5, "#6b3f1c")


def _carrot(pen: Pen) -> None:
    pen.path(
        "M0 -5q-5 -3 -4.5 -8q3.5 2 4.5 8q-2.5 -6 0 -10q2.5 4 0 10q1 -6 4.5 -8q.5 5 -4.5 8", "#4c9e4e", "#2c6a34", 0.45
    )
    pen.path("M-2.7 -5q2.7 -1.5 5.4 0l-1.3 5.5h-2.8Z", "#ee7a26", "#9c4312", 0.5)


_CROPS: tuple[tuple[Callable[[Pen], None] | None, str, int], ...] = (
    (wheat, "#efd062", 7),
    (_cabbage, "#b2d884", 4),
    (_sunflower, "#f0dc86", 5),
    (_carrot, "#e2b48c", 6),
    (None, "#b9dc8e", 0),
)
CROPS, DOODLES = len(_CROPS), 13
VERGE = 14
"""The room above and below the road in its drawing."""


@cache
def crop(variant: int) -> Drawing:
    plant, soil, across = _CROPS[variant]
    pen = Pen(variant)
    pen.hatch([(9, 9), (91, 9), (91, 91), (9, 91)], soil, 3.6)
    if plant is None:
        for foot in ((27, 42), (72, 40), (50, 65), (25, 87), (75, 88)):
            tree(pen, foot, pen.rng.uniform(28, 32), fruit="#d8402f")
        return pen.drawing(pencil=True)
    for y in (27, 47, 67, 87):
        pen.line([(12, y + 0.5), (88, y + 0.5)], darker(soil, 0.35), 0.7, 0.55)
        for step in range(across):
            x = 50 + (step - (across - 1) / 2) * 76 / across + pen.rng.uniform(-1.2, 1.2)
            with pen.moved(x, y, pen.rng.uniform(0.9, 1.06), pen.rng.uniform(-7, 7)):
                plant(pen)
    return pen.drawing(pencil=True)


@cache
def doodle(variant: int) -> Drawing:
    """An idle field. It stays sparse, so that nobody takes it for a farm or for rough land."""
    pen = Pen(variant + 50)
    for x, y in ((24, 74), (70, 82), (48, 38), (78, 52))[: 2 + variant % 3]:
        tuft(pen, (x + pen.rng.uniform(-8, 8), y + pen.rng.uniform(-6, 6)), 5)
    if variant == 0:
        tree(pen, (52, 68), 36, "#e09a35")
    elif variant == 1:
        for foot, height in (((36, 62), 32), ((58, 74), 27)):
            pine(pen, foot, height)
    elif variant == 2:
        pen.path("M45 62v8M50 63v8M58 63v8M62 61v8", weight=1.3)
        pen.puff((53, 57), 13, 8.5, "#fffdf6", lobes=10)
        pen.oval((39, 54), 4.6, 3.6, "#4a3f3b")
    elif variant == 3:
        pen.path("M30 32q5 -5 8 1q3 -6 8 -2M54 22q4 -4 6 1q2 -5 6 -2", ink="#6a625c", weight=0.8)
    elif variant in (4, 5):
        for x, y in ((34, 58), (46, 68), (62, 60)):
            pen.path(f"M{x} {y}v8", ink="#6f9450", weight=0.7)
            pen.puff((x, y), 3, 3, ("#e9889a", "#9db4ea")[variant % 2], "#8a5560", 5)
            pen.dot((x, y), 1, "#f6c02a")
    return pen.drawing(pencil=True)


@cache
def rubble() -> Drawing:
    pen = Pen(8)
    pen.hatch(ring((50, 52), 38, 30), "#cbc4ba", 4.5, 30)
    pen.puff((50, 62), 27, 11, pen.lit("#b3a79a"), lobes=9)
    pen.shape([(30, 62), (30, 40), (37, 40), (37, 46), (44, 46), (44, 53), (50, 53), (50, 62)], pen.lit("#e3d5bc"))
    pen.shape([(55, 58), (72, 38), (75, 41), (59, 61)], "#8a5a33")
    for x, y in ((22, 68), (38, 64), (52, 67), (64, 60), (73, 69), (46, 58)):
        with pen.moved(x, y, angle=pen.rng.uniform(-35, 35)):
            pen.box(-4.5, -2.3, 9, 4.6, pen.lit("#c4623f"), weight=0.7)
    return pen.drawing(pencil=True)


@cache
def soot() -> Drawing:
    """A field in a factory's smoke."""
    pen = Pen("soot")
    pen.hatch(ring((50, 58), 43, 30), "#b9b4ae", 4, -22)
    for foot in ((26, 76), (52, 82), (76, 72)):
        tuft(pen, foot, 5, "#77706a")
    for centre, size in (((36, 40), 15), ((62, 34), 12), ((58, 52), 10)):
        pen.puff(centre, size, size * 0.6, "#c5c2c6", "#7c7570", 7)
    return pen.drawing(pencil=True)


@cache
def rough(kind: str) -> Drawing:
    pen = Pen(kind)
    if kind == "lake":
        shore = [(x + pen.rng.uniform(-4, 4), y + pen.rng.uniform(-4, 4)) for x, y in ring((50, 46), 45, 36, 9)]
        pen.path(smooth(shore, closed=True), pen.fade("#a5d2f0", "#5f9fdc"), "#2f5f96")
        pen.hatch(ring((50, 46), 34, 25), "#c5e4f7", 5, -15)
        pen.path("M24 44q3 -2 6 0t6 0M56 64q3 -2 6 0t6 0M60 28q3 -2 6 0t6 0", ink="#2f6fb0", weight=0.7)
        pen.path("M43 47q1 7 9 6q6 0 8 -7q-5 3 -10 0q2 -7 -3 -7q-4 0 -3 4Z", "#fffdf6", weight=0.7)
        pen.path("M44 41l-4 1.5l4 1Z", "#ee7a26", weight=0.5)
        for x in (13, 17, 21, 84, 88):
            pen.path(f"M{x} 72q-1 -8 1 -15", ink="#55803f", weight=0.8)
            pen.oval((x + 0.8, 58), 1.2, 3.2, "#7d4a2b", "")
    else:
        pen.hatch(ring((50, 68), 44, 14), "#c9c0ae", 3.6, -20)
        for x, top, half in ((66, 26, 25), (40, 12, 29), (24, 48, 15)):
            ridge = [(x, top), (x + 3, top + 16), (x - 2, top + 24), (x + 5, 74)]
            left = [(x - half, 73), (x - half * 0.55, (top + 78) / 2), (x - half * 0.3, (top * 2 + 70) / 3)]
            pen.shape([*left, *ridge], pen.lit("#b9b2a8"))
            pen.shape([*ridge, (x + half, 72), (x + half * 0.5, (top + 66) / 2)], pen.lit("#847c78"))
        bush(pen, (82, 77), 5, "#8aa860")
    return pen.drawing(pencil=True)


@lru_cache(maxsize=4)
def road(turn_at: float, width: float, height: float) -> Drawing:
    """Along a fold, down one that crosses it, and on along the next. It takes up no field."""
    pen, down = Pen(round(turn_at)), height - 2 * VERGE
    x, y, bend = turn_at, VERGE, down * 0.13
    data = f"M0 {y + 1}Q{x / 2} {y - 2} {x - bend} {y}Q{x} {y} {x} {y + bend}V{y + down - bend}"
    data += f"Q{x} {y + down + 1} {x + bend} {y + down + 1}Q{(x + width) / 2} {y + down + 4} {width} {y + down + 1}"
    pen.path(data, ink="#6a5844", weight=down * 0.085)
    pen.path(data, ink="#e6cfa0", weight=down * 0.085 - 2)
    pen.path(data, ink="#fffdf6", weight=1.3, dash="6 8")
    return pen.drawing(width, height, pencil=True)
