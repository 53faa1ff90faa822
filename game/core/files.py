"""Reading JSON as editors leave it, and writing files so that a crash cannot tear them."""

import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from game.core.errors import BadValue, cause
from game.core.plain_text import printable
from game.core.text import Text, msg

MOST_BYTES = 32 * 1024 * 1024
MOST_DEPTH = 32
MOST_ENTRIES = 3_500_000
RETRY_SECONDS = (0.01, 0.03, 0.06, 0.15, 0.25)

_RESERVED_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def read_json(path: Path, most_bytes: int = MOST_BYTES) -> Any:
    """The file's data. Raises BadValue, whose message completes "cannot open FILE: …"."""
    try:
        if path.exists() and not path.is_file():
            raise BadValue(msg("it is a folder") if path.is_dir() else msg("it is not an ordinary file"))
        if path.stat().st_size > most_bytes:
            raise BadValue(msg("it is larger than the limit of {size:g} MB", size=most_bytes / 2**20))
        raw = path.read_bytes()
    except OSError as error:
        raise BadValue(cause(error)) from error
    if sum(map(raw.count, b",[{")) > MOST_ENTRIES:
        raise BadValue(msg("it holds far more entries than any game makes"))
    try:
        data = json.loads(raw)
        if not _is_shallow(data):
            raise RecursionError
        return msgspec.json.decode(msgspec.json.encode(data))  # so that nothing is read that cannot be written again
    except RecursionError as error:
        raise BadValue(msg("it is nested more than {depth} levels deep", depth=MOST_DEPTH)) from error
    except json.JSONDecodeError as error:
        raise BadValue(_damage(error)) from error
    except UnicodeError as error:
        is_cut = isinstance(error, UnicodeDecodeError) and error.end == len(error.object)
        raise BadValue(msg("it is cut short") if is_cut else msg("it is not text in UTF-8 or UTF-16")) from error
    except ValueError as error:
        raise BadValue(msg("it holds a number that is too long")) from error


def _is_shallow(data: Any) -> bool:
    level = [data] if isinstance(data, list | dict) else []
    for _ in range(MOST_DEPTH):
        children = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in level)
        level = [child for child in children if isinstance(child, list | dict)]
    return not level


def _damage(error: json.JSONDecodeError) -> Text:
    text = error.doc.strip()
    if not text:
        return msg("it is empty")
    if text[0] not in "{[":
        return msg("it is not a Paperworlds file")
    if text[-1] not in "}]" or error.pos >= len(error.doc.rstrip()):
        return msg("it is cut short")
    return msg("it is not valid JSON at line {line}, column {column}", line=error.lineno, column=error.colno)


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
