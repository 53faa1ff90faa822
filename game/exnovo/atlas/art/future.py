"""The landmarks of the far future. Those that are not here look much the same in every age."""

from game.core.geometry import polar
from game.exnovo.atlas.art.glyph_builder import CLOTH, DARK, GLASS, GOLD, RED, GlyphBuilder
from game.exnovo.atlas.shapes import lit, shaded

PANE, STEEL, GLOW, VIOLET, GREEN = "#2f6f8c", "#8d9aab", "#35c4dc", "#a984cf", "#6fbf8c"


def block(
    g: GlyphBuilder, x: float, y: float, w: float, d: float, h: float, colour: str = "", pane: str = PANE
) -> None:
    """With a ribbon of glass for each storey."""
    g.walls(x, y, w, d, h, colour or g.palette.plaster)
    for floor in range(int((h - 3) // 8)):
        g.line((x + 3, y - 6 - 8 * floor), (x + w - 3, y - 6 - 8 * floor), ink=pane, weight=1.9)


def _spire(g: GlyphBuilder, x: float, y: float, r: float, h: float, colour: str = "") -> None:
    colour, top = colour or g.palette.plaster, y - h
    flank = f"Q{x + r * 0.3} {y - h * 0.35} {x + r} {y}"
    g.path(f"M{x - r} {y}Q{x - r * 0.3} {y - h * 0.35} {x} {top}{flank}Q{x} {y + 4} {x - r} {y}Z", colour)
    g.path(f"M{x} {top}{flank}L{x + r * 0.2} {y + 2}Z", DARK, "", opacity=0.2)
    g.line((x, y - 3), (x, y - h * 0.55), ink=GLOW, weight=1.3)


def _bubble(g: GlyphBuilder, x: float, y: float, r: float, colour: str = GLASS) -> None:
    """A geodesic dome."""
    top = y - r * 0.95
    arch = f"M{x - r} {y}Q{x - r * 0.95} {top} {x} {top}Q{x + r * 0.95} {top} {x + r} {y}"
    g.path(f"{arch}Q{x} {y + r * 0.35} {x - r} {y}Z", colour)
    for side in (-0.5, 0, 0.5):
        g.path(f"M{x} {top}Q{x + r * side} {top + 2} {x + r * side} {y + r * 0.14}", ink=CLOTH, weight=0.6)
    g.path(f"M{x - r * 0.86} {y - r * 0.45}Q{x} {y - r * 0.2} {x + r * 0.86} {y - r * 0.45}", ink=CLOTH, weight=0.6)


def _saucer(g: GlyphBuilder, x: float, y: float, r: float, colour: str = "") -> None:
    g.oval(x, y + r * 0.14, r * 0.86, r * 0.3, PANE)
    g.oval(x, y - r * 0.04, r, r * 0.26, colour or g.palette.plaster)


def _halo(g: GlyphBuilder, x: float, y: float, r: float, colour: str = GLOW) -> None:
    g.path(f"M{x - r} {y}Q{x} {y + r * 0.7} {x + r} {y}Q{x} {y - r * 0.7} {x - r} {y}Z", ink=colour, weight=1.8)


def _mast(g: GlyphBuilder, x: float, y: float, h: float) -> None:
    g.line((x, y), (x, y - h), weight=0.9)
    g.oval(x, y - h, 2, 2, RED, "")


def _tank(g: GlyphBuilder, x: float, y: float, r: float, h: float, colour: str) -> None:
    g.path(f"M{x - r} {y - h}L{x - r} {y}Q{x} {y + r * 0.6} {x + r} {y}L{x + r} {y - h}Z", colour)
    g.oval(x, y - h, r, r * 0.36, lit(colour, 0.4))


def castle(g: GlyphBuilder) -> None:
    _spire(g, 30, -14, 10, 58, STEEL)
    g.shape([(-22, -14), (-11, -74), (9, -74), (20, -14)], g.palette.plaster)
    g.shape([(3, -74), (9, -74), (20, -14), (8, -14)], DARK, "", opacity=0.2)
    g.path("M-11 -62L4 -62M-13 -52L5 -52M-15 -42L6 -42M-17 -32L7 -32", ink=PANE, weight=2)
    _mast(g, -1, -74, 14)
    g.shape([(-44, 2), (-34, -22), (32, -22), (44, 2)], STEEL)
    g.line((-34, -13), (33, -13), ink=GLOW, weight=1.8)
    g.shape([(-10, 2), (-7, -9), (5, -9), (8, 2)], DARK, "")


def tower(g: GlyphBuilder) -> None:
    block(g, 2, -3, 22, 12, 12)
    _spire(g, -6, 0, 16, 92)
    _saucer(g, -6, -56, 19)


def gate(g: GlyphBuilder) -> None:
    g.shape([(-22, 0), (-22, -40), (22, -40), (22, 0)], GLOW, "", opacity=0.45)
    for side in (-1, 1):
        g.shape([(side * 38, 2), (side * 28, -50), (side * 18, -50), (side * 18, 2)], g.palette.plaster)
    g.rect(-30, -42, 60, 9, g.palette.roofs[3])


def barracks(g: GlyphBuilder) -> None:
    _mast(g, 30, -16, 34)
    block(g, -20, -16, 48, 16, 20, STEEL)
    for x in (-26, 8):
        g.path(f"M{x - 17} 3Q{x - 16} -20 {x} -20Q{x + 16} -20 {x + 17} 3Z", "#8c9c86")
        g.rect(x - 7, 3, 14, 11, DARK)


def prison(g: GlyphBuilder) -> None:
    block(g, -26, -6, 40, 26, 46, "#6d7684", RED)
    for x in (-40, 38):
        _mast(g, x, 4, 26)
    g.path("M-40 -2L38 -2M-40 -10L38 -10M-40 -18L38 -18", ink=RED, weight=0.9, opacity=0.8)


def palace(g: GlyphBuilder) -> None:
    for x, h in ((-30, 56), (30, 56), (0, 90)):
        _spire(g, x, -8, 15, h)
    _saucer(g, 0, -50, 22, GOLD)
    block(g, -40, 2, 72, 12, 14)


def hall(g: GlyphBuilder) -> None:
    block(g, 4, -8, 22, 14, 62)
    block(g, -22, -6, 22, 14, 44)
    _bubble(g, -18, 3, 23)


def court(g: GlyphBuilder) -> None:
    g.shape([(-18, 0), (-42, -42), (42, -42), (18, 0)], g.palette.plaster)
    g.path("M-34 -34L34 -34M-29 -25L29 -25M-24 -16L24 -16", ink=PANE, weight=2)
    g.path("M0 -43L0 -62M-10 -58L10 -58M-10 -58L-14 -50L-6 -50ZM10 -58L6 -50L14 -50Z", GOLD)


def temple(g: GlyphBuilder) -> None:
    g.shape([(-42, 0), (0, -70), (10, 6)], lit(VIOLET, 0.55))
    g.shape([(10, 6), (0, -70), (44, -4)], VIOLET)
    g.path("M-28 -23L7 -19M-14 -46L3 -45", ink=CLOTH)
    g.shape([(-22, 2), (-12, -16), (-5, 4)], DARK, "")
    _halo(g, 0, -74, 18, GOLD)


def shrine(g: GlyphBuilder) -> None:
    g.oval(0, -3, 26, 9, g.palette.stone)
    g.shape([(0, -12), (-12, -34), (0, -60), (12, -34)], VIOLET)
    g.shape([(0, -12), (-12, -34), (0, -60)], lit(VIOLET, 0.5), "")
    _halo(g, 0, -32, 23, GOLD)


def warehouse(g: GlyphBuilder) -> None:
    for n, (x, y) in enumerate(((-40, 0), (-14, 0), (12, 0), (-28, -13), (-2, -13), (-16, -26))):
        g.walls(x, y, 24, 16, 13, (g.palette.roofs[3], STEEL, GREEN, g.palette.roofs[0])[n % 4])
        g.path("".join(f"M{x + rib} {y - 2}L{x + rib} {y - 11}" for rib in (6, 12, 18)), weight=0.5)


def inn(g: GlyphBuilder) -> None:
    g.walls(-22, 0, 32, 18, 52, g.palette.plaster)
    for n in range(8):
        g.oval(-14 + 16 * (n % 2), -9 - 11.5 * (n // 2), 5, 3.8, GOLD if n % 3 == 0 else PANE)
    g.rect(-36, -20, 10, 28, "#e8589a")


def workshop(g: GlyphBuilder) -> None:
    _tank(g, 24, -12, 10, 36, STEEL)
    for x in (-42, -24, -6):
        g.shape([(x, -20), (x, -34), (x + 18, -20)], GLASS)
    block(g, -42, 0, 54, 0, 20)
    g.path("M12 -8L26 -8L26 -22", ink=g.palette.roofs[3], weight=2.6)


def mill(g: GlyphBuilder) -> None:
    for x, y, size in ((24, -10, 0.6), (-8, 2, 1)):
        with g.moved(x, y, size):
            g.shape([(-4, 0), (-2, -56), (2, -56), (4, 0)], g.palette.plaster)
            for angle in (0.5, 2.59, 4.69):
                g.shape([(0, -56), polar((0, -56), 10, angle - 0.4), polar((0, -56), 34, angle)], CLOTH, weight=0.8)
            g.oval(0, -56, 3, 3, STEEL)


def farm(g: GlyphBuilder) -> None:
    block(g, 4, -12, 24, 14, 52, lit(GLASS, 0.5), "#3f8a55")
    _bubble(g, -22, -4, 21, GREEN)
    _bubble(g, 10, 5, 14, GREEN)


def lighthouse(g: GlyphBuilder) -> None:
    g.path("M0 -70L-44 -80L-44 -60ZM0 -70L44 -80L44 -60Z", GLOW, "", opacity=0.45)
    _spire(g, 0, 2, 18, 76)
    g.oval(0, -70, 7, 7, "#ffd94e")


def theatre(g: GlyphBuilder) -> None:
    for x, h in ((22, 38), (2, 56), (-20, 42)):
        g.path(f"M{x - 22} -4Q{x - 16} {-h} {x + 16} {-h}Q{x + 6} -26 {x + 20} -4Z", CLOTH)
    g.rect(-44, 3, 88, 8, "#e8589a")


def library(g: GlyphBuilder) -> None:
    for x, y, h in ((12, -8, 44), (-10, -4, 60), (-32, 0, 36)):
        block(g, x, y, 17, 14, h, "#44566e", GREEN)


def observatory(g: GlyphBuilder) -> None:
    block(g, -24, 0, 40, 14, 13)
    g.shape([(-10, -16), (-3, -40), (6, -16)], STEEL)
    g.path("M-30 -68Q-28 -24 24 -34Z", CLOTH)
    g.path("M-30 -68Q8 -66 24 -34Q-14 -40 -30 -68Z", lit(STEEL, 0.3))
    g.line((-3, -51), (12, -72))
    g.oval(12, -72, 2.4, 2.4, RED)


def hospital(g: GlyphBuilder) -> None:
    block(g, -38, -2, 64, 20, 28)
    g.walls(-16, 3, 22, 10, 48, CLOTH)
    g.path("M-5 -22L-5 -38M-13 -30L3 -30", ink="#3f8a55", weight=3.6)


def baths(g: GlyphBuilder) -> None:
    _bubble(g, 6, -14, 30)
    g.oval(-8, 0, 34, 10, g.palette.plaster)
    g.oval(-8, 0, 28, 7, g.palette.water)


def docks(g: GlyphBuilder) -> None:
    g.walls(-42, 3, 74, 16, 4)
    g.path("M-22 -3L-22 -52M8 -3L8 -52M-34 -52L44 -52M-22 -26L8 -52", ink=shaded(g.palette.roofs[3], 0.2), weight=3)
    g.line((32, -52), (32, -34), weight=0.7)
    for x, y, colour in ((22, -24, GREEN), (-18, -3, STEEL)):
        g.walls(x, y, 20, 8, 10, colour)


def market(g: GlyphBuilder) -> None:
    for x, y, colour in ((-20, -16, "#e8589a"), (22, -14, GOLD), (0, 4, GLASS)):
        g.rect(x - 12, y, 24, 8, g.palette.plaster)
        g.line((x, y - 8), (x, y - 22), weight=1.4)
        g.oval(x, y - 23, 22, 7, colour)


def mine(g: GlyphBuilder) -> None:
    g.oval(0, -6, 44, 15, g.palette.rock)
    g.oval(0, -4, 28, 9, DARK)
    g.path("M-20 -2L-4 -66L4 -66L20 -2M-15 -22L15 -22L-10 -44L10 -44", ink=shaded(g.palette.roofs[3], 0.25), weight=2.2)
    g.line((0, -64), (0, -4), ink=GLOW, weight=2)


def arena(g: GlyphBuilder) -> None:
    g.path("M-46 -24L-34 0Q0 14 34 0L46 -24Z", g.palette.plaster)
    g.path("M-38 -10Q0 6 38 -10", ink=PANE, weight=2.4)
    g.oval(0, -25, 46, 16, CLOTH)
    g.oval(0, -24, 30, 9, GREEN)
    _halo(g, 0, -48, 20)


def camp(g: GlyphBuilder) -> None:
    _mast(g, 2, -30, 22)
    for x, y, r in ((2, -16, 19), (-27, 0, 15), (26, 3, 15)):
        _bubble(g, x, y, r, g.palette.roofs[3])
        g.arch(x, y + 2, 7, 9)


def cemetery(g: GlyphBuilder) -> None:
    g.oval(0, -9, 45, 19, g.palette.yard)
    for x, y in ((-22, -16), (0, -20), (22, -16), (-32, -4), (-11, 0), (11, 0), (32, -4)):
        g.rect(x - 4, y, 8, 22, "#44566e")
        g.line((x, y - 6), (x, y - 17), ink=GLOW)


def monument(g: GlyphBuilder) -> None:
    g.oval(0, -2, 28, 9, g.palette.stone)
    _spire(g, 0, -3, 13, 84, GOLD)
    _halo(g, 0, -44, 16)


def statue(g: GlyphBuilder) -> None:
    g.shape([(-6, -8), (-24, -70), (24, -70), (6, -8)], GLOW, "", opacity=0.25)
    _tank(g, 0, 0, 18, 8, STEEL)
    g.path("M-7 -16L-4 -38L-7 -52L5 -53L15 -62L17 -58L6 -46L5 -38L8 -16L2 -16L0 -32L-2 -16Z", lit(GLOW, 0.3), PANE)
    g.oval(-1, -58, 4.6, 5.2, lit(GLOW, 0.3), PANE)


def wall(g: GlyphBuilder) -> None:
    g.shape([(-34, 0), (-34, -34), (34, -34), (34, 0)], GLOW, "", opacity=0.45)
    g.path("M-34 -8L34 -8M-34 -20L34 -20M-34 -32L34 -32", ink=CLOTH)
    for x in (-34, 34):
        _spire(g, x, 2, 10, 56)


def bridge(g: GlyphBuilder) -> None:
    g.oval(0, 0, 40, 9, g.palette.water, "")
    g.path("M6 -62L-42 -14M6 -62L-24 -14M6 -62L-6 -14M6 -62L40 -14", weight=0.6)
    _spire(g, 6, 2, 7, 70)
    g.rect(-46, -10, 92, 5, g.palette.plaster)


def road(g: GlyphBuilder) -> None:
    for x in (-28, 22):
        g.rect(x, 2, 6, 22, g.palette.stone)
    g.rect(-46, -19, 92, 4, g.palette.roofs[3])
    g.path("M-40 -24L-40 -38L20 -38Q38 -36 42 -24Z", CLOTH)
    g.line((-35, -32), (24, -32), ink=PANE, weight=2.6)


def aqueduct(g: GlyphBuilder) -> None:
    for x in (-32, -3, 26):
        g.rect(x, 2, 6, 26, g.palette.stone)
    g.rect(-46, -22, 92, 12, GLASS)
    g.path("M-29 -22L-29 -34M0 -22L0 -34M29 -22L29 -34", weight=2)


def ruins(g: GlyphBuilder) -> None:
    g.path("M-32 0L-32 -52L-22 -46L-18 -34L-8 -38L-2 -22L4 -18L4 0Z", shaded(STEEL, 0.1))
    g.path("M-29 -8L0 -8M-29 -17L-8 -17M-29 -26L-14 -26M-29 -35L-22 -35", ink=DARK, weight=1.8)
    g.path("M-18 -36L-16 -56M-8 -38L-4 -50M14 2L22 -30M28 2L30 -20M18 -14L30 -12", ink="#9a5a3a", weight=1.5)
    g.bush(-34, 4, 6)


FUTURE = {
    draw.__name__: draw
    for draw in (
        *(castle, tower, gate, barracks, prison, palace, hall, court, temple, shrine, warehouse, inn, workshop, mill),
        *(farm, lighthouse, theatre, library, observatory, hospital, baths, docks, market, mine, arena, camp),
        *(cemetery, monument, statue, wall, bridge, road, aqueduct, ruins),
    )
}
