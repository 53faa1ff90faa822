"""Animals and farm things. Each stands with its foot at the given point."""

from game.core.geometry import Point, between
from scenes.kit.drawing import Pen


def _shade(pen: Pen, rx: float) -> None:
    pen.oval((1, 0), rx, rx / 5, "#2f3a1c", "", opacity=0.22)


def cow(pen: Pen, foot: Point, size: float, *, flip: bool = False) -> None:
    with pen.moved(*foot, size, flip=flip):
        _shade(pen, 13)
        for x in (-7.5, -4, 5, 8.5):
            pen.box(x - 1.2, -7, 2.4, 7, "#fffdf6")
            pen.box(x - 1.2, -1.4, 2.4, 1.4, "#3a3230", "")
        pen.path("M11 -14q3.5 2 2.5 9", weight=1.3)
        pen.oval((4, -5.5), 2.6, 1.8, "#f2a9a9", weight=0.7)
        pen.path(
            "M-10 -12Q-10 -17 -4 -17H6Q11.5 -17 11.5 -11Q11.5 -5.5 6 -5.5H-4Q-10 -5.5 -10 -12Z",
            pen.fade("#ffffff", "#e3ddd0"),
        )
        pen.path("M-3 -16.8q-2 5 2 5.5t4 -5.5ZM5 -11q-1 4 3 3.6t2.4 -4.6q-3 -2.5 -5.4 1Z", "#3a3230", "")
        pen.path("M-14.5 -20q-2 -1.5 -1 -3.5M-9.5 -20q2 -1.5 1 -3.5", ink="#d9b866", weight=2)
        pen.oval((-17, -18), 2.3, 1.2, "#3a3230", "")
        pen.oval((-7, -18), 2.3, 1.2, "#3a3230", "")
        pen.oval((-12, -16), 4.2, 5, "#fffdf6")
        pen.oval((-12, -12.6), 3.8, 2.5, "#f2a9a9", weight=0.8)
        pen.path("M-13.7 -17.3h.01M-10.3 -17.3h.01M-13.2 -12.6h.01M-10.8 -12.6h.01", weight=2.1)


def pig(pen: Pen, foot: Point, size: float) -> None:
    with pen.moved(*foot, size):
        _shade(pen, 9)
        for x in (-5, 3.5):
            pen.box(x, -3.5, 2.2, 3.5, "#e58f96")
        pen.path("M8 -8q3 0 2.5 -2t-1.5 0t3 1", weight=0.9)
        pen.oval((0, -7), 8.5, 5.4, pen.lit("#f4abb0"))
        pen.shape([(-5.5, -11), (-4.5, -14.2), (-2, -11.5)], "#e58f96", weight=0.8)
        pen.oval((-8.6, -6.6), 1.7, 2.2, "#e58f96", weight=0.8)
        pen.dot((-5.4, -8.4), 0.55, "#2a211e")


def hen(pen: Pen, foot: Point, colour: str, *, flip: bool = False) -> None:
    with pen.moved(*foot, flip=flip):
        _shade(pen, 4)
        pen.path("M-.8 0v-2.5M1 0v-2.5", ink="#c9861c")
        pen.dot((2.8, -9.3), 1.1, "#d6301f")
        pen.path("M4.2 -8l1.8 .7l-1.8 .7Z", "#f2b22c", "")
        pen.path("M-5 -8.5Q-2 -5 1 -6Q1 -9 3 -9Q4.8 -8.8 4.3 -5Q3.5 -2 0 -2Q-4.5 -2 -5 -8.5Z", colour, weight=0.8)
        pen.dot((3.2, -7.6), 0.35, "#2a211e")


def fence(pen: Pen, start: Point, end: Point, posts: int, colour: str = "#fffaf0", height: float = 7) -> None:
    for ink, weight in (("#5c4630", 2.8), (colour, 1.7)):
        for up in (0.3, 0.7):
            pen.line([(x, y - height * up) for x, y in (start, end)], ink, weight)
    for post in range(posts):
        x, y = between(start, end, post / (posts - 1))
        top = y - height
        pen.shape([(x - 0.8, y), (x - 0.8, top), (x, top - 1), (x + 0.8, top), (x + 0.8, y)], colour, "#5c4630", 0.6)


def haystack(pen: Pen, foot: Point, size: float) -> None:
    with pen.moved(*foot, size):
        _shade(pen, 9)
        pen.path("M-8 0Q-8 -12 0 -13Q8 -12 8 0Q0 1.5 -8 0Z", pen.fade("#f5d46e", "#d19e2c"), "#7a5212")
        pen.path("M-4 -2l.6 -4M0 -6v-4M4 -2l-.6 -4M0 -1v-2M0 -13v-2.5", ink="#9a6c17", weight=0.8)


def hive(pen: Pen, foot: Point) -> None:
    with pen.moved(*foot):
        _shade(pen, 8)
        pen.path("M-4.5 0v-4M4.5 0v-4", ink="#6e4520", weight=2.6)
        pen.box(-7.5, -5, 15, 1.5, "#9a6a3a")
        for y, rx in ((-7, 6.8), (-10, 6.4), (-13, 5.3), (-15.6, 3.4)):
            pen.oval((0, y), rx, 2.2, pen.lit("#f0b93a"), "#7a5212", 0.8)
        pen.oval((0, -7), 1.4, 1.5, "#4a2c10", "")
        for x, y in ((-9, -18), (6, -22), (-3, -24)):
            pen.oval((x, y - 1), 0.9, 1.1, "#ffffff", "")
            pen.oval((x, y), 1.4, 0.9, "#f7c531", weight=0.6)


def scarecrow(pen: Pen, foot: Point) -> None:
    with pen.moved(*foot, angle=-3):
        pen.path("M0 0V-24M-12 -18H12", ink="#6e4520", weight=2.6)
        pen.path("M-10 -20.5H10V-16H4.5L5.5 -6.5H-5.5L-4.5 -16H-10Z", pen.lit("#3f78c0"))
        pen.box(0.5, -12, 3, 3, "#d64a36", weight=0.6)
        pen.dot((0, -24), 3.7, "#f3dfae", "#3f2c22")
        pen.path("M-1.4 -24.4h.01M1.4 -24.4h.01M-1.3 -22.7q1.3 1 2.6 0", weight=1.1)
        pen.path("M-6.5 -26L-3 -27.5L0 -33L3 -27.5L6.5 -26Z", "#7a4a25")


def boat(pen: Pen, foot: Point) -> None:
    with pen.moved(*foot):
        pen.oval((0, 0.5), 14, 2, "#17508f", "", opacity=0.35)
        pen.path("M0 -5V-25", weight=1.8)
        pen.path("M1 -24Q10 -16 11 -7.5H1Z", "#fffaf0")
        pen.path("M-1 -21L-8.5 -7.5H-1Z", "#e86a4a")
        pen.path("M-13 -5.5H13Q11 0 7 .5H-7Q-11 0 -13 -5.5Z", pen.lit("#a5622f"))
        pen.path("M-11 -3H11", weight=0.6, opacity=0.5)


def reeds(pen: Pen, foot: Point) -> None:
    for lean in (-3, -1, 1.5, 3.5):
        tip = foot[0] + lean * 1.3, foot[1] - pen.rng.uniform(10, 16)
        pen.line([(foot[0] + lean / 2, foot[1]), tip], "#3f6e2c", 1.3)
        pen.oval(tip, 0.9, 2.4, "#7a4a25", weight=0.5)
