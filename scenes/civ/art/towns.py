"""The four sizes of settlement, roofed in their owner's colour."""

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.scenery import flag
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import SEAT_COLOURS, darker, lighter

WALL, SHADE, STONE, PANE = "#fbf2dc", "#d5c3a0", "#dcd3c0", "#5a4634"


def _house(pen: Pen, x: float, y: float, colour: str, scale: float = 1) -> None:
    with pen.moved(x, y, scale):
        pen.shape([(3, 0), (10, -2), (10, -11), (6.5, -16), (3, -9)], SHADE)
        pen.box(-11, -9, 14, 9, WALL)
        pen.shape([(-13, -8.5), (-8, -17), (7, -17), (3.5, -8.5)], pen.lit(colour))
        pen.line([(7, -17), (11.2, -10.5)], darker(colour, 0.45), 2)
        pen.path("M-10 -12.5H4.5", ink=lighter(colour, 0.45), weight=0.5)
        pen.path("M-8.5 0v-5.5h3.2V0ZM-2.5 -6h3v3h-3Z", PANE, "")


def _tower(pen: Pen, x: float, y: float, height: float, colour: str, width: float = 9) -> None:
    left, top = x - width / 2, y - height
    pen.box(left, top, width, height, pen.fade(WALL, SHADE, across=True))
    roof = pen.fade(lighter(colour, 0.25), darker(colour, 0.2), across=True)
    pen.shape([(left - 1.6, top), (x, top - width * 1.3), (left + width + 1.6, top)], roof)
    pen.path(f"M{x} {top + 3.5}v3", ink=PANE, weight=2.2)


def _rampart(pen: Pen, left: float, right: float, foot: float) -> None:
    teeth = "v-2.4h3v2.4h2.5" * int((right - left) / 5.5)
    pen.path(f"M{left} {foot}v-7.5{teeth}H{right}V{foot}Z", pen.fade(STONE, "#b3a68c"))
    pen.path(f"M{(left + right) / 2 - 3.2} {foot}v-3.4a3.2 3.2 0 0 1 6.4 0v3.4Z", PANE, "")


@seat_cache
def settlement(size: int, seat: int) -> Drawing:
    """It stands on the lower edge of a sheet of 64 by 64."""
    pen, colour = Pen(size, 1.05, 0.25), lighter(SEAT_COLOURS[seat], 0.08)
    pen.oval((33, 59.5), 15 + 4 * size, 4, "#2f2410", "", opacity=0.25)
    if size == 1:
        _house(pen, 33, 60, colour, 1.3)
    elif size == 2:
        _tower(pen, 33, 52, 21, colour)
        _house(pen, 44, 57, colour, 1.05)
        _house(pen, 23, 61, colour, 1.15)
    elif size == 3:
        _tower(pen, 30, 50, 27, colour, 10)
        _house(pen, 44, 50, colour)
        _house(pen, 21, 53, colour)
        _rampart(pen, 11, 55, 61)
        for x in (11, 54):
            _tower(pen, x, 61, 13, colour, 8)
    else:
        for x, height in ((15, 29), (50, 32)):
            _tower(pen, x, 50, height, colour, 8)
        flag(pen, (32, 11), 10, "#ffd35c")
        pen.box(21, 25, 22, 24, pen.fade(WALL, SHADE, across=True))
        pen.path("M20 25Q20 13 32 10Q44 13 44 25Z", pen.fade(lighter(colour, 0.3), darker(colour, 0.2), across=True))
        pen.path("M26 28.5v4M32 28.5v4M38 28.5v4", ink=PANE, weight=2)
        _house(pen, 45, 54, colour, 0.95)
        _house(pen, 21, 54, colour, 0.95)
        _rampart(pen, 6, 58, 62)
        for x in (6, 58):
            _tower(pen, x, 62, 16, colour, 8)
    return pen.drawing(64, 64)
