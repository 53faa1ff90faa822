"""Landmarks with walls and roofs."""

from game.core.geometry import polar
from game.exnovo.atlas.art.glyph_builder import CLOTH, DARK, GOLD, RED, WOOD, GlyphBuilder
from game.exnovo.atlas.geometry import oblong, step
from game.exnovo.atlas.shapes import lit, shaded


def castle(g: GlyphBuilder) -> None:
    g.tower(-22, -18, 7, 34)
    g.tower(36, -16, 7, 34)
    g.walls(-12, -12, 28, 20, 44)
    g.battlements(-13, -54, 30)
    g.windows(-12, -42, 28, 3)
    g.tower(8, -58, 7, 12)
    g.flag(8, -84)
    g.walls(-34, 0, 62, 14, 22)
    g.battlements(-34, -20, 62)
    g.arch(-3, 0, 13, 16)
    g.tower(-35, 2, 9, 34)
    g.tower(28, 3, 9, 34)


def tower(g: GlyphBuilder) -> None:
    g.house(2, -4, 24, 14, 14)
    g.tower(-8, 0, 13, 52, "battlements")
    g.tower(-8, -56, 8, 13)
    g.flag(-8, -85)
    g.arch(-10, 3, 8, 13)
    g.bush(-28, 3)


def gate(g: GlyphBuilder) -> None:
    g.walls(-46, -2, 88, 8, 16)
    g.walls(-18, 0, 34, 12, 34)
    g.battlements(-18, -32, 34)
    g.arch(-1, 0, 19, 25)
    g.path("M-6 -22L-6 -10M-1 -24L-1 -10M4 -22L4 -10M-9 -15L7 -15", ink=lit(WOOD, 0.4), weight=0.7)
    for x in (-25, 23):
        g.tower(x, 2, 9, 44, "battlements")
        g.flag(x, -49)


def barracks(g: GlyphBuilder) -> None:
    g.house(-34, -18, 58, 16, 16, g.fine_roof)
    g.tower(34, -6, 7, 38, "battlements")
    g.flag(34, -50)
    g.gabled(-44, -2, 20, 20, 16, g.fine_roof)
    for x in range(-44, 40, 5):
        if not -10 < x < 4:
            g.shape([(x, 5), (x, -7), (x + 2.5, -11), (x + 5, -7), (x + 5, 5)], lit(WOOD, 0.25), weight=0.7)


def prison(g: GlyphBuilder) -> None:
    grim = shaded(g.palette.stone, 0.28)
    g.walls(-24, -10, 40, 22, 40, grim)
    g.battlements(-25, -48, 42, grim)
    for x in (-18, -7, 4):
        g.rect(x, -31, 7, 9, DARK)
        g.path(f"M{x + 2.3} -31L{x + 2.3} -40M{x + 4.7} -31L{x + 4.7} -40", ink=CLOTH, weight=0.5)
    g.walls(-38, 0, 70, 12, 18, grim)
    g.arch(-3, 0, 11, 14)
    for x in (-38, 32):
        g.tower(x, 2, 7, 28, "battlements", wall=grim)


def palace(g: GlyphBuilder) -> None:
    g.tower(2, -28, 13, 22, "dome", GOLD, g.palette.plaster)
    g.flag(2, -68)
    g.house(-42, -6, 78, 18, 25, g.fine_roof)
    for x in (-42, 38):
        g.tower(x, 0, 8, 36, wall=g.palette.plaster)
    g.portico(-17, 2, 28, 8, 24, g.fine_roof)


def hall(g: GlyphBuilder) -> None:
    g.house(-38, -2, 66, 22, 25)
    g.walls(-13, 2, 18, 8, 56, g.palette.plaster)
    g.tower(-2, -56, 8, 5)
    g.oval(-4, -42, 5.5, 5.5, CLOTH)
    g.line((-4, -46), (-4, -42), (-1, -41), weight=0.8)
    g.windows(-13, -22, 18, 2)
    g.arch(-4, 2, 9, 14)


def court(g: GlyphBuilder) -> None:
    g.house(-42, -8, 72, 16, 24, g.fine_roof)
    g.portico(-26, 0, 42, 14, 30, g.fine_roof)
    g.path("M-5 -47L-5 -66M-15 -62L5 -62M-15 -62L-19 -54L-11 -54ZM5 -62L1 -54L9 -54Z", GOLD)


def temple(g: GlyphBuilder) -> None:
    for x in (-34, 36):
        g.tower(x, -10, 6, 42, "dome", GOLD, g.palette.plaster)
    g.house(-32, -4, 54, 22, 24, g.fine_roof)
    g.tower(1, -34, 16, 14, "dome", GOLD, g.palette.plaster)
    g.windows(-14, -36, 28, 4)
    g.portico(-21, 3, 32, 8, 22, g.fine_roof)


def shrine(g: GlyphBuilder) -> None:
    g.bush(26, -8, 11)
    g.tower(2, -26, 6, 16, roof=GOLD, wall=g.palette.plaster)
    g.gabled(-18, 0, 26, 22, 22, g.fine_roof)
    g.arch(-5, 0, 10, 16)
    g.oval(-5, -5, 1.8, 3, GOLD, "")
    g.bush(-27, 3)


def warehouse(g: GlyphBuilder) -> None:
    for x, y in ((-42, -4), (-18, -2), (6, 0)):
        g.gabled(x, y, 24, 28, 28, wall=lit(g.palette.roofs[2], 0.4))
        g.arch(x + 12, y, 11, 13, shaded(WOOD))
        g.windows(x, y - 18, 24, 2)
    for x, y in ((30, 6), (20, 8), (25, -1)):
        g.walls(x, y, 8, 6, 7, lit(WOOD, 0.35))


def inn(g: GlyphBuilder) -> None:
    g.house(6, -6, 28, 16, 14, g.palette.roofs[2])
    g.walls(-8, -38, 6, 5, 14, g.palette.rock)
    g.smoke(-3, -59)
    g.house(-28, 0, 38, 24, 26)
    g.path("M-28 -13L10 -13M-15 0L-15 -26M-3 0L-3 -26", ink=WOOD)
    g.arch(-9, 0, 8, 11, WOOD)
    g.line((-28, -23), (-43, -23))
    g.rect(-42, -11, 10, 10, GOLD)


def workshop(g: GlyphBuilder) -> None:
    brick = "#b9714f"
    for x, height in ((-20, 48), (-4, 38)):
        g.walls(x, -12, 8, 6, height, brick)
    g.smoke(-14, -68, 5, "#c9c3bc")
    g.house(-36, -2, 48, 22, 20, g.palette.roofs[1], lit(brick, 0.35))
    g.gabled(10, 3, 22, 16, 15, g.palette.roofs[2])
    g.arch(21, 3, 12, 12)
    g.arch(21, 3, 7, 7, "#f0902f")


def mill(g: GlyphBuilder) -> None:
    g.house(8, -3, 22, 14, 13)
    g.shape([(-17, 1), (-11, -44), (7, -44), (13, 1), (-2, 4)], g.palette.plaster)
    g.shape([(2, -44), (7, -44), (13, 1), (4, 3)], DARK, "", opacity=0.22)
    g.dome(-2, -44, 11, g.palette.roofs[0])
    g.arch(-4, 3, 7, 12)
    for blade in range(4):
        way = polar((0, 0), 1, 0.65 + blade * 1.571)
        g.shape(oblong(step((-3, -44), way, 23, 4.5), way, 27, 9), CLOTH, weight=0.8)
        for rib in (16, 23, 30):
            g.line(step((-3, -44), way, rib), step((-3, -44), way, rib, 9), weight=0.5)
        g.line((-3, -44), step((-3, -44), way, 38), weight=1.3)
    g.oval(-3, -44, 2.5, 2.5, WOOD)


def farm(g: GlyphBuilder) -> None:
    g.tower(30, -12, 8, 28, roof=g.palette.roofs[2])
    g.gabled(-6, -6, 28, 22, 20, g.palette.roofs[2], "#b9604a")
    g.rect(2, -6, 12, 14, shaded(WOOD))
    g.house(-42, 0, 30, 18, 15)
    g.path("M22 5Q22 -11 31 -12Q40 -11 40 5Z", GOLD)
    g.path("M-14 4L18 4M-14 8L18 8M-12 1L-12 11M-2 1L-2 11M8 1L8 11M16 1L16 11", ink=WOOD)


def lighthouse(g: GlyphBuilder) -> None:
    g.path("M0 -66L-44 -77L-44 -57ZM0 -66L44 -77L44 -57Z", "#ffe98c", "", opacity=0.7)
    g.path("M-26 4L-19 -8L-6 -11L16 -9L27 3L6 8Z", g.palette.rock)
    g.shape([(-12, -4), (-7, -58), (7, -58), (12, -4), (0, -1)], CLOTH)
    g.path("M-11 -15L-10 -26L10 -26L11 -15ZM-9 -37L-8 -48L8 -48L9 -37Z", RED, weight=0.6)
    g.shape([(3, -58), (7, -58), (12, -4), (4, -2)], DARK, "", opacity=0.2)
    g.rect(-5, -60, 10, 11, "#ffd94e")
    g.rect(-10, -57, 20, 3, DARK)
    g.dome(0, -71, 7, RED)
    g.arch(-2, -2, 5, 9)


def theatre(g: GlyphBuilder) -> None:
    g.tower(0, -2, 32, 30, "", wall=g.palette.plaster)
    g.oval(0, -33, 35, 14, g.palette.roofs[0])
    g.oval(0, -35, 20, 7, shaded(WOOD, 0.4))
    g.gabled(-8, -35, 14, 8, 12)
    g.flag(0, -53, GOLD)
    g.windows(-30, -10, 60, 7)
    g.arch(-2, 6, 11, 14, RED)


def library(g: GlyphBuilder) -> None:
    g.tower(2, -26, 15, 14, "dome", "#6fa595", g.palette.plaster)
    g.house(-40, -2, 70, 18, 26, "#6fa595", g.palette.stone)
    g.gabled(-17, 3, 24, 8, 30, "#6fa595")
    g.arch(-5, 3, 10, 14)
    g.path("M-5 -17L-13 -19L-13 -27L-5 -25L3 -27L3 -19ZM-5 -17L-5 -25", GOLD, weight=0.7)


def observatory(g: GlyphBuilder) -> None:
    g.house(2, -3, 30, 16, 15, g.fine_roof)
    g.tower(-10, 0, 19, 34, "dome", "#8fb0bd")
    g.path("M-9 -33L-10 -55L-3 -53L-1 -33Z", DARK, "")
    g.shape(oblong((7, -55), (0.77, -0.64), 32, 7), GOLD)
    g.shape(oblong((20, -66), (0.77, -0.64), 5, 10), shaded(GOLD))
    g.arch(-13, 4, 8, 13)


def hospital(g: GlyphBuilder) -> None:
    g.tower(0, -34, 5, 14, wall=g.palette.plaster)
    g.house(-34, -10, 58, 18, 25, g.fine_roof)
    for x in (-42, 14):
        g.gabled(x, 2, 22, 18, 22, g.fine_roof)
        g.windows(x, -4, 22, 2)
        g.path(f"M{x + 11} -13L{x + 11} -23M{x + 6} -18L{x + 16} -18", ink="#3f8a55", weight=2.4)
    g.arch(0, -10, 8, 12)


def baths(g: GlyphBuilder) -> None:
    g.walls(-36, -12, 60, 20, 18, g.palette.plaster)
    for x, r in ((-22, 9), (20, 9), (0, 13)):
        g.dome(x, -33, r, "#6fb0b5")
    for x in range(-29, 20, 12):
        g.arch(x, -12, 7, 13)
    g.path("M-42 8L-33 -9L33 -9L27 8Z", g.palette.stone)
    g.path("M-35 5L-29 -6L27 -6L23 5Z", g.palette.water, weight=0.6)
    g.path("M-14 -1Q-19 -6 -14 -10Q-10 -14 -14 -18M8 0Q3 -5 8 -9Q12 -13 8 -17", ink=CLOTH, weight=1.4)


def docks(g: GlyphBuilder) -> None:
    g.gabled(-40, -6, 24, 24, 22, wall=lit(g.palette.roofs[2], 0.4))
    g.arch(-28, -6, 11, 14)
    g.walls(-42, 3, 74, 16, 4, lit(WOOD, 0.3))
    g.path("M10 -4L10 -44M2 -26L38 -54M10 -44L38 -54", ink=shaded(WOOD, 0.3), weight=2.4)
    g.line((38, -54), (38, -32), weight=0.7)
    for x, y in ((32, -23), (-10, -2), (16, -2)):
        g.walls(x, y, 10, 6, 9, lit(WOOD, 0.45))


BUILDINGS = {
    draw.__name__: draw
    for draw in (
        *(castle, tower, gate, barracks, prison, palace, hall, court, temple, shrine, warehouse, inn, workshop),
        *(mill, farm, lighthouse, theatre, library, observatory, hospital, baths, docks),
    )
}
