"""The three buildings."""

from scenes.kit import scenery
from scenes.kit.buildings import Block
from scenes.kit.drawing import Pen
from scenes.uz.art.tokens import good

RED, PLASTER, TIMBER = "#b9402b", "#fbf0d8", "#7a4a25"


def farmhouse(pen: Pen) -> None:
    hall = Block(pen, (43, 62), 31, 20, 17)
    hall.shadow()
    hall.walls(PLASTER)
    hall.roof(RED, PLASTER, 14)
    chimney = hall.part(21, 7, 26, 4.5, 4.5, 10)
    chimney.walls("#b5745a", top="#4a3228")
    scenery.smoke(pen, chimney.at(3, 3, 10), size=2.6)
    hall.opening(15, 0, 6.5, 11.5, "#2f6f9f", style="arch")
    hall.opening(25, 5, 5.5, 6.5)
    hall.opening(10, 5, 7, 6.5, side=True)
    wing = Block(pen, (22, 65), 24, 13, 17)
    wing.walls(PLASTER)
    wing.gable(RED, PLASTER, 14)
    for start, end in (((12, 17), (12, 29)), ((1, 17), (23, 17)), ((12, 17), (6.5, 23)), ((12, 17), (17.5, 23))):
        pen.line([wing.at(start[0], 0, start[1]), wing.at(end[0], 0, end[1])], TIMBER, 2)
    for along in (6.5, 17.5):
        wing.opening(along, 6, 6, 7)
        for bloom in (-2.4, 0, 2.4):
            pen.dot(wing.at(along + bloom, 0, 5.3), 1.25, "#e8472f", "#7a1c0c", 0.4)


def barn(pen: Pen) -> None:
    pen.path("M72 30V62Q80 66 88 62V30Z", pen.fade("#e3e7ea", "#8d98a3", across=True))
    pen.path("M72 38q8 3.5 16 0M72 46q8 3.5 16 0M72 54q8 3.5 16 0", weight=0.6, opacity=0.5)
    pen.path("M71.3 30Q72 21 80 21Q88 21 88.7 30Q80 33.5 71.3 30Z", pen.fade("#b7c6d6", "#667a90", across=True))
    shed = Block(pen, (26, 66), 32, 27, 19)
    shed.shadow()
    shed.walls("#c23a2c")
    outline = ((0, 19), (6, 32), (16, 38), (26, 32), (32, 19))
    shed.face([(0, 0, 0), *((x, 0, z) for x, z in outline), (32, 0, 0)], pen.lit("#c93d2e"))
    for x in range(4, 32, 4):
        pen.line([shed.at(x, 0, 0), shed.at(x, 0, 26)], "#7a1c14", 0.6, 0.45)
    for (x, z), (x2, z2), colour in (((16, 38), (26, 32), "#6f7684"), ((26, 32), (33.5, 17.5), "#555b69")):
        shed.tiles((shed.at(x, 0, z), shed.at(x, 28, z)), (shed.at(x2, 0, z2), shed.at(x2, 28, z2)), colour)
    for ink, weight in (("#3f2c22", 4.4), ("#fffaf0", 2.8)):
        pen.line([shed.at(x, 0, z) for x, z in ((-1, 17.5), *outline[1:4], (33, 17.5))], ink, weight)
    shed.opening(16, 0, 18, 16, "#8f241c", style="plain")
    braces = ((7, 0), (7, 16), (25, 16), (25, 0), (16, 16), (16, 0), (7, 16), (16, 16), (7, 0), (16, 0), (25, 16))
    pen.line([shed.at(x, 0, z) for x, z in braces], "#fffaf0", 2)
    shed.opening(16, 22, 7, 7, "#f5d46e")
    for along in (8, 19):
        shed.opening(along, 7, 5, 6, side=True)


def windmill(pen: Pen) -> None:
    pen.oval((60, 75), 22, 4, "#2f3a1c", "", opacity=0.22)
    pen.path("M48 39L42 74Q57 79 72 74L66 39Z", pen.fade("#fdf5e0", "#c4b28e", across=True))
    for _ in range(16):
        x, y = pen.rng.uniform(48, 64), pen.rng.uniform(45, 73)
        pen.line([(x, y), (x + 3, y)], "#9a8560", 0.8, 0.6)
    pen.path("M52.5 76.3V68Q57 61.5 61.5 68V76.3Z", pen.lit(TIMBER))
    pen.path("M55 57v-4q2 -3 4 0v4Z", "#a9d3e6", weight=0.8)
    pen.path("M45.5 40Q47 28 57 25Q67 28 68.5 40Q57 44 45.5 40Z", pen.fade("#d9573c", "#962a1c", across=True))
    for angle in (32, 122, 212, 302):
        with pen.moved(57, 37, angle=angle):
            pen.box(0, -31, 8.5, 24, "#fffaf0", TIMBER)
            pen.path(
                "M4.25 -31v24" + "".join(f"M0 {y}h8.5" for y in (-26.2, -21.4, -16.6, -11.8)), ink=TIMBER, weight=0.6
            )
            pen.line([(0, 0), (0, -32.5)], "#5e3418", 2.8)
    pen.dot((57, 37), 2.4, "#8a5a33", "#3f2c22")
    for centre, width in (((76, 71), 12), ((83, 74), 11)):
        pen.stamp(good("flour"), centre, width)
