"""The picture on the box, and those of the rules pages."""

from collections.abc import Sequence
from functools import cache

from game.core.geometry import contains
from game.core.text import Text, cmsg, msg
from game.exnovo.facts.kinds import FACTION_COLOURS
from scenes.exnovo.art.icons import arms_icon, element_icon
from scenes.exnovo.art.tokens import CITIZEN, COIN, PENCIL, TAG, THEME_COLOURS, THEME_PICTURES, wash
from scenes.kit import scenery, textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, smooth
from scenes.kit.geometry import Box, around, columns, cut_bottom, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import HAND, MUTED, darker, lighter
from scenes.table.game_ui import Painter

_CAPTION = HAND.sized(23)
_ELEMENT_CAPTIONS = {
    "terrain": msg("terrain"),
    "landmark": msg("landmark"),
    "resource": msg("resource"),
    "district": msg("district"),
    "faction": msg("faction"),
}
_THEME_CAPTIONS = {
    "warfare": msg("1 warfare"),
    "politics": msg("2 politics"),
    "economy": msg("3 economy"),
    "culture": msg("4 culture"),
    "infrastructure": msg("5 infrastructure"),
    "environment": msg("6 environment"),
}
_ROOFS = ("#b5492f", "#c25a38", "#a63f2b", "#c96a45")


def paint_cover(ui: Canvas, box: Box) -> None:
    ui.surface.blit(textures.paper(ui.pixels(box).size, "#ead8ab"), ui.pixels(box))
    side = max(box.w, box.h / 1.2)
    ui.art(_cover(), around(box.center, side, side * 1.2))


@cache
def _cover() -> Drawing:
    """A walled town at a river's mouth, inked in on one side and still a pencil plan on the other."""
    pen = Pen(5, weight=0.4, wobble=0.2)
    for _ in range(46):
        x, y = pen.rng.uniform(-4, 100), pen.rng.uniform(28, 104)
        with pen.moved(x, y, angle=pen.rng.uniform(-30, 30)):
            pen.box(0, 0, 11, 7, pen.rng.choice(("#e2c45f", "#b5c56b", "#d9b36a", "#c8cf7e")), "#c3ad78", 0.5)
    pen.path("M100 88Q84 92 76 103T44 113Q30 113 26 121H101Z", pen.fade("#6fb3b8", "#3f8b9f"), "#513f27", 1.4)
    river = smooth([(20, -2), (26, 24), (52, 44), (62, 68), (70, 86), (80, 104)])
    pen.path(river, ink="#513f27", weight=13)
    pen.path(river + "L84 109", ink="#6fb3b8", weight=11)
    wall = [(17, 66), (27, 50), (46, 48), (57, 62), (63, 84), (52, 98), (30, 97), (16, 83)]
    pen.shape(wall, "#efe3c4", "#513f27", 5)
    pen.shape(wall, "none", "#e4d8bd", 3)
    for corner in wall:
        pen.dot(corner, 1.7, "#e4d8bd", "#513f27", 1.2)
    for row in range(11):
        for column in range(11):
            x, y = 19 + column * 4 + row % 2, 53 + row * 4
            if contains(wall, (x - 2, y - 2)) and contains(wall, (x + 2.5, y + 2.5)) and (row + 1) % 4:
                _roof(pen, (x, y), pen.rng.choice(_ROOFS))
    for n in range(18):
        with pen.moved(71 + n % 5 * 4.4 + n // 5 * 1.3, 58 + n // 5 * 4.6, angle=-14):
            pen.box(-1.7, -1.4, 3.4, 2.8, "#fbf7ea", "#097e84", 0.9)
    for n in range(16):
        scenery.tree(pen, (pen.rng.uniform(66, 100), 33 + n * 0.9), 8)
    for kind, centre, width in (
        ("castle", (37, 52), 38),
        ("temple", (52, 86), 17),
        ("mill", (9, 42), 17),
        ("lighthouse", (66, 100), 12),
    ):
        pen.stamp(element_icon("landmark", kind), centre, width)
    pen.stamp(element_icon("terrain", "sea"), (87, 107), 24)
    pen.stamp(arms_icon("key", FACTION_COLOURS[0]), (13, 104), 13)
    return pen.drawing(100, 120)


def _roof(pen: Pen, centre: tuple[float, float], colour: str) -> None:
    with pen.moved(*centre, angle=pen.rng.choice((0, 90)) + pen.rng.uniform(-9, 9)):
        pen.box(-1.8, -1.4, 3.6, 1.4, lighter(colour, 0.12), "")
        pen.box(-1.8, 0, 3.6, 1.4, darker(colour, 0.12), "")
        pen.box(-1.8, -1.4, 3.6, 2.8, "none", weight=0.7)


def _row(ui: Canvas, box: Box, items: Sequence[tuple[Drawing, Text]], *, arrows: bool = False) -> list[Box]:
    """Pictures with captions. Returns the box of each picture."""
    pictures = []
    for index, ((drawing, words), cell) in enumerate(zip(items, columns(box, len(items), 6), strict=True)):
        caption, picture = cut_bottom(cell, 34)
        pictures.append(square(picture.center, min(picture.w - 26, picture.h - 20)))
        ui.art(drawing, pictures[-1])
        ui.text(words, caption.center, _CAPTION, "centre", caption.w)
        if arrows and index:
            ui.art(icon("arrow", MUTED), square((cell.x - 3, picture.centery), 26))
    return pictures


def _tokens(ui: Canvas, token: Drawing, count: int, under: Box) -> None:
    for n in range(count):
        ui.art(token, square((under.centerx + (n - (count - 1) / 2) * 22, under.bottom - 6), 30))


def _elements(ui: Canvas, box: Box) -> None:
    samples = {"terrain": "mountains", "landmark": "castle", "resource": "grain", "district": "homes", "faction": "key"}
    _row(ui, box, [(element_icon(what, kind), _ELEMENT_CAPTIONS[what]) for what, kind in samples.items()])


def _themes(ui: Canvas, box: Box) -> None:
    themes = [theme for theme in THEME_COLOURS if theme]
    for theme, cell in zip(themes, columns(box, len(themes), 6), strict=True):
        ui.art(wash(THEME_COLOURS[theme]), inset(cell, -8, 0))
    _row(ui, box, [(element_icon("landmark", THEME_PICTURES[t]), _THEME_CAPTIONS[t]) for t in themes])


def _density_caption(density: int) -> Text:
    return msg("density {density}", density=density)


def _density(ui: Canvas, box: Box) -> None:
    stages = [
        ("farms", _density_caption(1)),
        ("homes", _density_caption(2)),
        ("market", _density_caption(3)),
        ("makeshift", msg("it spills over")),
    ]
    pictures = _row(ui, box, [(element_icon("district", kind), words) for kind, words in stages], arrows=True)
    for count, picture in zip((1, 2, 3, 1), pictures, strict=True):
        _tokens(ui, CITIZEN, count, picture)


def _power(ui: Canvas, box: Box) -> None:
    holders = [
        (element_icon("resource", "ore"), msg("a resource brings two")),
        (arms_icon("hammer", FACTION_COLOURS[2]), msg("a faction takes them")),
        (arms_icon("crown", FACTION_COLOURS[0]), msg("and so may its rival")),
    ]
    for count, picture in zip((2, 2, 1), _row(ui, box, holders, arrows=True), strict=True):
        _tokens(ui, COIN, count, picture)


def _remnant(ui: Canvas, box: Box) -> None:
    fates = [("temple", msg("a landmark")), ("ruins", msg("its remnant")), ("park", msg("transformed"))]
    _row(ui, box, [(element_icon("landmark", kind), words) for kind, words in fates], arrows=True)


def _founding(ui: Canvas, box: Box) -> None:
    samples = {"terrain": "river", "resource": "ore", "district": "homes", "faction": "crown"}
    _row(ui, box, [(element_icon(what, kind), _ELEMENT_CAPTIONS[what]) for what, kind in samples.items()], arrows=True)


def _topping(ui: Canvas, box: Box) -> None:
    steps = [
        (element_icon("district", "market"), msg("the last citizens")),
        (TAG, msg("a feature")),
        (PENCIL, msg("your names")),
    ]
    _tokens(ui, CITIZEN, 3, _row(ui, box, steps, arrows=True)[0])


def _tools(ui: Canvas, box: Box) -> None:
    tools = {
        cmsg("tool", "Name"): TAG,
        cmsg("tool", "Sketch"): PENCIL,
        msg("Chronicle"): icon("book", MUTED),
        msg("Export"): icon("folder", MUTED),
    }
    _row(ui, inset(box, 40, 16), [(picture, name) for name, picture in tools.items()])


PICTURES: dict[str, Painter] = {
    "elements": _elements,
    "themes": _themes,
    "density": _density,
    "power": _power,
    "remnant": _remnant,
    "founding": _founding,
    "topping": _topping,
    "tools": _tools,
}
