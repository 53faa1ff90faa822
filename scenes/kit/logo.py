"""The program's sign: a house on a folded sheet."""

from scenes.kit.buildings import Block
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.scenery import tree


def logo() -> Drawing:
    pen = Pen(1, weight=2.2)
    pen.path("M14 4H72L96 28V86Q96 96 86 96H14Q4 96 4 86V14Q4 4 14 4Z", pen.fade("#fbf6e8", "#e6d9ba"))
    pen.path("M72 4V20Q72 28 80 28H96Z", "#e1b45d")
    pen.oval((50, 78), 40, 12, "#a9cf7e", "")
    tree(pen, (82, 74), 34)
    house = Block(pen, (16, 77), 38, 28, 26)
    house.walls("#fff3d6")
    house.roof("#c8452f", "#fff3d6", 21, 3.5)
    house.opening(12, 0, 10, 17, "#275790", style="arch")
    house.opening(28, 8, 10, 10)
    return pen.drawing()
