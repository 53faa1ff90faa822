"""The printed chart: nebulae, stars, a navigator's circles, the chequered border and the travel lines."""

from random import Random

import pygame
from pygame.transform import smoothscale

from game.core.geometry import Point, between
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Pen, rasterise, ring, straight
from scenes.kit.geometry import Box, inset, square
from scenes.kit.icons import sparkle
from scenes.tuc.art.tokens import aura

LANE = "#d8b463"
_NEBULAE = (
    ((0.47, 0.47), 0.30, ("#000000", "#1c0c30", "#58286a")),
    ((0.80, 0.22), 0.24, ("#000000", "#26091c", "#68264a")),
    ((0.08, 0.90), 0.26, ("#000000", "#021c1c", "#0a4e46")),
    ((0.66, 0.92), 0.20, ("#000000", "#020e20", "#0c2c50")),
)
_CONSTELLATIONS = (
    ((0.30, 0.22), (0.33, 0.19), (0.36, 0.25), (0.39, 0.22), (0.41, 0.28)),
    ((0.36, 0.78), (0.39, 0.72), (0.42, 0.76), (0.40, 0.81), (0.36, 0.78)),
    ((0.58, 0.74), (0.61, 0.70), (0.63, 0.77), (0.66, 0.75)),
    ((0.55, 0.27), (0.58, 0.22), (0.62, 0.25), (0.60, 0.31)),
)


def paint_space(ui: Canvas, seed: int = 3) -> None:
    """Fills the canvas."""
    size, rng = ui.surface.size, Random(seed)
    small = max(16, size[0] // 5), max(16, size[1] // 5)
    cells = max(2, round(ui.box.w / 210)), max(2, round(ui.box.h / 180))
    deep = textures.clouds(small, cells, ("#060b22", "#0c1840", "#182c66"), seed, 5)
    for index, ((x, y), reach, colours) in enumerate(_NEBULAE):
        width = max(8, round(2 * reach * small[0]))
        patch = width, max(8, width * 2 // 3)
        cloud = textures.clouds(patch, (4, 3), colours, seed + index, 5)
        cloud.blit(smoothscale(_fading_disc(), patch), special_flags=pygame.BLEND_RGB_MULT)
        deep.blit(cloud, cloud.get_rect(center=(x * small[0], y * small[1])), special_flags=pygame.BLEND_RGB_ADD)
    ui.surface.blit(textures.grained(smoothscale(deep, size)))
    for _ in range(int(ui.box.w * ui.box.h / 900)):
        at, side = (rng.uniform(0, ui.box.w), rng.uniform(0, ui.box.h)), rng.choice((3, 3, 3, 4, 5, 7))
        ui.art(aura(rng.choice(("#ffffff", "#a9c4ff", "#ffe2a8")), "M25 50A25 25 0 1 1 25 51Z"), square(at, side), 0.7)
    for _ in range(int(ui.box.w * ui.box.h / 26_000)):
        at = rng.uniform(0, ui.box.w), rng.uniform(0, ui.box.h)
        ui.art(sparkle("#fff0c8"), square(at, rng.choice((11, 14, 20))), 0.8)


def _fading_disc() -> pygame.Surface:
    disc = pygame.Surface((48, 48), depth=32)
    for radius in range(23, 0, -1):
        pygame.draw.circle(disc, [round(255 * min(1, 1.25 * (1 - radius / 24)) ** 1.5)] * 3, (24, 24), radius)
    return disc


def paint_chart(ui: Canvas, lanes: list[tuple[Point, Point]]) -> None:
    """All of the chart that never changes."""
    paint_space(ui)
    box, pen = ui.box, Pen(1)
    reach = box.h * 0.48
    for share in (0.36, 0.68, 0.965, 1, 1.45):
        pen.oval(box.center, reach * share, reach * share, "none", "#b9c4ee", 0.8, 0.16)
    for index, point in enumerate(ring(box.center, reach, reach, 144)):
        inner = between(point, box.center, 0.035 if index % 12 else 0.64)
        pen.path(straight([point, inner]), ink="#b9c4ee", weight=0.8, opacity=0.2 if index % 12 else 0.1)
    for figure in _CONSTELLATIONS:
        stars = [(x * box.w, y * box.h) for x, y in figure]
        pen.path(straight(stars), ink="#a9c4ff", weight=0.9, opacity=0.35, dash="2 4")
        for spot in stars:
            pen.oval(spot, 4.5, 4.5, "#a9c4ff", "", opacity=0.2)
            pen.dot(spot, 1.8, "#ffffff")
    for start, end in lanes:
        draw_lane(pen, start, end)
    ui.surface.blit(rasterise(pen.drawing(box.w, box.h), ui.surface.size))
    _paint_border(ui)


def draw_lane(pen: Pen, start: Point, end: Point) -> None:
    pen.path(straight([start, end]), ink="#050a1e", weight=5, opacity=0.45)
    pen.path(straight([start, end]), ink=LANE, weight=1.9)
    with pen.moved(*between(start, end, 0.5), angle=pygame.Vector2(1, 0).angle_to(pygame.Vector2(end) - start)):
        pen.path("M-6 0L0 -3.4L6 0L0 3.4Z", "#f2d58a", "")


def _paint_border(ui: Canvas) -> None:
    outer = inset(ui.box, 6)
    ui.rect(ui.box, edge="#0a1230", weight=12)
    across, down = round(outer.w / 44) * 2 + 1, round(outer.h / 44) * 2 + 1
    for index in range(0, across, 2):
        for y in (outer.y, outer.bottom - 6):
            ui.rect(Box(outer.x + index * outer.w / across, y, outer.w / across, 6), "#b2934f")
    for index in range(0, down, 2):
        for x in (outer.x, outer.right - 6):
            ui.rect(Box(x, outer.y + index * outer.h / down, 6, outer.h / down), "#b2934f")
    ui.rect(outer, edge="#b2934f")
    ui.rect(inset(outer, 6), edge="#b2934f")
