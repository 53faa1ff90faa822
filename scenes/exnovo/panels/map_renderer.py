"""A city's map for the screen and for print."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.exnovo.atlas.city_map import CityMap, MapCache
from game.exnovo.atlas.decorations import frame
from game.exnovo.atlas.geometry import KM
from game.exnovo.atlas.label_placer import place_labels
from game.exnovo.atlas.labels import LabelLayout
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.shapes import Piece
from game.exnovo.atlas.steps import Steps
from game.exnovo.story.city import City
from scenes.exnovo.art.paper import draw_region_borders, paper_texture
from scenes.exnovo.art.raster import MapTransform, Rasteriser, label_image, paint_labels, piece_image
from scenes.kit.damage import changed
from scenes.kit.geometry import Box
from scenes.kit.textures import grained

SMALLEST_LABEL = 18
"""Pixels. Handwriting of this size is as large as type of 14."""
_SMALLEST_IN_UNITS = 17
OFF_MAP_COLOUR = "#3a2414"


class RenderRequest(NamedTuple):
    city: City
    part: Box
    """Of the sheet."""
    size: tuple[int, int]
    unit: float = 1
    """Pixels in a layout unit."""

    @property
    def transform(self) -> MapTransform:
        return MapTransform(self.part.x * KM, self.part.y * KM, self.size[0] / (self.part.w * KM))


class RenderedMap(NamedTuple):
    request: RenderRequest
    city_map: CityMap
    surface: Surface
    """Without the words, which the table lays above its own marks."""
    words: LabelLayout


class MapRenderer:
    """Paints maps for the screen. It keeps the last one, and repaints only what has changed."""

    def __init__(self, maps: MapCache, rasteriser: Rasteriser) -> None:
        self._maps, self._rasteriser = maps, rasteriser
        self._paper: object = None
        self._pieces: list[Piece] = []
        self._surface = self._paper_image = Surface((0, 0))
        self._stale: list[Rect] = []
        """What is still to be painted, which outlasts work that was given up."""

    def steps(self, request: RenderRequest, tile: int) -> Steps[RenderedMap]:
        """The work may be given up at any step, and must be before other work begins."""
        drawn, transform = (yield from self._maps.steps(request.city)), request.transform
        yield from self._repaint(drawn, request, tile)
        smallest = max(SMALLEST_LABEL, _SMALLEST_IN_UNITS * request.unit)
        words = yield from place_labels(drawn, round(smallest / transform.scale), request.unit / transform.scale)
        for plaque in words.plaques:  # made now, so that the frame that shows them finds them cached
            yield
            piece_image(plaque, transform.scale)
        for label in words.labels:
            yield
            label_image(label, transform.scale)
        yield
        return RenderedMap(request, drawn, self._surface.copy(), words)

    def _repaint(self, drawn: CityMap, request: RenderRequest, tile: int) -> Steps[None]:
        (ground, *rest), transform, size = drawn.pieces, request.transform, request.size
        page, regions = transform.rect(drawn.page).clip(Rect((0, 0), size)), [r.outline for r in drawn.city.regions]
        if (paper := (transform, size, ground, regions)) != self._paper:
            yield
            paper_image = paper_texture(transform, size, drawn.page)
            yield from draw_region_borders(paper_image, transform, regions, request.unit)
            self._paper, self._paper_image, self._surface = paper, grained(paper_image), Surface(size, depth=32)
            self._surface.fill(OFF_MAP_COLOUR)
            self._stale = [page]
        else:
            yield
            self._stale += [transform.rect(piece.bounds) for piece in changed(self._pieces, rest)]
        self._pieces = rest
        places = [transform.rect(piece.bounds) for piece in rest] if self._stale else []
        for square in _tiles(page, tile):
            if stale := [square.clip(rect) for rect in square.collideobjectsall(self._stale)]:
                yield
                area = stale[0].unionall(stale)
                self._rasteriser.paint_ground(self._surface, transform, area, ground, drawn.page)
                yield from self._rasteriser.paint(
                    self._surface, transform, area, [rest[index] for index in area.collidelistall(places)]
                )
                self._surface.blit(self._paper_image, area, area, special_flags=pygame.BLEND_RGB_MULT)
        self._stale = []


def _tiles(area: Rect, side: int) -> Iterator[Rect]:
    for x, y in product(range(area.left, area.right, side), range(area.top, area.bottom, side)):
        yield Rect(x, y, side, side).clip(area)


def render_for_print(
    city: City, options: PrintOptions, *, tile: int = 3500, maps: MapCache | None = None
) -> Steps[Surface]:
    """The whole map in its frame, as the exports have it."""
    drawn, rasteriser = (yield from (maps or MapCache()).steps(city)), Rasteriser()
    width, ink = options.width, options.ink
    transform = MapTransform(drawn.page.left, drawn.page.top, width / drawn.page.width)
    surface = Surface((width, round(drawn.page.height * transform.scale)), depth=32)
    surface.fill("#ffffff")
    words = yield from place_labels(drawn, 0, options=options)
    for area in _tiles(surface.get_rect(), tile):
        yield
        if not ink:
            rasteriser.paint_ground(surface, transform, area, drawn.pieces[0], drawn.page)
        yield from rasteriser.paint(surface, transform, area, [*drawn.pieces[1:], frame(drawn.page)], ink=ink)
    for plaque in words.plaques:
        if area := transform.rect(plaque.bounds).clip(surface.get_rect()):
            yield from rasteriser.paint(surface, transform, area, [plaque], ink=ink)
    if not ink:
        yield
        surface.blit(paper_texture(transform, surface.size, drawn.page), special_flags=pygame.BLEND_RGB_MULT)
    for label in words.labels:
        yield
        paint_labels(surface, transform, [label], ink=ink)
    return surface
