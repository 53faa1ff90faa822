"""The small signs for people, food and materials."""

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


PERSON, FOOD, MATERIALS = _person(), _food(), _materials()
