"""The lines from which the present day is written, and each style's own words. docs/exnovo.md gives the format."""

import re
from functools import cache
from pathlib import Path

from game.core.assets import ASSETS

_FOLDER = ASSETS / "exnovo"
_TOPICS = ("places", "factions", "people", "hooks")
_MARK = "\0"
_ARTICLE = re.compile(rf"\b([Aa])n? {_MARK}(.)")


def lines_of(style: str, section: str) -> tuple[str, ...]:
    """The common lines and then the style's own, before `in_style`. Empty if neither has the section."""
    return _common().get(section, ()) + _own(style).get(section, ())


@cache
def in_style(style: str, line: str) -> str:
    """With the style's words in place of those that would be out of place there. Slots are left alone."""
    swaps, pattern = _swaps(style)
    if not swaps:
        return line

    def swap(found: re.Match[str]) -> str:
        old = found[0]
        if old in swaps:
            return _MARK + swaps[old]
        new = swaps[old[0].lower() + old[1:]]
        return _MARK + new[0].upper() + new[1:]

    return _ARTICLE.sub(_article, pattern.sub(swap, line)).replace(_MARK, "")


def _article(found: re.Match[str]) -> str:
    return f"{found[1]}{'n' if found[2] in 'aeiouAEIOU' else ''} {found[2]}"


@cache
def _swaps(style: str) -> tuple[dict[str, str], re.Pattern[str]]:
    swaps = dict(pair.split(" = ") for line in _own(style).get("swaps", ()) for pair in line.split(" | "))
    by_letter: dict[str, list[str]] = {}
    for old in sorted(swaps, key=len, reverse=True):
        for letter in {old[0], old[0].upper()}:
            by_letter.setdefault(letter, []).append(re.escape(old[1:]))
    choices = "|".join(f"{letter}(?:{'|'.join(rests)})" for letter, rests in by_letter.items())
    return swaps, re.compile(rf"(?<![\w{{])(?:{choices})(?!\w)")


@cache
def _common() -> dict[str, tuple[str, ...]]:
    return {name: lines for topic in _TOPICS for name, lines in _sections(_FOLDER / "present" / f"{topic}.txt").items()}


@cache
def _own(style: str) -> dict[str, tuple[str, ...]]:
    return _sections(_FOLDER / "styles" / f"{style}.txt")


def _sections(path: Path) -> dict[str, tuple[str, ...]]:
    sections = {}
    for block in f"\n{path.read_text('utf-8')}".split("\n[")[1:]:
        head, *lines = block.strip().splitlines()
        name, _, words = head.partition("]")
        sections[name] = tuple(words.strip().split(", ") if words else lines)
    return sections
