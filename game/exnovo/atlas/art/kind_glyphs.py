"""A little scene for each kind of terrain and district, to stand for it off the map."""

from game.exnovo.atlas.art import future, monuments, nature
from game.exnovo.atlas.art.glyph_builder import DARK, GlyphBuilder
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.shapes import Glyph, lit, shaded

_CLUMPS = {
    "hills": nature.hill,
    "mountains": nature.mountain,
    "wetland": nature.reeds,
    "barrens": nature.dune,
    "strange": nature.crystal,
}
_DISTRICT_BUILDINGS = {
    "market": "market",
    "workshops": "workshop",
    "harbour": "docks",
    "mansions": "palace",
    "temples": "shrine",
    "scholars": "library",
    "garrison": "barracks",
    "gardens": "park",
    "foreign": "inn",
    "pleasure": "theatre",
    "farms": "farm",
    "makeshift": "camp",
}


def district_glyph(kind: str, palette: Palette) -> Glyph:
    g = GlyphBuilder(palette, weight=1.6)
    g.shadow()
    if palette.style == "future":
        future.block(g, -42, -22, 24, 14, 30)
        future.block(g, 10, -22, 20, 14, 46, palette.roofs[0])
    else:
        g.house(-44, -22, 30, 18, 22)
        g.gabled(8, -22, 24, 18, 28, palette.roofs[1])
    with g.moved(0, 3, 0.72):
        if kind == "homes":
            (future.block if palette.style == "future" else GlyphBuilder.house)(g, -28, 0, 44, 24, 24)
        else:
            monuments.drawing_of(_DISTRICT_BUILDINGS[kind], palette)(g)
    return g.glyph()


def terrain_glyph(kind: str, palette: Palette) -> Glyph:
    g = GlyphBuilder(palette, 2, 1.8)
    g.oval(0, -14, 52, 28, palette.water if kind == "sea" else lit(palette.meadow, 0.3), "")
    if kind in _CLUMPS or kind == "woods":
        draw = _CLUMPS.get(kind) or (nature.palm if "palm" in palette.trees else nature.oak)
        for x, y in ((-20, -16), (20, -14), (0, 4)):
            with g.moved(x, y, 0.55):
                draw(g)
    elif kind in ("sea", "volcano", "caves"):
        with g.moved(0, -6, 0.8):
            {"sea": nature.ship, "volcano": nature.volcano, "caves": nature.cave}[kind](g)
    else:
        _landform(g, kind)
    return g.glyph()


def _landform(g: GlyphBuilder, kind: str) -> None:
    palette = g.palette
    if kind == "lake":
        g.path("M-38 -12Q-36 -34 -4 -30Q34 -38 40 -14Q30 8 0 2Q-32 8 -38 -12Z", palette.water)
        g.bush(-32, -24, 11)
    elif kind == "river":
        g.path("M-30 9Q6 -8 -6 -18Q-14 -30 14 -41L28 -38Q4 -28 16 -18Q26 -2 -2 14Z", palette.water)
        g.bush(-28, -16, 11)
    elif kind == "plateau":
        g.path("M-46 2L-32 -32L34 -32L46 2Q0 14 -46 2Z", palette.rock)
        g.path("M-24 -26L-30 2M-9 -24L-11 5M8 -24L10 5M24 -26L30 2", weight=0.6)
        g.oval(1, -33, 33, 9, palette.meadow)
    elif kind == "depression":
        g.oval(0, -14, 42, 21, shaded(palette.rock, 0.1))
        g.oval(0, -9, 27, 11, shaded(palette.meadow, 0.25))
    elif kind == "trench":
        g.path("M-44 0L-22 -16L-6 -16L10 -30L42 -32L20 -20L6 -4L-14 -3Z", DARK)
    else:
        for n, crop in enumerate(palette.crops[:4]):
            g.shape([(-46 + 19 * n, 2), (-28 + 19 * n, -32), (-9 + 19 * n, -32), (-27 + 19 * n, 2)], crop, weight=0.6)
