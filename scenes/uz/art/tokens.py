"""The nine goods, bare and as round tokens."""

from collections.abc import Callable
from functools import cache

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.theme import darker


def _water(pen: Pen) -> None:
    pen.path(
        "M20 3C25 12 32 18 32 25.5a12 11.5 0 0 1 -24 0C8 18 15 12 20 3Z", pen.fade("#74c3f2", "#2477c4"), "#173f6b"
    )
    pen.path("M13 24q-1 6 4.5 8.5", ink="#e5f5ff", weight=1.5)


def _honey(pen: Pen) -> None:
    pen.path("M12 11Q6 15 6.5 24Q7 36 14 37H26Q33 36 33.5 24Q34 15 28 11Z", pen.fade("#ffc83d", "#e08812"))
    pen.path("M10 4.5H30Q31.5 8 30 11.5H10Q8.5 8 10 4.5Z", pen.lit("#b5532a"))
    pen.path("M20 18l5.5 3.2v6.3L20 30.7l-5.5 -3.2v-6.3Z", "#fff1c4", "#a5650f", 0.7)
    pen.path("M10.5 19q-1.5 5 0 10", ink="#fff3c2", weight=1.1)


def _wheat(pen: Pen) -> None:
    for angle in (-27, 27, 0):
        with pen.moved(20, 33, angle=angle):
            pen.path("M0 5V-20", ink="#8a5f17", weight=1.1)
            for y in (-9, -14.5, -20):
                for way in (-1, 1):
                    grain = f"M0 {y}q{5 * way} -1 {4.4 * way} -7q{-4.6 * way} 1 {-4.4 * way} 7Z"
                    pen.path(grain, "#f2c14a", "#7a5212", 0.6)
            pen.path("M0 -23q-3.4 -4 0 -8.4q3.4 4.4 0 8.4Z", "#f7d56c", "#7a5212", 0.6)
    pen.path("M16.5 32.5h7", ink="#b5382a", weight=2.2)


def _potato(pen: Pen) -> None:
    pen.path("M4 25C2 16 12 13 18 10.5C28 5 38 10 36.5 20C35 29 26 30 19 32C11 34.5 5.5 31 4 25Z", pen.lit("#c4935a"))
    pen.path("M12 22h1.2M21 16h1.2M27 23h1.2M18 27h1M29 15h.8", ink="#6e4520", weight=1.3)
    pen.path("M10 18q4 -3 8 -4", ink="#efd2a4")


def _milk(pen: Pen) -> None:
    pen.path(
        "M15.5 7V12Q10.5 16 10.5 21V34Q10.5 37.5 14 37.5H26Q29.5 37.5 29.5 34V21Q29.5 16 24.5 12V7Z",
        "#ffffff",
        "#2f4560",
    )
    pen.path("M11.2 22.5H28.8V31.5H11.2Z", pen.lit("#5da3dd"), "")
    pen.path("M14 3H26V7.5H14Z", "#2f6fb5", "#2f4560")
    pen.dot((20, 27), 2.6, "#ffffff")


def _apple(pen: Pen) -> None:
    body = "M20 12C12 6 4 12 5.5 23C7 33 14 39 20 36C26 39 33 33 34.5 23C36 12 28 6 20 12Z"
    pen.path(body, pen.fade("#f0563f", "#b51f1f"), "#5e1512")
    pen.path("M20 13q-1 -5 -3 -8.5", weight=1.3)
    pen.path("M20.5 9Q22 2 30.5 3Q29 10 20.5 9Z", "#5fae45", "#24521c", 0.8)
    pen.path("M10.5 21q0 -5 4 -6", ink="#ffd2c4", weight=1.4)


def _flour(pen: Pen) -> None:
    pen.path("M15 12L11 4.5Q16 6 20 3.5Q24 6 29 4.5L25 12Z", "#f4ead2")
    pen.path("M15 12Q6 19 6.5 30Q6.5 37 13 37H27Q33.5 37 33.5 30Q34 19 25 12Z", pen.fade("#fbf4e2", "#d9c69c"))
    pen.path("M14.5 12.3H25.5", ink="#9a5a2a", weight=2)
    pen.path("M20 33V19M20 29l-3.5 -3M20 29l3.5 -3M20 24.5l-3.5 -3M20 24.5l3.5 -3", ink="#bf861f", weight=1.2)


def _egg(pen: Pen) -> None:
    pen.path("M20 3.5C28 3.5 33 18 33 25a13 12 0 0 1 -26 0C7 18 12 3.5 20 3.5Z", pen.fade("#fff4e0", "#e6bf8e"))
    pen.path("M13 19q1 -6 4.5 -9", ink="#ffffff", weight=1.6)
    pen.path("M25 26h.1M22 31h.1M27.5 21h.1", ink="#bf9360", weight=1.1)


def _bacon(pen: Pen) -> None:
    with pen.moved(20, 20, angle=-38):
        pen.path(
            "M-17 -6q4 -5 8.5 -1t8.5 0t8.5 0t8.5 -1v13q-4 5 -8.5 1t-8.5 0t-8.5 0t-8.5 1Z", pen.lit("#c7402f"), "#5e1512"
        )
        pen.path("M-15.5 -.5q3.5 -3.5 7.5 0t8.2 0t8.2 0t7 -.5", ink="#ffdcc8", weight=2.5)


_PAINTERS: dict[str, Callable[[Pen], None]] = {
    painter.__name__[1:]: painter for painter in (_water, _honey, _wheat, _potato, _milk, _apple, _flour, _egg, _bacon)
}


@cache
def good(name: str) -> Drawing:
    pen = Pen(name, 1.4)
    _PAINTERS[name](pen)
    return pen.drawing(40, 40)


@cache
def token(name: str, face: str = "#fffaf0", rim: str = "#8a7454") -> Drawing:
    pen = Pen()
    pen.dot((20, 21), 18.8, darker(rim, 0.45))
    pen.dot((20, 19.5), 18, face, rim, 2.2)
    pen.stamp(good(name), (20, 19.5), 29)
    return pen.drawing(40, 40)


@cache
def badge(sign: str) -> Drawing:
    """A small round mark: `done` or `barred`."""
    pen = Pen(weight=2.6)
    pen.dot((12, 12), 10.6, "#2c7a36" if sign == "done" else "#b5301f", "#fffaf0", 0.6)
    pen.path("M7 12.5l3.5 3.5L17 8.5" if sign == "done" else "M8 8l8 8M16 8l-8 8", ink="#ffffff")
    return pen.drawing(24, 24)


@cache
def swap() -> Drawing:
    """Stands for a trade."""
    pen = Pen(weight=2.2)
    pen.stamp(token("apple"), (12, 27), 23)
    pen.stamp(token("wheat"), (28, 13), 23)
    pen.path("M5 13Q5 5 14 5l-3 -3M14 5l-3 3M35 27Q35 35 26 35l3 3M26 35l3 -3", ink="#097e84")
    return pen.drawing(40, 40)
