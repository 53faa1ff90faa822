"""Lines of text in any script.

reportlab can neither shape text nor embed most Chinese, Japanese and Korean fonts. So what our own fonts lack is
drawn from a bitmap that the caller makes, with the same letters laid over it unseen, to be searched and copied.
"""

import unicodedata
import zlib
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from game.exnovo.export.typefaces import FILES

_FILL, _BOTH, _UNSEEN = 0, 2, 3
_WIDER_SPACE = 0.05
_STANDING_IN = 0.8
"""Handwriting runs small, so type that stands in for it is set smaller."""


class TextBitmap(NamedTuple):
    """Text as a picture, a byte for each pixel's cover. The other measures are in pixels."""

    cover: bytes
    size: tuple[int, int]
    em: int
    origin: tuple[int, int]
    """Where its baseline starts."""
    advance: int


class TextStyle(NamedTuple):
    face: str
    size: float
    colour: str = "#2a211e"
    outline: float = 0
    """An outline in ems, which makes a variable font bold, or a halo."""


@cache
def _font(face: str) -> Any:
    font = TTFont(f"exnovo-{face}", FILES[face])
    pdfmetrics.registerFont(font)
    return font


class TextWriter:
    def __init__(self, canvas: Any, bitmap_of: Callable[[str], TextBitmap]) -> None:
        self._canvas, self._bitmap_of = canvas, cache(bitmap_of)
        self._forms: dict[str, str] = {}

    def width(self, text: str, style: TextStyle) -> float:
        return sum(self._width(face, run, style) for face, run in _runs(text, style.face))

    def wrap(self, text: str, style: TextStyle, width: float) -> list[str]:
        """At spaces, and anywhere in a word that is longer than a line."""
        lines, line, used, space = [], "", 0.0, self.width(" ", style)
        for word in text.split(" "):
            length = self.width(word, style)
            parts = [(word, length)] if length <= width else [(c, self.width(c, style)) for c in word]
            for n, (part, length) in enumerate(parts):
                joint, gap = (" ", space) if line and n == 0 else ("", 0)
                if line and used + gap + length > width:
                    lines.append(line)
                    line, used = part, length
                else:
                    line, used = line + joint + part, used + gap + length
        return [*lines, line]

    def write(self, text: str, x: float, y: float, style: TextStyle, most: float = 0, *, centred: bool = False) -> None:
        """From its baseline. It is squeezed if it is wider than `most`."""
        canvas, width = self._canvas, self.width(text, style)
        squeeze = most / width if 0 < most < width else 1
        canvas.saveState()
        canvas.transform(squeeze, 0, 0, 1, x - width * squeeze / 2 if centred else x, y)
        canvas.setFillColor(HexColor(style.colour))
        canvas.setStrokeColor(HexColor(style.colour))
        canvas.setLineWidth(style.outline * style.size)
        along = 0.0
        for face, run in _runs(text, style.face):
            size, length = _size(face, style), self._width(face, run, style)
            if face:
                self._type(run, along, face, size, _BOTH if style.outline else _FILL)
            else:
                self._draw_bitmap(run, along, size, style.outline)
                self._type_unseen(run, along, size, length)
            along += length
        canvas.restoreState()

    def _width(self, face: str, run: str, style: TextStyle) -> float:
        if face:
            return (float(_font(face).stringWidth(run, 1)) + _WIDER_SPACE * run.count(" ")) * _size(face, style)
        return sum(bitmap.advance / bitmap.em for bitmap in map(self._bitmap_of, _pieces(run))) * _size(face, style)

    def _type(self, run: str, x: float, face: str, size: float, mode: int, stretch: float = 1) -> None:
        text = self._canvas.beginText(x, 0)
        text.setFont(_font(face).fontName, size)
        text.setTextRenderMode(mode)
        text.setWordSpace(0 if mode == _UNSEEN else _WIDER_SPACE * size)
        text.setHorizScale(100 * stretch)
        text.textOut(run)
        self._canvas.saveState()
        self._canvas.drawText(text)
        self._canvas.restoreState()

    def _type_unseen(self, run: str, x: float, size: float, length: float) -> None:
        """In a font that has a blank for every letter."""
        letters, blanks = "".join(c for c in run if c <= "\uffff"), _font("unseen").face
        for code in map(ord, letters):
            blanks.charToGlyph.setdefault(code, blanks.charToGlyph[32])
            blanks.charWidths.setdefault(code, blanks.charWidths[32])
        if natural := _font("unseen").stringWidth(letters, size):
            self._type(letters, x, "unseen", size, _UNSEEN, length / natural)

    def _draw_bitmap(self, run: str, x: float, size: float, outline: float) -> None:
        canvas, reach = self._canvas, outline * size / 2
        shifts = [(dx * reach, dy * reach) for dx in (-1, 0, 1) for dy in (-1, 0, 1)] if outline > 0.1 else [(0, 0)]
        for piece in _pieces(run):
            bitmap = self._bitmap_of(piece)
            (width, height), pixel = bitmap.size, size / bitmap.em
            for dx, dy in shifts:
                canvas.saveState()
                left, bottom = x + dx - bitmap.origin[0] * pixel, dy + (bitmap.origin[1] - height) * pixel
                canvas.transform(width * pixel, 0, 0, height * pixel, left, bottom)
                canvas.doForm(self._form(piece))
                canvas.restoreState()
            x += bitmap.advance * pixel

    def _form(self, piece: str) -> str:
        """An image mask, which takes whatever colour is in use."""
        if piece not in self._forms:
            bitmap, name = self._bitmap_of(piece), self._forms.setdefault(piece, f"letters{len(self._forms)}")
            (width, height), bits = bitmap.size, bitmap.cover.translate(b"1" * 112 + b"0" * 144)
            padded = -(-width // 8)
            rows = (bits[n * width : (n + 1) * width].ljust(8 * padded, b"1") for n in range(height))
            data = zlib.compress(b"".join(int(row, 2).to_bytes(padded) for row in rows)).hex()
            self._canvas.beginForm(name, 0, 0, 1, 1)
            self._canvas.addLiteral(f"BI /IM true /W {width} /H {height} /BPC 1 /F [/AHx /Fl] ID {data}> EI")
            self._canvas.endForm()
        return self._forms[piece]


def _size(face: str, style: TextStyle) -> float:
    return style.size * (_STANDING_IN if style.face == "hand" != face else 1 if face else 0.92)


def _runs(text: str, face: str) -> list[tuple[str, str]]:
    """Each with the font that has its letters, or "" if none of ours does."""
    stand_in = "body" if face in ("body", "italic") else "bold"
    faces: list[str] = []
    for letter in text:
        if faces and not faces[-1] and unicodedata.category(letter) in ("Zs", "Mn", "Mc", "Cf"):
            faces.append("")
        else:
            # The handwriting's 9 reads as a question mark, and its few Greek symbols would stand out in a Greek word.
            is_borrowed = face == "hand" and ("0" <= letter <= "9" or "\u0370" <= letter <= "\u03ff")
            tried = (stand_in,) if is_borrowed else (face, stand_in)
            faces.append(next((f for f in tried if ord(letter) in _font(f).face.charToGlyph), ""))
    pairs = groupby(zip(faces, text, strict=True), lambda pair: pair[0])
    return [(name, "".join(letter for _, letter in run)) for name, run in pairs]


def _pieces(run: str) -> list[str]:
    """Square letters are drawn one by one, and reused. Other scripts join their letters, and are drawn whole."""
    groups = groupby(run, lambda letter: unicodedata.east_asian_width(letter) in "WF")
    return [piece for is_square, letters in groups for piece in (list(letters) if is_square else ["".join(letters)])]
