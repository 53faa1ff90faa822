"""Default names in four styles, made from assets/exnovo/names.toml. The same bits always give the same name."""

import tomllib
from collections.abc import Container
from functools import cache
from zlib import crc32

import msgspec
from msgspec import Struct

from game.core.assets import ASSETS
from game.core.chance import mix
from game.exnovo.story.phrasebook import in_style

_TRIES = 40
_REMNANTS = ("Ruins of ", "Traces of ", "Remains of ", "Site of ", "Stump of ")


class NameStyle(Struct, frozen=True):
    starts: str
    ends: str
    epithets: str
    people: str
    patterns: dict[str, list[str]] = {}


class _NameTables(Struct, frozen=True):
    patterns: dict[str, list[str]]
    styles: dict[str, NameStyle]


@cache
def _tables() -> _NameTables:
    return msgspec.convert(tomllib.loads((ASSETS / "exnovo" / "names.toml").read_text("utf-8")), _NameTables)


_words = cache(str.split)


def bits_for(scenery_seed: int, subject: str) -> int:
    return mix(scenery_seed, crc32(subject.encode()))


def _one_of(text: str, bits: int) -> str:
    words = _words(text)
    return words[bits % len(words)]


def place_name(style: str, bits: int) -> str:
    own = _tables().styles[style]
    start, end = _one_of(own.starts, bits >> 8), _one_of(own.ends, bits >> 20)
    return start + end.removeprefix(start[-1]) if start.lower() != end else start


def person_name(style: str, bits: int) -> str:
    return f"{_one_of(_tables().styles[style].people, bits)} {place_name(style, bits)}"


def patterns(style: str, what: str, kind: str) -> list[str]:
    tables = _tables()
    sources = (tables.styles[style].patterns, tables.patterns)
    return next(source[key] for key in (f"{what} {kind}", kind) for source in sources if key in source)


def element_name(style: str, choices: list[str], bits: int, used: Container[str]) -> tuple[str, str]:
    """A name from one of the patterns, and the word that sets it apart. That word is new, if any can be."""
    epithets = _tables().styles[style].epithets
    for attempt in range(_TRIES):
        luck = mix(bits, attempt)
        pattern = choices[luck % len(choices)]
        is_made_up = "@" in pattern or attempt > _TRIES / 2  # the epithets are running out
        word = place_name(style, luck) if is_made_up else _one_of(epithets, luck >> 8)
        name = pattern.replace("*", word).replace("@", word)
        word = word if word in name else name
        if word not in used:
            break
    return name, word


def any_name(style: str, what: str, kind: str, bits: int, used: Container[str] = ()) -> str:
    return element_name(style, [in_style(style, pattern) for pattern in patterns(style, what, kind)], bits, used)[0]


def in_sentence(name: str) -> str:
    if name.startswith(_REMNANTS):
        return f"the {name[0].lower()}{name[1:]}"
    if name.startswith("House of "):
        return f"the {name}"
    return f"the {name[4:]}" if name.startswith("The ") else name
