"""Which font file draws a letter: one of ours if it can, and otherwise one of the system's."""

import os
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_caveat
import fontpkg_vollkorn
import pygame.freetype

from game.core.assets import ASSETS
from scenes.kit.theme import Family


class FontFile(NamedTuple):
    path: Path
    instance: int = 0
    """A named weight of a variable font, counted from 1."""


OWN: dict[Family, FontFile] = {
    "sans": FontFile(ASSETS / "fonts" / "AlegreyaSans-Medium-Lining.ttf"),
    "bold": FontFile(ASSETS / "fonts" / "AlegreyaSans-Bold-Lining.ttf"),
    "serif": FontFile(fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf", 4),
    "italic": FontFile(fontpkg_vollkorn.ROOT / "files" / "Vollkorn-Italic[wght].ttf"),
    "hand": FontFile(fontpkg_caveat.ROOT / "files" / "Caveat[wght].ttf", 2),
}

HAND_DIGITS = FontFile(ASSETS / "fonts" / "AlegreyaSans-BoldItalic-Lining.ttf")
"""Caveat's 9 reads as a question mark, so handwriting takes its digits from a font that leans as it does."""

GLYPH_CACHE = 256

# Fonts that cover much, as parts of their file names. They are tried first.
_BROAD = ("notosanscjk", "segoeui.", "yugoth", "msyh", "malgun", "nirmala", "arial unicode", "hiragino", "dejavusans.")


@lru_cache(maxsize=4096)
def font_for(letter: str, family: Family) -> FontFile:
    if family == "serif" and letter in "0123456789":
        return OWN["bold"]  # Vollkorn's 1 reads as a Roman numeral
    if family == "hand" and letter in "0123456789":
        return HAND_DIGITS
    if family == "hand" and script_of(letter) == "GREEK":
        return OWN["sans"]  # Caveat has only the few that serve as symbols
    for file in (OWN[family], OWN["sans"]):
        if covers(file.path, letter):
            return file
    script = script_of(letter).lower()

    def promise(path: Path) -> tuple[bool, bool, bool]:
        name = path.name.lower()
        return script not in name, not any(part in name for part in _BROAD), "regular" not in name

    return next((FontFile(p) for p in sorted(_system_fonts(), key=promise) if covers(p, letter)), OWN["serif"])


def script_of(letter: str) -> str:
    """The first word of the letter's Unicode name: LATIN, ARABIC, CJK."""
    return unicodedata.name(letter, "UNKNOWN").split()[0]


def covers(path: Path, letter: str) -> bool:
    probe = _probe(path)
    return probe is not None and probe.get_metrics(letter)[:1] not in ([], [None])


@lru_cache(maxsize=16)
def _probe(path: Path) -> pygame.freetype.Font | None:
    pygame.freetype.init(GLYPH_CACHE)
    try:
        font = pygame.freetype.Font(path, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@cache
def _system_fonts() -> list[Path]:
    """Found by looking, because pygame's own list needs the program fc-list."""
    folders = [
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *("%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"),
    ]
    roots = [Path(os.path.expandvars(os.path.expanduser(folder))) for folder in folders]  # noqa: PTH111
    files = (Path(folder, name) for root in roots for folder, _, names in os.walk(root) for name in names)
    return sorted(
        p for p in files if p.suffix.lower() in (".ttf", ".otf", ".ttc") and "lastresort" not in p.name.lower()
    )
