"""Taking a city away as a file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.core.errors import BadValue, UsageError, cause, quoted
from game.core.files import write_whole
from game.core.match import Match
from game.core.plain_text import printable
from game.core.text import Text, either, msg
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.export.data import json_of
from game.exnovo.export.html import MOST_FRAMES, html_of
from game.exnovo.export.markdown import markdown_of
from game.exnovo.export.svg import svg_of
from game.exnovo.export.vault import vault_of
from game.exnovo.story.city import City
from game.exnovo.story.city_builder import city_of, full_city, map_of, pages_until
from game.exnovo.story.redaction import for_players
from scenes.exnovo.panels.png import check_width, png_of
from scenes.kit import fonts

if TYPE_CHECKING:
    from game.exnovo.export.pdf import TextBitmap

FORMATS = {
    "png": (msg("PNG"), msg("The map as a picture, to print or to lay on a virtual tabletop.")),
    "svg": (msg("SVG"), msg("The map as shapes and text, in named layers, sharp at any size and ready to edit.")),
    "pdf": (
        msg("PDF"),
        msg("A gazetteer to print: the map with a key, places, people, factions, rumours, hooks and the chronicle."),
    ),
    "html": (msg("Web"), msg("One web page that works offline: explore the map, search, and slide through the years.")),
    "zip": (
        msg("Obsidian"),
        msg("A vault in a zip file, with the map and a linked note for each place, faction and person."),
    ),
    "md": (msg("Markdown"), msg("The gazetteer’s text, for your notes or a wiki.")),
    "json": (msg("JSON"), msg("All of the city as data, for other programs.")),
}
_STENCIL_EM = 160


def export_file(
    match: Match, out: Path, *, event: int | None = None, options: PrintOptions = USUAL, players: bool = False
) -> None:
    """Writes the format that the name's ending says, whole or not at all. Raises UsageError."""
    rules, ending = match.config.rules, out.suffix.lower().removeprefix(".")
    if rules.name != "exnovo":
        raise UsageError(msg("only an Ex Novo city can be exported, and this is a game of {game}", game=rules.title))
    if ending not in FORMATS:
        endings = either(f".{known}" for known in FORMATS)
        raise UsageError(
            msg("cannot export to {file}: the name must end in {endings}", file=quoted(out.name), endings=endings)
        )
    try:
        city = city_for(match, event, players)
    except BadValue as error:
        raise UsageError(error.text) from error
    _check_place(out)
    if ending == "png":
        check_width(city, options.width)
    write_file(out, contents(city, ending, options, past_for(match, event, players) if ending == "html" else ()))


def city_for(match: Match, event: int | None, players: bool) -> City:
    """Raises BadValue if there is no such event."""
    return for_players(city_of(match, event), city_of(match)) if players else city_of(match, event)


def past_for(match: Match, event: int | None, players: bool) -> list[City]:
    """The city after the founding and after each event before that one, or after a spread of them if they are many."""
    context = match.wording_context()
    count = map_of(context).events + 1 if event is None else event
    events = (
        sorted({round(n * (count - 1) / (MOST_FRAMES - 2)) for n in range(MOST_FRAMES - 1)})
        if count > 1
        else range(count)
    )
    cities = [full_city(context, pages_until(context, earlier)) for earlier in events]
    return [for_players(city, city_of(match)) for city in cities] if players else cities


def _check_place(out: Path) -> None:
    """Raises UsageError if no file can go there."""
    with _writing(out):
        if not out.parent.is_dir():
            raise _cannot_write(out, msg("there is no folder {folder}", folder=printable(str(out.parent))))
        if out.exists() and not out.is_file():
            raise _cannot_write(out, msg("it is a folder") if out.is_dir() else msg("it is not an ordinary file"))


def write_file(out: Path, data: bytes) -> None:
    """Whole or not at all. Raises UsageError."""
    with _writing(out):
        write_whole(out, data)


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(out, cause(error)) from error


def _cannot_write(out: Path, reason: Text) -> UsageError:
    return UsageError(msg("cannot write {file}: {reason}", file=printable(str(out)), reason=reason))


def contents(city: City, ending: str, options: PrintOptions, past: Sequence[City] = ()) -> bytes:
    """It needs no window, so a worker can make it."""
    if ending == "png":
        return png_of(city, options)
    if ending == "pdf":
        from game.exnovo.export.pdf import pdf_of

        return pdf_of(city, _stencil, options)
    if ending == "svg":
        return svg_of(city, options)
    if ending == "html":
        return html_of(city, past, options)
    if ending == "zip":
        return vault_of(city, options)
    return markdown_of(city, imperial=options.imperial) if ending == "md" else json_of(city)


def _stencil(text: str) -> "TextBitmap":
    from game.exnovo.export.pdf import TextBitmap

    line = fonts.line(text, "sans", _STENCIL_EM, "#000000")
    origin = round(_STENCIL_EM * fonts.MARGIN), round(_STENCIL_EM * fonts.ASCENT)
    cover = pygame.image.tobytes(line, "RGBA")[3::4]
    return TextBitmap(cover, line.size, _STENCIL_EM, origin, fonts.line_width(text, "sans", _STENCIL_EM))
