"""One line of text as a surface, in any script for which there is a font. Sizes here are pixels."""

import unicodedata
from functools import cache, lru_cache

import pygame
import pygame.freetype
from pygame import Surface

from game.core.plain_text import printable
from scenes.kit.cache import cached
from scenes.kit.font_files import GLYPH_CACHE, HAND_DIGITS, OWN, FontFile, font_for, script_of
from scenes.kit.legibility import LEGIBILITY
from scenes.kit.theme import Family, sheer

ASCENT, HEIGHT, MARGIN = 1.15, 1.6, 0.2
"""In ems: a line's baseline and its height, and the room at each end for letters that lean."""

_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru"}
_SHAPED |= {"GUJARATI": "Gujr", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym"}
_SHAPED |= {"SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_SANS = (OWN["sans"], OWN["bold"], HAND_DIGITS)
_WORD_GAP = 0.21
"""In ems. Alegreya's own space is so narrow that small words run together."""
_SMALL, _FINER = 30, 3
"""SDL_ttf starts each letter on a whole pixel, so that c and l merge into a d. Small sans is drawn large and shrunk."""


class Face:
    """A font at one size. SDL_ttf shapes and kerns, but only FreeType can pick a variable font's weight."""

    def __init__(self, file: FontFile, size: int, script: str) -> None:
        pygame.font.init()
        pygame.freetype.init(GLYPH_CACHE)
        self._size = size
        self._width = lru_cache(maxsize=512)(self._measure)
        self._gap = round(size * _WORD_GAP) if file in _SANS else 0
        self._finer = _FINER if file in _SANS and size < _SMALL else 1
        self._font: pygame.Font | pygame.freetype.Font
        if file.instance:
            self._font = _weight(file)
        else:
            self._font = pygame.Font(file.path, size * self._finer)
            if script:
                self._font.set_script(script)
            if script in _RIGHT_TO_LEFT:
                self._font.set_direction(pygame.DIRECTION_RTL)

    def _measure(self, text: str) -> int:
        if isinstance(self._font, pygame.Font):
            return self._font.size(text)[0] // self._finer
        return max(0, self._font.get_rect(text, size=self._size).right)

    def width(self, text: str) -> int:
        words = text.split(" ") if self._gap else (text,)
        return sum(map(self._width, words)) + self._gap * (len(words) - 1)

    def draw(self, target: Surface, text: str, left: int, baseline: int, colour: str, flags: int) -> None:
        for word in text.split(" ") if self._gap else (text,):
            if width := self._width(word):  # pygame raises for text of no width
                image, (x, y) = self._picture(word, colour)
                target.blit(image, (left + x, baseline + y), None, flags)
            left += width + self._gap

    def _picture(self, word: str, colour: str) -> tuple[Surface, tuple[int, int]]:
        """And its corner, from the start of the baseline."""
        if isinstance(self._font, pygame.Font):
            return _word(self._font, word, colour, self._finer), (0, -self._font.get_ascent() // self._finer)
        image, ink = self._font.render(word, colour, size=self._size)
        return image, (ink.x, -ink.y)


@lru_cache(maxsize=512)
def _word(font: pygame.Font, word: str, colour: str, finer: int) -> Surface:
    large = font.render(word, True, colour)
    if finer == 1:
        return large
    size = large.width // finer + 1, large.height // finer + 2
    padded = Surface((size[0] * finer, size[1] * finer), pygame.SRCALPHA)
    padded.fill(sheer(colour, 0))
    padded.blit(large, (0, -font.get_ascent() % finer), None, pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, size)


@cache
def _weight(file: FontFile) -> pygame.freetype.Font:
    """One for all sizes, because FreeType studies a font anew each time that it is opened."""
    font = pygame.freetype.Font(file.path, font_index=file.instance << 16)
    font.kerning = True
    return font


_face = lru_cache(maxsize=96)(Face)


def _runs(text: str, family: Family, size: int) -> list[tuple[Face, str]]:
    if LEGIBILITY.plain_lettering and family in ("hand", "italic"):
        return _runs(text, "sans", _stand_in_size(size) if family == "hand" else size)
    borrows_digits = family in ("serif", "hand") and any(map(str.isdigit, text))
    if text.isascii() and text.isprintable() and not borrows_digits:
        return [(_face(OWN[family], size, ""), text)]
    runs: list[tuple[FontFile, str, str]] = []
    for letter in printable(text):
        if runs and runs[-1][0] != HAND_DIGITS and unicodedata.category(letter) in ("Zs", "Mn", "Mc", "Cf"):
            file, script = runs[-1][:2]
        else:
            file, script = font_for(letter, family), _SHAPED.get(script_of(letter), "")
        joined = runs.pop()[2] if runs and runs[-1][:2] == (file, script) else ""
        runs.append((file, script, joined + letter))
    stand_in = _stand_in_size(size) if family == "hand" else size
    sizes = {OWN[family]: size, HAND_DIGITS: max(round(size * 0.94), min(size, 14))}
    return [(_face(file, sizes.get(file, stand_in), script), run) for file, script, run in runs]


def _stand_in_size(size: int) -> int:
    """Handwriting runs small, so the fonts that stand in for it are set smaller."""
    return max(round(size * 0.8), min(size, 14))


def line_width(text: str, family: Family, size: int) -> int:
    return sum(face.width(run) for face, run in _runs(text, family, size))


@cached
def line(text: str, family: Family, size: int, colour: str, halo: str = "") -> Surface:
    """The text starts MARGIN from the left, and its baseline is ASCENT from the top."""
    left = round(size * MARGIN)
    surface = Surface((line_width(text, family, size) + 2 * left, round(size * HEIGHT)), pygame.SRCALPHA)
    if halo:
        outline, reach = line(text, family, size, halo), max(1.0, size / 12)
        for step in range(12):
            surface.blit(outline, round(pygame.Vector2(reach, 0).rotate(30 * step)))
    for face, run in _runs(text, family, size):
        face.draw(surface, run, left, round(size * ASCENT), colour, 0 if halo else pygame.BLEND_RGBA_MAX)
        left += face.width(run)
    return surface
