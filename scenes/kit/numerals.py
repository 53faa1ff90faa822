"""Full-height digits for Alegreya Sans, whose usual 0 reads as an o and whose 1 as an i.

The font has them, but SDL_ttf cannot ask for an OpenType feature. So a copy in memory maps the digits straight to them.
"""

from functools import cache
from pathlib import Path
from struct import pack_into, unpack_from

GLYPHS_ON = 10
"""In this font the ten lining digits follow the ten usual ones."""


@cache
def with_lining_digits(path: Path) -> bytes:
    font = bytearray(path.read_bytes())
    (cmap,) = unpack_from(">I", font, font.index(b"cmap") + 8)
    (count,) = unpack_from(">H", font, cmap + 2)
    for table in {cmap + unpack_from(">I", font, cmap + 8 + 8 * index)[0] for index in range(count)}:
        layout, _, _, column = unpack_from(">4H", font, table)
        if layout == 4:  # runs of letters, as columns: last codes, first codes, shifts, and the ways to their glyphs
            run = unpack_from(f">{column // 2}H", font, table + 16 + column).index(ord("0"))
            way = table + 16 + 3 * column + 2 * run
            glyphs = way + unpack_from(">H", font, way)[0]
            pack_into(">10H", font, glyphs, *(glyph + GLYPHS_ON for glyph in unpack_from(">10H", font, glyphs)))
    return bytes(font)
