"""Land units and aircraft: a pale figure on a counter of the owner's colour."""

from typing import NamedTuple

from scenes.kit.drawing import Drawing, Pen
from scenes.kit.icons import emblem
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import PALETTE, SEAT_COLOURS, darker, lighter

IVORY = "#fffaf0"

HORSE = (
    "M9 28C9 22 13 19.5 15 16C13 16.3 11.5 17 9.5 18.6C8 19.6 5.6 18.4 5.8 16.4C8 13.4 9.5 10 12.4 7.8L12.6 3.6"
    "L16 6.4C23.5 7 26 15 25.4 28Z"
)
_SWORD = "M16 1.5L18.4 5V20H23V22.6H17.4V27H18.6V30H13.4V27H14.6V22.6H9V20H13.6V5Z"
_MUSKET = "M15.2 0H16.8V17L18 19V23L19.6 31H14.4L15 22L14.6 10H15.2Z"


def _wheel(pen: Pen, x: float, y: float, radius: float, ink: str, ground: str) -> None:
    pen.dot((x, y), radius + 0.9, ground)
    pen.dot((x, y), radius - 0.6, ground, ink, 1.6)
    reach = radius - 1
    pen.path(f"M{x - reach} {y}h{2 * reach}M{x} {y - reach}v{2 * reach}", ink=ink, weight=1)


def _cavalry(pen: Pen, era: int, ink: str, ground: str) -> None:
    if era == 4:
        pen.path("M10 15l2 -6h9l3 6ZM2.5 19l3 -3h21l3 3Z", ink, "")
        pen.path("M20 11.5L30.5 9.5M14 9V5", ink=ink, weight=1.9)
        pen.path("M6 20h20a3.3 3.3 0 0 1 0 6.6h-20a3.3 3.3 0 0 1 0 -6.6Z", ink, "")
        for x in (6.5, 11.2, 16, 20.8, 25.5):
            pen.dot((x, 23.3), 1.6, ground)
        return
    if era == 2:
        pen.path("M28 29V2", ink=ink, weight=1.5)
        pen.path("M28 2H19l2.5 2L19 6h9Z", ink, "")
    if era == 3:
        pen.path("M27.5 28Q31 14 25 2.5Q28 14 25.8 23Z", ink, ink, 1)
        pen.path("M24 23.5l6 1", ink=ink, weight=1.5)
    with pen.moved((-2.2 if era > 1 else 0), (1.5 if era > 1 else 0), 1 - (0.04 if era > 1 else 0)):
        pen.path(HORSE, ink, "")
        pen.dot((13.2, 11.4), 1.1, ground)
        trappings = (
            "M19 9q4 6 3.5 15",
            "M14.5 18l10 -4M12 22.5l13 -3.5M16 14l6 -4",
            "M8.5 13l3 4.5L24 21",
        )
        pen.path(trappings[era - 1], ink=ground, weight=1.1)


def _infantry(pen: Pen, era: int, ink: str, ground: str) -> None:
    if era == 1:
        with pen.moved(16, 16, 1.08, 42), pen.moved(-16, -16):
            pen.path(_SWORD, ink, "")
            pen.path("M16 6V18", ink=ground, weight=0.7)
    elif era == 2:
        pen.path("M25.5 30V1.5", ink=ink, weight=1.7)
        pen.path("M25.5 6l5 -2.5q1.5 4 0 8l-5 -2.5l-3.5 -1.5Z", ink, "")
        pen.path("M3 8q9 -3.5 18 0v9q0 8 -9 12q-9 -4 -9 -12Z", ink, "")
        pen.path("M12 9v16M5.5 15h13", ink=ground, weight=2.2)
    elif era == 3:
        for angle in (-42, 42):
            with pen.moved(16, 18, 1.0, angle), pen.moved(-16, -16):
                pen.path(_MUSKET, ink, ink, 0.5)
        pen.path("M9.5 6.5q2.5 0 3.5 -3.5q3 -1.5 6 0q1 3.5 3.5 3.5L16 10Z", ink, "")
    else:
        pen.path("M2 11h3V9.5h10V11h9v4H15v1.5H5V15H2ZM9 17h4v5H9Z", ink, "")
        pen.path("M24 13h6M28.5 13v-2.5M15 16L7 28M15 16l9 12M15 16v11", ink=ink, weight=1.8)
        pen.path("M17 12.3v1.4M19.5 12.3v1.4M22 12.3v1.4", ink=ground, weight=0.9)


def _artillery(pen: Pen, era: int, ink: str, ground: str) -> None:
    if era == 1:
        pen.path("M9 3.5Q27 5 27.5 22", ink=ink, weight=2.8)
        pen.path("M9 3.5L11 20L27.5 22", ink=ink, weight=0.9)
        pen.path("M5 26L26 5M12 20l-2 9M12 20l8 9", ink=ink, weight=2.1)
        pen.path("M29.5 1.5l-1.8 7l-5.2 -5.2Z", ink, "")
    elif era == 2:
        pen.path("M3 23h26M13 23l7 -12l6 12M23 21L8 8", ink=ink, weight=2.2)
        pen.path("M2.5 6.5a4.2 4.2 0 0 0 7.5 3Z", ink, ink, 1)
        pen.dot((7.6, 4.4), 2.3, ink)
        for x in (8.5, 23.5):
            _wheel(pen, x, 25.5, 3.8, ink, ground)
    elif era == 3:
        pen.path("M7 13L27 6.5l1.6 4.5L10 20a3.8 3.8 0 0 1 -3 -7Z", ink, "")
        pen.path("M27 5.8l2 5.8M13 20L3 27.5", ink=ink, weight=2.2)
        _wheel(pen, 16, 21.5, 6.8, ink, ground)
    else:
        pen.path("M11 19L28 3.5", ink=ink, weight=2.3)
        pen.path("M10 19.5l9 -8M27 4.4l1.2 -1.1", ink=ink, weight=4.6)
        pen.path("M18 9l5 13M13 22L2 28h4", ink=ink, weight=2)
        pen.dot((16.5, 24), 6, ground)
        pen.dot((16.5, 24), 3.6, ground, ink, 3)


def _settler(pen: Pen, era: int, ink: str, ground: str) -> None:
    pen.path("M6 16L3.5 6.5Q10 4.5 16 6Q22 4.5 28.5 6.5L26 16ZM4.5 17.3h23l-1 4.7h-21Z", ink, "")
    pen.path("M12.5 16l-.6 -10M19.5 16l.6 -10", ink=ground, weight=0.9)
    for x in (9.5, 22.5):
        _wheel(pen, x, 24, 4.4, ink, ground)


def _aircraft(pen: Pen, era: int, ink: str, ground: str) -> None:
    with pen.moved(16, 16, 1.02, 40):
        for flip in (False, True):
            with pen.moved(0, 0, flip=flip):
                pen.path("M-.2 -15Q2.2 -13 2.2 -6L14 1v3.5L2 2L1.4 9L6 12v2.3L-.2 13Z", ink, "")
        pen.oval((0, -7), 0.9, 2.4, ground, "")


_FIGURES = {
    "cavalry": _cavalry,
    "infantry": _infantry,
    "artillery": _artillery,
    "settler": _settler,
    "aircraft": _aircraft,
}


FIGURE, DIGIT, EDGES = 25, 14, 15
"""Widths on a counter that is 40 high."""


class Figure(NamedTuple):
    kind: str
    era: int
    digits: int = 0
    """The room at its right for a number."""

    @property
    def width(self) -> float:
        return FIGURE + (6 + DIGIT * self.digits if self.digits else 0)


def ink_of(seat: int) -> str:
    """Ivory, except on gold."""
    return "#2a211e" if SEAT_COLOURS[seat] == PALETTE[2] else IVORY


def counter(kind: str, era: int, seat: int) -> Drawing:
    return counter_of((Figure(kind, era),), seat)


@seat_cache
def counter_of(figures: tuple[Figure, ...], seat: int) -> Drawing:
    """40 high, with the figures in a row and a pip under each for each era."""
    pen, colour, ink = Pen(), SEAT_COLOURS[seat], ink_of(seat)
    ground, width = colour if ink == IVORY else "#eab038", EDGES + sum(figure.width for figure in figures)

    def plate(left: float, top: float, side: float, corner: float) -> str:
        across, down, arc = width - 40 + side - 2 * corner, side - 2 * corner, f"a{corner} {corner} 0 0 1"
        right = f"h{across}{arc} {corner} {corner}v{down}{arc} {-corner} {corner}"
        return f"M{left + corner} {top}{right}h{-across}{arc} {-corner} {-corner}v{-down}{arc} {corner} {-corner}Z"

    pen.path(plate(3.5, 4, 36, 7), "#1c1008", "", opacity=0.35)
    pen.path(plate(2.5, 1.5, 36, 7), IVORY, darker(colour, 0.55), 1.1)
    pen.path(plate(4.5, 3.5, 32, 5.4), pen.fade(lighter(ground, 0.14), darker(ground, 0.12)), "")
    left = 0.0
    for figure in figures:
        if left:
            pen.path(f"M{left + 8.6} 5v29", ink=ink, weight=1, opacity=0.45)
        with pen.moved(left + 9.2, 6.4, 0.79):
            _FIGURES[figure.kind](pen, figure.era, ink, ground)
        for pip in range(0 if figure.kind in ("settler", "aircraft") else figure.era):
            pen.dot((left + 20.5 + 5.6 * (pip - (figure.era - 1) / 2), 35.4), 2.5, "#ffd35c", darker(colour, 0.6), 0.9)
        left += figure.width
    pen.stamp(emblem(seat), (7.8, 7.8), 16)
    return pen.drawing(width, 40)
