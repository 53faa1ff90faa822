"""What tells how far: the scale bar, and the grid of a printed map."""

import math
from string import ascii_uppercase

from game.core.geometry import Bounds
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.decorations import CREAM
from game.exnovo.atlas.geometry import KM
from game.exnovo.atlas.labels import Label, LabelLayout, text_width
from game.exnovo.atlas.measures import WALKING_PACE, in_words, round_length
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.shapes import INK, Layer, Paint, PieceBuilder

_FEWEST_SQUARES = 12
_FRAME = 13
_PARTS = {1: 4, 1.5: 3, 2: 4, 2.5: 5, 3: 3, 4: 4, 5: 5, 6: 3, 8: 4}
"""The lengths that a bar may have, but for their noughts, and the parts of each."""


def square_of(width: float, *, imperial: bool) -> float:
    """The side of a square of the grid, on a sheet of so many metres."""
    return round_length(width / _FEWEST_SQUARES, imperial=imperial)


def scale_bar(city_map: CityMap, options: PrintOptions, smallest: float = 0) -> LabelLayout:
    """A round length. Where the lettering may be small, a line under it says more."""
    box, per_unit, imperial = city_map.decorations.scale, city_map.city.metres / KM, options.imperial
    metres = round_length((box.width - 56) * per_unit, imperial=imperial, steps=tuple(_PARTS))
    whole, length, size = in_words(metres, imperial=imperial), metres / per_unit, min(38, max(18, smallest))
    if options.grid:
        side = square_of(city_map.page.width * per_unit, imperial=imperial)
        caption = f"One square is {in_words(side, imperial=imperial)}"
    else:
        caption = f"About {max(1, round(metres / WALKING_PACE))} min on foot"
    x, foot = box.centre[0], box.top + 34 if size < 22 else box.bottom - 9
    labels = [Label("", whole, (x, (box.top + foot - 5) / 2), size, text_width(whole, size), halo="")]
    if size < 22:
        labels = [
            Label("", text, (x + side * length / 2, box.top + 15), size, text_width(text, size), halo="")
            for text, side in (("0", -1), (whole, 1))
        ]
        labels.append(Label("", caption, (x, foot + 12), size, text_width(caption, size), 0, "#6b5236", ""))
    drawing = PieceBuilder()
    drawing.shape(Layer.PLAQUE, Paint(CREAM, INK, 1), box.corners)
    parts = _PARTS[float(f"{float(whole.split()[0].replace(',', '')):e}"[:3])]
    for n in range(parts):
        left, right = (x + length * (share / parts - 0.5) for share in (n, n + 1))
        drawing.shape(Layer.ROSE, Paint(CREAM if n % 2 else INK, INK, 1), Bounds(left, foot - 7, right, foot).corners)
    return LabelLayout(tuple(labels), (drawing.piece(),))


def grid(city_map: CityMap, *, imperial: bool) -> LabelLayout:
    """Squares from the north-west corner, lettered across and numbered down."""
    page, per_unit, drawing = city_map.page, city_map.city.metres / KM, PieceBuilder()
    side, inner = square_of(page.width * per_unit, imperial=imperial) / per_unit, page.grown(-_FRAME)
    paint, labels = Paint(ink=INK, weight=0.7, opacity=0.45), []
    for n in range(math.ceil(page.width / side)):
        x = page.left + n * side
        if inner.left < x < inner.right:
            drawing.line(Layer.GRID, paint, ((x, inner.top), (x, inner.bottom)))
        labels.append((ascii_uppercase[n % 26] * (n // 26 + 1), (x + side / 2, inner.top + 9)))
    for n in range(math.ceil(page.height / side)):
        y = page.top + n * side
        if inner.top < y < inner.bottom:
            drawing.line(Layer.GRID, paint, ((inner.left, y), (inner.right, y)))
        labels.append((str(n + 1), (inner.left + 9, y + side / 2)))
    shown = (Label("", text, at, 13, 8.0 * len(text), face="bold") for text, at in labels if inner.grown(-6).holds(at))
    return LabelLayout(tuple(shown), (drawing.piece(),))
