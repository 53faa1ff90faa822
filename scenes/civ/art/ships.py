"""The four fleets, each under its owner's sign. They sail to the right on a sheet of 64 by 60."""

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.icons import emblem, symbol
from scenes.kit.scenery import smoke
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import SEAT_COLOURS

TIMBER, CANVAS, STEEL = "#8a5630", "#fffaf0", "#8f9aa3"


def _sail(pen: Pen, x: float, top: float, width: float, height: float) -> None:
    left, right, low = x - width / 2, x + width / 2, top + height
    belly = f"Q{right + 3} {top + height / 2} {right + 0.5} {low}Q{x} {low - 2.5} {left - 0.5} {low}"
    pen.path(f"M{left} {top}H{right}{belly}Q{left + 2} {top + height / 2} {left} {top}Z", pen.fade(CANVAS, "#e6d9bd"))


def _mast(pen: Pen, x: float, top: float, colour: str) -> None:
    pen.path(f"M{x} 44V{top}", weight=1.3)
    pen.path(f"M{x} {top}l10 2.2l-10 2.6Z", colour, weight=0.6)


def _galley(pen: Pen, seat: int, colour: str) -> None:
    _mast(pen, 31, 7, colour)
    _sail(pen, 31, 14, 28, 23)
    pen.stamp(symbol(seat, colour), (32, 25), 23)
    pen.path("M7 30q-3 9 7 11H50q5 -1 5 -8q4 6 0 13l7 4H16Q1 46 7 30Z", pen.lit(TIMBER))
    for x in range(18, 50, 6):
        pen.path(f"M{x} 45l-5 10", ink="#4b2e17", weight=1.2)
        pen.dot((x + 1, 42), 2.3, colour, "#fffaf0", 0.7)


def _caravel(pen: Pen, seat: int, colour: str) -> None:
    _mast(pen, 15, 15, colour)
    pen.path("M18 20L4 35H18Z", CANVAS)
    _mast(pen, 34, 2, colour)
    _sail(pen, 34, 10, 24, 26)
    pen.stamp(symbol(seat, colour), (35, 22.5), 22)
    pen.path("M52 39l10 -6", weight=1.3)
    pen.path("M6 36H19v4H46v-3H57Q54 50 46 53H16Q8 48 6 36Z", pen.lit(TIMBER))
    pen.path("M9.5 43.5H54", ink=colour, weight=2.6)
    pen.path("M13 48.5H50", ink="#4b2e17", weight=0.6)


def _frigate(pen: Pen, seat: int, colour: str) -> None:
    pen.path("M49 13L63 36L51 38Z", CANVAS)
    for x, top, width in ((13, 10, 12), (47, 7, 12), (30, 1, 19)):
        _mast(pen, x, top, colour)
        _sail(pen, x, top + 6, width * 0.75, 9)
        _sail(pen, x, top + 16, width, 22 - top)
    pen.stamp(symbol(seat, colour), (31, 27.5), 19)
    pen.path("M3 38H14v3H54l9 -4L52 53H11Q5 48 3 38Z", pen.lit("#4a3526"))
    pen.path("M7.5 46H55", ink="#e9c46a", weight=3.6)
    pen.path("M12 46H53", ink="#2a1a10", weight=2, dash="0.6 5")


def _battleship(pen: Pen, seat: int, colour: str) -> None:
    smoke(pen, (22, 20), "#dcd8d2", 2.6)
    _mast(pen, 37, 9, colour)
    pen.box(20, 21, 7, 14, pen.lit(STEEL))
    pen.box(20, 23, 7, 4, colour, weight=0.5)
    pen.path("M17 42V33H31V24H42V33H45V42Z", pen.lit("#b4bdc4"))
    pen.path("M33 27.5h7", ink="#27323f", weight=1.6)
    pen.path("M52 37l10 -4M11 38L2 35", ink="#39424a", weight=2)
    pen.path("M46 42v-6h6l3 6ZM7 42l2 -5h7v5Z", pen.lit(STEEL))
    pen.path("M2 42H48L63 40L56 53H6Z", pen.lit("#6f7b85"))
    pen.path("M6.5 50.5H56", ink=colour, weight=3)
    pen.stamp(emblem(seat), (31, 41), 17)


@seat_cache
def ship(era: int, seat: int) -> Drawing:
    pen = Pen(era, 0.9)
    pen.oval((32, 53), 30, 4.5, "#1f4f58", "", opacity=0.25)
    (_galley, _caravel, _frigate, _battleship)[era - 1](pen, seat, SEAT_COLOURS[seat])
    pen.path("M3 54q4 -3 8 0t8 0t8 0t8 0t8 0t8 0t8 0", ink="#f2fbf8", weight=1.5)
    return pen.drawing(64, 60)
