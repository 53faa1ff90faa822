"""Small versioned files in the data folder. A bad entry costs only itself, and a damaged file is kept aside."""

from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Struct
from msgspec.structs import replace

from game.core.errors import BadValue, FileError, cause, quoted
from game.core.files import read_json, write_whole
from game.core.text import Text, joined, listed, msg, nmsg
from game.session.home import home
from game.session.locks import waiting_for

MOST_NAMED = 3


class StoredFile(Struct, frozen=True, kw_only=True):
    file_name: ClassVar[str]
    newest_format: ClassVar[int] = 1
    most_bytes: ClassVar[int] = 1 << 20
    format: int = 1

    @classmethod
    def path(cls) -> Path:
        return home() / cls.file_name

    @classmethod
    def migrated(cls, data: Any) -> Any:
        """The data of an older format, in the newest."""
        return data

    def repaired(self) -> Self:
        """With whatever must hold between its entries."""
        return self

    @classmethod
    def update(cls, change: Callable[[Self], Self]) -> tuple[Self, Text]:
        """Reads, changes and stores it under a lock, since another running copy may be doing the same."""
        with waiting_for(cls.path().with_suffix(".lock")):
            before, notice = cls.load()
            after = change(before)
            return after, joined([notice, "" if after == before else after.store()])

    @classmethod
    def load(cls) -> tuple[Self, Text]:
        """The stored values, with the defaults for whatever cannot be read and a notice that names it."""
        path, bad = cls.path(), list[str]()
        try:
            if not path.exists():
                return cls(), ""
            stored: Self = _read_entry(cls.migrated(read_json(path, cls.most_bytes)), cls, "", bad)
            if stored is NODEFAULT:  # type: ignore[comparison-overlap]
                raise BadValue(msg("it is not a Paperworlds file"))
            if stored.format > cls.newest_format:
                raise BadValue(msg("it has the newer format {version}", version=quoted(stored.format)))
        except (OSError, ValueError) as error:
            notice = msg(
                "{file} could not be read ({reason}), so the defaults apply.", file=path.name, reason=cause(error)
            )
            return cls(), joined([notice, cls()._mend()])
        stored = stored.repaired()
        if not bad:
            return stored, ""
        names: list[Text] = [quoted(name) for name in bad[:MOST_NAMED]]
        if len(bad) > MOST_NAMED:
            names.append(nmsg("{n} more", "{n} more", len(bad) - MOST_NAMED))
        notice = msg(
            "In {file}, {entries} could not be read. The rest is intact.", file=path.name, entries=listed(names)
        )
        return stored, joined([notice, stored._mend()])

    def store(self) -> Text:
        """Returns a notice if that fails."""
        data = msgspec.json.format(msgspec.json.encode(replace(self, format=self.newest_format))) + b"\n"
        try:
            if len(data) > self.most_bytes:
                raise FileError(msg("it is larger than the limit of {size:g} MB", size=self.most_bytes / 2**20))
            self.path().parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path(), data)
        except OSError as error:
            return msg("{file} could not be saved: {reason}.", file=self.file_name, reason=cause(error))
        return ""

    def _mend(self) -> Text:
        """Sets the damaged file aside and stores this in its place. Returns where the old one is."""
        path = self.path()
        try:
            aside = next(free for n in count(1) if not (free := path.with_suffix(f".broken-{n}.json")).exists())
            path.rename(aside)
        except OSError:
            return msg("The file is still in the data folder.")
        self.store()
        return msg("The old file is kept as {name} in the data folder.", name=aside.name)


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _read_entry(value: Any, kind: Any, where: str, bad: list[str]) -> Any:
    """The value as that type, in any letter case and without its bad entries, which `bad` gains. Or NODEFAULT."""
    is_struct, origin = isinstance(kind, type) and issubclass(kind, Struct), get_origin(kind)
    if isinstance(value, dict) and (is_struct or origin is dict):
        fields = _field_types(kind) if is_struct else {}
        entries = {}
        for spelled, entry in value.items():
            key = spelled.strip().lower()
            entry_kind = fields.get(key, type(None)) if is_struct else get_args(kind)[1]
            entries[key] = _read_entry(entry, entry_kind, f"{where}.{spelled}".removeprefix("."), bad)
        value = {key: entry for key, entry in entries.items() if entry is not NODEFAULT}
    elif isinstance(value, list) and origin is tuple and get_args(kind)[1] is ...:
        items = (_read_entry(item, get_args(kind)[0], f"{where}.{n}", bad) for n, item in enumerate(value, 1))
        value = [item for item in items if item is not NODEFAULT]
    elif isinstance(value, str) and origin is Literal:
        value = value.strip().lower()
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        bad.append(where)
        return NODEFAULT
