"""A name on the map, and the room that it takes."""

import math
import unicodedata
from typing import Literal, NamedTuple

from game.core.geometry import Bounds, Point, box_about, polar
from game.exnovo.atlas.decorations import CREAM
from game.exnovo.atlas.shapes import Piece

Face = Literal["hand", "bold"]
DARK = "#2e2118"
PAWN = 0.42
"""The width of a citizen on a district's plaque, in ems."""
COINS = (42, 19)
"""The room above a resource for its power tokens, in the screen's layout units."""
BASELINE = 0.27
"""How far the baseline lies below a label's middle, in ems."""
HALO = 0.12
"""How far its pale outline reaches, in ems."""


class Label(NamedTuple):
    key: str
    text: str
    at: Point
    """Its middle."""
    size: float
    width: float
    """Whoever draws it squeezes the text, if need be, to keep within this."""
    angle: float = 0
    """Clockwise, in degrees."""
    colour: str = DARK
    halo: str = CREAM
    face: Face = "hand"
    home: Point = (0, 0)
    """From where a player's move of it is measured."""
    pawns: int = 0
    """How many citizens stand beside the text, on the table."""

    @property
    def span(self) -> float:
        """Of the text and the citizens together, which share its middle."""
        return self.width + self.size * PAWN * (self.pawns + 0.55) if self.pawns else self.width

    def inked(self) -> "Label":
        return self._replace(colour="#ffffff" if self.colour == CREAM else "#141414", halo=self.halo and "#ffffff")

    @property
    def box(self) -> Bounds:
        """With room for a district's plaque."""
        long, high = self.span + self.size * (0.3 if self.halo else 0.9), self.size * (0.95 if self.halo else 1.15)
        if self.angle:
            across, down = map(abs, polar((0, 0), 1, math.radians(self.angle)))
            long, high = long * across + high * down, long * down + high * across
        return box_about(self.at, long, high)


class LabelLayout(NamedTuple):
    labels: tuple[Label, ...]
    plaques: tuple[Piece, ...]
    """What lies under them."""


def text_width(text: str, size: float) -> float:
    """In handwriting, or in the type that stands in for the letters that it lacks."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 0.82
        if unicodedata.combining(letter):
            return 0
        if letter in " iljtfr.,'’:;!|I":
            return 0.27
        return 0.55 if letter.isupper() or letter in "mw" else 0.39 if letter < "\u0370" else 0.45

    return size * (sum(map(ems, text)) + 0.1)


def frame_of(picture: Bounds, unit: float) -> Bounds:
    """What the table outlines when a landmark or a resource can be clicked."""
    return box_about(picture.centre, max(picture.width * 0.86, 30 * unit), max(picture.height * 0.9, 30 * unit))
