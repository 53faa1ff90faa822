"""What all that is built on a plot has in common: its blocks, single roofs and trees."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.core.geometry import Point, Points, between, middle, polar, signed_area
from game.exnovo.atlas.art.nature import VARIANTS, nature_glyph
from game.exnovo.atlas.gauge import Gauge
from game.exnovo.atlas.geometry import cut, heading, longest_edge, parted
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.plots import Key
from game.exnovo.atlas.shapes import Layer, Paint, PieceBuilder, lit, shaded

ROOF_INK = "#4a2c20"
SHADOW, SHADE = Paint("#3a2414", opacity=0.26, tint=True), Paint("#2b1416", opacity=0.2)
_TERRACE = Paint("#2b1416", opacity=0.14)


class Look(NamedTuple):
    palette: Palette
    gauge: Gauge


class Housing(NamedTuple):
    """How the houses of one plot are built."""

    cover: float
    size: float
    """Their frontage."""
    roof: str
    rare_roof: str
    askew: float = 0.06
    layer: str = ""


@lru_cache(maxsize=256)
def _tiles(colour: str, unit: float) -> list[Paint]:
    tones = (colour, lit(colour, 0.14), shaded(colour, 0.1))
    return [Paint(tone, ROOF_INK, round(0.2 + unit / 24, 2), sharp=True) for tone in tones]


class PlotBuilder:
    def __init__(self, land: Land, look: Look, key: Key, purpose: int) -> None:
        self.drawing, self.land, (self.palette, self.gauge) = PieceBuilder(), land, look
        self.plot, self.rng = land.plots.all[key], land.plots.rng(key, purpose)

    def roof(self, outline: Points, way: Point, colour: str, height: float = 1) -> None:
        """A pitched roof has its ridge along the way, and a flat one has a terrace."""
        drawing = self.drawing
        if height:
            self.shadow(outline, height)
        drawing.shape(Layer.ROOF, _tiles(colour, self.gauge.house)[int(self.rng.random() * 3)], outline)
        centre = middle(outline)
        if self.palette.flat:
            drawing.shape(Layer.ROOF_SHADE, _TERRACE, [between(centre, corner, 0.62) for corner in outline])
        else:
            drawing.shape(Layer.ROOF_SHADE, SHADE, cut(outline, centre, way)[1 if way[0] > way[1] else 0])

    def shadow(self, outline: Points, height: float) -> None:
        drop = (0.3 + self.gauge.house * 0.11) * height
        self.drawing.shape(Layer.SHADOW, SHADOW, [(x + drop, y + drop) for x, y in outline])

    def tree(self, at: Point, size: float = 1) -> None:
        rng, (x, y) = self.rng, at
        if not (self.land.obstacle((x, y + 4)) or self.land.obstacle((x, y - 5 * size))):
            trees = self.palette.trees
            glyph = nature_glyph(trees[int(rng.random() * len(trees))], self.palette, int(rng.random() * VARIANTS) % 3)
            self.drawing.stamp(glyph, (x, y + 0.25 * self.gauge.tree * size), self.gauge.tree * size / 92)

    def blocks(self, outline: Points, largest: float, gap: float) -> list[Points]:
        """Parted by alleys, which in the south are straight and evenly spaced."""
        if len(outline) < 3:
            return []
        if (size := signed_area(outline)) < largest:
            return [outline]
        start, end = longest_edge(outline)
        if self.palette.style == "southern":
            way, count = heading(start, end), max(2, round(math.dist(start, end) / math.sqrt(0.7 * largest)))
            across, through = (-way[1], way[0]), between(start, end, count // 2 / count)
            if size < 0.45 * math.dist(start, end) ** 2 / count:
                through = middle(outline)
        else:
            across = polar((0, 0), 1, math.atan2(end[1] - start[1], end[0] - start[0]) + self.rng.uniform(1.4, 1.75))
            through = between(middle(outline), between(start, end, self.rng.uniform(0.35, 0.65)), 0.5)
        if self.palette.style == "desert" and gap:
            return self._without_thoroughfare(outline, through, across, largest, gap)
        return [block for half in parted(outline, through, across, gap) for block in self.blocks(half, largest, gap)]

    def _without_thoroughfare(
        self, outline: Points, through: Point, across: Point, largest: float, gap: float
    ) -> list[Points]:
        """Blocks stand wall to wall, and a blind alley runs some way in between them."""
        halves = cut(outline, through, across)
        ends = [corner for corner in halves[0] if corner not in outline]
        if len(ends) == 2:
            mouth, far = ends if self.rng.random() < 0.5 else ends[::-1]
            alley = (mouth, between(mouth, far, self.rng.uniform(0.55, 0.8)))
            self.drawing.line(Layer.ALLEY_EDGE, Paint(ink=ROOF_INK, weight=gap * 1.2 + 0.7, sharp=True), alley)
            self.drawing.line(Layer.ALLEY, Paint(ink=self.palette.street, weight=gap * 1.2), alley)
        return [block for half in halves for block in self.blocks(half, largest, gap)]
