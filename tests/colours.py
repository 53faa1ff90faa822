"""How colours look to other eyes, and how well text stands out.

To print how far apart the seats' colours are: python -m uv run python -m tests.colours
"""

import math
from collections import Counter
from itertools import combinations

from pygame import Color

from scenes.kit.legibility import linear, luminance
from scenes.kit.theme import BRIGHT_PALETTE, PALETTE

VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
"""On linear RGB: the model of Machado, Oliveira and Fernandes (2009), at full severity."""
_CONES = ((0.412221, 0.536333, 0.051446), (0.211903, 0.6807, 0.107397), (0.088302, 0.281719, 0.629979))
_OKLAB = ((0.210454, 0.793618, -0.004072), (1.977998, -2.428592, 0.450594), (0.025904, 0.782772, -0.808676))


def _times(matrix, vector):
    return [sum(weight * part for weight, part in zip(row, vector, strict=True)) for row in matrix]


def seen(colour, vision):
    """In Oklab, with lightness from 0 to 100."""
    light = [min(max(part, 0), 1) for part in _times(VISIONS[vision], [linear(part) for part in Color(colour)[:3]])]
    return [100 * part for part in _times(_OKLAB, [math.cbrt(cone) for cone in _times(_CONES, light)])]


def least_distance(colours, vision):
    return min(math.dist(seen(one, vision), seen(other, vision)) for one, other in combinations(colours, 2))


def contrasts(driver):
    """For each line on the screen, WCAG's ratio between its commonest pixel and the one least like that."""
    ui, surface = driver.stack.canvas, driver.stack.surface
    for line in (line for line in ui.written if line.box.h > 11 and line.box.w > 8):
        area = ui.pixels(line.box).inflate(0, 6).clip(surface.get_rect())
        spots = (
            (x, y) for x in range(area.left, min(area.right, area.left + 60)) for y in range(area.top, area.bottom)
        )
        counts = Counter(tuple(surface.get_at(spot)) for spot in spots)
        ground, *others = (luminance(Color(pixel)) + 0.05 for pixel, _ in counts.most_common())
        yield line.text, max((max(ground / other, other / ground) for other in others), default=1)


if __name__ == "__main__":
    for seats in (4, 6, 16):
        figures = {v: min(least_distance(p[:seats], v) for p in (PALETTE, BRIGHT_PALETTE)) for v in VISIONS}
        print(f"{seats} seats:", ", ".join(f"{vision} {figure:.1f}" for vision, figure in figures.items()))
