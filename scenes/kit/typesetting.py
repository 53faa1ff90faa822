"""Measuring, wrapping and fitting text, in layout units. A frame repeats the last one's text, so all is memoised."""

import math
from functools import lru_cache
from typing import NamedTuple

from scenes.kit import fonts
from scenes.kit.theme import SMALLEST, Family, Style

MOST_CRAMPED = 0.62


class Setting(NamedTuple):
    """A line as it fits its width."""

    shown: str
    size: float
    pixel_size: int
    squeeze: float
    extent: float


def measured(text: str, style: Style, scale: float) -> float:
    return _width(text, style.family, style.size, scale)


@lru_cache(maxsize=4096)
def _width(text: str, family: Family, size: float, scale: float) -> float:
    return fonts.line_width(text, family, _pixels(size, scale)) / scale


def _pixels(size: float, scale: float) -> int:
    return max(1, round(size * scale))


@lru_cache(maxsize=2048)
def set_line(text: str, family: Family, size: float, width: float | None, scale: float) -> Setting:
    """To fit a width it shrinks. Handwriting is then cramped, as a hand would, and the last resort is a cut."""
    natural = _width(text, family, size, scale)
    if width is None or natural <= width:
        return Setting(text, size, _pixels(size, scale), 1, natural)
    is_hand = family == "hand"
    least = min(size, SMALLEST + 3 * is_hand)
    size = max(least, math.ceil(size * width / max(1, natural)))
    while size > least and _width(text, family, size, scale) > width:
        size = max(least, size - 1)
    shown = _shortened(text, family, size, width / (MOST_CRAMPED if is_hand else 1), scale)
    natural = _width(shown, family, size, scale)
    squeeze = min(1, max(MOST_CRAMPED, width / natural)) if is_hand and natural else 1
    return Setting(shown, size, _pixels(size, scale), squeeze, natural * squeeze)


def _shortened(text: str, family: Family, size: float, width: float, scale: float) -> str:
    if not text or _width(text, family, size, scale) <= width:
        return text
    text = text[: max(0, int(width))]
    while text and _width(text + "…", family, size, scale) > width:
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, family: Family, size: float, width: int, scale: float) -> tuple[str, ...]:
    pixel_size = _pixels(size, scale)

    def fits(line: str) -> bool:
        return fonts.line_width(line, family, pixel_size) / scale <= width

    lines = []
    for paragraph in text.split("\n"):
        if len(paragraph) < width and paragraph[:1] != " " and fits(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and fits(f"{line} {word}"):
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and not fits(line):  # no spaces, as in Japanese
                cut = next(n for n in range(1, len(line)) if not fits(line[: n + 1]))
                cut = line.rfind("-", 0, cut) + 1 or cut
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


class Paragraph(NamedTuple):
    style: Style
    lines: tuple[str, ...]
    breaks_a_word: bool
    """An ordinary one, that is. A name may be too long for any line."""


@lru_cache(maxsize=512)
def set_paragraph(text: str, style: Style, width: int, height: float, scale: float) -> Paragraph:
    """It shrinks to fit the height, or to keep a word whole. What is still too much runs on in the last line."""
    lines = wrapped(text, style.family, style.size, width, scale)
    longest = max(text.replace("-", "- ").split(), key=len, default="")
    while style.size > SMALLEST and (
        len(lines) * style.leading > height + 2 or width < measured(longest, style, scale) < 1.25 * width
    ):
        style = style.sized(max(SMALLEST, style.size - 1))
        lines = wrapped(text, style.family, style.size, width, scale)
    most = max(1, int((height + 2) / style.leading))
    lines = lines if len(lines) <= most else (*lines[: most - 1], " ".join(lines[most - 1 :]))
    is_ordinary = longest.isascii() and len(longest) < 20
    return Paragraph(style, lines, is_ordinary and measured(longest, style, scale) > width)
