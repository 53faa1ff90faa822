"""The twelve wonders, each on a sheet of 64 by 64."""

from functools import cache

from scenes.kit.drawing import Drawing, Pen, ring
from scenes.kit.scenery import flag, smoke

MARBLE, SAND, BRICK, STEEL, DARK, WATER, GILT = (
    "#fbf2dc",
    "#efd08a",
    "#c9744a",
    "#9aa6b0",
    "#5a4634",
    "#7fb8c9",
    "#e1b45d",
)


def _arches(pen: Pen, xs: range, foot: float, width: float, height: float, fill: str = DARK) -> None:
    half = width / 2
    pen.path("".join(f"M{x - half} {foot}v{half - height}a{half} {half} 0 0 1 {width} 0V{foot}Z" for x in xs), fill, "")


def _keep(pen: Pen, x: float, foot: float, top: float, colour: str) -> None:
    pen.path(f"M{x} {foot}V{top}h3.6v3h2.6v-3h3.6v3h2.6v-3h3.6V{foot}Z", pen.lit(colour))
    pen.path(f"M{x + 8} {top + 8}v4", ink=DARK, weight=2.4)


def _pyramids(pen: Pen) -> None:
    pen.shape([(36, 50), (50, 26), (63, 50)], "#d9b46a")
    pen.shape([(2, 57), (27, 13), (37, 60)], pen.lit(SAND))
    pen.shape([(37, 60), (27, 13), (54, 54)], "#c49a52")
    pen.path("M9 46l25 2M15 35l17 1M21 24h8", ink="#a87f3c", weight=0.8)


def _lighthouse(pen: Pen) -> None:
    pen.path("M32 11L2 3V19ZM32 11L62 3V19Z", "#ffe27a", "", opacity=0.7)
    for half, foot, top in ((5, 18, 8), (7.5, 34, 17), (12, 59, 33)):
        pen.shape([(32 - half, foot), (33.5 - half, top), (30.5 + half, top), (32 + half, foot)], pen.lit(MARBLE))
    pen.path("M27 8l5 -6l5 6Z", GILT)
    pen.dot((32, 12.5), 2.4, "#f6a93a")
    pen.path("M32 23v4M28 39v4M36 39v4", ink=DARK, weight=2)
    _arches(pen, range(32, 33), 59, 7, 10)


def _road(pen: Pen) -> None:
    pen.box(10, 14, 44, 32, pen.lit("#4f7fc0"))
    pen.path("M11 19H53", ink=GILT, weight=2.4, dash="2 4")
    _arches(pen, range(32, 33), 46, 16, 22, "#fbe9b8")
    pen.shape([(25, 44), (39, 44), (56, 61), (8, 61)], pen.lit(SAND))
    pen.path("M20 50H44M14 56H50M32 45v15", ink="#a87f3c", weight=0.7)


def _alhambra(pen: Pen) -> None:
    pen.path("M21 32Q19 19 32 11Q45 19 43 32Z", pen.lit("#4fa59a"))
    pen.box(14, 31, 36, 28, pen.lit("#e8b07c"))
    for x in (2, 46):
        _keep(pen, x, 59, 21, BRICK)
    _arches(pen, range(23, 42, 9), 58, 6.5, 17)


def _arsenal(pen: Pen) -> None:
    for x in (3, 32):
        pen.shape([(x, 54), (x, 29), (x + 14.5, 16), (x + 29, 29), (x + 29, 54)], pen.lit(BRICK))
    _arches(pen, range(17, 48, 29), 54, 19, 22)
    pen.path("M9 47h17l-3 6H12ZM17 46V35l7 9Z", MARBLE, "")
    pen.box(1, 53, 62, 7, WATER)
    flag(pen, (46.5, 16), 12, GILT)


def _wall(pen: Pen) -> None:
    pen.path("M1 59Q12 28 26 38Q44 12 63 40V59Z", pen.lit("#8fb060"))
    for ink, weight in (("#3f2c22", 9), ("#d9c8a6", 7)):
        pen.path("M6 55Q18 38 30 45T48 28", ink=ink, weight=weight)
    _keep(pen, 40, 33, 11, "#d9c8a6")
    _keep(pen, 13, 55, 29, "#d9c8a6")


def _academy(pen: Pen) -> None:
    flag(pen, (32, 16), 14, "#a8392a")
    pen.box(8, 29, 48, 26, "#b9a98a")
    for x in range(9, 56, 10):
        pen.box(x, 29, 5.5, 26, MARBLE, weight=0.6)
    pen.shape([(3, 30), (32, 14), (61, 30)], pen.lit(MARBLE))
    pen.dot((32, 24), 2.8, GILT)
    pen.box(4, 54, 56, 5, pen.lit(MARBLE))


def _observatory(pen: Pen) -> None:
    pen.path("M13 37a19 19 0 0 1 38 0Z", pen.fade("#e8edf1", STEEL, across=True))
    pen.path("M33 37V18l8 2.5V37Z", DARK, "")
    pen.shape([(34, 27), (52, 6), (58, 12), (38, 31)], pen.lit(GILT))
    pen.box(10, 37, 44, 22, pen.lit(MARBLE))
    _arches(pen, range(19, 46, 13), 55, 6, 12)


def _ironworks(pen: Pen) -> None:
    smoke(pen, (14, 17), "#b8b2ab", 4)
    pen.shape([(8, 59), (10, 15), (17, 15), (19, 59)], pen.lit("#a85a38"))
    pen.path("M17 59V38l14 -10v10l14 -10v10l14 -10V59Z", pen.lit(BRICK))
    _arches(pen, range(25, 52, 13), 57, 8, 13, "#ffc04d")


def _fair(pen: Pen) -> None:
    pen.dot((32, 28), 23, "none", DARK, 1.4)
    for index, point in enumerate(ring((32, 28), 23, 23, 10)):
        pen.line([(32, 28), point], DARK, 0.6)
        pen.dot(point, 3.8, ("#d8503c", GILT, "#4f7fc0")[index % 3], DARK, 0.7)
    pen.path("M20 59L32 28L44 59", ink=DARK, weight=2.6)
    pen.dot((32, 28), 3, GILT, DARK)


def _canal(pen: Pen) -> None:
    pen.shape([(20, 22), (44, 22), (62, 60), (2, 60)], pen.lit(WATER))
    for flip in (False, True):
        with pen.moved(32, 0, flip=flip):
            pen.shape([(10, 22), (20, 22), (31, 44), (31, 60), (22, 60)], pen.lit("#cfc8b8"))
    pen.box(29, 10, 6, 12, "#d8503c")
    pen.box(24, 20, 16, 14, MARBLE)
    pen.path("M27 25h10", ink=DARK, weight=2)
    pen.path("M19 33L32 30L45 33Q43 50 32 54Q21 50 19 33Z", pen.lit("#4d5761"))


def _radar(pen: Pen) -> None:
    pen.path("M18 59L28 34L38 59M22 50l13 1M20 55l12 -11", ink=DARK, weight=1.8)
    pen.path("M13 13A21 21 0 0 0 44 42Z", pen.fade("#ffffff", STEEL))
    pen.path("M29 27l10 -10", ink=DARK, weight=1.6)
    pen.dot((39, 17), 2.6, "#d8503c", DARK)
    pen.path("M42 8q7 1 7 8M44 2q11 2 12 13", ink="#097e84", weight=1.6)


_WONDERS = (
    *(_pyramids, _lighthouse, _road, _alhambra, _arsenal, _wall),
    *(_academy, _observatory, _ironworks, _fair, _canal, _radar),
)


@cache
def monument(number: int) -> Drawing:
    pen = Pen(number, 1.1, 0.25)
    pen.oval((33, 59), 29, 4, "#2f2410", "", opacity=0.22)
    _WONDERS[number - 1](pen)
    return pen.drawing(64, 64)
