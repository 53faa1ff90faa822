"""Reading JSON as editors leave it, and writing files so that a crash cannot tear them."""

import codecs
import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from game.core.errors import cause
from game.core.words import printable

MOST_BYTES = 32 * 1024 * 1024
MOST_DEPTH = 32
MOST_CONTAINERS = 500_000
MOST_VALUES = 3_000_000
RETRY_SECONDS = (0.01, 0.03, 0.06, 0.15, 0.25)

_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{}])', re.DOTALL)
_RESERVED_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def read_json(path: Path) -> Any:
    """The file's data. Raises ValueError, whose message completes "cannot open FILE: …"."""
    try:
        if path.exists() and not path.is_file():
            raise ValueError("it is a folder" if path.is_dir() else "it is not an ordinary file")
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is larger than the limit of {MOST_BYTES >> 20} MB")
        text = _decode(path.read_bytes())
    except OSError as error:
        raise ValueError(cause(error)) from error
    start = text[:4096].lstrip()[:1] or text.lstrip()[:1]
    if not start:
        raise ValueError("it is empty")
    if start not in "{[":
        raise ValueError("it is not a Paperworlds file")
    closed = _check_shape(text)
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise ValueError(_damage(text, error) if closed else "it is cut short") from error


def _decode(raw: bytes) -> str:
    try:
        return codecs.decode(raw, json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        cut = error.end == len(raw)
        raise ValueError("it is cut short" if cut else "it is not text in UTF-8 or UTF-16") from error


def _check_shape(text: str) -> bool:
    """Refuses what would be dear to parse, without parsing it. Returns whether every bracket is closed."""
    depth = containers = position = 0
    while found := _NEXT_BRACKET.match(text, position):
        position = found.end()
        opens = found[1] in "[{"
        depth += 1 if opens else -1
        containers += opens
        if depth > MOST_DEPTH:
            raise ValueError(f"it is nested more than {MOST_DEPTH} levels deep")
        if containers > MOST_CONTAINERS or depth < 0:
            break
    if containers > MOST_CONTAINERS or text.count(",") > MOST_VALUES:
        raise ValueError("it holds far more entries than any game makes")
    return depth <= 0


def _damage(text: str, error: Exception) -> str:
    """Names the line, which msgspec does not."""
    try:
        json.loads(text)
    except json.JSONDecodeError as located:
        return f"it is not valid JSON at line {located.lineno}, column {located.colno}"
    except ValueError:
        pass
    return f"it is not valid JSON ({error})"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path to fill. It is then synced and renamed over `path`, or removed if anything fails."""
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _replace(source: Path, target: Path) -> None:
    """Windows refuses for as long as another program, such as a virus scanner, has either file open."""
    for seconds in RETRY_SECONDS:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    source.replace(target)


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of the data or is as it was. Raises OSError."""
    with replacing(path) as temporary:
        temporary.write_bytes(data)


def file_stem(name: str) -> str:
    """A player's text as a file name that is harmless on every system."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", printable(name)).split()).strip(". ")
    stem = stem.encode()[:180].decode(errors="ignore").rstrip(". ") or "Untitled"
    return f"_{stem}" if _RESERVED_BY_WINDOWS.fullmatch(stem) else stem
