"""A city's map for the screen and for print."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.exnovo.atlas.chart import Chart, begun
from game.exnovo.atlas.furniture import frame
from game.exnovo.atlas.geometry import KM
from game.exnovo.atlas.labels import Lettering, letter
from game.exnovo.atlas.shapes import Piece
from game.exnovo.atlas.steps import Steps
from game.exnovo.story.city import City
from scenes.exnovo.art.patina import patina_of, pencil_in
from scenes.exnovo.art.raster import View, cut_out, lay_ground, lettered, painting, write
from scenes.kit.geometry import Box
from scenes.kit.textures import grained

SMALLEST_HAND = 18
"""Pixels. Handwriting of this size is as large as type of 14."""
_SMALLEST_IN_UNITS = 17
BEYOND = "#3a2414"


class Order(NamedTuple):
    city: City
    part: Box
    """Of the map, in kilometres."""
    size: tuple[int, int]
    unit: float = 1
    """Pixels in a layout unit."""

    @property
    def view(self) -> View:
        return View(self.part.x * KM, self.part.y * KM, self.size[0] / (self.part.w * KM))


class Impression(NamedTuple):
    order: Order
    chart: Chart
    surface: Surface
    """Without the words, which the table lays above its own marks."""
    words: Lettering


class Press:
    """Paints maps for the screen. It keeps the last one, and repaints only what has changed."""

    def __init__(self) -> None:
        self._paper: object = None
        self._pieces: set[Piece] = set()
        self._proof = self._patina = Surface((0, 0))
        self._stale: list[Rect] = []

    def steps(self, order: Order, tile: int) -> Steps[Impression]:
        """The work may be given up at any step, and must be before other work begins."""
        drawn, view = (yield from _charted(order.city)), order.view
        yield from self._repaint(drawn, order, tile)
        smallest = max(SMALLEST_HAND, _SMALLEST_IN_UNITS * order.unit)
        words = yield from letter(drawn, round(smallest / view.scale), order.unit / view.scale)
        for plaque in words.plaques:  # made now, so that the frame that shows them finds them cached
            yield
            cut_out(plaque, view.scale)
        for label in words.labels:
            yield
            lettered(label, view.scale)
        yield
        return Impression(order, drawn, self._proof.copy(), words)

    def _repaint(self, drawn: Chart, order: Order, tile: int) -> Steps[None]:
        (ground, *rest), view, size = drawn.pieces, order.view, order.size
        page, regions = view.rect(drawn.page).clip(Rect((0, 0), size)), [r.outline for r in drawn.city.regions]
        if (paper := (view, size, ground, regions)) != self._paper:
            yield
            patina = patina_of(view, size, drawn.page)
            yield from pencil_in(patina, view, regions, order.unit)
            self._paper, self._patina, self._proof = paper, grained(patina), Surface(size, depth=32)
            self._proof.fill(BEYOND)
            self._stale, self._pieces = [page], set(rest)
        else:
            yield
            pieces = set(rest)
            self._stale += [view.rect(piece.bounds) for piece in self._pieces ^ pieces]
            self._pieces = pieces
        places = [view.rect(piece.bounds) for piece in rest] if self._stale else []
        for square in _tiles(page, tile):
            if stale := [square.clip(rect) for rect in square.collideobjectsall(self._stale)]:
                yield
                area = stale[0].unionall(stale)
                lay_ground(self._proof, view, area, ground, drawn.page)
                yield from painting(self._proof, view, area, [rest[index] for index in area.collidelistall(places)])
                self._proof.blit(self._patina, area, area, special_flags=pygame.BLEND_RGB_MULT)
        self._stale = []


def _charted(city: City) -> Steps[Chart]:
    drawn = begun(city)
    for _ in drawn.steps:  # `yield from` would close the shared chart's steps along with these
        yield
    return drawn


def _tiles(area: Rect, side: int) -> Iterator[Rect]:
    for x, y in product(range(area.left, area.right, side), range(area.top, area.bottom, side)):
        yield Rect(x, y, side, side).clip(area)


def printing(city: City, width: int, *, ink: bool = False, labels: bool = True, tile: int = 0) -> Steps[Surface]:
    """The whole map in its frame, as the exports have it."""
    drawn = yield from _charted(city)
    view = View(drawn.page.left, drawn.page.top, width / drawn.page.width)
    surface = Surface((width, round(drawn.page.height * view.scale)), depth=32)
    surface.fill("#ffffff")
    words = yield from letter(drawn, 0, names=labels)
    for area in _tiles(surface.get_rect(), tile or max(surface.size)):
        yield
        if not ink:
            lay_ground(surface, view, area, drawn.pieces[0], drawn.page)
        yield from painting(surface, view, area, [*drawn.pieces[1:], frame(drawn.page)], ink=ink)
    for plaque in words.plaques:
        if area := view.rect(plaque.bounds).clip(surface.get_rect()):
            yield from painting(surface, view, area, [plaque], ink=ink)
    if not ink:
        yield
        surface.blit(patina_of(view, surface.size, drawn.page), special_flags=pygame.BLEND_RGB_MULT)
    for label in words.labels:
        yield
        write(surface, view, [label], ink=ink)
    return surface
