"""Line icons for buttons, and each seat's emblem. The fonts have no such symbols, so they are drawn."""

from functools import cache

from game.core.text import cmsg
from scenes.kit.drawing import Drawing, Pen, ring, star, straight
from scenes.kit.seat_styles import SEAT_STYLES, Style
from scenes.kit.theme import INK, PALETTE, WHITE, darker, lighter

_STROKES = {
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5l-5 5M20 10h-10a5 5 0 0 0 0 10h3",
    "hint": "M9 16c0 -3 -3 -3.5 -3 -7a6 6 0 0 1 12 0c0 3.5 -3 4 -3 7ZM9.5 19h5M10.5 21.5h3",
    "book": "M12 6c-3 -2 -6 -2 -9.5 -1.5v14c3.5 -.5 6.5 -.5 9.5 1.5c3 -2 6 -2 9.5 -1.5v-14"
    "c-3.5 -.5 -6.5 -.5 -9.5 1.5v14",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "list": "M4.5 6v.1M4.5 12v.1M4.5 18v.1M9 6h11M9 12h11M9 18h11",
    "check": "M5 13l4.5 5L19 6",
    "close": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "left": "M15 5l-7 7l7 7",
    "right": "M9 5l7 7l-7 7",
    "down": "M5 9l7 7l7 -7",
    "pencil": "M4 20l1 -4.5L16.5 4L20 7.5L8.5 19ZM14 6.5l3.5 3.5",
    "arrow": "M3 12h17M14 6l6 6l-6 6",
    "first": "M18 5l-7 7l7 7M6 5v14",
    "last": "M6 5l7 7l-7 7M18 5v14",
    "back": "M12 5l-7 7l7 7M19 5l-7 7l7 7",
    "forward": "M12 5l7 7l-7 7M5 5l7 7l-7 7",
    "play": "M7 4.5L19.5 12L7 19.5Z",
    "pause": "M8 5v14M16 5v14",
    "person": "M12 3.5a4 4 0 1 0 .01 0M4.5 21a7.5 6.5 0 0 1 15 0Z",
    "clock": "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2.5",
    "folder": "M3 5.5h6.5l2 2.5H21v11H3Z",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "warning": "M12 3.5L21.5 20h-19ZM12 10v4.5M12 17.3v.1",
    "eye": "M2 12q10 -13 20 0q-10 13 -20 0ZM12 9a3 3 0 1 0 .01 0",
    "trophy": "M7 4h10v6a5 5 0 0 1 -10 0ZM7 6H3.5q0 5.5 4 5.5M17 6h3.5q0 5.5 -4 5.5M12 15v5M8 20.5h8",
    "die": "M4.5 4.5h15v15h-15ZM9 9v.1M15 15v.1M12 12v.1",
    "graph": "M3.5 4v16H21M7 15l4 -5l3 3l6 -7",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "shift": "M12 3.5L21 13h-5v7H8v-7H3Z",
    "cap": "M2 9.5L12 5l10 4.5L12 14ZM6.5 12v5q5.5 4 11 0v-5M22 9.5V15",
}

_PETALS = "".join(f"M{x - 3.6:.1f} {y:.1f}a3.6 3.6 0 1 0 0 -.01Z" for x, y in ring((12, 11.2), 4, 4, 3))
_RAYS = "".join(
    straight([ring((12, 12), reach, reach, 8, turn)[ray] for reach, turn in ((5.8, -0.32), (9.6, 0), (5.8, 0.32))])
    + "Z"
    for ray in range(8)
)
_EMBLEMS = (
    straight(star((12, 12.4), 8.6, 3.7)) + "Z",
    "M13.5 4.3a8 8 0 1 0 6.2 10.5a6.6 6.6 0 0 1 -6.2 -10.5Z",
    "M7.4 12a4.6 4.6 0 1 0 0 -.01Z" + _RAYS,
    _PETALS + "M10 10h4l-1.2 4l1.7 5.5h-5l1.7 -5.5Z",
    "M12 3.5L18.5 12L12 20.5L5.5 12Z",
    "M5 17.5L4.3 7.5l4.5 4L12 5l3.2 6.5l4.5 -4L19 17.5Z",
    "M12 19.5C1 12 6 2.5 12 8.5C18 2.5 23 12 12 19.5Z",
    "M6 18C4 9 10 5.5 18.5 5.5C18.5 14 15 20 6 18Z",
    "M13.5 3.5L6 13.5h5l-1 7l8 -10.5h-5Z",
    "M12 3.5C15 8 17.5 11 17.5 14.2a5.5 5.5 0 0 1 -11 0C6.5 11 9 8 12 3.5Z",
    "M12 4.5L19.5 17.5h-15Z",
    "M9.7 5h4.6v4.7H19v4.6h-4.7V19H9.7v-4.7H5V9.7h4.7Z",
    "M6 5.5h12v7q0 5 -6 7.5q-6 -2.5 -6 -7.5Z",
    "M6.5 5h11l-4.3 7l4.3 7h-11l4.3 -7Z",
    "M6.5 6.5h11v11h-11Z",
    "M7 19V5h2.2v2.2h1.7V5h2.2v2.2h1.7V5H17v14h-3.3v-4h-3.4v4Z",
)
EMBLEM_NAMES = (
    *(cmsg("emblem", "Star"), cmsg("emblem", "Moon"), cmsg("emblem", "Sun"), cmsg("emblem", "Clover")),
    *(cmsg("emblem", "Diamond"), cmsg("emblem", "Crown"), cmsg("emblem", "Heart"), cmsg("emblem", "Leaf")),
    *(cmsg("emblem", "Lightning"), cmsg("emblem", "Drop"), cmsg("emblem", "Triangle"), cmsg("emblem", "Cross")),
    *(cmsg("emblem", "Shield"), cmsg("emblem", "Hourglass"), cmsg("emblem", "Square"), cmsg("emblem", "Tower")),
)
_GOLD = 2


@cache
def icon(name: str, colour: str = INK) -> Drawing:
    pen = Pen(weight=2)
    pen.path(_STROKES[name], ink=colour)
    return pen.drawing(24, 24)


@cache
def sparkle(colour: str = "#a9843c") -> Drawing:
    """Marks what belongs to no seat."""
    pen = Pen()
    pen.path("M12 4Q13 11 20 12Q13 13 12 20Q11 13 4 12Q11 11 12 4Z", colour, "")
    return pen.drawing(24, 24)


def symbol(seat: int, colour: str = "") -> Drawing:
    """A seat's bare sign, to put on its pieces. Unless told, in the colour that reads on the seat's own."""
    return _sign(SEAT_STYLES[seat], colour)


def emblem(seat: int | None) -> Drawing:
    """The seat's sign on a disc of its colour, so that owners never differ by colour alone."""
    return sparkle() if seat is None or seat < 0 else badge(SEAT_STYLES[seat])


@cache
def _sign(style: Style, colour: str = "") -> Drawing:
    pen = Pen()
    for part in _EMBLEMS[style.emblem].split("Z")[:-1]:  # apart, or SDL leaves holes where they overlap
        pen.path(part + "Z", colour or (INK if style.colour == _GOLD else WHITE), "")
    return pen.drawing(24, 24)


@cache
def badge(style: Style) -> Drawing:
    pen, colour = Pen(), PALETTE[style.colour]
    pen.dot((12, 12), 11.4, "#fffaf0", darker(colour, 0.45), 0.8)
    pen.dot((12, 12), 9.7, pen.fade(lighter(colour, 0.15), darker(colour, 0.08)))
    pen.stamp(_sign(style), (12, 12), 20)
    return pen.drawing(24, 24)
