"""A pad's buttons as small signs, in the style of its make."""

from functools import cache

from game.core.geometry import Point
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box
from scenes.kit.pad.device import Button, ButtonName, pad_in_use
from scenes.kit.theme import CREAM, FADED, TAG

SIDE, WIDE = 24, 33
_WIDE = ("LB", "RB", "LT", "RT")
_XBOX_COLOURS = {"A": "#8fdc6a", "B": "#ff8f7d", "X": "#82bdff", "Y": "#ffd95c"}
_SHAPES = {
    "A": ("M7.5 7.5l9 9M16.5 7.5l-9 9", "#9dbfff"),
    "B": ("M12 6.5a5.5 5.5 0 1 0 .01 0", "#ff8f7d"),
    "X": ("M7.3 7.3h9.4v9.4h-9.4Z", "#f3a5dc"),
    "Y": ("M12 6l5.6 9.7H6.4Z", "#6fe0bd"),
}
_SIGNS = {"Start": ("M7.5 8h9M7.5 12h9M7.5 16h9", CREAM), "View": ("M6.5 7.5h7v5h-7ZM10.5 14v2.5h7v-5H15", CREAM)}


def glyph_width(button: Button) -> float:
    return WIDE if button in _WIDE else SIDE


def paint_glyph(ui: Canvas, button: Button, right: Point, *, faint: bool = False) -> Box:
    family, width = pad_in_use() or "xbox", glyph_width(button)
    box = Box(right[0] - width, right[1] - SIDE / 2, width, SIDE)
    ui.rect(box, "#7d705d" if faint else "#2b2623", 7 if button in _WIDE else SIDE / 2, edge=FADED)
    drawn = {"xbox": _SIGNS, "playstation": _SIGNS | _SHAPES, "nintendo": {}}[family]
    if button in drawn:
        ui.art(_sign(*drawn[button]), box)
    else:
        colour = _XBOX_COLOURS.get(button, CREAM) if family == "xbox" and not faint else CREAM
        ui.text("R" if button == "RS" else ButtonName(button), box.center, TAG.sized(16).coloured(colour), "centre")
    return box


@cache
def _sign(path: str, colour: str) -> Drawing:
    pen = Pen()
    pen.path(path, ink=colour, weight=1.8)
    return pen.drawing(SIDE, SIDE)
