"""Landmarks under the open sky, and the gallery of them all."""

from collections.abc import Callable
from functools import cache, partial

from game.exnovo.atlas.art.buildings import BUILDINGS
from game.exnovo.atlas.art.future import FUTURE
from game.exnovo.atlas.art.glyph_builder import CLOTH, DARK, GOLD, RED, WOOD, GlyphBuilder
from game.exnovo.atlas.art.nature import rocks, stump, tuft
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.shapes import Glyph, lit, shaded
from game.exnovo.story.city import Landmark

AWNINGS = (RED, "#3c6ea5", GOLD, "#4f8f5a")


def cemetery(g: GlyphBuilder) -> None:
    g.oval(0, -9, 45, 19, g.palette.yard)
    g.path("M26 -14Q16 -34 27 -58Q37 -34 29 -14Z", shaded(g.palette.leaves[1]))
    g.gabled(-16, -16, 20, 14, 17, g.fine_roof, g.palette.stone)
    g.arch(-6, -16, 8, 12)
    for x, y in ((-32, -10), (14, -8), (32, -4), (-22, 0), (-7, 3), (7, 5), (21, 3)):
        g.path(f"M{x - 4} {y}L{x - 4} {y - 8}Q{x} {y - 15} {x + 4} {y - 8}L{x + 4} {y}Z", g.palette.stone, weight=0.8)
        g.line((x - 2, y - 6), (x + 2, y - 6), weight=0.5)


def monument(g: GlyphBuilder) -> None:
    g.walls(-24, 3, 38, 20, 5)
    g.walls(-13, -5, 20, 12, 11)
    g.shape([(-8, -18), (-5, -68), (0, -78), (4, -68), (5, -18)], g.palette.plaster)
    g.shape([(5, -18), (4, -68), (0, -78), (7, -69), (10, -21)], shaded(g.palette.plaster, 0.3))
    g.shape([(-5, -68), (0, -78), (4, -68)], GOLD)
    g.path("M-3 -28L1 -28M-3 -36L1 -36M-3 -44L1 -44M-2 -52L1 -52", weight=0.6)
    g.bush(-31, 4)
    g.bush(30, 2)


def statue(g: GlyphBuilder) -> None:
    bronze = "#6fa08c"
    g.walls(-21, 3, 34, 16, 5)
    g.walls(-12, -4, 19, 10, 17)
    g.path("M-4 -56Q-16 -44 -15 -26L-6 -28Z", shaded(bronze, 0.3))
    g.path("M-8 -23L-5 -42L-7 -56L5 -57L15 -66L17 -62L6 -50L5 -42L8 -23L2 -23L0 -36L-2 -23Z", bronze)
    g.oval(-1, -62, 4.6, 5.2, bronze)
    g.path("M15 -60L19 -84M12 -68L21 -67", ink=shaded(GOLD), weight=1.6)


def fountain(g: GlyphBuilder) -> None:
    g.tower(0, 0, 32, 7, "")
    g.oval(0, -8, 32, 12, g.palette.stone)
    g.oval(0, -8, 27, 9, g.palette.water)
    g.rect(-3, -7, 6, 22, g.palette.stone)
    g.path("M-14 -29Q0 -15 14 -29Z", g.palette.stone)
    jets = "M0 -30L0 -54M0 -40Q-15 -62 -21 -12M0 -40Q15 -62 21 -12"
    g.path(jets, ink=g.palette.deep, weight=2.4)
    g.path(jets, ink="#e4f6f4", weight=1.1)


def park(g: GlyphBuilder) -> None:
    g.oval(0, -9, 46, 20, lit(g.palette.leaves[2], 0.35))
    g.oval(8, -3, 19, 7, g.palette.water)
    for x, y, r in ((-28, -18, 11), (30, -16, 10), (14, -24, 9)):
        g.bush(x, y, r)
    g.tower(-8, -16, 8, 14, "dome", wall=g.palette.plaster)
    g.arch(-9, -14, 6, 11)
    g.bush(-33, 1, 8)
    for x, y in ((-18, 4), (-12, 7), (-20, -2), (33, -2), (27, 4)):
        g.oval(x, y, 2, 2, "#d9607a", "")


def market(g: GlyphBuilder) -> None:
    for n, (x, y) in enumerate(((-30, -20), (4, -22), (-44, 2), (-14, 6), (16, 2))):
        g.path(f"M{x + 1} {y}L{x + 1} {y - 18}M{x + 23} {y}L{x + 23} {y - 18}", ink=WOOD, weight=1.2)
        g.rect(x, y, 24, 7, lit(WOOD, 0.3))
        for fruit in range(4):
            g.oval(x + 4.5 + 5 * fruit, y - 8, 2.2, 2.2, AWNINGS[(n + fruit) % 4], "")
        for stripe in range(5):
            left = x - 2 + 5.4 * stripe
            canvas = [(left, y - 14), (left + 4, y - 25), (left + 9.4, y - 25), (left + 5.4, y - 14)]
            g.shape(canvas, CLOTH if stripe % 2 else AWNINGS[n % 4], weight=0.6)


def mine(g: GlyphBuilder) -> None:
    g.path("M-44 0L-30 -26L-14 -34L-2 -50L16 -38L28 -22L44 0Z", g.palette.rock)
    g.path("M-2 -50L16 -38L28 -22L44 0L18 0L10 -26Z", DARK, "", opacity=0.22)
    g.rect(-18, 0, 20, 21, DARK)
    g.path("M-19 1L-18 -22M3 1L2 -22M-22 -22L6 -22", ink=lit(WOOD, 0.25), weight=3)
    g.path("M-12 0L2 10L36 10M-4 0L5 6L36 6", weight=0.7)
    g.puff(21, -6, 7, GOLD, lobes=6)
    g.path("M11 -6L32 -6L29 5L14 5Z", WOOD)
    for x in (16, 27):
        g.oval(x, 6, 3, 3, DARK)


def arena(g: GlyphBuilder) -> None:
    g.tower(0, -3, 43, 24, "")
    g.oval(0, -28, 43, 17, lit(g.palette.stone, 0.3))
    g.oval(0, -28, 36, 13, shaded(g.palette.stone, 0.25))
    g.oval(0, -26, 29, 9.5, shaded(g.palette.stone, 0.1))
    g.oval(0, -24, 21, 6, "#ecd08a")
    for x in range(-36, 37, 9):
        g.arch(x, 6 - x * x / 160, 5, 11)
    for x, y in ((-39, -34), (0, -44), (39, -34)):
        g.flag(x, y)


def camp(g: GlyphBuilder) -> None:
    g.flag(2, -46)
    for n, (x, y, r) in enumerate(((2, -18, 21), (-28, -4, 16), (30, -2, 15))):
        g.tent(x, y, r, AWNINGS[n])
    g.path("M-6 8L8 3M-6 3L8 8", ink=WOOD, weight=2)
    g.path("M-3 4Q-5 -2 1 -9Q7 -1 5 4Z", "#f0902f", weight=0.6)


def stones(g: GlyphBuilder) -> None:
    g.oval(0, -9, 44, 18, g.palette.yard, "")
    for x, y, h in (
        (-14, -19, 26),
        (4, -19, 26),
        (-33, -12, 22),
        (26, -14, 24),
        (-26, 3, 20),
        (20, 4, 21),
        (-4, 7, 14),
    ):
        g.shape([(x - 1, y), (x, y - h), (x + 7, y - h - 2), (x + 10, y)], lit(g.palette.rock, 0.25))
        g.shape([(x + 6, y), (x + 7, y - h - 2), (x + 10, y)], DARK, "", opacity=0.25)
    g.walls(-17, -44, 31, 5, 6, lit(g.palette.rock, 0.25))


def tree(g: GlyphBuilder) -> None:
    g.path("M-20 3Q-6 -4 -8 -26L-20 -42L0 -32L18 -44L8 -24Q6 -4 21 3L3 0L-2 5L-7 0Z", WOOD)
    for x, y, r in ((-24, -34, 16), (24, -35, 16), (-13, -50, 17), (14, -51, 17), (0, -36, 15)):
        g.bush(x, y, r)
    for x, y in ((-26, -42), (-8, -64), (18, -58), (28, -44), (2, -46)):
        g.oval(x, y, 2.2, 2.2, GOLD, "")


def ruins(g: GlyphBuilder) -> None:
    worn = shaded(g.palette.stone, 0.1)
    g.path("M4 -10L4 -34L12 -30L15 -22L24 -25L28 -16L38 -14L38 -10Z", shaded(worn, 0.2))
    g.path("M-38 0L-38 -38L-31 -46L-27 -39L-19 -42L-14 -30L-6 -27L-3 -14L4 -10L4 0Z", worn)
    g.arch(-23, 0, 13, 22)
    g.path("M-38 -27L-30 -27M-12 -18L-5 -18M-11 -8L0 -8M-28 -33L-19 -33", weight=0.5)
    g.path("M16 4L16 -24L20 -20L24 -27L24 4Z", g.palette.plaster)
    for x, y in ((-8, 8), (28, 6), (5, 7)):
        g.walls(x, y, 8, 5, 4, worn)
    g.bush(-39, 4, 6)


def colonnade(g: GlyphBuilder) -> None:
    g.walls(-38, 3, 66, 16, 4, shaded(g.palette.stone, 0.1))
    for x, height in ((-30, 40), (-15, 40), (0, 24), (15, 12)):
        g.shape([(x, -3), (x, -height), (x + 4, -height + 3), (x + 8, -height - 3), (x + 8, -3)], g.palette.plaster)
        g.line((x + 5.5, -4), (x + 5.5, 5 - height), weight=0.5)
    g.path("M-34 -38L-34 -45L-12 -56L-8 -48L-2 -45L-4 -38Z", g.palette.stone)
    g.path("M20 9L22 2L42 4L41 11Z", g.palette.plaster)
    g.bush(34, -6, 7)


def broken_tower(g: GlyphBuilder) -> None:
    worn = shaded(g.palette.stone, 0.12)
    g.path("M0 -3L0 -22L12 -20L16 -13L27 -14L32 -7L40 -3Z", shaded(worn, 0.15))
    g.path("M-28 0L-27 -54L-20 -48L-15 -52L-10 -40L-4 -42L3 -28L4 0Q-12 7 -28 0Z", worn)
    g.path("M-4 -42L3 -28L4 0L-5 3Z", DARK, "", opacity=0.22)
    g.arch(-16, -26, 4, 9)
    g.arch(-14, 3, 9, 14)
    g.walls(14, 7, 8, 5, 4, worn)
    g.bush(-31, 4, 8)


def _debris(g: GlyphBuilder, draw: Callable[[GlyphBuilder], None]) -> None:
    for x, y, size in ((-4, -14, 0.5), (-26, 0, 0.36), (22, 2, 0.42)):
        with g.moved(x, y, size):
            draw(g)


def scars(g: GlyphBuilder) -> None:
    g.puff(0, -8, 22, "#6b5a4c", "", 9)
    for x, y, r in ((-22, -4, 18), (20, -14, 14), (18, 3, 11)):
        g.oval(x, y, r, r * 0.45, g.palette.rock)
        g.oval(x, y + 0.5, r * 0.7, r * 0.28, DARK, "")
    g.path("M-4 -16L-6 -44M-5 -30L-15 -39M-6 -36L3 -46M36 -4L42 -28", ink=DARK, weight=2)
    g.path("M42 -28L30 -30L34 -24L29 -20L40 -19Z", RED, weight=0.7)
    g.smoke(16, -24, 4, "#a39a92")


def bridge(g: GlyphBuilder) -> None:
    g.oval(0, 0, 40, 9, g.palette.water, "")
    g.path("M-46 0L-46 -16Q0 -42 46 -16L46 0L36 0Q26 -26 16 0L12 0Q0 -36 -12 0L-16 0Q-26 -26 -36 0Z", g.palette.stone)
    g.path("M-46 -12Q0 -37 46 -12", weight=0.6)
    for x in (-42, 42):
        g.tower(x, 1, 6, 28)


def aqueduct(g: GlyphBuilder) -> None:
    g.walls(-44, 0, 82, 9, 36)
    g.line((-40, -38), (40, -38), ink=g.palette.deep, weight=1.8)
    for x in range(-33, 30, 20):
        g.arch(x, 0, 13, 26, shaded(g.palette.yard, 0.3))


def wall(g: GlyphBuilder) -> None:
    g.walls(-38, 0, 72, 9, 22)
    g.battlements(-38, -20, 72)
    g.path("M-24 -13L-12 -13M-4 -7L10 -7M8 -15L20 -15", weight=0.5)
    for x in (-36, 34):
        g.tower(x, 2, 10, 36, "battlements")


def road(g: GlyphBuilder) -> None:
    g.path("M-40 6Q6 -12 -6 -26Q-12 -38 22 -48L30 -46Q6 -36 16 -24Q28 -6 2 8Z", g.palette.street)
    g.line((-28, -12), (-28, -44), ink=WOOD, weight=2.2)
    g.path("M-38 -42L-20 -42L-14 -37L-20 -32L-38 -32Z", lit(WOOD, 0.45))
    g.bush(33, -4, 9)


def canal(g: GlyphBuilder) -> None:
    g.path("M-46 6L6 -44L42 -44L4 6Z", g.palette.stone)
    g.path("M-37 6L12 -44L36 -44L-5 6Z", g.palette.water)
    g.path("M-16 -6Q-12 -20 14 -28Q8 -12 -16 -6Z", WOOD)
    g.bush(28, -2, 9)


_ALL = BUILDINGS | {
    draw.__name__: draw
    for draw in (
        *(cemetery, monument, statue, fountain, park, market, mine, arena, camp, stones, tree, ruins, scars),
        *(bridge, aqueduct, wall, road, canal),
    )
}


def _fallow(g: GlyphBuilder) -> None:
    """A broken fence among weeds."""
    g.oval(0, -6, 42, 15, lit(g.palette.rock, 0.3), "")
    g.path("M-32 0L-33 -22M-10 3L-8 -18M14 2L22 -14M-36 -16L-6 -11M-36 -8L-20 -5M-6 -6L16 2", ink=WOOD, weight=2)
    for x, y in ((26, 4), (4, -14), (-22, 8)):
        with g.moved(x, y, 0.4):
            tuft(g)


_RUINS = (ruins, colonnade, broken_tower)
_STUMPS, _BOULDERS = partial(_debris, draw=stump), partial(_debris, draw=rocks)
_TRACES: dict[str, Callable[[GlyphBuilder], None]] = {
    **dict.fromkeys(("woods", "fruit", "timber", "game", "park", "tree"), _STUMPS),
    **dict.fromkeys(("fields", "grain", "livestock", "fish", "water", "camp", "market"), _fallow),
    **dict.fromkeys(("stone", "ore", "gems", "salt", "mine", "stones", "scars"), _BOULDERS),
}
"""What is left of the things that were never masonry."""


def drawing_of(kind: str, palette: Palette) -> Callable[[GlyphBuilder], None]:
    return FUTURE.get(kind, _ALL[kind]) if palette.style == "future" else _ALL[kind]


def landmark_glyph(kind: str, palette: Palette) -> Glyph:
    return _glyph(drawing_of(kind, palette), palette)


def picture_of(landmark: Landmark, palette: Palette) -> Glyph:
    """Ruins differ, and tell what was lost."""
    if landmark.kind != "ruins":
        return landmark_glyph(landmark.kind, palette)
    if landmark.remnant == "terrain" or (landmark.was in _TRACES and landmark.remnant != "district"):
        return _glyph(_TRACES.get(landmark.was, _BOULDERS), palette)
    if palette.style == "future":
        return landmark_glyph("ruins", palette)
    return _glyph(_RUINS[int(landmark.key[1:]) % len(_RUINS)], palette)


@cache
def _glyph(draw: Callable[[GlyphBuilder], None], palette: Palette) -> Glyph:
    builder = GlyphBuilder(palette)
    builder.shadow()
    draw(builder)
    return builder.glyph(halo=6)
