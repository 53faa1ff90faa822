"""What a map is made of. The screen, SVG and PDF all draw these same shapes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from game.core.geometry import Bounds, Point, bounds_of

INK = "#43301f"
_DARKER_LINES = 45


class Layer(IntEnum):
    """From the bottom up. Except in a sketch, the order within a layer is free, so like marks are drawn as one."""

    GROUND = auto()
    WASH = auto()
    FIELD = auto()
    FURROW = auto()
    SLOPE = auto()
    RELIEF = auto()
    HACHURE = auto()
    BEACH = auto()
    PAVING = auto()
    YARD = auto()
    GARDEN = auto()
    ROWS = auto()
    ROAD_EDGE = auto()
    ROAD = auto()
    RAIL = auto()
    BOUNDARY = auto()
    CHASM = auto()
    ABYSS = auto()
    SHORE = auto()
    WATER = auto()
    DEEP = auto()
    RIPPLE = auto()
    BORDER = auto()
    DECK_EDGE = auto()
    DECK = auto()
    PIER = auto()
    BOAT = auto()
    SHADOW = auto()
    ROOF = auto()
    ROOF_TONE = auto()
    ROOF_SHADE = auto()
    EAVES = auto()
    ALLEY_EDGE = auto()
    ALLEY = auto()
    WALL_EDGE = auto()
    WALL = auto()
    TOWER = auto()
    TOWER_TOP = auto()
    STANDING = auto()
    LANDMARK = auto()
    VOID_EDGE = auto()
    VOID = auto()
    STARS = auto()
    ARMS = auto()
    SKETCH = auto()
    GRID = auto()
    PLAQUE = auto()
    TRIM = auto()
    ROSE = auto()
    NEEDLE = auto()
    MARGIN = auto()
    FRAME = auto()


class Paint(NamedTuple):
    fill: str = ""
    ink: str = ""
    weight: float = 1
    opacity: float = 1
    dash: tuple[float, ...] = ()
    tint: bool = False
    """Whether it is mere colour, which a map in ink leaves out."""
    antialiased: bool = True
    """Only a solid, opaque line or a faint fill may go without, which is much quicker to paint."""
    sharp: bool = False
    """Whether ends are cut off and corners pointed. Otherwise both are round."""
    fine: bool = False
    """Whether it is a detail that the screen leaves out until it is large enough to see."""


class Mark(NamedTuple):
    paint: Paint
    path: str
    """SVG path data, with only M, L, Q and Z."""


@dataclass(frozen=True, eq=False)
class Glyph:
    """A small picture, painted in order. Each is made once, and is known by its identity."""

    marks: tuple[Mark, ...]
    bounds: Bounds


class Stamp(NamedTuple):
    glyph: Glyph
    at: Point
    scale: float

    @property
    def bounds(self) -> Bounds:
        (x, y), (left, top, right, bottom), scale = self.at, self.glyph.bounds, self.scale
        return Bounds(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale)


class Piece(Struct, frozen=True, cache_hash=True):
    """A part of the map that changes as one: a block of houses, a river, the trees of a plot."""

    bounds: Bounds
    marks: tuple[tuple[Layer, Mark], ...]
    stamps: tuple[tuple[Layer, Stamp], ...]


class PieceBuilder:
    """Collects the shapes of a piece."""

    def __init__(self) -> None:
        self._paths: dict[tuple[Layer, Paint], list[str]] = defaultdict(list)
        self._stamps: list[tuple[Layer, Stamp]] = []
        self._points: list[Point] = []

    def line(self, layer: Layer, paint: Paint, points: Sequence[Point]) -> None:
        if len(points) > 1:
            self._paths[layer, paint].append(path_through(points))
            self._points += points

    def shape(self, layer: Layer, paint: Paint, points: Sequence[Point]) -> None:
        if len(points) > 2:
            self._paths[layer, paint].append(path_through(points) + "Z")
            self._points += points

    def path(self, layer: Layer, paint: Paint, data: str) -> None:
        """Path data that lies within what is drawn otherwise, or is given to `cover`."""
        self._paths[layer, paint].append(data)

    def cover(self, points: Sequence[Point]) -> None:
        self._points += points

    def stamp(self, glyph: Glyph, at: Point, scale: float, layer: Layer = Layer.STANDING) -> None:
        x, y, scale = at[0] * 10 // 1 / 10, at[1] * 10 // 1 / 10, scale * 1000 // 1 / 1000  # `round` is slow
        left, top, right, bottom = glyph.bounds
        self._stamps.append((layer, Stamp(glyph, (x, y), scale)))
        self._points += (x + left * scale, y + top * scale), (x + right * scale, y + bottom * scale)

    def piece(self) -> Piece:
        reach = max([0, *[paint.weight for _, paint in self._paths]]) / 2 + 2
        marks = tuple([(layer, Mark(paint, "".join(paths))) for (layer, paint), paths in self._paths.items()])
        return Piece(bounds_of(self._points or [(0, 0)]).grown(reach), marks, tuple(self._stamps))


def path_through(points: Sequence[Point]) -> str:
    return ("M%.1f %.1f" + "L%.1f %.1f" * (len(points) - 1)) % (*chain(*points),)  # twice as fast as joining them


def in_order(pieces: Iterable[Piece], *, ink: bool = False) -> list[Mark | Stamp]:
    """Everything as it is to be painted. What stands nearer the bottom of the page covers what stands behind."""
    paths: dict[Layer, dict[Paint, list[str]]] = defaultdict(lambda: defaultdict(list))
    stamps: dict[Layer, list[Stamp]] = defaultdict(list)
    strokes = []
    for piece in pieces:
        for layer, mark in piece.marks:
            if layer is Layer.SKETCH:
                strokes.append(mark)
            else:
                paths[layer][mark.paint].append(mark.path)
        for layer, stamp in piece.stamps:
            stamps[layer].append(stamp._replace(glyph=_inked_glyph(stamp.glyph)) if ink else stamp)
    ordered: list[Mark | Stamp] = []
    for layer in sorted({*paths, *stamps, Layer.SKETCH}):
        marks = [Mark(paint, "".join(data)) for paint, data in sorted(paths[layer].items())]
        if layer is Layer.SKETCH:
            marks += strokes
        ordered += _inked(marks) if ink else marks
        ordered += sorted(stamps[layer], key=lambda stamp: stamp.at[::-1])
    return ordered


@lru_cache(maxsize=512)
def _inked_glyph(glyph: Glyph) -> Glyph:
    return Glyph(tuple(_inked(glyph.marks)), glyph.bounds)


def _inked(marks: Iterable[Mark]) -> list[Mark]:
    return [
        Mark(paint._replace(fill=_grey(paint.fill), ink=_grey(paint.ink, _DARKER_LINES)), path)
        for paint, path in marks
        if not paint.tint
    ]


def _grey(colour: str, darker: float = 0) -> str:
    """Dark colours turn black, light ones are left as paper, and those between become a wash of grey."""
    if not colour:
        return colour
    red, green, blue = bytes.fromhex(colour[1:])
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    if light < 160:
        light -= darker
    return "#" + f"{round(min(255, max(20, (light - 52) * 3 if light < 105 else 159 + (light - 105) * 0.88))):02x}" * 3


@lru_cache(maxsize=2048)
def blend(colour: str, towards: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(towards[1:]), strict=True)
    return "#" + bytes(round(own + (other - own) * share) for own, other in pairs).hex()


def lit(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#fffbea", share)


def shaded(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#2b1a1c", share)
