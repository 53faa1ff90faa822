"""Writes assets/fonts: Alegreya Sans with full-height digits, since its usual 0 reads as an o and its 1 as an i.

The font has such digits, but SDL_ttf cannot ask for an OpenType feature. So these copies map the digits to them.
"""

import shutil
from pathlib import Path

import fontpkg_alegreya_sans
from fontTools.ttLib import TTFont

OUT = Path(__file__).resolve().parent.parent / "assets" / "fonts"


def write_with_lining_digits(weight: str) -> None:
    font = TTFont(fontpkg_alegreya_sans.ROOT / "files" / f"AlegreyaSans-{weight}.ttf", recalcTimestamp=False)
    usual = font.getBestCmap()
    lining = {code: f"{usual[code]}.lf" for code in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(lining)
    font.save(OUT / f"AlegreyaSans-{weight}-Lining.ttf")


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    for weight in ("Medium", "Bold", "BoldItalic"):
        write_with_lining_digits(weight)
    shutil.copyfile(fontpkg_alegreya_sans.ROOT / "LICENSE", OUT / "LICENSE")
