"""Measuring, wrapping and fitting text, in layout units. A frame repeats the last one's text, so all is memoised."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from scenes.kit import fonts
from scenes.kit.theme import SMALLEST, Family, TextStyle

MOST_CRAMPED = 0.62


class FittedLine(NamedTuple):
    """A line as it fits its width."""

    shown: str
    size: float
    pixel_size: int
    squeeze: float
    extent: float


def measured(text: str, style: TextStyle, scale: float) -> float:
    return _width(text, style.family, style.size, scale)


@lru_cache(maxsize=4096)
def _width(text: str, family: Family, size: float, scale: float) -> float:
    return fonts.line_width(text, family, _pixels(size, scale)) / scale


def _pixels(size: float, scale: float) -> int:
    return max(1, round(size * scale))


@lru_cache(maxsize=2048)
def set_line(text: str, family: Family, size: float, width: float | None, scale: float) -> FittedLine:
    """To fit a width it shrinks. Handwriting is then cramped, as a hand would, and the last resort is a cut."""
    natural = _width(text, family, size, scale)
    if width is None or natural <= width:
        return FittedLine(text, size, _pixels(size, scale), 1, natural)
    is_hand = family == "hand"
    least = min(size, SMALLEST + 3 if is_hand else SMALLEST)
    size = max(least, math.ceil(size * width / max(1, natural)))
    while size > least and _width(text, family, size, scale) > width:
        size = max(least, size - 1)
    shown = _shortened(text, family, size, width / (MOST_CRAMPED if is_hand else 1), scale)
    natural = _width(shown, family, size, scale)
    squeeze = min(1, max(MOST_CRAMPED, width / natural)) if is_hand and natural else 1
    return FittedLine(shown, size, _pixels(size, scale), squeeze, natural * squeeze)


def _shortened(text: str, family: Family, size: float, width: float, scale: float) -> str:
    if not text or _width(text, family, size, scale) <= width:
        return text
    lengths = range(1, min(len(text), int(width)) + 1)
    kept = bisect_left(lengths, True, key=lambda n: _width(text[:n].rstrip() + "…", family, size, scale) > width)
    return text[:kept].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, family: Family, size: float, width: int, scale: float) -> tuple[str, ...]:
    def fits(line: str) -> bool:
        return _width(line, family, size, scale) <= width

    lines = []
    for paragraph in text.split("\n"):
        if len(paragraph) < width and paragraph[:1] != " " and fits(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and len(word) < width and fits(f"{line} {word}"):
                line += f" {word}"
                continue
            lines += [line] if line else []
            *whole_lines, line = [word] if len(word) < width and fits(word) else _broken(word, fits)
            lines += whole_lines
        lines.append(line)
    return tuple(lines)


def _broken(word: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Text without spaces, as in Japanese. Nothing much longer than a line is measured, so the time is linear."""
    length = 16
    while (length := _longest_start(word, fits, length)) < len(word):
        cut = word.rfind("-", 0, length) + 1 or length
        yield word[:cut]
        word = word[cut:]
    yield word


def _longest_start(text: str, fits: Callable[[str], bool], guess: int) -> int:
    """How many letters fit, and at least one. A right guess costs two measurements."""
    low, high, step = 1, guess, 1
    while fits(text[:high]):
        if high >= len(text):
            return len(text)
        low, high, step = high, high + step, step * 2
    return low + bisect_left(range(low + 1, high), True, key=lambda n: not fits(text[:n]))


class Paragraph(NamedTuple):
    style: TextStyle
    lines: tuple[str, ...]
    breaks_a_word: bool
    """An ordinary one, that is. A name may be too long for any line."""


@lru_cache(maxsize=512)
def set_paragraph(text: str, style: TextStyle, width: int, height: float, scale: float) -> Paragraph:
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


def forget_measurements() -> None:
    """For when the lettering has changed."""
    for memoised in (_width, set_line, wrapped, set_paragraph):
        memoised.cache_clear()
