"""The line round the space under the pointer. It is cut into small strips, since an ocean's box is half the map."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import SRCALPHA, Rect, Surface

from scenes.civ.panels.geography import Geography
from scenes.civ.panels.placement import Placement
from scenes.kit.geometry import Box, inset
from scenes.kit.theme import sheer


def outline(
    land: Geography, placed: Placement, space: int, colour: str, scale: float
) -> Iterator[tuple[Surface, Rect]]:
    """Each strip and its place, in pixels from the chart's corner. The line passes behind pieces and names."""
    density, clear, weight = placed.scale * scale, sheer(colour, 0), max(2, round(1.5 * scale))
    for bounds, points in land.strips(space):
        box = inset(Box([side * placed.scale for side in bounds]), -3)
        area = Rect([side * scale for side in box])
        hair, shift = Surface(area.size, SRCALPHA), weight / 2
        hair.fill(clear)
        line = [(x * density - area.x - shift, y * density - area.y - shift) for x, y in points]
        pygame.draw.aalines(hair, colour, False, line)
        strip = hair.copy()
        strip.fblits([(hair, step) for step in product(range(weight), repeat=2) if any(step)])
        for _, cover in placed.under(box):
            strip.fill(clear, Rect([side * scale for side in cover]).move(-area.x, -area.y).clip(strip.get_rect()))
        yield strip, area
