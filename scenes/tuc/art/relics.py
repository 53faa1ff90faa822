"""The pieces of the house rules: three relics, the envoys' pennant and the sign of a planet that is cut off."""

from collections.abc import Callable

from game.tuc.facts.house import Relic
from scenes.kit.drawing import Drawing, Pen, star, straight

_DARK = "#2a1a0e"


def _medal(colour: str, emboss: Callable[[Pen], None]) -> Drawing:
    pen = Pen(weight=1.2)
    pen.dot((24, 25), 23, "#05081a")
    pen.dot((24, 24), 22.5, pen.fade("#fff0b8", "#b9832a"), _DARK, 1)
    pen.dot((24, 24), 19.3, pen.lit(colour), _DARK, 0.8)
    emboss(pen)
    return pen.drawing(48, 48)


def _crown(pen: Pen) -> None:
    gold = pen.fade("#fff3b0", "#e0a028")
    pen.path("M13 31L10 17L18 23L24 12L30 23L38 17L35 31Z", gold, _DARK)
    pen.path("M13 31H35V35.5H13Z", gold, _DARK)
    for tip in ((10, 17), (24, 12), (38, 17)):
        pen.dot(tip, 2.3, "#fffaf0", _DARK, 0.8)
    pen.dot((24, 26), 2.4, "#d2381e", _DARK, 0.6)


def _anvil(pen: Pen) -> None:
    steel = pen.fade("#ffffff", "#9aa6bd")
    pen.path("M8 21H38V25Q30 26 29 30Q30 33 34 34V37H16V34Q20 33 21 30Q20 27 16 26Q10 25 8 21Z", steel, _DARK)
    for x, y, size in ((24, 13.5, 7), (15.5, 15, 3.6), (32.5, 15, 3.6)):
        pen.path(straight(star((x, y), size, size * 0.38, 4)) + "Z", "#ffe98a", "")


def _book(pen: Pen) -> None:
    pen.path("M9 17H39V35H27Q24 38 21 35H9Z", "#7a2f22", _DARK)
    pen.path("M24 17Q18 12 11 14V32Q18 30 24 34Q30 30 37 32V14Q30 12 24 17Z", pen.fade("#ffffff", "#eadfc6"), _DARK)
    pen.path("M24 17V34", ink=_DARK, weight=1)
    for y in (19, 23, 27):
        pen.path(f"M14 {y}q4 -1 7.5 1.500M34 {y}q-4 -1 -7.5 1.5", ink="#7d7658", weight=1)


def _pennant() -> Drawing:
    pen = Pen(weight=1.7)
    pen.path("M12 8Q20 4 27 8T43 8L37 17L43 26Q35 30 27 26T12 26Z", pen.fade("#ffffff", "#b8f3ea"), _DARK)
    pen.path(straight(star((24, 16.5), 7.5, 2.8, 4)) + "Z", "#14857a", "")
    pen.path("M9.5 6H13V45H9.500Z", pen.fade("#ffe08a", "#b9832a"), _DARK, 1.2)
    pen.dot((11.2, 5), 3.2, "#ffe08a", _DARK, 1.2)
    return pen.drawing(48, 48)


def _broken_link() -> Drawing:
    pen = Pen()
    pen.dot((24, 24), 22, "#2b3150", "#c9cfe6", 2.4)
    with pen.moved(24, 24, angle=-40):
        pen.path("M-5 -6H-11A6 6 0 0 0 -11 6H-5M5 -6H11A6 6 0 0 1 11 6H5", ink="#ffffff", weight=3.6)
        pen.path("M1.5 -14L-2 -3L2 3L-1.5 14", ink="#ff8a66", weight=2.6)
    return pen.drawing(48, 48)


RELIC_ART = {
    Relic.THRONE: _medal("#6b3fa0", _crown),
    Relic.FORGE: _medal("#b5481c", _anvil),
    Relic.LIBRARY: _medal("#1d7f8c", _book),
}
PENNANT, BROKEN_LINK = _pennant(), _broken_link()
