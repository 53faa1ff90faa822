"""Small things that many boards draw. Each stands with its foot at the given point."""

from game.core.geometry import Point
from scenes.kit.drawing import Pen
from scenes.kit.theme import darker, lighter

LEAF = "#6aa84f"


def bush(pen: Pen, foot: Point, size: float, colour: str = LEAF) -> None:
    pen.oval((foot[0] + size * 0.2, foot[1]), size * 1.1, size * 0.3, "#2f3a1c", "", opacity=0.2)
    pen.puff((foot[0], foot[1] - size * 0.55), size, size * 0.7, pen.lit(colour), darker(colour, 0.6), 7)


def tree(pen: Pen, foot: Point, height: float, colour: str = LEAF, fruit: str = "") -> None:
    with pen.moved(*foot, height / 30):
        pen.oval((2, 0), 9, 2.4, "#2f3a1c", "", opacity=0.2)
        pen.path("M-2 0Q-1 -6 -1.4 -13H1.4Q1 -6 2.2 0Z", "#8a5a33", weight=0.7)
        pen.puff((0, -19), 11, 10.5, pen.fade(lighter(colour, 0.2), darker(colour, 0.2)), darker(colour, 0.6), 9)
        pen.path("M-6 -21q2 -4 5 -3M1 -15q3 1 5 -2", ink=darker(colour, 0.35), weight=0.6, opacity=0.6)
        for x, y in ((-5, -16), (-2, -24), (4, -21), (6, -15), (0, -18)) if fruit else ():
            pen.dot((x + pen.rng.uniform(-1, 1), y + pen.rng.uniform(-1, 1)), 1.5, fruit, darker(fruit, 0.5), 0.4)


def pine(pen: Pen, foot: Point, height: float, colour: str = "#3f8560") -> None:
    with pen.moved(*foot, height / 30):
        pen.oval((2, 0), 8, 2, "#2f3a1c", "", opacity=0.2)
        pen.box(-1.2, -5, 2.4, 5, "#8a5a33", weight=0.6)
        for base, half in ((-4, 9), (-11, 7.2), (-18, 5.2)):
            tier = (
                f"M{-half} {base}Q-2 {base - 6} 0 {base - 12}Q2 {base - 6} {half} {base}Q0 {base + 2} {-half} {base}Z"
            )
            pen.path(tier, pen.fade(lighter(colour), darker(colour), across=True), darker(colour, 0.6), 0.7)


def smoke(pen: Pen, foot: Point, colour: str = "#f1efec", size: float = 3) -> None:
    for step in range(3):
        centre = foot[0] + size * step * (1 + step / 3), foot[1] - size * (1 + step * (1.3 - step / 5))
        pen.puff(centre, size * (0.7 + step / 3), size * (0.5 + step / 4), colour, "#7c7570", 6)


def flag(pen: Pen, foot: Point, height: float, colour: str) -> None:
    x, top = foot[0], foot[1] - height
    pen.line([foot, (x, top)], weight=0.8)
    pen.shape([(x, top), (x + height * 0.8, top + height * 0.22), (x, top + height * 0.48)], colour, weight=0.6)


def tuft(pen: Pen, foot: Point, size: float = 4, colour: str = "#8a9a62") -> None:
    with pen.moved(*foot, size / 4):
        pen.path("M-1 0q-.5 -2 -2 -3M0 0v-4.4M1 0q.5 -2 2 -3", ink=colour, weight=0.6)
