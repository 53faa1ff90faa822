"""Trees, peaks, reeds and ships."""

from functools import cache

from game.core.geometry import between, polar
from game.exnovo.atlas.art.glyph_builder import CLOTH, DARK, RED, WOOD, GlyphBuilder
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.shapes import Glyph, blend, lit, path_through, shaded

VARIANTS = 6


def oak(g: GlyphBuilder) -> None:
    leaves = g.rng.choice(g.palette.leaves)
    g.shadow(14, -2, 42, 20)
    g.line((0, 4), (0, -20), ink=shaded(WOOD, 0.4), weight=2.4)
    g.puff(0, -40, 40, shaded(leaves, 0.13), shaded(leaves, 0.66))
    g.puff(-6, -46, 28, leaves, "", 7)
    g.puff(-13, -54, 14, lit(leaves, 0.25), "", 5)


def pine(g: GlyphBuilder) -> None:
    leaves = shaded(g.palette.leaves[1], g.rng.uniform(0.05, 0.2))
    g.shadow(14, 0, 34, 14)
    g.line((0, 4), (0, -20), ink=shaded(WOOD, 0.4), weight=2.4)
    half = [(0, -104), (19, -68), (10, -69), (28, -38), (16, -40), (36, -8), (0, -4)]
    g.shape([*half, *((-x, y) for x, y in half[-2:0:-1])], leaves, shaded(leaves, 0.66))
    g.shape(half, DARK, "", opacity=0.22)


def cypress(g: GlyphBuilder) -> None:
    leaves = shaded(g.palette.leaves[1], g.rng.uniform(0, 0.2))
    g.shadow(16, 0, 28, 11)
    g.path("M0 2Q-40 -14 0 -108Q40 -14 0 2Z", leaves, shaded(leaves, 0.66))
    g.path("M-3 -12Q-21 -26 -2 -86Z", lit(leaves, 0.25), "")


def palm(g: GlyphBuilder) -> None:
    leaves, lean = g.rng.choice(g.palette.leaves), g.rng.randint(-14, 14)
    g.shadow(16, 0, 32, 11)
    g.path(f"M0 2Q{-lean} -30 {lean} -62", ink=shaded(WOOD, 0.15), weight=2.2)
    for angle in (2.7, 0.45, 3.3, -0.15, 4.1, -0.95):
        (x, y), (cx, cy) = polar((lean, -62), 46, angle), polar((lean, -62), 26, angle)
        frond = f"M{lean} -62Q{cx:.0f} {cy - 24:.0f} {x:.0f} {y + 6:.0f}Q{cx:.0f} {cy + 4:.0f} {lean} -62Z"
        g.path(frond, leaves, shaded(leaves, 0.6), 0.7)


def scrub(g: GlyphBuilder) -> None:
    g.shadow(8, 0, 34, 12)
    g.bush(-12, 0, 22)
    g.bush(16, 3, 16)


def stump(g: GlyphBuilder) -> None:
    g.path("M-22 4L-14 -26L14 -26L22 4Z", WOOD)
    g.oval(0, -26, 14, 7, lit(WOOD, 0.6))


def tuft(g: GlyphBuilder) -> None:
    blades = "M-22 0L-30 -18M-8 0L-11 -30M6 0L10 -26M20 0L30 -14"
    g.path(blades, ink=shaded(g.palette.meadow, 0.45), opacity=0.55)


def reeds(g: GlyphBuilder) -> None:
    if g.rng.random() < 0.6:
        g.oval(8, 4, g.rng.uniform(40, 62), 14, g.palette.water, "")
    g.path("M-46 2L40 2M-24 14L24 14", ink=shaded(g.palette.deep, 0.2), weight=0.7, opacity=0.7)
    g.path("M-14 0Q-16 -22 -30 -34M-4 0L-7 -50M6 0L12 -42M14 0Q20 -18 32 -24", ink=shaded(g.palette.leaves[1], 0.35))
    g.path("M-7 -42L-8 -56M11 -36L14 -50", ink=shaded(WOOD), weight=2)


def rocks(g: GlyphBuilder) -> None:
    for x, y, size in ((-10, -4, g.rng.uniform(0.7, 1.2)), (24, 6, 0.55)):
        with g.moved(x, y, size):
            g.path("M-28 0L-20 -24L2 -34L22 -20L30 0L0 6Z", lit(g.palette.rock, 0.2))
            g.path("M2 -34L22 -20L30 0L0 6L8 -14Z", DARK, "", opacity=0.22)


def dune(g: GlyphBuilder) -> None:
    crest = g.rng.randint(-14, 10)
    g.path(f"M{crest} -22Q24 -14 52 0Q20 4 {crest - 6} 2Q{crest + 12} -8 {crest} -22Z", g.palette.rock, "", 1, 0.5)
    g.path(f"M-52 0Q-26 -8 {crest} -22Q24 -14 52 0", ink=shaded(g.palette.rock, 0.4))


def hill(g: GlyphBuilder) -> None:
    top, x = -g.rng.randint(30, 42), g.rng.randint(-10, 8)
    colour = blend(g.palette.meadow, g.palette.ground, g.rng.uniform(0.1, 0.5))
    fall = f"Q{x + 20} {top} 34 -14Q42 -3 52 0"
    crest = f"M-52 0Q-42 -4 -34 -16Q{x - 18} {top} {x} {top}{fall}"
    g.path(f"{crest}Q0 9 -52 0Z", colour, "")
    g.path(f"M{x} {top}{fall}Q30 5 6 4Q{x + 22} -12 {x} {top}Z", shaded(colour, 0.2), "")
    g.path(crest, ink=shaded(colour, 0.68))
    hatching = (
        f"M{x / 2 + 13 + 6 * n} {top * (0.72 - 0.17 * n):.0f}L{x / 2 + 11 + 7 * n} {-8 + 2 * n}" for n in range(4)
    )
    g.path("".join(hatching), ink=shaded(colour, 0.6), weight=0.55, opacity=0.7)


def mountain(g: GlyphBuilder) -> None:
    rock, shake = lit(g.palette.rock, 0.32), g.rng.uniform
    peak = (shake(-8, 8), -shake(58, 82))
    left, right, spine = (
        [
            peak,
            *((x + shake(-4, 4), y + shake(-4, 4)) for x, y in (between(peak, foot, n / 5) for n in (1, 2, 3, 4))),
            foot,
        ]
        for foot in ((-52, 0), (52, 0), (shake(0, 14), 8))
    )
    g.shape([*left[::-1], *right, spine[-1]], rock, "")
    g.shape([*right, *spine[::-1]], shaded(rock, 0.33), "")
    if peak[1] < -68 and g.palette.style != "desert":
        g.shape([*left[:3], between(left[1], spine[2], 0.5), *spine[2::-1]], "#fdfaf0", "")
        g.shape([*right[:3], between(right[1], spine[2], 0.5), *spine[2::-1]], "#c9cfd6", "")
    g.line(*left[::-1], *right[1:])
    g.line(*spine[:5], weight=0.7)
    gullies = [(right[n], between(right[n], spine[n + 1], 0.55)) for n in (2, 3, 4)]
    gullies += [(left[n], between(left[n], spine[n + 1], 0.3)) for n in (2, 3)]
    g.path("".join(map(path_through, gullies)), weight=0.5, opacity=0.6)


def volcano(g: GlyphBuilder) -> None:
    rock = shaded(g.palette.rock, 0.2)
    g.path("M-54 0Q-24 -18 -11 -50L11 -50Q24 -18 54 0Q0 14 -54 0Z", rock, "")
    g.path("M4 -50L11 -50Q24 -18 54 0Q34 6 14 7Q12 -24 4 -50Z", shaded(rock, 0.32), "")
    g.path("M-54 0Q-24 -18 -11 -50L11 -50Q24 -18 54 0")
    g.path("M-10 -40Q-16 -18 -32 -2M12 -34Q20 -12 30 -1M-12 -14L-17 2M20 -8L22 3", weight=0.6, opacity=0.6)
    g.path("M-6 -49Q-2 -36 -8 -24Q-9 -14 -3 -4Q-5 -16 -2 -24Q1 -30 2 -36Q4 -28 8 -24L5 -49Z", "#e2622b", "")
    g.oval(0, -50, 11, 3.4, "#f29a35")
    g.smoke(0, -59, 6, "#b9b1aa")


def cave(g: GlyphBuilder) -> None:
    g.shadow()
    g.path("M-48 0L-38 -24L-20 -32L-8 -44L18 -40L34 -24L48 0Z", lit(g.palette.rock, 0.2))
    g.path("M18 -40L34 -24L48 0L22 0L14 -22Z", DARK, "", opacity=0.22)
    g.path("M-22 0L-18 -17L-10 -24L-7 -18L-4 -26L6 -21L12 0Z", "#2a2020")
    g.path("M-34 -16L-27 -22M-6 -36L6 -33", weight=0.6)
    g.bush(-40, 4)


def crystal(g: GlyphBuilder) -> None:
    colour = g.rng.choice(("#a984cf", "#7fbfcf", "#d38fbd"))
    g.shadow(6, 0, 36, 11)
    for lean, height, x in ((-22, 46, -12), (20, 54, 12), (g.rng.randint(-6, 6), g.rng.randint(70, 100), 0)):
        tip, shoulder = (x + lean, -height), -height * 0.75
        g.shape([(x - 8, 0), (x + lean * 0.8 - 11, shoulder), tip, (x + lean * 0.8 + 11, shoulder), (x + 8, 0)], colour)
        g.shape([(x - 6, -1), (x + lean * 0.8 - 9, shoulder), tip, (x, 0)], lit(colour, 0.45), "")


def wave(g: GlyphBuilder) -> None:
    g.path("M-48 0Q-34 2 -24 -12Q-14 4 0 -12Q14 4 24 -12Q34 2 48 0", ink=lit(g.palette.water, 0.55), opacity=0.8)


def ship(g: GlyphBuilder) -> None:
    g.path("M-52 4Q-26 10 0 5Q26 10 52 3", ink=lit(g.palette.water, 0.6))
    if g.palette.style == "future":
        g.path("M-26 -14L-16 -32L14 -32L28 -14Z", CLOTH)
        g.path("M-14 -24L16 -24", ink="#2f6f8c", weight=2.5)
        g.path("M-44 -15L50 -17L32 3L-38 3Z", g.palette.roofs[3])
        return
    g.path("M-4 -12L-4 -78M22 -12L22 -56M38 -18L56 -28")
    g.flag(-4, -72)
    if g.palette.style == "northern":
        g.path("M-22 -68L12 -68Q20 -46 12 -24L-24 -24Q-14 -46 -22 -68Z", CLOTH)
        g.path("M15 -52L34 -52Q40 -38 34 -25L16 -25Q21 -38 15 -52Z", CLOTH)
    else:
        g.path("M8 -78Q-26 -56 -38 -24L12 -22Q2 -50 8 -78ZM30 -58Q18 -44 15 -23L42 -24Q30 -40 30 -58Z", CLOTH)
    g.path("M-44 -26L-28 -24L-26 -16L28 -16L44 -22Q38 0 24 4L-28 4Q-42 -6 -44 -26Z", WOOD)
    g.path("M-37 -10L37 -10", ink=RED, weight=1.6)


_SMALL = (oak, pine, cypress, palm, scrub, stump, tuft, reeds, rocks, wave)
_PENS = [(draw, 4.0) for draw in _SMALL] + [(dune, 2.0), (crystal, 2.2), (hill, 1.6), (cave, 1.5), (ship, 1.5)]
_ALL = {draw.__name__: (draw, weight) for draw, weight in (*_PENS, (mountain, 1.3), (volcano, 0.7))}


@cache
def nature_glyph(kind: str, palette: Palette, variant: int = 0) -> Glyph:
    draw, weight = _ALL[kind]
    builder = GlyphBuilder(palette, variant, weight)
    draw(builder)
    return builder.glyph()
