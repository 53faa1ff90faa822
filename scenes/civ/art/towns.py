"""The four sizes of settlement in the manner of each era, roofed in their owner's colour."""

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.scenery import flag, smoke
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import SEAT_COLOURS, darker, lighter

WALL, SHADE, STONE, PANE = "#fbf2dc", "#d5c3a0", "#dcd3c0", "#5a4634"
CLAY, BRICK, CONCRETE, GLASS = "#efcf94", "#f3dcb9", "#eef1f2", "#5d8fb0"


def _hut(pen: Pen, x: float, y: float, colour: str, scale: float = 1) -> None:
    with pen.moved(x, y, scale):
        pen.path("M-8 -1.5V-9H8V-1.5Q0 2 -8 -1.5Z", pen.fade(CLAY, darker(CLAY, 0.2), across=True))
        pen.path("M-11.5 -7.5L0 -20L11.5 -7.5Q0 -4 -11.5 -7.5Z", pen.lit(colour))
        pen.path("M0 -19L-5 -7M0 -19L4 -7", ink=lighter(colour, 0.45), weight=0.5)
        pen.path("M-2.4 0v-3a2.4 2.4 0 0 1 4.8 0v3Z", PANE, "")


def _ziggurat(pen: Pen, x: float, foot: float, tiers: int, colour: str) -> None:
    for tier in range(tiers):
        half, y = 5 + 5.5 * (tiers - tier), foot - 9 * tier
        pen.shape([(x - half, y), (x - half + 2, y - 9), (x + half - 2, y - 9), (x + half, y)], pen.lit(CLAY))
    top = foot - 9 * tiers
    pen.path(f"M{x - 3} {foot}l1 {top - foot}h4l1 {foot - top}Z", darker(CLAY, 0.25), "")
    pen.box(x - 5, top - 6, 10, 6, WALL)
    pen.shape([(x - 8, top - 6), (x, top - 12), (x + 8, top - 6)], pen.lit(colour))


def _ancient(pen: Pen, size: int, colour: str) -> None:
    if size > 2:
        _ziggurat(pen, 32, 53, size - 1 if size == 3 else 4, colour)
    huts = ([(33, 60, 1.35)], [(33, 50, 1.05), (45, 58, 1.05), (22, 61, 1.15)], [(16, 61, 1), (48, 61, 1)])
    for x, y, scale in huts[size - 1] if size < 4 else [(11, 60, 0.95), (53, 60, 0.95), (32, 63, 0.8)]:
        _hut(pen, x, y, colour, scale)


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


def _medieval(pen: Pen, size: int, colour: str) -> None:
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


def _mill(pen: Pen, x: float, foot: float, bays: int, height: float, colour: str) -> None:
    """Pale brick, under a saw-tooth roof."""
    left = x - 5 * bays
    pen.box(left, foot - height, 10 * bays, height, pen.lit(BRICK))
    pen.path(f"M{left} {foot - height}{'l10 -11v11' * bays}Z", pen.lit(colour))
    floors = range(4, int(height) - 3, 7)
    panes = (f"M{left + 5 + 10 * bay} {foot - height + down}v2" for bay in range(bays) for down in floors)
    pen.path("".join(panes), ink=PANE, weight=2.8)


def _chimney(pen: Pen, x: float, foot: float, height: float) -> None:
    smoke(pen, (x + 1, foot - height), "#e4e0da", 2.6)
    pen.shape([(x - 3.2, foot), (x - 2, foot - height), (x + 2, foot - height), (x + 3.2, foot)], "#b9683f")


def _industrial(pen: Pen, size: int, colour: str) -> None:
    chimneys = ([(43, 24)], [(47, 33)], [(17, 34), (47, 39)], [(10, 35), (44, 46), (54, 37)])
    for x, height in chimneys[size - 1]:
        _chimney(pen, x, 58, height)
    if size == 4:
        _tower(pen, 26, 56, 40, colour, 11)
        pen.dot((26, 22), 3.6, "#fffdf4", PANE)
    if size > 2:
        _mill(pen, 33, 56, size - 1, 24, colour)
    if size == 2:
        _mill(pen, 34, 56, 2, 21, colour)
    _mill(pen, 27 if size == 2 else 32, 61, max(2, size + 1), 10, colour)


def _block(pen: Pen, x: float, foot: float, width: float, height: float, colour: str) -> None:
    left, right, top = x - width / 2, x + width / 2, foot - height
    pen.shape([(right, foot), (right, top), (right + 4, top - 2), (right + 4, foot - 2)], GLASS)
    pen.box(left, top, width, height, pen.fade(CONCRETE, "#c3ccd2"))
    floors = range(int(top) + 10, int(foot) - 1, 5)
    pen.path("".join(f"M{left + 2.5} {y}h{width - 5}" for y in floors), ink=GLASS, weight=2)
    roof = [(left, top), (left + 4, top - 2), (right + 4, top - 2), (right + 4, top + 4.5), (right, top + 6.5)]
    pen.shape([*roof, (left, top + 6.5)], pen.lit(colour))


def _modern(pen: Pen, size: int, colour: str) -> None:
    if size == 4:
        pen.path("M31 12V1", ink=PANE, weight=1.6)
    skylines = (
        [(31, 60, 21, 18)],
        [(37, 57, 15, 30), (24, 61, 19, 19)],
        [(31, 55, 14, 39), (17, 59, 14, 27), (43, 61, 18, 22)],
        [(29, 54, 14, 44), (45, 56, 13, 38), (13, 58, 14, 34), (52, 62, 14, 19), (27, 62, 20, 21)],
    )
    for block in skylines[size - 1]:
        _block(pen, *block, colour)


@seat_cache
def settlement(size: int, seat: int, era: int = 2) -> Drawing:
    """It stands on the lower edge of a sheet of 64 by 64."""
    pen = Pen(size, 1.05, 0.25)
    pen.oval((33, 59.5), 15 + 4 * size, 4, "#2f2410", "", opacity=0.25)
    (_ancient, _medieval, _industrial, _modern)[era - 1](pen, size, lighter(SEAT_COLOURS[seat], 0.08))
    return pen.drawing(64, 64)
