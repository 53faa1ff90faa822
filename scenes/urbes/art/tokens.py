"""The small signs for people, food, materials, ribbons and charters."""

from game.core.text import cmsg
from scenes.kit.drawing import Drawing, Pen
from scenes.urbes.art.land import wheat


def _person() -> Drawing:
    pen = Pen(weight=1.1)
    pen.path("M4 22q0 -10 8 -10t8 10Z", pen.lit("#4a8fd0"))
    pen.dot((12, 7), 4.8, "#f3c9a0", "#3f2c22")
    return pen.drawing(24, 24)


def _food() -> Drawing:
    pen = Pen(weight=1.3)
    for angle in (-27, 27, 0):
        with pen.moved(12, 23, 1.27, angle):
            wheat(pen)
    pen.path("M9.5 19.5h5", ink="#b23a26", weight=1.3)
    return pen.drawing(24, 24)


def _materials() -> Drawing:
    pen = Pen(weight=1)
    for x, y in ((1.5, 13), (12.3, 13), (7, 5.8)):
        pen.box(x, y, 10.2, 6.8, pen.lit("#c2553a"))
    return pen.drawing(24, 24)


def _rosette() -> Drawing:
    pen = Pen(weight=0.9, wobble=0)
    pen.shape([(8, 12), (4.5, 22), (8, 20.6), (10, 23.4), (12.5, 13)], pen.lit("#d9402f"))
    pen.shape([(16, 12), (19.5, 22), (16, 20.6), (14, 23.4), (11.5, 13)], pen.lit("#d9402f"))
    pen.puff((12, 9), 7.6, 7.6, pen.lit("#e2503a"), lobes=11)
    pen.dot((12, 9), 4.1, pen.lit("#f7d55c"), "#8a6212", 0.7)
    return pen.drawing(24, 24)


def _seal() -> Drawing:
    pen = Pen(3, weight=0.8)
    pen.puff((12, 12), 9.6, 9.6, pen.lit("#7a3f8f"), "#45204f", 9)
    pen.dot((12, 12), 6, "#6b3380", "#c9a3d8")
    pen.path("M8.5 14.5v-5l2 2l1.5 -3l1.5 3l2 -2v5Z", "#e6cdf0", "")
    return pen.drawing(24, 24)


PERSON, FOOD = _person()._replace(meaning=cmsg("icon", "people")), _food()._replace(meaning=cmsg("icon", "food"))
MATERIALS = _materials()._replace(meaning=cmsg("icon", "materials"))
ROSETTE, SEAL = _rosette()._replace(meaning=cmsg("icon", "ribbons")), _seal()
