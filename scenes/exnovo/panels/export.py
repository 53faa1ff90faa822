"""Taking a city away as a file."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.core.errors import UsageError, cause, quoted
from game.core.files import write_whole
from game.core.match import Match
from game.core.words import listed, printable
from game.exnovo.atlas.steps import finished
from game.exnovo.export.data import json_of
from game.exnovo.export.markdown import markdown_of
from game.exnovo.export.svg import svg_of
from game.exnovo.story.city import City
from game.exnovo.story.city_builder import city_of
from scenes.exnovo.panels.map_renderer import render_for_print
from scenes.kit import fonts

if TYPE_CHECKING:
    from game.exnovo.export.pdf import TextBitmap

PNG_WIDTH = 3500
STYLES = ("colour", "ink")
FORMATS = {
    "png": ("PNG", f"The map as a picture {PNG_WIDTH} pixels wide, to print or to lay on a virtual tabletop."),
    "svg": ("SVG", "The map as shapes and text, sharp at any size and ready to edit."),
    "pdf": (
        "PDF",
        "A gazetteer to print: the map with a key, the places and factions, the chronicle and adventure hooks.",
    ),
    "md": ("Markdown", "The gazetteer’s text, for your notes or a wiki."),
    "json": ("JSON", "All of the city as data, for other programs."),
}
_STENCIL_EM = 160


def export_file(
    match: Match, out: Path, *, event: int | None = None, style: str = "colour", labels: bool = True
) -> None:
    """Writes the format that the name's ending says, whole or not at all. Raises Mistake."""
    rules, ending = match.config.rules, out.suffix.lower().removeprefix(".")
    if rules.name != "exnovo":
        raise UsageError(f"only an Ex Novo city can be exported, and this is a game of {rules.title}")
    if ending not in FORMATS:
        endings = listed((f".{known}" for known in FORMATS), "or")
        raise UsageError(f"cannot export to {quoted(out.name)}: the name must end in {endings}")
    if style.lower() not in STYLES:
        raise UsageError(f"there is no style {quoted(style)}; it is {listed(STYLES, 'or')}")
    try:
        city = city_of(match, event)
    except ValueError as error:
        raise UsageError(str(error)) from error
    _check_place(out)
    write_file(out, contents(city, ending, style.lower() == "ink", labels))


def _check_place(out: Path) -> None:
    """Raises Mistake if no file can go there."""
    with _writing(out) as refusal:
        if not out.parent.is_dir():
            raise UsageError(f"{refusal}: there is no folder {printable(str(out.parent))}")
        if out.exists() and not out.is_file():
            raise UsageError(f"{refusal}: it is {'a folder' if out.is_dir() else 'not an ordinary file'}")


def write_file(out: Path, data: bytes) -> None:
    """Whole or not at all. Raises Mistake."""
    with _writing(out):
        write_whole(out, data)


@contextmanager
def _writing(out: Path) -> Iterator[str]:
    refusal = f"cannot write {printable(str(out))}"
    try:
        yield refusal
    except OSError as error:
        raise UsageError(f"{refusal}: {cause(error)}") from error


def contents(city: City, ending: str, ink: bool, labels: bool) -> bytes:
    """It needs no window, so a worker can make it."""
    if ending == "png":
        file = io.BytesIO()
        pygame.image.save(finished(render_for_print(city, PNG_WIDTH, ink=ink, labels=labels)), file, "map.png")
        return file.getvalue()
    if ending == "pdf":
        from game.exnovo.export.pdf import pdf_of

        return pdf_of(city, _stencil, ink=ink, labels=labels)
    if ending == "svg":
        return svg_of(city, ink=ink, labels=labels)
    return markdown_of(city) if ending == "md" else json_of(city)


def _stencil(text: str) -> "TextBitmap":
    from game.exnovo.export.pdf import TextBitmap

    line = fonts.line(text, "sans", _STENCIL_EM, "#000000")
    origin = round(_STENCIL_EM * fonts.MARGIN), round(_STENCIL_EM * fonts.ASCENT)
    cover = pygame.image.tobytes(line, "RGBA")[3::4]
    return TextBitmap(cover, line.size, _STENCIL_EM, origin, fonts.line_width(text, "sans", _STENCIL_EM))
