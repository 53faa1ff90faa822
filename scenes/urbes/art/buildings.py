"""The seven buildings, each in a drawing of 100 by 100 with room for its label below."""

from collections.abc import Callable
from functools import cache

from scenes.kit.buildings import GLASS, Block
from scenes.kit.drawing import Drawing, Pen, ring
from scenes.kit.scenery import bush, flag, pine, smoke, tree
from scenes.kit.theme import darker

_HOUSES = (("#d9503a", "#fbe9b9"), ("#3f7fcb", "#f7f1e3"), ("#e58f2a", "#f7f1e3"), ("#b8402f", "#f5cdbd"))
VARIANTS = len(_HOUSES)
DOOR, LAMP, STONE = "#7d4a2b", "#f7d55c", "#f1ece1"


def _house(pen: Pen, variant: int) -> None:
    roof, wall = _HOUSES[variant]
    tree(pen, (86, 64), 29)
    body = Block(pen, (23, 67), 39, 27, 21)
    body.shadow()
    body.walls(wall)
    body.roof(roof, wall, 19, 3)
    chimney = body.part(27, 9, 32, 6, 5, 12)
    chimney.walls("#b85c42", top="#5b3226")
    smoke(pen, chimney.at(4, 3, 13), size=2.7)
    for along in (7.5, 31.5):
        body.opening(along, 7, 7.5, 8)
    body.opening(19.5, 0, 7.5, 14, DOOR, style="arch")
    body.opening(13.5, 7, 9, 8, side=True)
    pen.dot(body.at(39, 13.5, 27), 1.8, GLASS, "#3f2c22", 0.6)
    bush(pen, (14, 72), 5.5, "#86bd63")


def _factory(pen: Pen, variant: int) -> None:
    brick, body = "#c4623f", Block(pen, (20, 68), 45, 26, 20)
    body.shadow()
    for along, height in ((2, 47), (14, 42)):
        stack = body.part(along, 17, 0, 6, 5, height)
        stack.walls("#b04f36", top="#4a2a20")
        stack.part(0, 0, height - 8, 6, 5, 3).walls(STONE)
    smoke(pen, (38, 15), "#c5c2c6", 3.2)
    body.walls(brick)
    for tooth in range(3):
        left, right = 15 * tooth, 15 * tooth + 15
        body.face([(left, 0, 20), (right, 0, 30), (right, 26, 30), (left, 26, 20)], pen.lit("#7c8894"))
        body.face([(right, 0, 20), (right, 26, 20), (right, 26, 30), (right, 0, 30)], pen.lit(GLASS))
        body.face([(left, 0, 20), (right, 0, 20), (right, 0, 30)], pen.lit(brick))
    for height in (4, 17):
        pen.line([body.at(1, 0, height), body.at(44, 0, height)], weight=0.4, opacity=0.35)
    for along in (7, 18):
        body.opening(along, 7, 7, 8, LAMP)
    body.opening(34, 0, 13, 14, "#463c3e", style="plain")
    for along in (7, 18):
        body.opening(along, 7, 7, 8, LAMP, side=True)


def _school(pen: Pen, variant: int) -> None:
    wall, roof, body = "#f3cf5e", "#2f9c8f", Block(pen, (16, 67), 54, 22, 18)
    body.shadow()
    body.walls(wall)
    body.roof(roof, wall, 14)
    belfry = body.part(22, 6, 28, 10, 8, 12)
    belfry.walls(STONE)
    belfry.opening(5, 3, 4.5, 7, "#6b4a22", style="arch")
    flag(pen, belfry.spire(roof, 11), 9, "#d9402f")
    for along in (8, 47):
        body.opening(along, 6, 8, 7.5)
    body.opening(11, 6, 8, 7.5, side=True)
    porch = body.part(18, -6, 0, 18, 7, 17)
    porch.walls("#f8dc7c")
    porch.gable(roof, "#f8dc7c", 12)
    porch.opening(9, 0, 8.5, 12, "#c4402f", style="arch")
    x, y = porch.at(9, 0, 18.5)
    pen.dot((x, y), 3.2, "#ffffff", "#3f2c22", 0.6)
    pen.path(f"M{x} {y - 2}V{y}l1.5 1", weight=0.5)
    bush(pen, (86, 71), 5)


def _church(pen: Pen, variant: int) -> None:
    roof, nave = "#6c69bd", Block(pen, (33, 67), 36, 24, 17)
    pine(pen, (88, 70), 27)
    nave.part(-14, -3, 0, 50, 27, 0).shadow()
    nave.walls(STONE)
    nave.roof(roof, STONE, 17)
    for along in (12, 21, 30):
        nave.opening(along, 4, 5, 10, "#ee9440", style="arch")
    nave.opening(12, 5, 8, 15, "#ee9440", side=True, style="arch")
    tower = nave.part(-12, -5, 0, 16, 13, 39)
    tower.walls(STONE)
    tower.opening(8, 0, 8, 14, DOOR, style="arch")
    tower.opening(8, 27, 5, 8.5, "#453a48", style="arch")
    pen.dot(tower.at(8, 0, 20.5), 2.3, LAMP, "#3f2c22", 0.6)
    x, y = tower.spire(roof, 19)
    pen.path(f"M{x} {y}v-5.5m-2 2h4", weight=0.9)


def _office(pen: Pen, variant: int) -> None:
    body = Block(pen, (30, 71), 30, 22, 51)
    tree(pen, (82, 70), 22)
    body.shadow()
    body.walls("#6f9fc8", top="#cfd8dc")
    body.part(-1, -1, 50, 32, 24, 2.5).walls("#e9e4d8", top="#b9c2c6")
    body.part(8, 8, 52.5, 10, 8, 5).walls("#d8d2c4", top="#eee9dd")
    for height in (15, 24, 33, 42):
        for along, side in ((6, False), (15, False), (24, False), (6.5, True), (15.5, True)):
            body.opening(along, height, 5.6, 6, LAMP if pen.rng.random() < 0.3 else "#dcf0f7", side=side, style="plain")
    body.opening(15, 0, 11, 9.5, "#39566f")
    body.face([(7, 0, 12), (23, 0, 12), (23, -4, 9.5), (7, -4, 9.5)], "#d9503a", 0.7)
    bush(pen, (21, 73), 5)


def _portico(front: Block, roof: str) -> None:
    pen, width, height = front.pen, front.width, front.height
    front.part(-2, -3, -2, width + 4, front.depth + 3, 2).walls("#d9d2c2", top="#ebe6d9")
    front.walls(darker(STONE, 0.32))
    front.opening(width / 2, 0, 6, height * 0.62, DOOR, style="arch")
    for column in range(4):
        left = (width - 2.8) * column / 3
        front.face([(left, 0, 0), (left + 2.8, 0, 0), (left + 2.8, 0, height), (left, 0, height)], "#fffdf6", 0.6)
    front.gable(roof, STONE, 9)
    pen.line([front.at(-1, 0, height), front.at(width + 1, 0, height)], weight=0.9)


def _university(pen: Pen, variant: int) -> None:
    wall, roof, hall = "#c9704a", "#4f6a86", Block(pen, (11, 66), 64, 21, 25)
    hall.shadow()
    hall.walls(wall)
    hall.roof(roof, wall, 11)
    tower = hall.part(25.5, 5, 31, 13, 10, 14)
    tower.walls(STONE, top=STONE)
    pen.dot(tower.at(6.5, 0, 8), 3.4, "#ffffff", "#3f2c22", 0.6)
    x, y = tower.at(6.5, 0, 8)
    pen.path(f"M{x} {y - 2.2}V{y}h1.8", weight=0.5)
    flag(pen, tower.dome("#4fae9a", 7.5), 8, "#e1a845")
    for height in (4, 14.5):
        for along in (5, 13, 53, 60):
            hall.opening(along, height, 4.6, 7, "#fdf3cf")
        hall.opening(10.5, height, 6, 7, "#fdf3cf", side=True)
    _portico(hall.part(19, -6, 0, 26, 7, 22), roof)


def _basilica(pen: Pen, variant: int) -> None:
    gold, hall = "#e6b03c", Block(pen, (17, 67), 52, 26, 23)
    hall.shadow()
    hall.walls(STONE, top="#b6a9cf")
    drum = hall.part(15, 6, 23, 22, 15, 10)
    drum.walls(STONE, top="#ddd5c4")
    for along in (4.5, 11, 17.5):
        drum.opening(along, 2.5, 3, 5.5, "#5d58a8", style="arch")
    x, y = drum.dome(gold, 14)
    pen.path(f"M{x} {y}v-7m-2.5 2.5h5", weight=1)
    for along in (7, 19):
        hall.opening(along, 6, 6, 12, "#ee9440", side=True, style="arch")
    for left in (-2, 43):
        tower = hall.part(left, -2, 0, 11, 9, 32)
        tower.walls(STONE, top="#ddd5c4")
        tower.opening(5.5, 22, 4, 7, "#453a48", style="arch")
        tower.opening(5.5, 6, 4.5, 10, "#ee9440", style="arch")
        pen.dot(tower.dome(gold, 6.2), 1, gold, "#3f2c22", 0.5)
    _portico(hall.part(14, -6, 0, 24, 7, 19), "#6c69bd")


_DRAW: dict[str, Callable[[Pen, int], None]] = {
    "house": _house,
    "factory": _factory,
    "school": _school,
    "church": _church,
    "office": _office,
    "university": _university,
    "basilica": _basilica,
}


def building(kind: str, variant: int = 0, *, grounded: bool = True) -> Drawing:
    return _building(kind, variant % VARIANTS if kind == "house" else 0, grounded)


@cache
def _building(kind: str, variant: int, grounded: bool) -> Drawing:
    pen = Pen(f"{kind}{variant}", weight=0.95)
    if grounded:
        pen.hatch(ring((50, 70), 45, 17), "#bdb8b2" if kind in ("factory", "office") else "#b0d585", 3.4, -22)
    _DRAW[kind](pen, variant)
    return pen.drawing(pencil=grounded)


@cache
def building_icon(kind: str) -> Drawing:
    pen = Pen()
    pen.stamp(building(kind, grounded=False), (49, 59), 122)
    return pen.drawing()
