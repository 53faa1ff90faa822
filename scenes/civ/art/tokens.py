"""Markers and small signs, each on a sheet of 32 by 32."""

from collections.abc import Callable
from functools import cache

from game.core.text import cmsg
from scenes.civ.art.land import WASHES, feature
from scenes.civ.art.troops import HORSE
from scenes.kit.drawing import OUTLINE, Drawing, Pen, star
from scenes.kit.theme import GOLD, lighter


def _wine(pen: Pen) -> None:
    pen.path("M16 9q1 -6 8 -5q-1 6 -8 5Z", "#5f9c4f", weight=0.7)
    for x, y in ((16, 25), (13, 20.5), (19, 20.5), (10.5, 15.5), (16, 15.5), (21.5, 15.5), (13, 11), (19, 11)):
        pen.dot((x, y), 3.1, pen.lit("#8a3b9a"), "#3f1a4a", 0.7)


def _horses(pen: Pen) -> None:
    with pen.moved(2.6, 2.4, 0.84):
        pen.path(HORSE, pen.lit("#a5673a"))
        pen.path("M17 7q8 3 7 19", ink="#3f2412", weight=2.2)
        pen.dot((13.2, 11.4), 1.1, OUTLINE)


def _iron(pen: Pen) -> None:
    pen.path("M4 11H27v4q-6 0 -7 4l4 5H10l4 -5q0 -3 -3 -3Q6 15 4 11Z", pen.fade("#aab4bd", "#4d5761"))


def _gems(pen: Pen) -> None:
    pen.path("M10 8H22l5 6L16 27L5 14Z", pen.fade("#a9f3ee", "#18a6b5"), "#0c5660")
    pen.path("M5 14H27M13 8l-2 6l5 13l5 -13l-2 -6", ink="#0c5660", weight=0.6)


def _spices(pen: Pen) -> None:
    pen.path("M19 9q7 0 5 7Q20 27 5 25Q15 21 16 12Z", pen.lit("#d8391f"), "#6b1408")
    pen.path("M17 10q3 -3 7 2M21 9q0 -3 3 -4", ink="#3d7a35", weight=2.2)


def _oil(pen: Pen) -> None:
    pen.path("M16 4C20 11 24 15 24 19.5a8 8 0 0 1 -16 0C8 15 12 11 16 4Z", pen.fade("#4a4658", "#121016"))
    pen.path("M11.5 19q0 4 3.5 5", ink="#c9c4e6", weight=1.4)


def _coal(pen: Pen) -> None:
    pen.path("M8 15l2 -6l5 1l3 -4l5 4l2 5Z", "#2b2b2f")
    pen.path("M5 15H27L24 23H8Z", pen.lit("#9a6a3c"))
    for x in (11, 21):
        pen.dot((x, 24), 2.8, "#4d5761", OUTLINE, 0.8)


def _vibranium(pen: Pen) -> None:
    for x, angle, scale in ((12, -28, 0.7), (20, 28, 0.75), (16, 0, 1)):
        with pen.moved(x, 26, scale, angle):
            pen.path("M-3 0L-4.5 -16L0 -22L4.5 -16L3 0Z", pen.fade("#b9c2ff", "#4a3fd6", across=True), "#221a70")


def _hidden(pen: Pen) -> None:
    pen.dot((16, 16), 12.6, pen.lit("#7a5a38"))
    pen.path("M11.5 12.5a4.5 4.5 0 1 1 6.5 4q-2 1 -2 3M16 23.5v.1", ink="#ffe9b0", weight=2.8)


def _gold(pen: Pen) -> None:
    pen.dot((16, 16), 13, pen.fade("#f8dc82", "#d39a2a"), "#7a5312", 1.4)
    pen.dot((16, 16), 9.4, "none", "#a8761c")
    pen.shape(star((16, 16.4), 6, 2.6), "#a8761c", "")


def _tech(pen: Pen) -> None:
    pen.path("M13 4v9L5.5 26q-1 3 2 3h17q3 0 2 -3L19 13V4Z", "#f2fbf8", "")
    pen.path("M10.2 18L5.5 26q-1 3 2 3h17q3 0 2 -3L21.8 18Z", pen.lit("#1fa5a0"), "")
    pen.path("M11 4h10M13 4v9L5.5 26q-1 3 2 3h17q3 0 2 -3L19 13V4", weight=1.4)


def _points(pen: Pen) -> None:
    pen.shape(star((16, 17), 14.5, 6.5), pen.fade("#f8dc82", "#dba22e"), "#7a5312", 1.3)


def _treasure(pen: Pen) -> None:
    pen.path("M5 25V14q0 -6 6 -6H21q6 0 6 6V25Z", pen.lit("#9a5f2e"))
    pen.path("M5 15.5H27M10 8.5V25M22 8.5V25", ink="#f2c846", weight=1.8)
    pen.box(14, 13.5, 4, 5.5, "#f2c846", weight=0.7)


def _plague(pen: Pen) -> None:
    pen.path("M11 27V22Q6 20 6 14a10 9.5 0 0 1 20 0q0 6 -5 8v5Z", "#f1ecdd", weight=1.2)
    pen.path("M12 15v.1M20 15v.1", weight=5.4)
    pen.path("M16 19v1M14.3 24v3M17.7 24v3", weight=1.2)


def _civilization(pen: Pen) -> None:
    pen.path("M8 26V16H24V26Z", "#d9b57c")
    pen.path("M4 17L16 5L28 17Z", pen.lit("#c49a3c"))
    pen.path("M13 26v-4a3 3 0 0 1 6 0v4Z", OUTLINE, "")


def _hold(pen: Pen) -> None:
    pen.path("M6 6q10 -4 20 0v10q0 9 -10 13q-10 -4 -10 -13Z", pen.lit("#8f9aa3"), weight=1.6)
    pen.path("M16 7v18M9 14h14", ink="#fffaf0", weight=2.4)


def _blast(pen: Pen) -> None:
    pen.shape(star((16, 16), 15.5, 7.5, 9), "#e2571e", "#7a1f08")
    pen.shape(star((16, 16), 9, 4.5, 7), "#ffd35c", "")


def _battle(pen: Pen) -> None:
    for angle in (-45, 45):
        with pen.moved(16, 16, 1, angle):
            pen.path("M0 -16l2.4 4V6h-4.8V-12Z", "#e8edf1")
            pen.path("M-5 6.5H5M0 7v7", ink="#8a5630", weight=2.8)


_SIGNS: dict[str, Callable[[Pen], None]] = {
    draw.__name__[1:]: draw
    for draw in (
        *(_wine, _horses, _iron, _gems, _spices, _oil, _coal, _vibranium, _hidden),
        *(_gold, _tech, _points, _treasure, _plague, _civilization, _hold, _blast, _battle),
    )
} | {"technology": _tech}


@cache
def sign(name: str) -> Drawing:
    pen = Pen(name, wobble=0)
    _SIGNS[name](pen)
    return pen.drawing(32, 32)


@cache
def marker(name: str, rim: str = "#5b4630") -> Drawing:
    """A resource or an event on a round token, or a terrain on a square one."""
    pen = Pen(name, wobble=0)
    if name in WASHES:
        pen.box(2, 2, 28, 28, lighter(WASHES[name], 0.55), rim, 1.6)
        pen.stamp(feature(name), (16, 15), 27)
    else:
        pen.oval((16.6, 17), 15, 15, "#1c1008", "", opacity=0.3)
        pen.dot((16, 16), 14.4, "#fffaf0", rim, 1.5)
        pen.stamp(sign(name), (16, 16), 32 if name == "hidden" else 27)
    return pen.drawing(32, 32)


@cache
def target_ring(*, is_attack: bool) -> Drawing:
    """Lies on a space that an enemy can reach. One that it can attack has sights too."""
    pen, circle = Pen(), "M12 32a20 20 0 1 0 40 0a20 20 0 1 0 -40 0Z"
    sights = "M32 3v15M32 46v15M3 32h15M46 32h15" if is_attack else ""
    pen.path(circle, "#e02c0c", "", opacity=0.2)
    for ink, weight in (("#fffaf0", 7), ("#d8290c" if is_attack else "#7a2a18", 3.8)):
        pen.path(circle + sights, ink=ink, weight=weight)
    return pen.drawing(64, 64)


@cache
def rays() -> Drawing:
    pen = Pen(wobble=0)
    pen.shape(star((50, 50), 50, 30, 18), "#ffd35c", "", opacity=0.3)
    pen.dot((50, 50), 38, pen.fade("#fff6d6", "#f3d284"), "#e1b45d", 1.2)
    return pen.drawing()


@cache
def chevron(ink: str = GOLD) -> Drawing:
    """Points up."""
    pen = Pen(weight=2.4)
    pen.path("M5 15l7 -7l7 7", ink=ink)
    return pen.drawing(24, 24)


GOLD_COIN = sign("gold")._replace(meaning=cmsg("icon", "gold"))
FLASK, STAR = sign("tech")._replace(meaning=cmsg("icon", "techs")), sign("points")
