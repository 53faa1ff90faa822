"""Shapes as SVG elements, for the exported file and for the screen's rasteriser alike."""

from collections.abc import Iterable

from game.exnovo.atlas.shapes import Mark

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def elements(marks: Iterable[Mark]) -> str:
    return "".join(map(_element, marks))


def _element(mark: Mark) -> str:
    fill, ink, weight, opacity, dash, *_ = mark.paint
    stroke = f' stroke="{ink}" stroke-width="{weight:g}"' if ink else ""
    dashes = f' stroke-dasharray="{" ".join(f"{length:g}" for length in dash)}"' if dash else ""
    sheer = f' opacity="{opacity:g}"' if opacity < 1 else ""
    ends = ' stroke-linecap="butt" stroke-linejoin="miter" stroke-miterlimit="3"' if mark.paint.sharp else ""
    return f'<path fill="{fill or "none"}"{stroke}{ends}{dashes}{sheer} d="{mark.path}"/>'
