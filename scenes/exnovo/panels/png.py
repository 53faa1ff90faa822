"""The map as a PNG file that says what its scale is."""

import io
import struct
from zlib import crc32

import pygame

from game.core.errors import UsageError
from game.core.text import msg
from game.exnovo.atlas.measures import in_words
from game.exnovo.atlas.print_options import NARROWEST, WIDEST, PrintOptions
from game.exnovo.atlas.scale_bar import square_of
from game.exnovo.atlas.steps import finished
from game.exnovo.story.city import City
from scenes.exnovo.panels.map_renderer import render_for_print

_MOST_PIXELS = 100_000_000
_HEADER = 33
"""The bytes of the signature and of the first chunk."""


def check_width(city: City, width: int) -> None:
    """Raises UsageError."""
    widest = min(WIDEST, int((_MOST_PIXELS * city.bounds.width / city.bounds.height) ** 0.5))
    if not NARROWEST <= width <= widest:
        raise UsageError(
            msg(
                "a PNG of this map can be {least:,} to {most:,} pixels wide, and not {width:,}",
                least=NARROWEST,
                most=widest,
                width=width,
            )
        )


def png_of(city: City, options: PrintOptions) -> bytes:
    file = io.BytesIO()
    pygame.image.save(finished(render_for_print(city, options)), file, "map.png")
    data, chunk = file.getvalue(), b"tEXtDescription\0" + _scale(city, options).encode()
    return data[:_HEADER] + struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", crc32(chunk)) + data[_HEADER:]


def _scale(city: City, options: PrintOptions) -> str:
    across, imperial = city.bounds.width * city.metres, options.imperial
    pixel, square = across / options.width, square_of(across, imperial=imperial)
    said = f"One pixel is {in_words(pixel, imperial=imperial, figures=4)}."
    squares = f" One square is {in_words(square, imperial=imperial)}, or {square / pixel:.4g} pixels."
    return said + squares if options.grid else said
