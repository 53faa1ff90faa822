"""The map's pictures as drawings for buttons and cards."""

from functools import cache, lru_cache

from game.exnovo.atlas.art.badges import arms_glyph, resource_glyph
from game.exnovo.atlas.art.kind_glyphs import district_glyph, terrain_glyph
from game.exnovo.atlas.art.monuments import landmark_glyph
from game.exnovo.atlas.markup import elements
from game.exnovo.atlas.palette import PALETTES
from game.exnovo.atlas.pins import pin_glyph
from game.exnovo.atlas.shapes import Glyph
from game.exnovo.facts.kinds import FACTION_COLOURS
from scenes.kit.drawing import Drawing


@cache
def element_icon(what: str, kind: str, style: str = "northern") -> Drawing:
    """`what` and `kind` are as in `kinds.KINDS`."""
    if what == "faction":
        return arms_icon(kind, FACTION_COLOURS[0])
    if what == "resource":
        return _drawing(resource_glyph(kind))
    if what == "landmark":
        return _drawing(landmark_glyph(kind, PALETTES[style]))
    draw = terrain_glyph if what == "terrain" else district_glyph
    return _drawing(draw(kind, PALETTES[style]))


@lru_cache(maxsize=256)
def arms_icon(symbol: str, colour: str) -> Drawing:
    return _drawing(arms_glyph(symbol, colour))


@cache
def pin_icon(kind: str) -> Drawing:
    return _drawing(pin_glyph(kind))


def _drawing(glyph: Glyph) -> Drawing:
    box = glyph.bounds
    body = f'<g transform="translate({-box.left:.1f} {-box.top:.1f})">{elements(glyph.marks)}</g>'
    return Drawing(body, box.width, box.height)
