"""The stains of old paper, and the pencilled borders of the regions, to multiply a map by."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.core.geometry import Bounds, Points, along, edges
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.steps import Steps
from scenes.exnovo.art.raster import MapTransform
from scenes.kit.cache import cached
from scenes.kit.textures import clouds


@cached
def _stains() -> Surface:
    """Old paper is mottled, and darker towards its edges."""
    stains = clouds((350, 250), (7, 5), ("#f1ebe0", "#fdfcf8", "#ffffff"), 3, 5)
    edges = Surface((70, 50), depth=32)
    for step in range(8):
        edges.fill(
            pygame.Color("#e6d8c0").lerp("#ffffff", (step / 7) ** 0.6), edges.get_rect().inflate(-2 * step, -2 * step)
        )
    stains.blit(pygame.transform.smoothscale(edges, stains.size), special_flags=pygame.BLEND_RGB_MULT)
    return stains


def paper_texture(transform: MapTransform, size: tuple[int, int], bounds: Bounds) -> Surface:
    paper_image, stains, page = Surface(size, depth=32), _stains(), transform.rect(bounds)
    paper_image.fill("#ffffff")
    if shown := page.clip(paper_image.get_rect()):
        across, down, part = stains.width / page.w, stains.height / page.h, shown.move(-page.x, -page.y)
        source = Rect(part.x * across, part.y * down, max(1, part.w * across), max(1, part.h * down))
        paper_image.blit(
            pygame.transform.smoothscale(stains.subsurface(source.clip(stains.get_rect())), shown.size), shown
        )
    return paper_image


def draw_region_borders(
    paper_image: Surface, transform: MapTransform, regions: Iterable[Points], unit: float
) -> Steps[None]:
    """Dashes in the borders of the regions. A layout unit takes `unit` pixels."""
    outlines = (tuple((round(x, 4), round(y, 4)) for x, y in outline) for outline in regions)
    for edge in sorted({tuple(sorted(edge)) for outline in outlines for edge in edges(outline)}):
        yield
        dashes = along([transform.pixel(in_units(point)) for point in edge], 7 * unit)
        for start, end in zip(dashes[::2], dashes[1::2], strict=False):
            pygame.draw.aaline(paper_image, "#d2c8b8", start, end, max(1, round(unit)))
