"""Drawings: SVG written by code, with the slight unsteadiness of a hand, and rasterised at the size shown.

SDL's SVG reader has no text, clipping, masks or filters, and needs six digits in a colour.
"""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.geometry import Point, between
from game.core.text import Text
from scenes.kit.cache import cached
from scenes.kit.textures import scratched
from scenes.kit.theme import darker, lighter

OUTLINE = "#3f2c22"


class Drawing(NamedTuple):
    body: str
    width: float = 100
    height: float = 100
    pencil: bool = False
    """Whether paper shows through it."""
    meaning: Text = ""
    """The word that it stands for in a row of text, for a screen reader."""


def rasterise(drawing: Drawing, size: tuple[int, int]) -> Surface:
    """A new surface. The drawing is stretched to the size."""
    width, height = max(1, size[0]), max(1, size[1])
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / drawing.width:.5f} {height / drawing.height:.5f})"'
        f' stroke-linecap="round" stroke-linejoin="round">{drawing.body}</g></svg>'
    )
    surface = pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg")
    # In the screen's byte order a blit is several times faster.
    surface = surface.convert(Surface((1, 1), pygame.SRCALPHA)) if pygame.display.get_init() else surface
    return scratched(surface) if drawing.pencil else surface


@cached
def sprite(
    drawing: Drawing, size: tuple[int, int], opacity: float = 1, grey: bool = False, angle: float = 0
) -> Surface:
    if opacity == 1 and not grey and not angle:
        return rasterise(drawing, size)
    surface = sprite(drawing, size, 1, False, 0)
    surface = pygame.transform.grayscale(surface) if grey else surface.copy()
    if angle:
        surface = pygame.transform.rotozoom(surface, angle, 1)
    surface.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


class Pen:
    """Collects shapes in painting order. `ink=""` leaves a shape without its outline."""

    def __init__(self, seed: int | str = 0, weight: float = 1.0, wobble: float = 0.5) -> None:
        self.rng = Random(seed)
        self.weight = weight
        self.wobble = wobble
        self._parts: list[str] = []
        self._gradients: dict[str, str] = {}

    def drawing(self, width: float = 100, height: float = 100, *, pencil: bool = False) -> Drawing:
        definitions = "".join(self._gradients.values())
        return Drawing(f"<defs>{definitions}</defs>{''.join(self._parts)}", width, height, pencil)

    def fade(self, top: str, bottom: str, *, across: bool = False) -> str:
        """A fill that runs from one colour to another, downwards or across."""
        name = f"g{top[1:]}{bottom[1:]}{across:d}"
        end = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
        stops = f'<stop offset="0%" stop-color="{top}"/><stop offset="100%" stop-color="{bottom}"/>'
        self._gradients[name] = f'<linearGradient id="{name}" x1="0%" y1="0%" {end}>{stops}</linearGradient>'
        return f"url(#{name})"

    def lit(self, colour: str) -> str:
        """That colour as a fill with light from above."""
        return self.fade(lighter(colour, 0.2), darker(colour, 0.1))

    def path(
        self, data: str, fill: str = "none", ink: str = OUTLINE, weight: float = 1, opacity: float = 1, dash: str = ""
    ) -> None:
        """SVG path data. `weight` is in the pen's own line widths."""
        stroke = f' stroke="{ink}" stroke-width="{weight * self.weight:.2f}"' if ink else ""
        extra = (f' opacity="{opacity:.2f}"' if opacity < 1 else "") + (f' stroke-dasharray="{dash}"' if dash else "")
        self._parts.append(f'<path d="{data}" fill="{fill}"{stroke}{extra}/>')

    def shape(
        self, points: Sequence[Point], fill: str, ink: str = OUTLINE, weight: float = 1, opacity: float = 1
    ) -> None:
        """A polygon whose edges bend a little."""
        self.path(self._bent([*points, points[0]]) + "Z", fill, ink, weight, opacity)

    def line(self, points: Sequence[Point], ink: str = OUTLINE, weight: float = 1, opacity: float = 1) -> None:
        self.path(self._bent(points), "none", ink, weight, opacity)

    def box(self, x: float, y: float, w: float, h: float, fill: str, ink: str = OUTLINE, weight: float = 1) -> None:
        self.shape([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], fill, ink, weight)

    def oval(
        self, centre: Point, rx: float, ry: float, fill: str, ink: str = OUTLINE, weight: float = 1, opacity: float = 1
    ) -> None:
        arc = f"a{rx:.2f} {ry:.2f} 0 1 0"
        data = f"M{centre[0] - rx:.2f} {centre[1]:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0Z"
        self.path(data, fill, ink, weight, opacity)

    def dot(self, centre: Point, radius: float, fill: str, ink: str = "", weight: float = 1) -> None:
        self.oval(centre, radius, radius, fill, ink, weight)

    def puff(self, centre: Point, rx: float, ry: float, fill: str, ink: str = OUTLINE, lobes: int = 8) -> None:
        """A scalloped shape: a bush, a tree's crown, a cloud."""
        turn = self.rng.random()

        def rim(step: float, reach: float) -> Point:
            angle = math.tau * (step + turn) / lobes
            return centre[0] + rx * reach * math.cos(angle), centre[1] + ry * reach * math.sin(angle)

        arcs = (f"Q{xy(rim(n + 0.5, self.rng.uniform(1.12, 1.32)))} {xy(rim(n + 1, 0.85))}" for n in range(lobes))
        self.path(f"M{xy(rim(0, 0.85))}{''.join(arcs)}Z", fill, ink, 0.7)

    def hatch(self, outline: Sequence[Point], colour: str, gap: float = 3, slant: float = -35) -> None:
        """Shades a convex outline with pencil strokes."""
        turned = [pygame.Vector2(point).rotate(-slant) for point in outline]
        y, bottom = min(p.y for p in turned) + gap / 2, max(p.y for p in turned)
        while y < bottom:
            edges = pairwise([*turned, turned[0]])
            cuts = [p.x + (q.x - p.x) * (y - p.y) / (q.y - p.y) for p, q in edges if (p.y <= y) != (q.y <= y)]
            ends = [
                pygame.Vector2(x + self.rng.uniform(-gap, gap) / 2, y).rotate(slant) for x in (min(cuts), max(cuts))
            ]
            width = gap * self.rng.uniform(1.0, 1.7) / self.weight
            self.line([(end.x, end.y) for end in ends], colour, width, self.rng.uniform(0.3, 0.6))
            y += gap * self.rng.uniform(0.6, 1.0)

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, angle: float = 0, *, flip: bool = False) -> Iterator[None]:
        """What is drawn inside has its origin at (x, y)."""
        across = -scale if flip else scale
        self._parts.append(
            f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.1f}) scale({across:.4f} {scale:.4f})">'
        )
        yield
        self._parts.append("</g>")

    def stamp(self, drawing: Drawing, centre: Point, width: float) -> None:
        """Another drawing as a part of this one."""
        scale = width / drawing.width
        with self.moved(centre[0] - width / 2, centre[1] - drawing.height * scale / 2, scale):
            self._parts.append(drawing.body)

    def _bent(self, points: Sequence[Point]) -> str:
        data = [f"M{xy(points[0])}"]
        for start, end in pairwise(points):
            bend = min(self.wobble, math.dist(start, end) / 30)
            x, y = between(start, end, 0.5)
            data.append(f"Q{xy((x + self.rng.uniform(-bend, bend), y + self.rng.uniform(-bend, bend)))} {xy(end)}")
        return "".join(data)


def xy(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def straight(points: Sequence[Point]) -> str:
    """Path data through the points. Add "Z" to close it."""
    return "M" + "L".join(map(xy, points))


def dashes(points: Sequence[Point], on: float, off: float) -> str:
    """Path data for a dashed line. SDL's own dashes sometimes leave a stray stroke across a long outline."""
    data, passed = [], 0.0
    for start, end in pairwise(points):
        length = math.dist(start, end)
        along = -(passed % (on + off))
        while along < length:
            first, last = max(along, 0), min(along + on, length)
            if last - first > 0.1:
                data.append(straight([between(start, end, first / length), between(start, end, last / length)]))
            along += on + off
        passed += length
    return "".join(data)


def smooth(points: Sequence[Point], *, closed: bool = False) -> str:
    """Path data for a curve that rounds every corner of the points."""
    if closed:
        ring = [*points, points[0]]
        arcs = (f"Q{xy(p)} {xy(between(p, q, 0.5))}" for p, q in pairwise(ring))
        return f"M{xy(between(points[-1], points[0], 0.5))}{''.join(arcs)}Z"
    arcs = (f"Q{xy(p)} {xy(between(p, q, 0.5))}" for p, q in pairwise(points[1:]))
    return f"M{xy(points[0])}L{xy(between(points[0], points[1], 0.5))}{''.join(arcs)}L{xy(points[-1])}"


def ring(centre: Point, rx: float, ry: float, corners: int = 16, turn: float = 0) -> list[Point]:
    """Points evenly around an ellipse, from the top. `turn` is in corners."""
    angles = (math.tau * (step + turn) / corners for step in range(corners))
    return [(centre[0] + rx * math.sin(angle), centre[1] - ry * math.cos(angle)) for angle in angles]


def star(centre: Point, outer: float, inner: float, rays: int = 5) -> list[Point]:
    tips, dips = ring(centre, outer, outer, rays), ring(centre, inner, inner, rays, 0.5)
    return [point for pair in zip(tips, dips, strict=True) for point in pair]
