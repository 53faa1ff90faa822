"""The small pieces and signs: ships, characters, tech rings and the like."""

from functools import cache

from pygame import Color

from game.tuc.facts.chart import TOP_TECH, TRAVEL_TECH
from scenes.kit.drawing import Drawing, Pen, ring, star, straight, xy
from scenes.kit.icons import symbol
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import SEAT_COLOURS, SEAT_TINTS, darker, lighter

STARLIGHT, SIGNAL, ALARM = "#f2d58a", "#7fe9e2", "#ff6a45"


@cache
def rocket(colour: str = "#a8392a") -> Drawing:
    """It points to the upper right."""
    pen = Pen(weight=1.5)
    with pen.moved(24, 24, angle=45):
        pen.path("M-4.5 13Q-5 21 0 29Q5 21 4.5 13Z", pen.fade("#ffe27a", "#f2641e"), "")
        pen.path("M-6 2Q-14 8 -13 18L-5 12ZM6 2Q14 8 13 18L5 12Z", pen.lit(colour))
        pen.path("M0 -28C10 -18 9 0 5.5 14H-5.500C-9 0 -10 -18 0 -28Z", pen.fade("#ffffff", "#b9c0cc", across=True))
        pen.path("M0 -28Q5 -23 6.4 -16Q0 -18 -6.4 -16Q-5 -23 0 -28Z", pen.lit(colour))
        pen.dot((0, -7), 3.7, pen.lit("#6cc4ee"), "#3f2c22")
        pen.path("M0 5V16", ink=darker(colour, 0.2), weight=1.6)
    return pen.drawing(48, 48)


@seat_cache
def character(seat: int) -> Drawing:
    """A captain in a space suit, with a cape in the seat's colour."""
    pen, colour = Pen(weight=1.3), lighter(SEAT_COLOURS[seat], 0.08)
    suit = pen.fade("#ffffff", "#b7bfce", across=True)
    pen.path("M12 22Q3 36 2 53Q20 49 38 53Q37 36 28 22Z", pen.lit(colour), "#fff3d6", 0.9)
    pen.path("M13 40L11 56H18.500L20 46L21.5 56H29L27 40Z", suit)
    pen.path("M11 53h7.500v5h-9ZM21.5 53H29l1.5 5h-9Z", pen.lit(darker(colour, 0.2)))
    pen.path("M12 24L5.5 34L11 41L14 38L11 34L14 31ZM28 24L34.5 34L29 41L26 38L29 34L26 31Z", suit)
    pen.path("M12 23Q20 20 28 23L27 42H13Z", suit)
    pen.dot((20, 32), 5.8, colour)
    pen.stamp(symbol(seat), (20, 32), 12)
    pen.path("M13 40.500H27", ink="#d9a53a", weight=1.8)
    pen.dot((20, 13), 11, suit, "#3f2c22")
    pen.oval((20.5, 13.5), 8, 6.2, pen.fade("#ffe08a", "#c9741c"))
    pen.path("M15.5 12.500q1.5 -3 5 -3", ink="#ffffff", weight=1.2)
    return pen.drawing(40, 60)


@cache
def tech_ring(tech: int) -> Drawing:
    """Ten lamps, clockwise from the top. An arrowhead marks where travel begins, and a star the jump."""
    pen, corners = Pen(), ring((60, 60), 44, 44, 10 * TOP_TECH)
    pen.dot((60, 60), 50, "#0b1230", "#6d7aa8", 1)
    lit = "#c98f5a" if tech < TRAVEL_TECH else STARLIGHT if tech < TOP_TECH else "#ffffff"
    for level in range(TOP_TECH):
        arc = f"M{xy(corners[10 * level + 2])}A44 44 0 0 1 {xy(corners[10 * level + 8])}"
        pen.path(arc, ink=lit if level < tech else "#323d68", weight=4.6 if level < tech else 3)
    with pen.moved(60, 60, angle=360 * TRAVEL_TECH / TOP_TECH):
        pen.path("M0 -58L6 -45L0 -48L-6 -45Z", SIGNAL if tech >= TRAVEL_TECH else "#9aa6d4", "#0b1230", 1.2)
    pen.path(straight(star((60, 12), 11.5, 4.2, 4)) + "Z", SIGNAL if tech == TOP_TECH else "#9aa6d4", "#0b1230", 1.2)
    return pen.drawing(120, 120)


@cache
def halo(colour: str, *, dashed: bool = False) -> Drawing:
    pen = Pen()
    circle = "M5 60a55 55 0 1 0 110 0a55 55 0 1 0 -110 0Z"
    pen.path(circle, ink=colour, weight=8, opacity=0.2)
    pen.path(circle, ink=colour, weight=3 if dashed else 3.6, dash="7 7.4" if dashed else "")
    return pen.drawing(120, 120)


@cache
def chevron(colour: str) -> Drawing:
    """It points to the right."""
    pen = Pen()
    pen.path("M3 3L22 12L3 21L8 12Z", colour, "#fff6e0", 1.4)
    return pen.drawing(24, 24)


@cache
def aura(colour: str, outline: str = "M0 0H100V100H0Z", strength: float = 0.9) -> Drawing:
    """A shape filled with light that fades outwards."""
    fading = ((50, 1), (64, 0.6), (80, 0.2), (100, 0))
    stops = "".join(f'<stop offset="{at}%" stop-color="{colour}" stop-opacity="{o * strength}"/>' for at, o in fading)
    gradient = f'<radialGradient id="{colour[1:]}" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}'
    return Drawing(f'<defs>{gradient}</radialGradient></defs><path d="{outline}" fill="url(#{colour[1:]})"/>')


def _rays() -> Drawing:
    pen = Pen()
    pen.stamp(aura("#ffd76a", strength=0.55), (50, 50), 86)
    pen.stamp(aura("#fff3c4", straight(star((50, 50), 56, 22, 12)) + "Z", 1), (50, 50), 100)
    return pen.drawing()


def _shield() -> Drawing:
    pen = Pen(weight=1.4)
    outline = "M16 2Q23 6 30 5V19Q29 30 16 36Q3 30 2 19V5Q9 6 16 2Z"
    pen.path(outline, pen.fade("#ffffff", "#9aa6bd"), "#1d2440")
    with pen.moved(2.4, 2.7, 0.85):
        pen.path(outline, ink="#d9a53a", weight=0.9)
    return pen.drawing(32, 38)


def _flask() -> Drawing:
    pen = Pen(weight=1.7)
    glass = "M19 6V19L7 39Q5 44 11 44H37Q43 44 41 39L29 19V6Z"
    pen.path(glass, "#eef8f8", "")
    pen.path("M13.5 28H34.500L41 39Q43 44 37 44H11Q5 44 7 39Z", pen.lit("#22a79a"), "")
    pen.path(glass + "M16 6H32")
    for x, y, size in ((20, 37, 2), (28, 34, 1.5), (24, 23, 1.6)):
        pen.dot((x, y), size, "#b8f3ea", "#22a79a", 0.4)
    return pen.drawing(48, 48)


def _world() -> Drawing:
    pen = Pen(weight=1.6)
    with pen.moved(24, 24, angle=-20):
        pen.path("M-22 0A22 7 0 0 1 22 0", ink="#b9832a", weight=2)
        pen.dot((0, 0), 14, pen.lit("#4a8fd0"), "#3f2c22")
        pen.path("M-11 -6Q0 -2 11 -6", ink="#bfe0f7", weight=1.3)
        pen.path("M-22 0A22 7 0 0 0 22 0", ink="#e6b450", weight=2.2)
    return pen.drawing(48, 48)


def _blast() -> Drawing:
    pen = Pen(weight=1.5)
    pen.path(straight(star((24, 24), 23, 12, 9)) + "Z", pen.fade("#ff8a3c", "#d2381e"), "#7a1f10")
    pen.path(straight(star((24, 24), 13, 6.5, 7)) + "Z", "#ffe98a", "")
    return pen.drawing(48, 48)


RAYS, SHIELD, FLASK, WORLD, BLAST = _rays(), _shield(), _flask(), _world(), _blast()


def seat_glow(seat: int) -> str:
    """The seat's colour at full brightness, to shine against the dark."""
    tint = Color(SEAT_TINTS[seat])[:3]
    return "#" + "".join(f"{round(255 * part / max(tint)):02x}" for part in tint)
