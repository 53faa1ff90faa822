"""A city's map for the screen and for print."""

from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.exnovo.atlas.chart import Chart, begun, chart
from game.exnovo.atlas.furniture import frame
from game.exnovo.atlas.geometry import KM, in_km
from game.exnovo.atlas.labels import Lettering, letter, lettering
from game.exnovo.atlas.shapes import Piece
from game.exnovo.atlas.steps import Steps, finished
from game.exnovo.story.city import City
from scenes.exnovo.art.patina import patina_of, pencilled
from scenes.exnovo.art.raster import View, paint, write
from scenes.kit.geometry import Box, Point
from scenes.kit.materials import grained

SMALLEST_HAND = 18
"""Pixels. Handwriting of this size is as large as type of 14."""
BEYOND = "#3a2414"
_TILE = 96
"""Pixels. A tile of dense city takes a few milliseconds to paint."""


class Name(NamedTuple):
    """A label as the screen shows it, in kilometres."""

    key: str
    box: Box
    home: Point


class Impression(NamedTuple):
    surface: Surface
    names: list[Name]
    """The city's own has the key `city`."""


class Press:
    """Paints maps for the screen. It keeps the last one without its names, and repaints only what has changed."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._pieces: set[Piece] = set()
        self._proof = Surface((0, 0))
        self._stale: list[Rect] = []

    def draw(self, city: City, part: Box, size: tuple[int, int]) -> Impression:
        """That part of the map, which is given in kilometres."""
        return finished(self.steps(city, part, size, max(size)))

    def steps(self, city: City, part: Box, size: tuple[int, int], tile: int = _TILE) -> Steps[Impression]:
        """As `draw`, a tile at a time. The work may be given up at any step, and must be before other work begins."""
        drawn, view = begun(city), View(part.x * KM, part.y * KM, size[0] / (part.w * KM))
        for _ in drawn.steps:  # `yield from` would close the shared chart's steps along with these
            yield
        yield from self._repaint(drawn, view, size, tile)
        words = yield from letter(drawn, round(SMALLEST_HAND / view.scale))
        surface = self._proof.copy()
        yield from _finish(surface, view, words, pencilled(view, size, drawn.page, city.regions))
        names = [
            Name(label.key, Box(in_km(label.box[:2]), in_km((label.box.width, label.box.height))), in_km(label.home))
            for label in words.labels
            if label.key
        ]
        yield
        return Impression(grained(surface), names)

    def _repaint(self, drawn: Chart, view: View, size: tuple[int, int], tile: int) -> Steps[None]:
        pieces, page = set(drawn.pieces), view.rect(drawn.page).clip(Rect((0, 0), size))
        if (view, size) == (self._view, self._proof.size) and drawn.pieces[0] in self._pieces:
            self._stale += [view.rect(piece.bounds) for piece in pieces ^ self._pieces]
        else:
            self._proof, self._stale = Surface(size, depth=32), [page]
            self._proof.fill(BEYOND)
        self._view, self._pieces = view, pieces
        for x, y in product(range(page.left, page.right, tile), range(page.top, page.bottom, tile)):
            square = Rect(x, y, tile, tile).clip(page)
            if stale := [square.clip(rect) for rect in square.collideobjectsall(self._stale)]:
                yield
                paint(self._proof, view, stale[0].unionall(stale), drawn.pieces)
        self._stale = []


def print_city(city: City, width: int, *, ink: bool = False, labels: bool = True) -> Surface:
    """The whole map in its frame, as the exports have it."""
    drawn = chart(city)
    view = View(drawn.page.left, drawn.page.top, width / drawn.page.width)
    surface = Surface((width, round(drawn.page.height * view.scale)), depth=32)
    surface.fill("#ffffff")
    paint(surface, view, surface.get_rect(), [*drawn.pieces, frame(drawn.page)], ink=ink)
    patina = None if ink else patina_of(view, surface.size, drawn.page)
    finished(_finish(surface, view, lettering(drawn, names=labels), patina))
    return surface


def _finish(surface: Surface, view: View, words: Lettering, patina: Surface | None) -> Steps[None]:
    """A map without a patina is in ink."""
    for plaque in words.plaques:
        if area := view.rect(plaque.bounds).clip(surface.get_rect()):
            yield
            paint(surface, view, area, [plaque], ink=patina is None)
    if patina:
        yield
        surface.blit(patina, special_flags=pygame.BLEND_RGB_MULT)
    for label in words.labels:
        yield
        write(surface, view, [label], ink=patina is None)
