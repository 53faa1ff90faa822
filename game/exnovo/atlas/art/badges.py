"""Faction arms and resource medallions. Unlike the other glyphs, they have their middle at the origin."""

from functools import cache, lru_cache

from game.exnovo.atlas.art.glyph_builder import CLOTH, DARK, GOLD, RED, WOOD, GlyphBuilder
from game.exnovo.atlas.palette import PALETTES
from game.exnovo.atlas.shapes import Glyph, lit, shaded

_FISH = "M-27 0Q-6 -22 14 -4L27 -14L23 0L27 14L14 4Q-6 22 -27 0Z"
_SWORD = "M0 -31L5 -23L4 9L14 9L14 14L3 14L3 23L6 28L-6 28L-3 23L-3 14L-14 14L-14 9L-4 9L-5 -23Z"
_BOOK = "M0 -13Q-12 -21 -25 -16L-25 16Q-12 11 0 19Q12 11 25 16L25 -16Q12 -21 0 -13Z"
_LINES_OF_BOOK = "M0 -13L0 19M-19 -7L-6 -5M-19 2L-6 4M19 -7L6 -5M19 2L6 4"
_HAMMER = "M-19 -26L14 -26L23 -17L14 -9L4 -9L4 28L-4 28L-4 -9L-19 -9Z"
_DISC = "M0 -23Q22 -22 23 0Q22 22 0 23Q-22 22 -23 0Q-22 -22 0 -23Z"
_WHEAT = "M-1.5 29L-1.5 -14L1.5 -14L1.5 29ZM0 -12Q-9 -21 0 -32Q9 -21 0 -12Z" + "".join(
    f"M0 {y}Q{x} {y} {x} {y - 15}Q0 {y - 12} 0 {y}Z" for y in (-4, 8, 20) for x in (-15, 15)
)

# Each is a figure, and the lines cut into it.
_SYMBOLS = {
    "key": (
        "M0 -30Q13 -29 13 -17Q13 -8 3 -5L3 11L14 11L14 16L3 16L3 21L14 21L14 27L-3 27L-3 -5Q-13 -8 -13 -17"
        "Q-13 -29 0 -30Z",
        "M0 -22Q5 -22 5 -17Q5 -13 0 -13Q-5 -13 -5 -17Q-5 -22 0 -22Z",
    ),
    "bell": ("M0 -27Q15 -24 15 -4Q16 9 24 16L6 16Q0 31 -6 16L-24 16Q-16 9 -15 -4Q-15 -24 0 -27Z", "M-15 9L15 9"),
    "fish": (_FISH, "M-16 -2L-15 -2M-8 -7Q-4 0 -8 7"),
    "crown": ("M-21 17L-26 -15L-12 -2L0 -23L12 -2L26 -15L21 17Z", "M-20 9L20 9"),
    "tower": (
        "M-16 25L-12 -8L-18 -13L-18 -26L-10 -26L-10 -19L-4 -19L-4 -26L4 -26L4 -19L10 -19L10 -26L18 -26L18 -13"
        "L12 -8L16 25Z",
        "M0 24L0 13M0 -6L0 0",
    ),
    "sword": (_SWORD, ""),
    "anchor": (
        "M0 -31L7 -24L3 -17L13 -17L13 -12L3 -12L3 19Q15 17 17 9L12 8L24 -1Q26 22 0 28Q-26 22 -24 -1L-12 8L-17 9"
        "Q-15 17 -3 19L-3 -12L-13 -12L-13 -17L-3 -17L-7 -24Z",
        "",
    ),
    "wheat": (_WHEAT, ""),
    "hammer": (_HAMMER, "M-4 -9L4 -9"),
    "eye": ("M-28 0Q0 -30 28 0Q0 30 -28 0Z", "M0 -9Q9 -9 9 0Q9 9 0 9Q-9 9 -9 0Q-9 -9 0 -9ZM0 -1L0 1"),
    "flame": (
        "M2 -31Q4 -16 14 -7Q30 22 0 26Q-27 22 -16 -10Q-12 -2 -8 -2Q-12 -18 2 -31Z",
        "M0 20Q-10 14 0 3Q10 14 0 20Z",
    ),
    "tree": ("M0 -30L14 -12L7 -12L20 3L11 3L24 17L4 17L4 28L-4 28L-4 17L-24 17L-11 3L-20 3L-7 -12L-14 -12Z", ""),
    "coin": (_DISC, "M-7 -7L7 -7L7 7L-7 7Z"),
    "book": (_BOOK, _LINES_OF_BOOK),
    "bird": (
        "M0 -27L9 -22L4 -18L5 -9L27 -21Q26 5 6 8L13 25L0 20L-13 25L-6 8Q-26 5 -27 -21L-5 -9Q-7 -24 0 -27Z",
        "",
    ),
    "wave": (
        "".join(
            f"M-24 {y}Q-12 {y - 13} 0 {y}Q12 {y + 9} 24 {y - 4}L24 {y + 4}Q12 {y + 17} 0 {y + 8}"
            f"Q-12 {y - 5} -24 {y + 8}Z"
            for y in (-18, -4, 10)
        ),
        "",
    ),
}

_STEEL, _LEAF, _BLUE = "#a9b4bd", "#6a9a4e", "#5c9fc0"
# Each is painted in order. A part without a colour is only lines.
_GOODS = {
    "grain": ((_WHEAT, GOLD),),
    "fruit": (
        ("M0 -12Q26 -24 23 4Q17 30 0 23Q-17 30 -23 4Q-26 -24 0 -12Z", RED),
        ("M0 -13Q1 -30 18 -28Q15 -15 0 -13Z", _LEAF),
    ),
    "livestock": (
        ("M-12 8L-12 24M14 8L14 24", ""),
        ("M-18 -8Q-14 -22 -2 -15Q8 -23 16 -13Q30 -11 25 2Q27 15 13 13Q2 20 -6 13Q-22 15 -18 -8Z", "#ffffff"),
        ("M-13 -14Q-28 -20 -30 0Q-18 6 -13 -14Z", DARK),
    ),
    "fish": ((_FISH, _BLUE), (_SYMBOLS["fish"][1], "")),
    "game": (
        ("M-5 -4Q-20 -10 -19 -28M-16 -13L-27 -17M-13 -11L-9 -24M5 -4Q20 -10 19 -28M16 -13L27 -17M13 -11L9 -24", ""),
        ("M-8 -5L8 -5L21 -3L10 5L5 27L-5 27L-10 5L-21 -3Z", lit(WOOD, 0.2)),
        ("M-4 6L-4 7M4 6L4 7", ""),
    ),
    "timber": (
        ("M-20 0L14 -22Q30 -18 26 -2L-6 21Z", WOOD),
        ("M-14 -2Q-2 -1 -1 11Q-2 23 -14 23Q-26 23 -26 11Q-26 -1 -14 -2Z", lit(WOOD, 0.6)),
        ("M-14 6Q-7 10 -13 16Q-20 12 -14 6ZM4 -5L18 -14", ""),
    ),
    "stone": (
        ("M-25 20L-25 1L0 1L0 20ZM0 20L0 1L25 1L25 20Z", "#b9b2a4"),
        ("M-13 1L-13 -19L13 -19L13 1Z", "#d6d0c2"),
    ),
    "ore": (
        ("M-26 14L-19 -10L0 -22L20 -11L26 14L2 22Z", "#7c746f"),
        ("M-13 0L-6 -8L0 1L-7 7ZM7 -7L14 -5L12 3ZM4 9L13 9L8 16Z", GOLD),
    ),
    "gems": (
        ("M-26 -6L-14 -20L14 -20L26 -6L0 26Z", "#6fc3cf"),
        ("M-26 -6L26 -6M-14 -20L-9 -6L0 26L9 -6L14 -20M-9 -6L0 -20L9 -6", ""),
    ),
    "salt": (
        ("M-26 18Q-12 6 -6 -14Q0 -24 6 -14Q12 6 26 18Q0 26 -26 18Z", "#ffffff"),
        ("M-7 10L-7 11M2 -3L2 -2M8 13L8 14M-20 -14L-20 -6M-24 -10L-16 -10M19 -12L19 -4M15 -8L23 -8", ""),
    ),
    "water": (("M0 -29Q40 24 0 26Q-40 24 0 -29Z", _BLUE), ("M-10 6Q-10 16 -2 18", "")),
    "cloth": (
        ("M-20 -20L22 -20Q16 0 25 21L-15 21Q-25 0 -20 -20Z", "#9a5aa8"),
        ("M-20 6L20 6L22 13L-18 13Z", GOLD),
        ("M-25 -24L25 -24L25 -15L-25 -15Z", "#bd88c7"),
    ),
    "crafts": (
        ("M-10 -26L10 -26L7 -15Q32 0 9 26L-9 26Q-32 0 -7 -15Z", "#c9743f"),
        ("M-17 0L-9 6L0 0L9 6L17 0M-8 -21Q-26 -22 -15 -8M8 -21Q26 -22 15 -8", ""),
    ),
    "trade": (
        ("M0 -24L0 22M-11 23L11 23M-19 -16L19 -16M-27 4L-19 -16L-11 4M27 4L19 -16L11 4", ""),
        ("M-29 4L-9 4Q-19 19 -29 4ZM29 4L9 4Q19 19 29 4Z", GOLD),
    ),
    "arms": (("M-22 -16L22 -16Q24 14 0 25Q-24 14 -22 -16Z", RED), (_SWORD, _STEEL)),
    "lore": ((_BOOK, "#ffffff"), (_LINES_OF_BOOK, "")),
    "relics": (
        ("M-19 -23L19 -23Q19 2 3 5L3 17L14 25L-14 25L-3 17L-3 5Q-19 2 -19 -23Z", GOLD),
        ("M0 -17L6 -10L0 -3L-6 -10Z", RED),
    ),
    "art": (
        ("M-7 -17L-7 18M0 -17L0 18M7 -17L7 18M-18 -17L18 -17", ""),
        ("M-23 -25L-13 -24Q-24 16 0 17Q24 16 13 -24L23 -25Q32 26 0 26Q-32 26 -23 -25Z", GOLD),
    ),
}


@lru_cache(maxsize=128)
def arms_glyph(symbol: str, colour: str) -> Glyph:
    g, (figure, cuts) = GlyphBuilder(PALETTES["northern"], weight=3), _SYMBOLS[symbol]
    shield = "M-39 -42Q0 -50 39 -42L39 4Q36 36 0 52Q-36 36 -39 4Z"
    with g.moved(4, 5):
        g.path(shield, DARK, "", opacity=0.3)
    g.path(shield, colour, shaded(colour, 0.65), 1.3)
    g.path("M-33 -37Q0 -44 33 -37L33 4Q30 31 0 45Q-30 31 -33 4Z", "", lit(colour, 0.4), 0.6)
    g.path(figure, CLOTH, DARK, 0.4)
    if cuts:
        g.path(cuts, "", shaded(colour, 0.3))
    return g.glyph()


@cache
def resource_glyph(kind: str) -> Glyph:
    g = GlyphBuilder(PALETTES["northern"], weight=2.6)
    g.oval(4, 5, 47, 47, DARK, "", 0.3)
    g.oval(0, 0, 47, 47, "#d6a94a")
    g.oval(0, 0, 40, 40, CLOTH, "#9a742c")
    for data, colour in _GOODS[kind]:
        g.path(data, colour, weight=0.9 if colour else 1.05)
    return g.glyph()
