"""The six dishes."""

from collections.abc import Callable
from functools import cache

from scenes.kit.drawing import Drawing, Pen, star


def _breakfast(pen: Pen) -> None:
    pen.path("M48 27L59 20", weight=4.4)
    pen.oval((27, 33), 25, 13.5, "#3c3a40")
    pen.oval((27, 31), 22, 10.5, "#5b5860", "")
    pen.puff((19, 30), 11, 6.5, "#fffdf6", "#b9ab90", 6)
    pen.oval((19, 29), 4.2, 3.2, pen.lit("#ffb81f"), "#b5730c", 0.6)
    for y in (26, 32):
        pen.path(f"M31 {y}q3 -3 6 0t7 1", ink="#c7402f", weight=3.6)
        pen.path(f"M31 {y}q3 -3 6 0t7 1", ink="#ffdcc8", weight=0.9)
    for x in (25, 30, 35):
        pen.oval((x, 38), 2.6, 1.9, "#f0c568", "#8a5f17", 0.5)


def _cookies(pen: Pen) -> None:
    for x, y, rx, ry in ((22, 39, 17, 6), (23, 33.5, 17, 6), (21, 28, 17, 6), (42, 29, 14, 15)):
        pen.oval((x, y), rx, ry, pen.fade("#efc27a", "#c58a3e"))
        for dx, dy in ((-0.5, -0.2), (0.05, -0.55), (0.55, -0.1), (-0.1, 0.1), (-0.35, 0.55), (0.35, 0.5)):
            pen.oval((x + dx * rx, y + dy * ry), 1.7, min(1.5, ry / 6), "#5e3418", "")


def _eggnog(pen: Pen) -> None:
    pen.path("M42 24q11 -1 10 8t-11 7", weight=4.6)
    pen.path("M42 24q11 -1 10 8t-11 7", ink="#2f8f74", weight=2.6)
    pen.path("M35 15L43 3", ink="#8a4a22", weight=3)
    pen.puff((28, 17), 14, 7.5, "#fff6dc", "#8a7454", 7)
    pen.path("M13 19H43V39Q43 46 36 46H20Q13 46 13 39Z", pen.fade("#3aa587", "#1c6b57", across=True))
    pen.shape(star((28, 33), 7, 3), "#ffe9a8", "")
    pen.path("M23 14h.1M29 12h.1M32 15.5h.1", ink="#a5652a", weight=1.3)


def _muffin(pen: Pen) -> None:
    pen.path("M14 26H46L41 46H19Z", pen.lit("#a98fd0"))
    pen.path("M21 28l2.5 17M27 28l1 17M33 28l-1 17M39 28l-2.5 17", ink="#5f4a8a", weight=0.7)
    pen.path("M12 28Q5 22 13 16Q15 5 30 5Q45 5 47 16Q55 22 48 28Q30 32 12 28Z", pen.fade("#e3a552", "#b06c26"))
    pen.path(
        "M16 14Q19 6.5 30 6.5Q41 6.5 44 14q-1 7 -5 2q-2 10 -6 1q-4 4 -7 -1q-3 8 -6 0q-3 2 -4 -2Z",
        "#ffc93a",
        "#a5650f",
        0.6,
    )


def _pie(pen: Pen) -> None:
    pen.path("M5 30H55L49 43Q30 47 11 43Z", pen.lit("#8fa9c4"))
    pen.puff((30, 29), 27, 8, "#e0a558", "#6e4520", 16)
    pen.path("M8 28Q12 12 30 12Q48 12 52 28Q30 36 8 28Z", pen.lit("#c8442c"))
    lattice = "M14 19L27 32M22 14L38 31M33 13L47 28M46 19L33 32M38 14L22 31M27 13L13 28"
    pen.path(lattice, ink="#6e4520", weight=3.4)
    pen.path(lattice, ink="#f3cb85", weight=2.4)


def _soup(pen: Pen) -> None:
    pen.path("M21 16q-4 -4 0 -7t0 -6M30 15q-4 -4 0 -7t0 -6M39 16q-4 -4 0 -7t0 -6", ink="#b3a79a", weight=1.3)
    pen.path("M6 26Q7 42 22 44V46.5H38V44Q53 42 54 26Z", pen.lit("#3f78b8"))
    pen.oval((30, 26), 24, 7.5, "#fffaf0")
    pen.oval((30, 26.6), 20.5, 5.4, "#f2d488", "#b5904a", 0.5)
    for x, y, colour in (
        (20, 26, "#fff2c8"),
        (28, 24.5, "#c7402f"),
        (33, 28, "#fff2c8"),
        (40, 26, "#c7402f"),
        (26, 29, "#5fae45"),
    ):
        pen.oval((x, y), 2.3, 1.4, colour, "#8a5f17", 0.4)
    pen.path("M14 36q16 6 32 0", ink="#dcebfa", dash="1 4")


_PAINTERS: dict[str, Callable[[Pen], None]] = {
    painter.__name__[1:]: painter for painter in (_breakfast, _cookies, _eggnog, _muffin, _pie, _soup)
}


@cache
def dish(recipe: str) -> Drawing:
    pen = Pen(recipe, 1.1)
    pen.oval((31, 45), 25, 3.6, "#3f2c22", "", opacity=0.18)
    _PAINTERS[recipe](pen)
    return pen.drawing(60, 50)


@cache
def plate() -> Drawing:
    pen = Pen()
    pen.oval((31, 32), 28, 28, "#06180f", "", opacity=0.4)
    pen.dot((30, 30), 28, pen.fade("#ffffff", "#e3dccb"), "#8a7c68")
    pen.dot((30, 30), 24, "none", "#6f9bd1", 1.2)
    pen.dot((30, 30), 17, pen.fade("#e6e0d2", "#fffdf6"))
    return pen.drawing(60, 60)
