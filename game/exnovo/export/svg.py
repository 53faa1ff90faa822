"""The map as SVG. Its labels are text, in a font that the file carries."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.decorations import frame
from game.exnovo.atlas.label_placer import print_labels
from game.exnovo.atlas.labels import BASELINE, HALO, Label
from game.exnovo.atlas.markup import ROUND, elements
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.atlas.shapes import Glyph, Layer, Mark, Piece, in_order
from game.exnovo.export.gazetteer import one_line, title_of
from game.exnovo.export.typefaces import FILES
from game.exnovo.story.city import City

_TYPE_SIZE = 0.74
"""Many editors ignore an embedded font. So sizes suit ordinary type, and the small handwriting is scaled up to them."""
_ALL_BUT_DIGITS = "U+0-2F,U+3A-10FFFF"
"""The handwriting's 9 reads as a question mark."""
_LAYERS = {
    Layer.GROUND: "ground",
    Layer.FIELD: "fields",
    Layer.SLOPE: "relief",
    Layer.PAVING: "districts",
    Layer.ROAD_EDGE: "roads",
    Layer.BOUNDARY: "borders",
    Layer.CHASM: "chasms",
    Layer.SHORE: "water",
    Layer.BORDER: "bridges",
    Layer.SHADOW: "buildings",
    Layer.WALL_EDGE: "walls",
    Layer.STANDING: "scenery",
    Layer.LANDMARK: "landmarks",
    Layer.VOID_EDGE: "void",
    Layer.ARMS: "badges",
    Layer.SKETCH: "sketch",
    Layer.GRID: "grid",
    Layer.PLAQUE: "frame",
}
"""The layers of the file, each under the lowest of the atlas's that it holds."""


def svg_of(city: City, options: PrintOptions = USUAL) -> bytes:
    drawn = lay_out_map(city)
    page, words, ink = drawn.page, print_labels(drawn, options), options.ink
    glyphs: dict[Glyph, str] = {}
    squares, plaques = words.plaques[: options.grid], words.plaques[options.grid :]
    groups = _by_layer([*drawn.pieces, *squares, frame(page)]) | {"plaques": list(plaques)}
    body = []
    for name, pieces in groups.items():
        body.append(_opening(name))
        for shape in in_order(pieces, ink=ink):
            if isinstance(shape, Mark):
                body.append(_element(shape))
            else:
                glyph = glyphs.setdefault(shape.glyph, f"g{len(glyphs)}")
                place = f"translate({shape.at[0]:g} {shape.at[1]:g}) scale({shape.scale:g})"
                body.append(f'<use xlink:href="#{glyph}" transform="{place}"/>')
        body.append("</g>")
    labels = [label.inked() if ink else label for label in words.labels]
    font = b64encode(FILES["hand"].read_bytes()).decode()
    extent = f'x="{page.left:g}" y="{page.top:g}" width="{page.width:g}" height="{page.height:g}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{page.width:g}" height="{page.height:g}"'
        f' viewBox="{page.left:g} {page.top:g} {page.width:g} {page.height:g}">',
        f"<title>{escape(title_of(city), quote=False) if options.labels else 'A map'}</title>",
        "<defs>",
        f"<style>@font-face{{font-family:MapCaveat;font-weight:400 700;size-adjust:{100 / _TYPE_SIZE:.0f}%;"
        f"unicode-range:{_ALL_BUT_DIGITS};src:url(data:font/ttf;base64,{font})}}</style>",
        f'<clipPath id="page"><rect {extent}/></clipPath>',
        *(f'<g id="{name}">{"".join(map(_element, glyph.marks))}</g>' for glyph, name in glyphs.items()),
        "</defs>",
        f'<rect {extent} fill="#ffffff"/>',
        *body,
        _opening("labels", ' font-family="MapCaveat, Times New Roman, serif" font-weight="700" text-anchor="middle"'),
        # Halos are text of their own, since many programs ignore `paint-order`.
        f'<g id="halos" aria-hidden="true" {ROUND}>',
        *(_text(label, is_halo=True) for label in labels if label.halo),
        '</g><g id="names">',
        *(_text(label, is_halo=False) for label in labels),
        "</g></g></svg>",
    ]
    return "\n".join(lines).encode() + b"\n"


def _opening(name: str, more: str = "") -> str:
    return f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" clip-path="url(#page)"{more}>'


def _element(mark: Mark) -> str:
    """Round ends are not left to the layer, since CairoSVG cannot cut off the ends that it has inherited."""
    path = elements([mark])
    return path.replace("<path", f"<path {ROUND}") if mark.paint.ink and not mark.paint.sharp else path


def _by_layer(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    name_of = {layer: _LAYERS[max(lowest for lowest in _LAYERS if lowest <= layer)] for layer in Layer}
    groups: dict[str, list[Piece]] = {name: [] for name in _LAYERS.values()}
    for piece in pieces:
        for mark in piece.marks:
            groups[name_of[mark[0]]].append(Piece(piece.bounds, (mark,), ()))
        for stamp in piece.stamps:
            groups[name_of[stamp[0]]].append(Piece(piece.bounds, (), (stamp,)))
    return {name: group for name, group in groups.items() if group}


def _text(label: Label, *, is_halo: bool) -> str:
    """Its length is given, so that labels keep apart in a program that uses another font."""
    text, (x, y) = one_line(label.text), label.at
    halo = f' stroke="{label.halo}" stroke-width="{2 * HALO * label.size:.1f}"' if is_halo else ""
    turn = f' transform="rotate({label.angle:g} {x:.1f} {y:.1f})"' if label.angle else ""
    return (
        f'<text x="{x:.1f}" y="{y + BASELINE * label.size:.1f}" font-size="{label.size * _TYPE_SIZE:.1f}"'
        f' fill="{label.halo if is_halo else label.colour}"{halo}{turn}'
        f' textLength="{label.width:.1f}" lengthAdjust="spacingAndGlyphs">{escape(text, quote=False)}</text>'
    )
