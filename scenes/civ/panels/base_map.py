"""The printed map: sea, land and ink, and the washes that lie between the land and the ink."""

from collections.abc import Iterable, Sequence
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, BLEND_RGBA_MIN, SRCALPHA, Rect, Surface
from pygame.transform import box_blur, smoothscale

from game.civ.maps.chart import HEIGHT, ICE, WIDTH, Spot
from game.core.geometry import Point, signed_area
from scenes.civ.art.ornaments import SEPIA, compass, serpent, whale
from scenes.civ.panels.geography import Geography
from scenes.kit import textures
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Pen, rasterise
from scenes.kit.geometry import Box, box_around, inset
from scenes.kit.theme import sheer

OCEAN, SHELF, SHORE, LAND, PACK_ICE = "#8fbabd", "#c3dccb", "#5f9f9f", "#f0e0b4", "#e9efe6"
MARGIN = "#eadcb8"


class Viewport(NamedTuple):
    """A part of the chart, and the pixels that show it."""

    left: float
    top: float
    density: float
    size: tuple[int, int]
    scale: float
    """Pixels for each layout unit."""

    @classmethod
    def of(cls, part: Box, size: tuple[int, int], scale: float) -> "Viewport":
        return cls(part.x, part.y, size[0] / part.w, size, scale)

    @property
    def part(self) -> Box:
        return Box(self.left, self.top, self.size[0] / self.density, self.size[1] / self.density)

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.left) * self.density, (point[1] - self.top) * self.density

    def coarser(self, times: int) -> "Viewport":
        size = max(1, self.size[0] // times), max(1, self.size[1] // times)
        return self._replace(density=self.density * size[0] / self.size[0], size=size)

    def cropped(self, area: Rect) -> "Viewport":
        left, top = self.left + area.x / self.density, self.top + area.y / self.density
        return self._replace(left=left, top=top, size=area.size)

    def pen(self) -> Pen:
        """Its lines grow with the window, but only a little with the zoom."""
        return Pen(weight=(self.density / max(1, self.scale / 1.2)) ** -0.6)


def _path(lines: Iterable[Sequence[Spot]], viewport: Viewport) -> str:
    near = inset(viewport.part, -40)
    view = (line for line in lines if near.colliderect(inset(box_around(line), -1)))
    return "".join("M" + " ".join(f"{x} {y}" for x, y in line) for line in view)


def _print(pen: Pen, viewport: Viewport) -> Surface:
    drawing = pen.drawing(*viewport.part.size)
    shifted = f'<g transform="translate({-viewport.left:.2f} {-viewport.top:.2f})">{drawing.body}</g>'
    return rasterise(drawing._replace(body=shifted), viewport.size)


def _fill(surface: Surface, colour: str, rings: Sequence[Sequence[Spot]], viewport: Viewport) -> None:
    """Largest first, so that a hole can clear what lies under it."""
    for area, ring in sorted(((signed_area(ring), ring) for ring in rings), key=lambda pair: -abs(pair[0])):
        if len(ring) > 2:
            pygame.draw.polygon(surface, colour if area > 0 else sheer(colour, 0), [viewport.pixel(p) for p in ring])


def _stencil(land: Geography, spaces: Iterable[int], colour: str, viewport: Viewport) -> Surface:
    surface = Surface(viewport.size, SRCALPHA)
    surface.fill(sheer(colour, 0))
    rings = [
        ring
        for s in spaces
        if s in land.bounds and land.bounds[s].colliderect(viewport.part)
        for ring in land.outlines[s]
    ]
    _fill(surface, colour, rings, viewport)
    return surface


@cached
def ground(land: Geography, viewport: Viewport) -> Surface:
    """Water and blank land."""
    surface, regions, small = Surface(viewport.size, depth=32), range(land.atlas.regions), viewport.coarser(4)
    water = Surface(small.size, depth=32)
    water.fill(SHELF)
    water.blit(box_blur(_stencil(land, land.atlas.oceanic, OCEAN, small), 1))
    water.blit(_stencil(land, [ICE], PACK_ICE, small))
    shore = _stencil(land, regions, SHORE, small)
    for reach in (16, 7):
        water.blit(box_blur(box_blur(shore, radius := max(1, round(reach * small.density))), radius))
    smoothscale(water, viewport.size, surface)
    surface.blit(_stencil(land, [ICE], PACK_ICE, viewport))
    surface.blit(_print(_sea_marks(land, viewport), viewport))
    surface.blit(_stencil(land, regions, LAND, viewport))
    _paint_margin(surface, viewport)
    stains = textures.clouds(small.size, (9, 5), ("#ebe6d3", "#faf7ee", "#ffffff"), 3, 5)
    surface.blit(smoothscale(stains, viewport.size), (0, 0), special_flags=BLEND_RGB_MULT)
    return textures.grained(surface)


def _paint_margin(surface: Surface, viewport: Viewport) -> None:
    """Bare paper, where the window has another shape than the chart."""
    whole, line = surface.get_rect(), max(1, round(viewport.scale))
    sheet = Rect(viewport.pixel((0, 0)), (WIDTH * viewport.density, HEIGHT * viewport.density)).inflate(-2, -2)
    for margin in (
        Rect(0, 0, sheet.left, whole.h),
        Rect(sheet.right, 0, whole.w - sheet.right, whole.h),
        Rect(0, 0, whole.w, sheet.top),
        Rect(0, sheet.bottom, whole.w, whole.h - sheet.bottom),
    ):
        if min(margin.size) > 0:
            surface.fill(MARGIN, margin)
    pygame.draw.rect(surface, SEPIA, sheet.inflate(2 * line, 2 * line), line)


def _sea_marks(land: Geography, viewport: Viewport) -> Pen:
    pen, rng = viewport.pen(), Random(5)
    grid = [f"M{x} 0V{HEIGHT}" for x in range(WIDTH // 8, WIDTH, WIDTH // 8)]
    pen.path(
        "".join([*grid, *(f"M0 {y}H{WIDTH}" for y in range(272, HEIGHT, 272))]), ink=SEPIA, weight=0.6, opacity=0.16
    )
    for (x, y), _ in land.open_water[:1]:
        rays = (f"M{x} {y}l{900 * cos(tau * n / 16):.0f} {900 * sin(tau * n / 16):.0f}" for n in range(16))
        pen.path("".join(rays), ink="#a5301b", weight=0.6, opacity=0.16)
    waves = (f"M{rng.randrange(WIDTH)} {rng.randrange(HEIGHT)}q6 -7 12 0q6 -7 12 0" for _ in range(170))
    pen.path("".join(waves), ink="#f2fbf8", weight=0.9, opacity=0.45)
    pen.path(_path(land.shelf_lines, viewport), ink="#2f6670", weight=1.1, opacity=0.6)
    dash = f"{6 * pen.weight:.1f} {5 * pen.weight:.1f}"
    pen.path(_path(land.sea_lines, viewport), ink="#244f58", weight=1.3, opacity=0.75, dash=dash)
    for (spot, room), ornament in zip(land.open_water, (compass(), serpent(), whale()), strict=False):
        pen.stamp(ornament, spot, min(room * 1.7, 270 if ornament is compass() else 150))
    return pen


@cached
def ink(land: Geography, viewport: Viewport) -> Surface:
    pen = viewport.pen()
    pen.path(_path(land.frontiers, viewport), ink="#6b5230", weight=1.15, opacity=0.8)
    pen.path(_path(land.coasts, viewport), ink=SEPIA, weight=1.75)
    return _print(pen, viewport)


def area_of(land: Geography, space: int, viewport: Viewport) -> Rect:
    box = land.bounds[space]
    return Rect(viewport.pixel(box.topleft), (box.w * viewport.density + 2, box.h * viewport.density + 2)).clip(
        (0, 0), viewport.size
    )


@cached
def wash(land: Geography, space: int, colour: str, middle: float, rim: float, viewport: Viewport) -> Surface:
    """Watercolour over one space, to lie at `area_of`. It dries darker at the rim."""
    area = area_of(land, space, viewport)
    own = viewport.cropped(area)
    small = own.coarser(3)
    paint, reach = Surface(small.size, SRCALPHA), max(1, round(9 * small.density))
    paint.fill(sheer(colour, middle))
    for ring in land.outlines[space]:
        pygame.draw.lines(paint, sheer(colour, rim), False, [small.pixel(point) for point in ring], 2 * reach + 1)
    surface = smoothscale(box_blur(paint, reach), area.size)
    surface.blit(_stencil(land, [space], "#ffffff", own), (0, 0), special_flags=BLEND_RGBA_MIN)
    return surface


def lay_wash(
    ui: Canvas, land: Geography, space: int, colour: str, middle: float, rim: float, viewport: Viewport
) -> None:
    area = area_of(land, space, viewport)
    if min(area.size) > 5:
        ui.put(wash(land, space, colour, middle, rim, viewport), area)


@cached
def _stitches(land: Geography, space: int, colour: str, viewport: Viewport) -> Surface:
    pen = viewport.pen()
    outline = _path(land.borders[space], viewport)
    pen.path(outline, ink="#fffdf4", weight=4.2)
    pen.path(outline, ink=colour, weight=2.6, dash=f"{6 * pen.weight:.1f} {6 * pen.weight:.1f}")
    return _print(pen, viewport)


def lay_stitches(ui: Canvas, land: Geography, space: int, colour: str, viewport: Viewport) -> None:
    """A dashed line round a space that can be chosen. No territory looks like it."""
    area = area_of(land, space, viewport)
    if min(area.size) > 5:
        area = area.inflate(ui.px(12), ui.px(12))
        ui.put(_stitches(land, space, colour, viewport.cropped(area)), area)
