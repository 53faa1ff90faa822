"""The small pictures: citizens, power, tools, and a vignette for each theme of event."""

from functools import cache

from game.exnovo.components import WHAT
from game.exnovo.story.city import Element, Faction, Pin
from scenes.exnovo.art.icons import arms_icon, element_icon, pin_icon
from scenes.kit.drawing import Drawing, Pen, star

COIN_SIDE = 21
THEME_COLOURS = {
    "warfare": "#8f2f26",
    "politics": "#27508a",
    "economy": "#6a3a78",
    "culture": "#a8621a",
    "infrastructure": "#4c5866",
    "environment": "#35683a",
    "": "#6f4b2a",
}
THEME_PICTURES = {
    "warfare": "castle",
    "politics": "palace",
    "economy": "market",
    "culture": "theatre",
    "infrastructure": "aqueduct",
    "environment": "tree",
    "": "camp",
}


def _citizen() -> Drawing:
    pen = Pen(weight=1.1)
    pen.path("M1.5 22.5q0 -3 2.5 -4l2 -8h4l2 8q2.5 1 2.5 4Z", pen.lit("#ead9b8"))
    pen.dot((8, 6.5), 4.6, pen.lit("#f3e6cc"), "#3f2c22")
    return pen.drawing(16, 24)


def _coin() -> Drawing:
    pen = Pen(weight=1.2)
    pen.dot((12, 12), 10.8, pen.fade("#f6d677", "#cf9324"), "#6b430e")
    pen.dot((12, 12), 8, "none", "#a8741a", 0.6)
    pen.shape(star((12, 12.4), 5.6, 2.4), "#b37c1c", "")
    return pen.drawing(24, 24)


def _pencil() -> Drawing:
    pen = Pen(weight=1)
    with pen.moved(12, 12, angle=45):
        pen.box(-2.8, -10, 5.6, 17, pen.fade("#f4c84a", "#d99a1e", across=True))
        pen.box(-2.8, -14, 5.6, 4, "#e58f8a")
        pen.shape([(-2.8, 7), (2.8, 7), (0, 14)], "#ecd3a6")
        pen.shape([(-1, 11.5), (1, 11.5), (0, 14)], "#2a211e", "")
    return pen.drawing(24, 24)


def _tag() -> Drawing:
    pen = Pen(weight=1.1)
    pen.box(1.5, 5, 21, 14, "#fbf5e4")
    pen.path("M5 16l3.2 -8.5l3.2 8.5M6.2 13h4M18.5 11v5M18.5 13.5a2.3 2.3 0 1 0 0 .1", weight=1.2)
    return pen.drawing(24, 24)


def _spirit() -> Drawing:
    pen = Pen(weight=1)
    pen.path("M13 1.5C14 7 20 9 20 15a8 7.5 0 0 1 -16 0C4 11 7 10 7.5 6.5q2 1 2.5 3Q13 6 13 1.5Z", pen.lit("#8fd0d4"))
    pen.dot((9.3, 15), 1.2, "#1d3b44")
    pen.dot((14.7, 15), 1.2, "#1d3b44")
    return pen.drawing(24, 24)


CITIZEN, COIN, PENCIL, TAG, SPIRIT = _citizen(), _coin(), _pencil(), _tag(), _spirit()


def coins_width(count: int, most: float) -> float:
    return min(most, COIN_SIDE + 15 * (count - 1)) if count else 0


def picture_of(element: Element, style: str) -> Drawing:
    if isinstance(element, Faction):
        return arms_icon(element.kind, element.colour)
    if isinstance(element, Pin):
        return pin_icon(element.kind)
    return element_icon(WHAT[element.key[0]], element.kind, style)


@cache
def wash(colour: str) -> Drawing:
    """A patch of watercolour to stand a picture on."""
    pen = Pen(3)
    for step in range(5):
        pen.oval((100 + pen.rng.uniform(-5, 5), 42), 92 - step * 7, 38 - step * 3.5, colour, "", opacity=0.06)
    return pen.drawing(200, 84)
