"""Painting shapes and labels on a surface."""

import io
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.geometry import Bounds, Point, bounds_of, signed_area
from game.exnovo.atlas.labels import BASELINE, HALO, Label
from game.exnovo.atlas.markup import ROUND, elements
from game.exnovo.atlas.shapes import Glyph, Mark, Piece, Stamp, in_order
from game.exnovo.atlas.steps import Steps, finished
from scenes.kit import fonts
from scenes.kit.cache import cached

_GROUND_SCALE, _FINE_SCALE = 0.25, 1.3
_BATCH, _STRETCH = 6000, 12
"""The characters of path data that take about a millisecond, and the points in a stretch of a long line."""
_LARGE = 300 * 300
"""Pixels."""
_WITHOUT_COMMANDS = str.maketrans("MLQZ", "    ")


class MapTransform(NamedTuple):
    """Which point of the map is at a surface's corner, and how many pixels a map unit takes."""

    left: float
    top: float
    scale: float

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.left) * self.scale, (point[1] - self.top) * self.scale

    def rect(self, bounds: Bounds) -> Rect:
        left, top = map(math.floor, self.pixel(bounds[:2]))
        right, bottom = map(math.ceil, self.pixel(bounds[2:]))
        return Rect(left, top, right - left, bottom - top)

    def bounds(self, rect: Rect) -> Bounds:
        left, top = self.left + rect.x / self.scale, self.top + rect.y / self.scale
        return Bounds(left, top, left + rect.w / self.scale, top + rect.h / self.scale)


class Rasteriser:
    """It keeps what it has worked out about a city's pieces."""

    def __init__(self) -> None:
        self._figures, self._small_ground = lru_cache(2048)(_figures), lru_cache(2)(_small_ground)

    def paint(
        self, surface: Surface, transform: MapTransform, area: Rect, pieces: Iterable[Piece], *, ink: bool = False
    ) -> Steps[None]:
        """Paints over that area of the surface, and nowhere else."""
        visible, target = transform.bounds(area), surface.subsurface(area)
        ordered = in_order((self._near(piece, visible) for piece in pieces if piece.bounds.meets(visible)), ink=ink)
        is_close = ink or transform.scale >= _FINE_SCALE  # in ink, a pale roof is nothing but its fine outline
        for (_, is_antialiased), group in groupby(ordered, _kind):
            shapes = list(group)
            marks = [shape for shape in shapes if isinstance(shape, Mark) and (is_close or not shape.paint.fine)]
            here = MapTransform(visible.left, visible.top, transform.scale)
            for batch in _batches(marks, _BATCH + area.w * area.h):
                yield
                if is_antialiased:
                    _draw_smoothly(target, batch, here)
                else:
                    for mark in batch:
                        (_draw_wash if mark.paint.fill else _draw_line)(target, mark, here)
            for stamp in (shape for shape in shapes if isinstance(shape, Stamp)):
                yield
                scale = stamp.scale * transform.scale
                (x, y), box = transform.pixel(stamp.at), stamp.glyph.bounds
                corner = round(x + box.left * scale) - area.x, round(y + box.top * scale) - area.y
                target.blit(_sprite(stamp.glyph, scale), corner)

    def paint_ground(self, surface: Surface, transform: MapTransform, area: Rect, ground: Piece, page: Bounds) -> None:
        """In place of painting that piece: its washes are so soft that they can be drawn small and stretched."""
        small = self._small_ground(ground, page)
        source = MapTransform(page.left, page.top, _GROUND_SCALE).rect(transform.bounds(area)).clip(small.get_rect())
        if source:
            surface.blit(pygame.transform.smoothscale(small.subsurface(source), area.size), area)

    def _near(self, piece: Piece, visible: Bounds) -> Piece:
        """A piece far larger than the area, without the figures that lie elsewhere, since parsing them takes long."""
        if piece.bounds.width * piece.bounds.height < 4 * visible.width * visible.height:
            return piece
        marks = []
        for layer, (paint, path) in piece.marks:
            reach = visible.grown(paint.weight / 2 + 2)
            figures = self._figures(path, not (paint.fill or paint.dash or paint.sharp))
            if near := "".join(figure for bounds, figure in figures if bounds.meets(reach)):
                marks.append((layer, Mark(paint, near)))
        return Piece(piece.bounds, tuple(marks), piece.stamps)


def _kind(shape: Mark | Stamp) -> tuple[type, bool]:
    return type(shape), isinstance(shape, Stamp) or shape.paint.antialiased


def _draw_smoothly(surface: Surface, marks: list[Mark], transform: MapTransform) -> None:
    """Even an empty picture costs by its size, so a few small marks get a small one."""
    area = surface.get_rect()
    if area.w * area.h > _LARGE and sum(len(mark.path) for mark in marks) < _BATCH:
        box = bounds_of(point for mark in marks for point in _points_of(mark.path))
        area = area.clip(transform.rect(box.grown(2 + 1.5 * max(mark.paint.weight for mark in marks))))
    if area:
        surface.blit(_rasterised(marks, MapTransform(*transform.bounds(area)[:2], transform.scale), area.size), area)


def _draw_line(surface: Surface, mark: Mark, transform: MapTransform) -> None:
    colour, width = pygame.Color(mark.paint.ink), max(1, round(mark.paint.weight * transform.scale))
    for figure in mark.path.split("M")[1:]:
        points = list(map(transform.pixel, _points_of(figure)))
        pygame.draw.lines(surface, colour, False, points, width)
        for point in points:
            pygame.draw.circle(surface, colour, point, width / 2)


def _draw_wash(surface: Surface, mark: Mark, transform: MapTransform) -> None:
    """Its rings do not cross. Those that run against the largest are holes."""
    (left, top, scale), wash = transform, Surface(surface.size, pygame.SRCALPHA)
    rings = [
        [((x - left) * scale // 1, (y - top) * scale // 1) for x, y in _points_of(figure)]
        for figure in mark.path.split("M")[1:]
    ]
    sized = sorted(((signed_area(ring), ring) for ring in rings), key=lambda pair: -abs(pair[0]))
    colour = (*pygame.Color(mark.paint.fill)[:3], round(255 * mark.paint.opacity))
    painted = [pygame.draw.polygon(wash, colour if size * sized[0][0] > 0 else 0, ring) for size, ring in sized]
    surface.blit(wash, painted[0], painted[0])


def _points_of(figure: str) -> Iterator[Point]:
    numbers = list(map(float, figure.translate(_WITHOUT_COMMANDS).split()))
    return zip(numbers[::2], numbers[1::2], strict=True)


def _batches(marks: Iterable[Mark], most: int) -> Iterator[list[Mark]]:
    """Runs of marks with about so many characters of path data."""
    batch, size = list[Mark](), 0
    for mark in marks:
        if batch and size + len(mark.path) > most:
            yield batch
            batch, size = [], 0
        batch.append(mark)
        size += len(mark.path)
    if batch:
        yield batch


def _small_ground(ground: Piece, page: Bounds) -> Surface:
    transform = MapTransform(page.left, page.top, _GROUND_SCALE)
    small = Surface(transform.rect(page.grown(2)).size, depth=32)
    finished(Rasteriser().paint(small, transform, small.get_rect(), [ground]))
    return small


@cached
def piece_image(piece: Piece, scale: float) -> Surface:
    """A piece without stamps on a clear ground, with the middle of its bounds in the middle."""
    size = math.ceil(piece.bounds.width * scale), math.ceil(piece.bounds.height * scale)
    marks = (mark for mark in in_order([piece]) if isinstance(mark, Mark))
    return _rasterised(marks, MapTransform(*piece.bounds[:2], scale), size)


def _figures(path: str, is_plain_line: bool) -> list[tuple[Bounds, str]]:
    figures = []
    for whole in path.split("M")[1:]:
        for figure in _stretches(whole) if is_plain_line and "Q" not in whole else [whole]:
            figures.append((bounds_of(_points_of(figure)), "M" + figure))
    return figures


def _stretches(line: str) -> list[str]:
    """Ends and joins are both round, so the stretches together look the same as the line."""
    points = line.removesuffix("Z").split("L")
    if line.endswith("Z"):
        points.append(points[0])
    return ["L".join(points[first : first + _STRETCH + 1]) for first in range(0, len(points) - 1, _STRETCH)]


def _rasterised(marks: Iterable[Mark], transform: MapTransform, size: tuple[int, int]) -> Surface:
    left, top, scale = transform
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"><g {ROUND}'
        f' transform="scale({scale:.6f}) translate({-left:.4f} {-top:.4f})">{elements(marks)}</g></svg>'
    )
    image = pygame.image.load(io.BytesIO(svg.encode()), "map.svg")
    # In the screen's byte order a blit is many times faster.
    return image.convert(Surface((1, 1), pygame.SRCALPHA)) if pygame.display.get_init() else image


@cached
def _sprite(glyph: Glyph, scale: float) -> Surface:
    box = glyph.bounds
    size = math.ceil(box.width * scale) + 1, math.ceil(box.height * scale) + 1
    return _rasterised(glyph.marks, MapTransform(box.left, box.top, scale), size)


def paint_labels(surface: Surface, transform: MapTransform, labels: Iterable[Label], *, ink: bool = False) -> None:
    for label in labels:
        image, (x, y) = label_image(label.inked() if ink else label, transform.scale), transform.pixel(label.at)
        surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


def label_image(label: Label, scale: float) -> Surface:
    """With the middle of the text in its middle."""
    return _label_image(label._replace(at=(0, 0), home=(0, 0), pawns=0), scale)


@cached
def _label_image(label: Label, scale: float) -> Surface:
    size = max(1, round(label.size * scale))
    line = fonts.line(label.text, label.face, size, label.colour)
    squeeze = min(1, label.width * scale / max(1, line.width - 2 * round(size * fonts.MARGIN)))
    if squeeze < 1:
        line = pygame.transform.smoothscale(line, (round(line.width * squeeze), line.height))
    image = Surface((line.width, round(2 * size * (fonts.ASCENT - BASELINE))), pygame.SRCALPHA)
    image.fill((*pygame.Color(label.halo or label.colour)[:3], 0))
    if label.halo:
        shade = line.copy()
        shade.fill(label.halo, special_flags=pygame.BLEND_RGB_MAX)
        image.fblits((shade, round(pygame.Vector2(size * HALO, 0).rotate(22.5 * step))) for step in range(16))
    image.blit(line)
    return pygame.transform.rotozoom(image, -label.angle, 1) if label.angle else image
