"""The atlas's shapes and labels on a PDF page."""

import re
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObjectReference, PDFResourceDictionary, xObjectName

from game.core.geometry import Bounds, bounds_of
from game.exnovo.atlas.labels import BASELINE, HALO, LabelLayout
from game.exnovo.atlas.shapes import Mark, Piece, Stamp, in_order
from game.exnovo.export.gazetteer import one_line
from game.exnovo.export.pdf.text_writer import TextStyle, TextWriter

_COMMAND = re.compile(r"([MLQZ])([^MLQZ]*)")
_BOLD = 0.028


class ShapeWriter:
    def __init__(self, canvas: Any, text_writer: TextWriter, *, ink: bool) -> None:
        self._canvas, self._text_writer, self._ink = canvas, text_writer, ink
        self._forms: dict[Hashable, str] = {}

    @contextmanager
    def showing(self, part: Bounds, left: float, top: float, scale: float) -> Iterator[None]:
        """Inside, drawing is in map units, and that part of the map has its corner at (left, top)."""
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(scale, 0, 0, -scale, left - part.left * scale, top + part.top * scale)
        canvas.addLiteral(f"{part.left:.1f} {part.top:.1f} {part.width:.1f} {part.height:.1f} re W n 1 j")
        yield
        canvas.restoreState()

    def pieces(self, pieces: Sequence[Piece]) -> None:
        """Shown again, they take no more room in the file."""
        if pieces:
            key, bounds = tuple(pieces), bounds_of(corner for piece in pieces for corner in piece.bounds.corners)
            self._canvas.doForm(self._forms.get(key) or self._form(key, in_order(pieces, ink=self._ink), bounds))

    def labels(self, words: LabelLayout) -> None:
        self.pieces(words.plaques)
        for written in words.labels:
            label = written.inked() if self._ink else written
            self._canvas.saveState()
            self._canvas.transform(1, 0, 0, -1, *label.at)
            self._canvas.rotate(-label.angle)
            text, baseline = one_line(label.text), -BASELINE * label.size
            style = TextStyle(label.face, label.size, label.colour, _BOLD if label.face == "hand" else 0)
            halo = style._replace(colour=label.halo, outline=2 * HALO)
            for coat in (halo, style) if label.halo else (style,):
                self._text_writer.write(text, 0, baseline, coat, label.width, centred=True)
            self._canvas.restoreState()

    def _form(self, key: Hashable, shapes: Sequence[Mark | Stamp], bounds: Bounds) -> str:
        """reportlab leaves opacities out of a form's resources, so they are listed here."""
        resources, code = PDFResourceDictionary(), ["1 J 1 j"]
        resources.basicFonts()
        for shape in shapes:
            if isinstance(shape, Mark):
                opacity = round(shape.paint.opacity, 3)
                state = f"Sheer{round(1000 * opacity)}"
                resources.ExtGState[state] = PDFDictionary({"ca": opacity, "CA": opacity})
                code.append(f"q /{state} gs {_painted(shape)} Q")
            else:
                glyph, (x, y), scale = shape
                name = xObjectName(self._forms.get(glyph) or self._form(glyph, glyph.marks, glyph.bounds))
                resources.XObject[name] = PDFObjectReference(name)
                code.append(f"q {scale:g} 0 0 {scale:g} {x:g} {y:g} cm /{name} Do Q")
        self._canvas.beginForm(self._forms.setdefault(key, f"shapes{len(self._forms)}"), *bounds)
        self._canvas.addLiteral("\n".join(code))
        self._canvas.endForm(Resources=resources)
        return self._forms[key]


def _painted(mark: Mark) -> str:
    fill, ink, weight, _, dash, *_ = mark.paint
    filling = f"{_colour(fill)} rg" if fill else ""
    stroking = f"{_colour(ink)} RG {weight:.2f} w [{' '.join(map(str, dash))}] 0 d" if ink else ""
    ends = "0 J 0 j 3 M " if mark.paint.sharp else ""
    return f"{filling} {stroking} {ends}{_operators(mark.path)} {'B' if fill and ink else 'f' if fill else 'S'}"


def _colour(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def _operators(path: str) -> str:
    operators, last = [], ""
    for command, numbers in _COMMAND.findall(path):
        if command == "Q":
            x0, y0, cx, cy, x, y = map(float, f"{last} {numbers}".split())
            first, second = ((px + 2 * cx) / 3 for px in (x0, x)), ((py + 2 * cy) / 3 for py in (y0, y))
            last = f"{x:g} {y:g}"
            operators += [*(f"{px:.1f} {py:.1f}" for px, py in zip(first, second, strict=True)), f"{last} c"]
        else:
            last = numbers or last
            operators.append("h" if command == "Z" else f"{numbers} {command.lower()}")
    return "\n".join(operators)
