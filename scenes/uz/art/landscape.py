"""The pictures on the six tiles, in fair weather and foul.

Each is composed in a frame of 110 by 100, and runs on beyond it to fill a wider or taller tile.
"""

from collections.abc import Callable
from functools import cache

from scenes.kit import scenery, textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, rasterise, ring, xy
from scenes.kit.geometry import Box
from scenes.kit.theme import blend
from scenes.uz.art import buildings, livestock
from scenes.uz.art.card_icons import card_icon, flame

WIDTH, HEIGHT, SIDE, SKY = 110, 100, 30, 45
LEFT, RIGHT = -SIDE, WIDTH + SIDE
_WEATHER = {  # the top of the sky, its horizon, and the tint of the ground
    "": ("#5fa9dc", "#dff0ee", ""),
    "fire": ("#231f47", "#c9683c", "#4a3040"),
    "tornado": ("#2f3545", "#a3a99c", "#4a5348"),
    "flood": ("#34506e", "#a9c0cc", "#41686e"),
    "drought": ("#e8923a", "#fdeeb4", "#d9a955"),
    "disease": ("#48543a", "#cfd98c", "#6e7a3c"),
}
_FIRES = {
    "barn": ((50, 31, 24), (64, 33, 30), (36, 42, 17), (71, 46, 17)),
    "windmill": ((57, 29, 30), (43, 40, 18), (72, 42, 21)),
}


def _backdrop(pen: Pen, weather: str) -> None:
    top, horizon, tint = _WEATHER[weather]

    def ground(colour: str) -> str:
        return blend(colour, tint, 0.7 if weather == "drought" else 0.35) if tint else colour

    pen.path(f"M{LEFT} {-SKY}H{RIGHT}V50H{LEFT}Z", pen.fade(top, horizon), "")
    for x, y in ((-12, 14), (14, 26), (92, 20), (124, 28), (40, -16), (96, -26)) if weather != "drought" else ():
        with pen.moved(x + pen.rng.uniform(-7, 7), y + pen.rng.uniform(-3, 3), pen.rng.uniform(0.8, 1.15)):
            fill = pen.fade("#ffffff", "#e4eef5") if not weather else blend(top, "#ffffff", 0.22)
            pen.path(
                "M-10 4a4 4 0 0 1 0 -8a6.5 6.5 0 0 1 12 -2.5a5 5 0 0 1 8 3a3.8 3.8 0 0 1 0 7.5Z", fill, "", opacity=0.92
            )
    for level, high, low in ((41, "#8fb9b4", "#a9cbb4"), (48, "#86b878", "#9cc67c"), (56, "#a9d070", "#6fa944")):
        swell = pen.rng.choice((-1, 1)) * pen.rng.uniform(4, 8)
        ridge = f"M{LEFT} {level}q21 {swell:.1f} 43 0t43 0t43 0t43 0"
        pen.path(f"{ridge}V{HEIGHT + 2}H{LEFT}Z", pen.fade(ground(high), ground(low)), "")
        for _ in range(7 if level == 48 else 0):
            pen.oval((pen.rng.uniform(LEFT, RIGHT), pen.rng.uniform(47, 51)), 2.3, 1.9, ground("#5c9663"), "")
    for _ in range(46):
        spot = pen.rng.uniform(LEFT, RIGHT), pen.rng.uniform(62, 100)
        scenery.tuft(pen, spot, pen.rng.uniform(2, 3.4), ground("#4a8532"))
    for _ in range(0 if weather else 22):
        spot, colour = (
            (pen.rng.uniform(LEFT, RIGHT), pen.rng.uniform(66, 99)),
            pen.rng.choice(("#ffffff", "#fbd0dc", "#fff0a0")),
        )
        for petal in ring(spot, 0.8, 0.8, 5):
            pen.dot(petal, 0.55, colour)
        pen.dot(spot, 0.45, "#eaa825")


def _lane(pen: Pen, x: float, y: float) -> None:
    pen.path(
        f"M{x - 4} {y}Q{x - 14} 84 {x - 12} 101H{x + 22}Q{x + 2} 84 {x + 4} {y}Z",
        pen.fade("#e9d5a0", "#d9bc7c"),
        "#b59a5e",
        0.6,
    )


def _farmhouse(pen: Pen, weather: str) -> None:
    _lane(pen, 57, 63)
    scenery.pine(pen, (10, 66), 31)
    scenery.pine(pen, (-10, 62), 24)
    scenery.tree(pen, (96, 64), 38)
    buildings.farmhouse(pen)
    scenery.bush(pen, (19, 70), 4.5)
    scenery.bush(pen, (80, 70), 5)
    livestock.fence(pen, (LEFT, 80), (36, 80), 12)
    livestock.fence(pen, (76, 81), (RIGHT, 74), 12)


def _barn(pen: Pen, weather: str) -> None:
    _lane(pen, 42, 68)
    scenery.tree(pen, (122, 62), 30)
    livestock.fence(pen, (84, 58), (RIGHT, 61), 9, "#c99a5e", 6)
    buildings.barn(pen)
    livestock.haystack(pen, (12, 61), 1)
    livestock.haystack(pen, (-9, 64), 0.8)
    livestock.hen(pen, (8, 71), "#fffaf0")
    livestock.hen(pen, (20, 69), "#b5622f", flip=True)
    livestock.pig(pen, (98, 67), 0.9)


def _windmill(pen: Pen, weather: str) -> None:
    _lane(pen, 57, 75)
    scenery.pine(pen, (100, 68), 25)
    scenery.pine(pen, (118, 72), 32)
    scenery.tree(pen, (13, 64), 22, "#86b548")
    scenery.bush(pen, (36, 73), 4.5)
    buildings.windmill(pen)


def _lake(pen: Pen, weather: str) -> None:
    scenery.tree(pen, (97, 58), 27, "#86b548")
    scenery.pine(pen, (6, 55), 20)
    shore = "M-32 58Q10 50 48 54Q88 55 88 67Q88 79 58 83Q20 88 -32 83Z"
    pen.path(shore, "none", "#e6d49c", 9)
    if weather == "drought":
        pen.path(shore, pen.lit("#c9a066"), "#8a6a3a")
        for _ in range(16):
            x, y = pen.rng.uniform(-20, 72), pen.rng.uniform(59, 77)
            pen.line([(x, y), (x + 4, y + 2), (x + 3, y + 5), (x + 4, y + 2), (x + 9, y + 1)], "#6e4a22", 0.8)
    else:
        pen.path(shore, pen.fade("#86ccee", "#2f82c9"), "#2c6a9e")
        for _ in range(18):
            pen.path(
                f"M{xy((pen.rng.uniform(-26, 70), pen.rng.uniform(58, 79)))}q2 1.3 4 0t4 0", ink="#e5f5ff", opacity=0.75
            )
    livestock.boat(pen, (46, 66))
    livestock.reeds(pen, (7, 84))
    livestock.reeds(pen, (80, 60))
    livestock.hive(pen, (98, 79))


def _field(pen: Pen, weather: str) -> None:
    is_dry = weather == "drought"
    if not weather:
        for radius, opacity in ((14, 0.25), (11, 0.4), (8, 1)):
            pen.oval((80, 29), radius, radius, "#ffe070", "", opacity=opacity)
    pen.path(
        f"M66 52H{RIGHT}V101H58Z", pen.fade("#c9a066", "#a87c48") if is_dry else pen.fade("#a8703c", "#7f4e26"), ""
    )
    pen.path(
        f"M{LEFT} 52H66L58 101H{LEFT}Z",
        pen.fade("#cdb075", "#a8874a") if is_dry else pen.fade("#f2cf62", "#d9a02c"),
        "",
    )
    for row in range(7):
        y, size = 56 + row * (5 + row * 0.42), 0.6 + row * 0.085
        pen.line([(66 - row * 1.2, y + 1), (RIGHT, y + 1)], "#5e3818", 1.3, 0.5)
        for plant in range(int(70 / (11 * size))):
            centre = 71 - row + (plant + row % 2 / 3) * 11 * size, y - 1.5
            pen.puff(centre, 3.8 * size, 2.6 * size, "#9a8a48" if is_dry else "#58a344", "#23491a", 6)
            pen.dot((centre[0] + 0.6, centre[1] - 0.8), 0.55 * size, "#c9b57a" if is_dry else "#fffaf0")
        tips = [
            (x + pen.rng.uniform(-1, 1), y + pen.rng.uniform(-6, -4) * size)
            for x in range(LEFT, 64 - row, 3 + row // 3)
        ]
        pen.path("".join(f"M{xy(tip)}l-.5 {8 * size:.1f}" for tip in tips), ink="#a5761c", weight=0.8)
        ears = "".join(
            f"M{xy(tip)}l{2.4 * size if is_dry else 0.4:.1f} {(1 if is_dry else -3.2) * size:.1f}" for tip in tips
        )
        pen.path(ears, ink="#96691a", weight=5 * size)
        pen.path(ears, ink="#d6bd85" if is_dry else "#fde79a", weight=3.3 * size)
        if row == 2:
            livestock.scarecrow(pen, (28, 68))


def _pasture(pen: Pen, weather: str) -> None:
    livestock.fence(pen, (LEFT, 60), (55, 57), 11, "#d9b077", 6)
    livestock.fence(pen, (55, 57), (RIGHT, 61), 11, "#d9b077", 6)
    for foot, height in (((17, 69), 40), ((97, 62), 29), ((-16, 64), 28), ((127, 70), 34)):
        scenery.tree(pen, foot, height, "#58a344", "#e2402c")
    for x, y in ((9, 72), (26, 73)):
        pen.dot((x, y), 1.5, "#e2402c", "#5e1512", 0.6)
    livestock.cow(pen, (50, 65), 0.68, flip=True)
    livestock.cow(pen, (79, 78), 1.05)


_SCENES: dict[str, Callable[[Pen, str], None]] = {
    scene.__name__[1:]: scene for scene in (_farmhouse, _barn, _windmill, _lake, _field, _pasture)
}


def _aftermath(pen: Pen, weather: str) -> None:
    if weather == "flood":
        for level, colour, opacity in ((66, "#5aa9de", 0.7), (78, "#3d8ccb", 0.6), (90, "#2a70b3", 0.6)):
            waves = f"M{LEFT - level % 9} {level}" + "q5 4 10 0" * 18
            pen.path(f"{waves}V101H{LEFT}Z", colour, "#eaf7ff", 1.3, opacity)
        rain = ((pen.rng.uniform(LEFT, RIGHT), pen.rng.uniform(-SKY, 62)) for _ in range(90))
        pen.path("".join(f"M{xy(drop)}l-1.5 5" for drop in rain), ink="#e5f5ff", weight=0.8, opacity=0.55)
    elif weather == "tornado":
        pen.stamp(card_icon("tornado"), (96, 43), 26)
        for _ in range(16):
            with pen.moved(pen.rng.uniform(-10, 120), pen.rng.uniform(64, 97), angle=pen.rng.uniform(-50, 50)):
                pen.box(
                    -4, -0.8, pen.rng.uniform(5, 10), 1.7, pen.rng.choice(("#a5703c", "#c99a5e", "#8a3c2c")), weight=0.7
                )
    elif weather == "drought":
        for radius, opacity in ((19, 0.25), (14, 0.45), (10, 1)):
            pen.oval((70, 28), radius, radius, "#fff3a6", "", opacity=opacity)
    elif weather == "disease":
        for _ in range(22):
            spot, size = (pen.rng.uniform(LEFT, RIGHT), pen.rng.uniform(52, 98)), pen.rng.uniform(12, 24)
            pen.oval(spot, size, size / 4.5, "#b5d44a", "", opacity=0.28)
        for spot in ((12, 36), (98, 44), (78, 30)):
            pen.stamp(card_icon("disease"), spot, 10)


@cache
def landscape(tile: str, weather: str = "", *, is_burning: bool = False) -> Drawing:
    pen, sky = Pen(tile, 0.45, 0.35), weather or ("fire" if is_burning else "")
    with pen.moved(SIDE, SKY):
        _backdrop(pen, sky)
        for radius in range(46, 16, -5) if is_burning else ():
            pen.oval((56, 38), radius, radius * 0.85, "#ff8a2c", "", opacity=0.11)
        _SCENES[tile](pen, sky)
        _aftermath(pen, weather)
        for x, y, size in _FIRES[tile] if is_burning else ():
            scenery.smoke(pen, (x + 2, y - size / 3), "#4a434d", size / 9)
            pen.stamp(flame(), (x, y), size)
    return pen.drawing(WIDTH + 2 * SIDE, HEIGHT + SKY)


def paint_landscape(ui: Canvas, box: Box, drawing: Drawing, radius: float = 7) -> None:
    """It fills the box, with its foot on the bottom edge."""

    def paint(on: Canvas) -> None:
        width, height = on.surface.size
        scale = max(min(width / WIDTH, height / HEIGHT), width / drawing.width, height / drawing.height)
        shift = f"translate({(width / scale - drawing.width) / 2:.2f} {height / scale - drawing.height:.2f})"
        cropped = Drawing(f'<g transform="{shift}">{drawing.body}</g>', width / scale, height / scale)
        on.surface.blit(textures.round_corners(textures.grained(rasterise(cropped, (width, height))), on.px(radius)))

    ui.layer(("landscape", drawing, radius), box, paint)
