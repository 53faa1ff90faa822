"""The pages: the map, the map again with its key, and then the gazetteer in columns."""

import io
from collections.abc import Callable
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A3, A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from game.exnovo.atlas.art.badges import arms_glyph, resource_glyph
from game.exnovo.atlas.art.kind_glyphs import district_glyph, terrain_glyph
from game.exnovo.atlas.art.monuments import picture_of
from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.decorations import frame
from game.exnovo.atlas.label_placer import numbered_labels, print_labels
from game.exnovo.atlas.labels import LabelLayout
from game.exnovo.atlas.pins import pin_glyph
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.atlas.shapes import Glyph, PieceBuilder
from game.exnovo.export import gazetteer
from game.exnovo.export.gazetteer import Article, Detail, Section
from game.exnovo.export.pdf.shape_writer import ShapeWriter
from game.exnovo.export.pdf.text_writer import TextBitmap, TextStyle, TextWriter
from game.exnovo.story.city import City, District, Element, Faction, Landmark, Pin, Resource

PAPERS = {"a4": (A4, 3), "letter": (LETTER, 3), "a3": (A3, 4)}
"""Each with its number of columns."""
MARGIN, GUTTER, PICTURE = 36, 22, 30
BODY, FACTS, NAME = TextStyle("body", 10), TextStyle("italic", 9.6, "#54463b"), TextStyle("bold", 11)
DETAIL, LEAD = TextStyle("body", 9.4), TextStyle("bold", 9.4)
KEY, FOOT = TextStyle("body", 9), TextStyle("italic", 8, "#635448")


class Column(NamedTuple):
    left: float
    top: float
    width: float
    bottom: float = MARGIN + 6


def pdf_of(city: City, bitmap_of: Callable[[str], TextBitmap], options: PrintOptions = USUAL) -> bytes:
    """`bitmap_of` draws the letters that our fonts lack."""
    file = io.BytesIO()
    PdfDocument(city, file, bitmap_of, options).write()
    return file.getvalue()


class PdfDocument:
    def __init__(
        self, city: City, file: io.BytesIO, bitmap_of: Callable[[str], TextBitmap], options: PrintOptions
    ) -> None:
        self._options, ink = options, options.ink
        (self._height, self._width), self._across = PAPERS[options.paper]
        self._city, self._city_map, self._title = city, lay_out_map(city), gazetteer.title_of(city)
        # Invariant leaves out the date, so that the same city gives the same bytes.
        self._canvas = Canvas(file, (self._width, self._height), invariant=True, pageCompression=True)
        self._text_writer = TextWriter(self._canvas, bitmap_of)
        self._shape_writer = ShapeWriter(self._canvas, self._text_writer, ink=ink)
        self._accent = "#141414" if ink else "#8c2f1f"
        self._numbers = gazetteer.numbers_of(city)
        self._columns: list[Column] = []
        self._y = 0.0

    def write(self) -> None:
        canvas, drawn = self._canvas, self._city_map
        canvas.setTitle(self._title)
        canvas.setAuthor(", ".join(map(gazetteer.one_line, self._city.authors)) if self._city.signed else "")
        canvas.setSubject("A gazetteer")
        canvas.setCreator("Paperworlds")
        self._bookmark("Map")
        self._map(print_labels(drawn, self._options), Column(16, self._height - 16, self._width - 32, 16))
        canvas.showPage()
        sections = gazetteer.sections_of(self._city_map, imperial=self._options.imperial)
        self._key(sections)
        self._turn_page()
        self._opening()
        for section in sections:
            self._section(section)
        self._y -= 8
        self._text(gazetteer.CREDIT, FOOT)
        self._foot()
        canvas.save()

    def _map(self, words: LabelLayout, room: Column) -> None:
        page, height = self._city_map.page, room.top - room.bottom
        scale = min(room.width / page.width, height / page.height)
        left, top = room.left + (room.width - page.width * scale) / 2, room.top - (height - page.height * scale) / 2
        with self._shape_writer.showing(page, left, top, scale):
            self._shape_writer.pieces([*self._city_map.pieces, frame(page)])
            self._shape_writer.labels(words)

    def _key(self, sections: list[Section]) -> None:
        """Beside the map, and then beneath it."""
        self._bookmark("Key")
        width = self._width * (0.71 if len(self._numbers) <= 62 else 0.62)
        top = self._height - MARGIN
        foot = top - width / 1.4
        self._map(numbered_labels(self._city_map, self._numbers, self._options), Column(MARGIN, top, width, foot))
        side = MARGIN + width + 16
        self._columns = [Column(side, top + 8, self._width - MARGIN - side)]
        self._columns += [Column(MARGIN + n * width / 4, foot - 6, width / 4 - 8) for n in range(4)]
        self._y = top + 8
        for section in sections:
            entries = [(a.element.key, a.heading) for a in section.articles if a.element]
            for n, (key, name) in enumerate(pair for pair in entries if pair[0] in self._numbers):
                if n == 0:
                    self._room(32)
                    self._y -= 5
                    self._text(section.title, TextStyle("serif", 11.5, self._accent, 0.02))
                self._room(11.4)
                self._y -= 11.4
                left, _, room, _ = self._columns[0]
                self._text_writer.write(str(self._numbers[key]), left, self._y, TextStyle("bold", 9, self._accent))
                self._text_writer.write(name, left + 16, self._y, KEY, room - 16)

    def _opening(self) -> None:
        self._y -= 26
        left, _, width, _ = self._columns[0]
        self._text_writer.write(self._title, left, self._y, TextStyle("hand", 38, self._accent, 0.028), width)
        self._y -= 10
        self._text(gazetteer.summary_of(self._city), TextStyle("body", 11.5))
        self._text(gazetteer.byline_of(self._city), FACTS)

    def _section(self, section: Section) -> None:
        self._room(92)
        if self._y != self._columns[0].top:
            self._y -= 12
        self._bookmark(section.title)
        self._text(section.title, TextStyle("serif", 16, self._accent, 0.02))
        left, _, width, _ = self._columns[0]
        self._y -= 5
        self._canvas.setStrokeColor(HexColor(self._accent))
        self._canvas.setLineWidth(0.6)
        self._canvas.line(left, self._y, left + width, self._y)
        for article in section.articles:
            self._article(article)

    def _article(self, article: Article) -> None:
        self._room(50)
        self._y -= 5
        element, column, start = article.element, self._columns[0], self._y
        indent = PICTURE + 7 if element else 0
        if element:
            self._picture(self._glyph(element))
        number = f"{self._numbers[element.key]}. " if element and element.key in self._numbers else ""
        self._text(number + article.heading, NAME, indent)
        self._text(article.facts, FACTS, indent)
        for paragraph in article.text:
            self._text(paragraph, BODY, indent)
        for detail in article.details:
            self._detail(detail, indent)
        if element and self._columns[0] is column:
            self._y = min(self._y, start - PICTURE - 2)

    def _detail(self, detail: Detail, indent: float) -> None:
        """Its label is in bold, and the text runs on from it."""
        writer, room, lead = (
            self._text_writer,
            self._columns[0].width - indent,
            f"{detail.label}: " * bool(detail.label),
        )
        first, *rest = writer.wrap(lead + detail.text, DETAIL, room * 0.96)
        if not first.startswith(lead):
            self._text(lead, LEAD, indent)
            self._text(detail.text, DETAIL, indent)
            return
        self._room(DETAIL.size * 1.24 + 1.5)
        self._y -= DETAIL.size * 1.24 + 1.5
        left, style = self._columns[0].left + indent, LEAD._replace(colour=self._accent) if detail.is_private else LEAD
        writer.write(lead, left, self._y, style)
        taken = writer.width(lead, LEAD)
        writer.write(first[len(lead) :], left + taken, self._y, DETAIL, room - taken)
        for line in rest:
            self._text(line, DETAIL, indent)

    def _glyph(self, element: Element) -> Glyph:
        if isinstance(element, Pin):
            return pin_glyph(element.kind)
        if isinstance(element, Faction):
            return arms_glyph(element.kind, element.colour)
        if isinstance(element, Resource):
            return resource_glyph(element.kind)
        if isinstance(element, Landmark):
            return picture_of(element, self._city_map.palette)
        return (district_glyph if isinstance(element, District) else terrain_glyph)(
            element.kind, self._city_map.palette
        )

    def _picture(self, glyph: Glyph) -> None:
        drawing, box = PieceBuilder(), glyph.bounds
        drawing.stamp(glyph, (0, 0), 1)
        scale = min(0.9, PICTURE / max(box.width, box.height))
        with self._shape_writer.showing(
            box, self._columns[0].left + (PICTURE - box.width * scale) / 2, self._y - 3, scale
        ):
            self._shape_writer.pieces([drawing.piece()])

    def _text(self, text: str, style: TextStyle, indent: float = 0) -> None:
        for line in self._text_writer.wrap(text, style, self._columns[0].width - indent) if text else ():
            self._room(style.size * 1.24)
            self._y -= style.size * 1.24
            self._text_writer.write(line, self._columns[0].left + indent, self._y, style)

    def _room(self, height: float) -> None:
        """Moves on to a column that has that much left."""
        while self._y - height < self._columns[0].bottom:
            self._columns.pop(0)
            if self._columns:
                self._y = self._columns[0].top
            else:
                self._turn_page()

    def _turn_page(self) -> None:
        self._foot()
        self._canvas.showPage()
        width = (self._width - 2 * MARGIN - (self._across - 1) * GUTTER) / self._across
        self._columns = [
            Column(MARGIN + n * (width + GUTTER), self._height - MARGIN, width) for n in range(self._across)
        ]
        self._y = self._height - MARGIN

    def _foot(self) -> None:
        self._text_writer.write(
            f"{self._title} · {self._canvas.getPageNumber()}", self._width / 2, 22, FOOT, centred=True
        )

    def _bookmark(self, title: str) -> None:
        self._canvas.bookmarkPage(title)
        self._canvas.addOutlineEntry(title, title)
