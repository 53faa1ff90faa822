"""Wood, paper, panels and shadows, each made once for a size in pixels."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

import pygame
from pygame import (
    BLEND_RGB_ADD,
    BLEND_RGB_MULT,
    BLEND_RGBA_MIN,
    BLEND_RGBA_MULT,
    BLEND_RGBA_SUB,
    SRCALPHA,
    Color,
    Rect,
    Surface,
)
from pygame.transform import smoothscale

from scenes.kit.cache import cached
from scenes.kit.theme import PAPER, sheer

Size = tuple[int, int]

_TORN = [bytes(min(255, max(0, 255 * row - depth * 5 // 2)) for depth in range(256)) for row in (1, 2, 3)]
"""For each row of pixels from a torn edge inwards: its opacity, by the depth of the tear."""


def noise(size: Size, rng: Random, low: int = 0, high: int = 255) -> Surface:
    """Random greys from low to high."""
    speckle = pygame.image.frombytes(rng.randbytes(size[0] * size[1]), size, "P")
    speckle.set_palette(_greys(low, high))
    return _true_colour(speckle)


def clouds(size: Size, cells: Size, colours: tuple[str, ...], seed: int, octaves: int = 4) -> Surface:
    """Soft noise that runs through the colours. Ask for a small size, and smoothscale it up."""
    rng, total = Random(seed), Surface(size, depth=32)
    weights = [0.55**octave for octave in range(octaves)]
    for octave, weight in enumerate(weights):
        grid = (cells[0] << octave) + 1, (cells[1] << octave) + 1
        layer = noise(grid, rng, 0, int(255 * weight / sum(weights)))
        total.blit(smoothscale(layer, size), (0, 0), special_flags=BLEND_RGB_ADD)
    tinted = pygame.image.frombytes(pygame.image.tobytes(total, "RGB")[::3], size, "P")
    tinted.set_palette(_tints(colours))
    return _true_colour(tinted)


@lru_cache(maxsize=64)
def _tints(colours: tuple[str, ...]) -> list[Color]:
    return [_along(colours, (grey - 64) / 128) for grey in range(256)]


@lru_cache(maxsize=64)
def _greys(low: int, high: int) -> list[tuple[int, int, int]]:
    return [(grey := low + index * (high - low) // 255, grey, grey) for index in range(256)]


def _along(colours: tuple[str, ...], share: float) -> Color:
    index, rest = divmod(min(max(share, 0), 0.9999) * (len(colours) - 1), 1)
    return Color(colours[int(index)]).lerp(colours[int(index) + 1], rest)


def _true_colour(indexed: Surface) -> Surface:
    surface = Surface(indexed.size, depth=32)
    surface.blit(indexed)
    return surface


def tile(target: Surface, pattern: Surface, flags: int) -> Surface:
    for x in range(0, target.width, pattern.width):
        for y in range(0, target.height, pattern.height):
            target.blit(pattern, (x, y), special_flags=flags)
    return target


@cached
def _grain() -> Surface:
    return noise((256, 256), Random(7), 246, 255)


def grained(surface: Surface) -> Surface:
    """Gives the surface, in place, the tooth of paper."""
    return tile(surface, _grain(), BLEND_RGB_MULT)


@cached
def _scratches() -> Surface:
    rng, pattern = Random(3), Surface((128, 128), SRCALPHA)
    pattern.fill("#ffffff")
    for _ in range(420):
        x, y, length, alpha = rng.randrange(128), rng.randrange(128), rng.randint(4, 16), rng.randint(190, 245)
        for step in range(length):
            pattern.set_at(((x + step) % 128, (y - step * 3 // 4) % 128), (255, 255, 255, alpha))
    return pattern


def scratched(surface: Surface) -> Surface:
    """Lets the paper show through, in place, as it does under coloured pencil."""
    return tile(surface, _scratches(), BLEND_RGBA_MULT)


@cached
def wood(size: Size) -> Surface:
    width, height = size
    rng = Random(11)
    surface = smoothscale(clouds((96, 480), (3, 50), ("#422715", "#5a3921", "#6f4b2a"), 5, 3), size)
    surface.blit(smoothscale(noise((24, height // 2), rng, 205, 255), size), (0, 0), special_flags=BLEND_RGB_MULT)
    seam = max(1, height // 500)
    for plank in range(1, 6):
        y = height * plank // 6 + rng.randint(-8, 8) * seam
        surface.fill((120, 110, 105), (0, y, width, seam + 1), BLEND_RGB_MULT)
        surface.fill((16, 11, 6), (0, y + seam + 1, width, seam), BLEND_RGB_ADD)
    return surface


def paper(size: Size, colour: str = PAPER, seed: int = 1) -> Surface:
    """A new opaque sheet, to be drawn on."""
    base = Color(colour)
    tones = tuple(
        f"#{c.r:02x}{c.g:02x}{c.b:02x}" for c in (base.lerp("#9c8a66", 0.09), base, base.lerp("#ffffff", 0.3))
    )
    small = max(8, size[0] // 8), max(8, size[1] // 8)
    return grained(smoothscale(clouds(small, (5, 3), tones, seed), size))


@cached
def _disc(radius: int) -> Surface:
    large = Surface((8 * radius, 8 * radius), SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "#ffffff", (4 * radius, 4 * radius), 4 * radius)
    return smoothscale(large, (2 * radius, 2 * radius))


def rounded(size: Size, radius: int, top: str, bottom: str = "") -> Surface:
    """A new rounded rectangle with smooth corners, flat or shaded from top to bottom."""
    _, height = size = max(1, size[0]), max(1, size[1])
    if bottom:
        return round_corners(pygame.transform.scale(_shading(height, top, bottom), size), radius)
    surface = Surface(size, SRCALPHA)
    surface.fill(top)
    return round_corners(surface, radius)


@cached
def _shading(height: int, top: str, bottom: str) -> Surface:
    column, first, last = Surface((1, height), SRCALPHA), Color(top), Color(bottom)
    for y in range(height):
        column.set_at((0, y), first.lerp(last, y / height))
    return column


def round_corners(surface: Surface, radius: int) -> Surface:
    """In place, on a surface with alpha."""
    radius = min(radius, surface.width // 2, surface.height // 2)
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)) if radius > 0 else ():
        corner = right * (surface.width - radius), low * (surface.height - radius)
        surface.blit(_disc(radius), corner, (right * radius, low * radius, radius, radius), BLEND_RGBA_MULT)
    return surface


@cached
def plate(size: Size, radius: int, top: str, bottom: str, edge: str, weight: int, grain: bool) -> Surface:
    """A rounded rectangle with a fill, an edge or both."""
    surface = rounded(size, radius, top or sheer(edge, 0), bottom)
    if grain:
        grained(surface)
    if edge and min(size) <= 2 * (depth := max(weight, radius)):
        surface.blit(_ring(size, radius, edge, weight))
    elif edge:
        for source, place, part in rim(_ring((2 * depth + 1,) * 2, radius, edge, weight), surface.get_rect(), depth):
            surface.blit(source, part, part.move(-place.x, -place.y))
    return surface


@cached
def _ring(size: Size, radius: int, colour: str, weight: int) -> Surface:
    ring = rounded(size, radius, colour)
    hole = rounded((size[0] - 2 * weight, size[1] - 2 * weight), radius - weight, "#000000")
    ring.blit(hole, (weight, weight), special_flags=BLEND_RGBA_SUB)
    return ring


def rim(model: Surface, area: Rect, depth: int) -> Iterator[tuple[Surface, Rect, Rect]]:
    """A small square's border, drawn out to that of the area: pictures, their places, and the parts of them that show.

    The same few pictures serve every size, and the middle is never blended.
    """
    across, down = area.inflate(-2 * depth, 0), area.inflate(0, -2 * depth)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        anchor = {corner: getattr(area, corner)}
        yield model, model.get_rect(**anchor), Rect(0, 0, depth, depth).move_to(**anchor)
    for strip, is_upright in ((across, False), (down, True)):
        side = _drawn_out(model, 512 * (max(area.size) // 512 + 1), is_upright)
        for corner in ("topleft", "bottomright"):
            anchor = {corner: getattr(strip, corner)}
            part = Rect(0, 0, depth, strip.h) if is_upright else Rect(0, 0, strip.w, depth)
            yield side, side.get_rect(**anchor), part.move_to(**anchor)


@cached
def _drawn_out(model: Surface, length: int, is_upright: bool) -> Surface:
    side = model.width
    middle, size = (
        ((0, side // 2, side, 1), (side, length)) if is_upright else ((side // 2, 0, 1, side), (length, side))
    )
    return pygame.transform.scale(model.subsurface(middle), size)


@cached
def shadow(size: Size, radius: int, blur: int, colour: str) -> Surface:
    """It reaches twice `blur` beyond `size` on every side. Blurred at a quarter size, which is 50 times cheaper."""
    full = size[0] + 4 * blur, size[1] + 4 * blur
    small = Surface((max(4, full[0] // 4), max(4, full[1] // 4)), SRCALPHA)
    small.fill(sheer(colour, 0))
    pygame.draw.rect(small, colour, small.get_rect().inflate(-blur, -blur), border_radius=radius // 4)
    return smoothscale(pygame.transform.gaussian_blur(small, max(1, blur // 3)), full)


@cached
def torn_sheet(size: Size, colour: str, seed: int) -> Surface:
    """Paper with slightly uneven edges."""
    width, height = size
    sheet, rng = Surface(size, SRCALPHA), Random(seed)
    sheet.blit(paper(size, colour, seed))
    for edge in range(4):
        length = width if edge < 2 else height
        depths = pygame.image.tobytes(smoothscale(noise((max(2, length // 22), 1), rng), (length, 1)), "RGB")[::3]
        pixels = bytearray(b"\xff" * (4 * length * len(_TORN)))
        pixels[3::4] = b"".join(depths.translate(row) for row in _TORN)
        rim = pygame.transform.flip(pygame.image.frombuffer(pixels, (length, len(_TORN)), "RGBA"), False, edge % 2 == 1)
        rim = rim if edge < 2 else pygame.transform.rotate(rim, 90)
        corner = (width - rim.width if edge == 3 else 0), (height - rim.height if edge == 1 else 0)
        sheet.blit(rim, corner, special_flags=BLEND_RGBA_MIN)
    return sheet
