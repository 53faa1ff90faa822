"""Lines and tints to lay over the map. Points are in pixels."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from game.core.geometry import Point, Points, edges
from scenes.kit.cache import cached
from scenes.kit.theme import sheer


def tint_image(corners: Points, size: tuple[int, int], colour: str, opacity: float, weight: int) -> Surface:
    tint = Surface(size, pygame.SRCALPHA)
    tint.fill(sheer(colour, 0))
    pygame.draw.polygon(tint, sheer(colour, opacity), (*corners, corners[0]))
    for start, end in edges(corners):
        pygame.draw.aaline(tint, colour, start, end, weight)
    return tint


@cached
def line_image(points: Points, size: tuple[int, int], colour: str, weight: int) -> Surface:
    line = Surface(size, pygame.SRCALPHA)
    line.fill(sheer(colour, 0))
    draw_line(line, points, colour, weight)
    return line


def draw_line(surface: Surface, points: Sequence[Point], colour: str, weight: int) -> None:
    for start, end in pairwise(points):
        pygame.draw.aaline(surface, colour, start, end, weight)
    for point in points if weight > 3 else ():
        pygame.draw.aacircle(surface, colour, point, weight / 2)
