"""The map of a web page: one SVG for all the years, in which each shape says in which of them it is shown."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from typing import TypeVar

from game.core.geometry import Bounds, box_about
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.decorations import frame
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.label_placer import print_labels
from game.exnovo.atlas.labels import BASELINE, HALO, Label
from game.exnovo.atlas.markup import ROUND, elements
from game.exnovo.atlas.pins import RADIUS, is_indoors, pin_spots
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.shapes import Glyph, Layer, Mark, Piece, Stamp, in_order, path_through
from game.exnovo.export.gazetteer import one_line

Thing = TypeVar("Thing")
_HIT_ORDER = "tdlsfimpbx"
"""Later ones lie on top, and so get the click."""


class HtmlMap:
    """Takes the maps of a city in the order of time. Each is a frame, and a set of frames is a bit mask."""

    def __init__(self, options: PrintOptions) -> None:
        self._options, self._frames = options, 0
        self.pages: list[Bounds] = []
        self._pieces: dict[Piece, int] = defaultdict(int)
        self._plaques: dict[Piece, int] = defaultdict(int)
        self._labels: dict[Label, int] = defaultdict(int)
        self._areas: dict[tuple[str, str, str], int] = defaultdict(int)
        self._glyphs: dict[Glyph, str] = {}

    def add(self, drawn: CityMap) -> None:
        bit, words = 1 << len(self.pages), print_labels(drawn, self._options)
        self.pages.append(drawn.page)
        self._frames |= bit
        _note(self._pieces, [*drawn.pieces, frame(drawn.page)], bit)
        _note(self._plaques, words.plaques, bit)
        _note(self._labels, words.labels, bit)
        _note(self._areas, list(_areas(drawn)), bit)

    def svg(self) -> str:
        """It shows the last frame until a script chooses another."""
        page = self.pages[-1]
        shapes = [*self._shapes(self._pieces), *self._shapes(self._plaques)]
        labels = [
            self._shown(mask, _text(label.inked() if self._options.ink else label))
            for label, mask in self._labels.items()
        ]
        areas = (
            self._shown(mask, f'<path class="area" data-key="{key}" d="{path}"><title>{escape(name)}</title></path>')
            for (key, name, path), mask in sorted(self._areas.items(), key=lambda area: _HIT_ORDER.index(area[0][0][0]))
        )
        extent = f'x="{page.left:g}" y="{page.top:g}" width="{page.width:g}" height="{page.height:g}"'
        return "\n".join(
            [
                f'<svg id="map" role="img" aria-label="Map" tabindex="0"'
                f' viewBox="{page.left:g} {page.top:g} {page.width:g} {page.height:g}">',
                f'<defs><clipPath id="page"><rect id="sheet" {extent}/></clipPath>',
                *(f'<g id="{name}">{elements(glyph.marks)}</g>' for glyph, name in self._glyphs.items()),
                f'</defs><g clip-path="url(#page)" {ROUND}><use href="#sheet" fill="#fff"/>',
                '<g id="art">',
                *shapes,
                '</g><g id="areas">',
                *areas,
                '</g><g id="labels">',
                *labels,
                "</g></g></svg>",
            ]
        )

    def _shapes(self, pieces: dict[Piece, int]) -> Iterator[str]:
        """Layer by layer. Marks that come and go together are drawn as one."""
        marks: dict[tuple[Layer, Mark], int] = defaultdict(int)
        stamps: dict[tuple[Layer, Stamp], int] = defaultdict(int)
        for piece, mask in pieces.items():
            _note(marks, piece.marks, mask)
            _note(stamps, piece.stamps, mask)
        by_layer: dict[Layer, list[tuple[tuple[object, ...], int, Piece]]] = defaultdict(list)
        alike: dict[tuple[Layer, object, int], list[tuple[Layer, Mark]]] = defaultdict(list)
        for (layer, mark), mask in marks.items():
            alike[layer, 0 if layer is Layer.SKETCH else mark.paint, mask].append((layer, mark))
        for (layer, paint, mask), group in alike.items():
            by_layer[layer].append(((0, paint), mask, Piece(self.pages[-1], tuple(group), ())))
        for (layer, stamp), mask in stamps.items():
            by_layer[layer].append(((1, stamp.at[::-1]), mask, Piece(self.pages[-1], (), ((layer, stamp),))))
        for layer in sorted(by_layer):
            for _, mask, piece in sorted(by_layer[layer], key=lambda item: item[0]):
                if markup := "".join(map(self._markup, in_order([piece], ink=self._options.ink))):
                    yield self._shown(mask, markup)

    def _markup(self, shape: Mark | Stamp) -> str:
        if isinstance(shape, Mark):
            return elements([shape])
        glyph = self._glyphs.setdefault(shape.glyph, f"g{len(self._glyphs)}")
        return f'<use href="#{glyph}" transform="translate({shape.at[0]:g} {shape.at[1]:g}) scale({shape.scale:g})"/>'

    def _shown(self, mask: int, markup: str) -> str:
        if mask == self._frames:
            return markup
        hidden = "" if mask >> (len(self.pages) - 1) else ' class="off"'
        return f'<g data-in="{mask}"{hidden}>{markup}</g>'


def _note(masks: dict[Thing, int], things: Sequence[Thing], mask: int) -> None:
    for thing in things:
        masks[thing] |= mask


def _areas(drawn: CityMap) -> Iterator[tuple[str, str, str]]:
    """The key, name and outline of all that can be clicked."""
    city, spots = drawn.city, pin_spots(drawn, drawn.city.pins)
    for element in city.elements:
        if rings := drawn.outlines(element.key):
            path = "".join(path_through([in_units(point) for point in ring]) + "Z" for ring in rings)
            yield element.key, one_line(element.name), path
    for pin in city.pins:
        if pin.key in spots and not is_indoors(pin):
            box = box_about(in_units(spots[pin.key]), 2.4 * RADIUS, 2.4 * RADIUS)
            yield pin.key, one_line(pin.name), path_through(box.corners) + "Z"


def _text(label: Label) -> str:
    x, y = label.at
    halo = f' stroke="{label.halo}" stroke-width="{2 * HALO * label.size:.1f}"' if label.halo else ""
    turn = f' transform="rotate({label.angle:g} {x:.1f} {y:.1f})"' if label.angle else ""
    key = f' data-key="{label.key}"' if label.key else ""
    return (
        f'<text x="{x:.1f}" y="{y + BASELINE * label.size:.1f}" font-size="{label.size * 0.74:.1f}"'
        f' fill="{label.colour}"{halo}{turn}{key} textLength="{label.width:.1f}"'
        f' lengthAdjust="spacingAndGlyphs">{escape(one_line(label.text))}</text>'
    )
