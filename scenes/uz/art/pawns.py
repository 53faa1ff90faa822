"""The four farmers: each has its own colour, sign and hat."""

from functools import cache

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.icons import symbol
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import SEAT_COLOURS, SEAT_TINTS, blend, darker, lighter

_HEAD = "M21.5 27C15 13 23 10 30 10C37 10 45 13 38.5 27Q54 30 55.5 36.5Q55 42.5 43.5 41.5"
_BODY = _HEAD + "Q50 54 52 62Q52 65 48 65H37L30 54L23 65H12Q8 65 8 62Q10 54 16.5 41.5Q5 42.5 4.5 36.5Q6 30 21.5 27Z"
_SHROUD = _HEAD + "Q47 52 49 63" + "q-4.5 -6 -9.5 0" * 4 + "Q13 52 16.5 41.5Q5 42.5 4.5 36.5Q6 30 21.5 27Z"
_STRAW = "#ecc873"


def _hat(pen: Pen, number: int) -> None:
    band = darker(SEAT_COLOURS[number], 0.1)
    if number == 1:
        pen.oval((30, 13.5), 18, 4, pen.lit(_STRAW))
        pen.path("M21 13Q21 3 30 3Q39 3 39 13Q30 16 21 13Z", pen.lit(_STRAW))
        pen.path("M21.8 11.5Q30 14.3 38.2 11.5", ink="#b5382a", weight=2)
    elif number == 2:
        pen.path("M18.5 15Q17 4 31 4.5Q42 5 42 12L49 15.5Q34 18 18.5 15Z", pen.lit("#7a5a3c"))
        pen.path("M20 13Q31 14 42 12", weight=0.7)
    elif number == 3:
        pen.path("M19 15L10 12L12 20ZM19 15L14 24L19 23Z", "#c7402f")
        pen.path("M18 17Q17 5.5 30 5.5Q43 5.5 42 17Q30 12.5 18 17Z", pen.lit("#d64a36"))
        pen.path("M24 11h.1M30 9h.1M36 11h.1", ink="#fffaf0", weight=1.8)
    else:
        pen.path("M11 16L30 1.5L49 16Q30 19.5 11 16Z", pen.lit("#f0dca4"))
        pen.path("M22 8.5Q30 10.5 38 8.5", ink=band, weight=1.6)


@seat_cache
def pawn(number: int, state: str = "well", *, is_sick: bool = False) -> Drawing:
    pen, colour = Pen(number, 1.1), SEAT_COLOURS[number]
    if state == "dead":
        _grave(pen, number)
    elif state == "ghost":
        pen.oval((30, 67), 15, 2.4, "#1c2a14", "", opacity=0.2)
        pen.path(_SHROUD, "none", "#ffffff", 5, 0.5)
        pen.path(_SHROUD, pen.fade("#ffffff", lighter(colour, 0.62)), darker(colour, 0.1), 1.1, 0.88)
        pen.oval((30, 5), 9, 2.6, "none", "#f2c230", 2)
        pen.path("M26 18.5v2.5M34 18.5v2.5", ink="#2f3550", weight=2.6)
        pen.stamp(symbol(number, colour), (30, 42), 23)
    else:
        fill = blend(colour, "#a9bd6a", 0.55) if is_sick else SEAT_TINTS[number]
        pen.oval((32, 65.5), 26, 4, "#1c2a14", "", opacity=0.3)
        pen.path(_BODY, "none", "#b5e04a" if state == "cursed" else "#fffaf0", 5.5)
        pen.path(_BODY, pen.fade(lighter(fill, 0.2), darker(fill, 0.14)), darker(colour, 0.6))
        pen.path("M9 35q4 -3 11 -4.5", ink=lighter(fill, 0.55), weight=1.3)
        pen.stamp(symbol(number), (30, 41), 24)
        pen.path("M24.5 21h3M32.5 21h3" if is_sick else "M26.3 20.5v.6M33.7 20.5v.6", ink="#1c1410", weight=1.9)
        _hat(pen, number)
        if is_sick:
            pen.path("M31 25.5l14 -3", ink="#fffaf0", weight=2.6)
            pen.path("M40 23.5l5 -1", ink="#d6301f", weight=2)
        if state == "cursed":
            pen.dot((50, 54), 8.5, "#2a1838", "#fffaf0", 1.2)
            pen.path("M50 54q2 -1 1 -2.5t-4 0t0 6t7.5 -1t-2.5 -8", ink="#d6f28a", weight=1.3)
    return pen.drawing(60, 70)


@cache
def halo() -> Drawing:
    """Lies under the farmer whose turn it is."""
    pen = Pen()
    for radius, opacity in ((49, 0.35), (43, 0.5)):
        pen.oval((50, 16), radius, radius * 0.3, "#fff3b0", "", opacity=opacity)
    pen.oval((50, 16), 42, 11.5, "none", "#f2b21c", 3.5)
    return pen.drawing(100, 32)


def _grave(pen: Pen, number: int) -> None:
    pen.oval((30, 64), 26, 5.5, pen.lit("#7a5634"))
    pen.path("M13 63V33Q13 16 30 16Q47 16 47 33V63Z", pen.fade("#dcdad6", "#93918f", across=True))
    pen.dot((30, 35), 10.5, SEAT_COLOURS[number], "#4a4845", 0.8)
    pen.stamp(symbol(number), (30, 35), 20)
    pen.path("M21 52H39M24 57H36", ink="#5c5a57", weight=1.2)
