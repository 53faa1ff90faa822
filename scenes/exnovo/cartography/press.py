"""A city's map for the screen and for print. The screen's is kept, and repainted only where it changes."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.exnovo.atlas.chart import Chart, chart
from game.exnovo.atlas.furniture import frame
from game.exnovo.atlas.geometry import KM, in_km
from game.exnovo.atlas.labels import Lettering, lettering
from game.exnovo.atlas.shapes import Piece
from game.exnovo.city import City
from scenes.exnovo.cartography.raster import View, paint, write
from scenes.kit.cache import cached
from scenes.kit.geometry import Box, Point
from scenes.kit.materials import clouds, grained

SMALLEST_HAND = 18
"""Pixels. Handwriting of this size is as large as type of 14."""
BEYOND = "#3a2414"
_MOST_PATCHES = 4


class Name(NamedTuple):
    """A label as the screen shows it, in kilometres."""

    key: str
    box: Box
    home: Point


class Proof:
    """The last map that was painted, without its names."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._pieces: set[Piece] = set()
        self._surface = Surface((0, 0))

    def of(self, drawn: Chart, view: View, size: tuple[int, int]) -> Surface:
        pieces, page = set(drawn.pieces), view.rect(drawn.page).clip(Rect((0, 0), size))
        if (view, size) == (self._view, self._surface.size) and drawn.pieces[0] in self._pieces:
            stale = _merged([view.rect(piece.bounds).clip(page) for piece in pieces ^ self._pieces])
        else:
            self._surface, stale = Surface(size, depth=32), [page]
            self._surface.fill(BEYOND)
        for area in filter(None, stale):
            paint(self._surface, view, area, drawn.pieces)
        self._view, self._pieces = view, pieces
        return self._surface.copy()


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (touching := rect.inflate(40, 40).collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touching))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


_PROOF = Proof()


def draw_city(city: City, part: Box, size: tuple[int, int], *, labels: bool = True) -> Surface:
    """A new surface with that part of the map, which is given in kilometres."""
    drawn, view = chart(city), View(part.x * KM, part.y * KM, size[0] / (part.w * KM))
    surface = _PROOF.of(drawn, view, size)
    _finish(surface, view, drawn, _lettering(drawn, size[0] / part.w, labels), ink=False)
    return grained(surface)


def names_shown(city: City, pixels_per_km: float) -> list[Name]:
    """The labels that `draw_city` writes at that scale. The city's own has the key `city`."""
    return [
        Name(label.key, Box(in_km(label.box[:2]), in_km((label.box.width, label.box.height))), in_km(label.home))
        for label in _lettering(chart(city), pixels_per_km, True).labels
        if label.key
    ]


def print_city(city: City, width: int, *, ink: bool = False, labels: bool = True) -> Surface:
    """The whole map in its frame, as the exports have it."""
    drawn = chart(city)
    view = View(drawn.page.left, drawn.page.top, width / drawn.page.width)
    surface = Surface((width, round(drawn.page.height * view.scale)), depth=32)
    surface.fill("#ffffff")
    paint(surface, view, surface.get_rect(), [*drawn.pieces, frame(drawn.page)], ink=ink)
    _finish(surface, view, drawn, lettering(drawn, names=labels), ink=ink)
    return surface


def _lettering(drawn: Chart, pixels_per_km: float, names: bool) -> Lettering:
    return lettering(drawn, round(SMALLEST_HAND * KM / pixels_per_km), names=names)


def _finish(surface: Surface, view: View, drawn: Chart, words: Lettering, *, ink: bool) -> None:
    for plaque in words.plaques:
        if area := view.rect(plaque.bounds).clip(surface.get_rect()):
            paint(surface, view, area, [plaque], ink=ink)
    if not ink:
        page = view.rect(drawn.page)
        if shown := page.clip(surface.get_rect()):
            patina = _patina(page.size, (shown.x - page.x, shown.y - page.y, shown.w, shown.h))
            surface.blit(patina, shown, special_flags=pygame.BLEND_RGB_MULT)
    write(surface, view, words.labels, ink=ink)


@cached
def _stains() -> Surface:
    """Old paper is mottled, and darker towards its edges."""
    stains = clouds((700, 500), (7, 5), ("#f1ebe0", "#fdfcf8", "#ffffff"), 3, 5)
    edges = Surface((70, 50), depth=32)
    for step in range(8):
        edges.fill(
            pygame.Color("#e6d8c0").lerp("#ffffff", (step / 7) ** 0.6), edges.get_rect().inflate(-2 * step, -2 * step)
        )
    stains.blit(pygame.transform.smoothscale(edges, stains.size), special_flags=pygame.BLEND_RGB_MULT)
    return stains


def _patina(page: tuple[int, int], part: tuple[int, int, int, int]) -> Surface:
    stains = _stains()
    across, down = stains.width / page[0], stains.height / page[1]
    source = Rect(part[0] * across, part[1] * down, max(1, part[2] * across), max(1, part[3] * down))
    return pygame.transform.smoothscale(stains.subsurface(source.clip(stains.get_rect())), part[2:])
