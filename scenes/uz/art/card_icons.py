"""The pictures on God's six cards and on their back, and small signs."""

from collections.abc import Callable
from functools import cache

from scenes.kit.drawing import Drawing, Pen, ring, star, straight


def _blessing(pen: Pen) -> None:
    pen.path(straight(star((25, 26), 24, 14, 12)) + "Z", "#ffe9a0", "", opacity=0.55)
    pen.path("M24 28Q12 24 9 10Q22 11 28 23Z", "#e3ecf7", "#4a5a78")
    body = "M6 38L16 30Q24 26 30 21Q33 15 39 18L40 23Q39 37 22 37L12 43Z"
    pen.path(body, "#ffffff", "#4a5a78")
    pen.path("M27 29Q18 20 21 6Q31 12 31 26", "#ffffff", "#4a5a78")
    pen.path("M39.5 18.5L45 21L40 23Z", "#f0a52c", "#8a5f17", 0.6)
    pen.dot((36.3, 20.3), 1, "#2a211e")


def _disease(pen: Pen) -> None:
    for tip in ring((25, 25), 21, 21, 9):
        pen.line([(25, 25), tip], "#4f7d23", 2)
        pen.dot(tip, 2.8, "#b5dc5c", "#2c4a12", 0.7)
    pen.dot((25, 25), 15, pen.fade("#b5dc5c", "#5f9a2c"), "#2c4a12")
    pen.path("M17 19l5 5M22 19l-5 5M28 19l5 5M33 19l-5 5M18 32q2.3 -3 4.6 0t4.7 0t4.7 0", ink="#233d0e", weight=1.3)


def _drought(pen: Pen) -> None:
    pen.shape(star((25, 20), 19.5, 12.5, 12), "#f58a1f", "#8a3c0c", 0.7)
    pen.dot((25, 20), 10.5, pen.fade("#ffe66b", "#ffb020"), "#b5620c", 0.7)
    pen.path("M3 37Q25 31 47 37L45 47H5Z", pen.lit("#c9975a"))
    pen.path("M14 35l2 5l-4 6M16 40l8 1l2 -7M24 41l3 6M36 35l-2 6l5 5M34 41l-8 2", weight=0.9)


def _flood(pen: Pen) -> None:
    pen.path(
        "M3 44Q4 22 17 11Q31 1 42 13Q46 20 39 23Q37 16 30 19Q22 25 30 33Q38 39 47 34V44Z",
        pen.fade("#62b6ee", "#1f63b0"),
        "#12305a",
    )
    pen.path("M14 17Q27 3 38 12Q42 16 39.5 20", ink="#ffffff", weight=2.4)
    pen.path("M11 37Q11 27 19 20M18 39q-2 -5 0 -9", ink="#bfe3fb")


def _lightning(pen: Pen) -> None:
    pen.path("M25 20L15 35H23L19 49L37 29H28L33 20Z", pen.fade("#fff07a", "#f7b21c"), "#7a5212", 0.9)
    pen.path(
        "M11 25a7.5 7.5 0 0 1 0 -15a11 11 0 0 1 20 -3a8 8 0 0 1 9 5a6.5 6.5 0 0 1 -1 13Z",
        pen.fade("#a3abcc", "#5c6490"),
        "#23284a",
    )


def _tornado(pen: Pen) -> None:
    for x, y, rx in ((25, 45, 3.5), (27, 39, 6.5), (27.5, 32.5, 10), (25, 25.5, 13.5), (23.5, 18, 17), (25, 10, 21)):
        pen.oval((x, y), rx, 2.6 + rx / 6, pen.fade("#eef1f7", "#8f98b0", across=True), "#3a4058", 0.9)
    pen.oval((25, 9.5), 14, 2.8, "#69728c", "")


_PAINTERS: dict[str, Callable[[Pen], None]] = {
    painter.__name__[1:]: painter for painter in (_blessing, _disease, _drought, _flood, _lightning, _tornado)
}


@cache
def card_icon(card: str) -> Drawing:
    pen = Pen(card, 1.2)
    _PAINTERS[card](pen)
    return pen.drawing(50, 50)


@cache
def card_back() -> Drawing:
    """A closed eye in a sun."""
    pen = Pen(weight=1.1)
    pen.path(straight(star((35, 50), 31, 17, 16)) + "Z", "#e1b45d", "", opacity=0.4)
    pen.path(straight(star((35, 50), 25, 17, 8)) + "Z", pen.fade("#ffe9a0", "#d9a23c"), "#1c1638", 0.6)
    pen.dot((35, 50), 15.5, pen.fade("#3d3572", "#1c1638"), "#ffe9a0", 0.9)
    pen.path("M24 47q11 11 22 0M27 50l-2.5 3.5M32.2 52.3l-1 4.2M37.8 52.3l1 4.2M43 50l2.5 3.5", ink="#ffe9a0")
    for x, y, size in ((35, 10, 5), (35, 90, 5), (13, 15, 3), (57, 15, 3), (13, 85, 3), (57, 85, 3)):
        pen.path(straight(star((x, y), size, size * 0.35, 4)) + "Z", "#ffe9a0", "")
    return pen.drawing(70, 100)


@cache
def candle() -> Drawing:
    """Stands for a prayer."""
    pen = Pen(weight=1.2)
    pen.dot((25, 13), 12.5, pen.fade("#fff3b0", "#ffd35c"))
    pen.path("M7 41Q25 36 43 41Q40 48 25 48Q10 48 7 41Z", pen.lit("#c9922f"))
    pen.path("M18.5 23H31.5V41Q25 44 18.5 41Z", pen.fade("#fffdf4", "#e6d6ae", across=True))
    pen.path("M22 23v7q1.5 2.5 3 0v-7M25 23v-4", ink="#8a6f45", weight=0.8)
    pen.stamp(flame(), (25, 11), 19)
    return pen.drawing(50, 50)


@cache
def flame() -> Drawing:
    pen = Pen(weight=1.1)
    tongue = (
        "M0 0C-12 0 -15 -10 -11 -19Q-9 -15 -7 -15C-9 -25 -3 -31 1 -38C2 -30 7 -27 8 -20Q10 -22 11 -26C17 -13 13 0 0 0Z"
    )
    for scale, top, bottom, ink in (
        (1, "#e8381c", "#f2701c", "#7a1c0c"),
        (0.68, "#fb9a22", "#ffc02e", ""),
        (0.38, "#ffe45c", "#fff7c4", ""),
    ):
        with pen.moved(20, 39, scale):
            pen.path(tongue, pen.fade(top, bottom), ink)
    return pen.drawing(40, 40)


@cache
def skull() -> Drawing:
    pen = Pen(weight=1.2)
    pen.path("M12 2C19 2 22 7 21 12Q20.5 16 17 17V21.5H7V17Q3.5 16 3 12C2 7 5 2 12 2Z", "#fffaf0")
    pen.dot((8.3, 11), 2.5, "#2a211e")
    pen.dot((15.7, 11), 2.5, "#2a211e")
    pen.path("M10.3 18.5v3M13.7 18.5v3M12 14.5v1")
    return pen.drawing(24, 24)


@cache
def roof() -> Drawing:
    """Marks a shelter."""
    pen = Pen()
    pen.path("M12 3L23 13H19.5V21H14V15H10V21H4.5V13H1Z", "#8a4a22", "")
    return pen.drawing(24, 24)
