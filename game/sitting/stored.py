"""Small versioned files in the data folder. One that cannot be read is set aside, never overwritten."""

from itertools import count
from pathlib import Path
from typing import ClassVar, Self

import msgspec
from msgspec import Struct

from game.core.errors import cause
from game.core.files import read_json, write_whole
from game.sitting.home import home


class Stored(Struct, frozen=True, kw_only=True):
    title: ClassVar[str]
    """A plural noun, and the file's name."""
    newest_format: ClassVar[int] = 1
    format: int = 1

    @classmethod
    def path(cls) -> Path:
        return home() / f"{cls.title}.json"

    @classmethod
    def load(cls) -> tuple[Self, str]:
        """The stored values, or else the defaults with a notice that says why."""
        path = cls.path()
        try:
            if not path.exists():
                return cls(), ""
            stored = msgspec.convert(read_json(path), cls)
            if stored.format > cls.newest_format:
                raise ValueError(f"it has the newer format {stored.format}")
        except (OSError, ValueError, msgspec.ValidationError) as error:
            reason = str(error).replace("$.", "").replace("`", "")
            return cls(), f"Your {cls.title} file could not be read ({reason}), so the defaults apply. {_keep(path)}"
        return stored, ""

    def store(self) -> str:
        """Returns a notice if that fails."""
        try:
            self.path().parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path(), msgspec.json.format(msgspec.json.encode(self)) + b"\n")
        except OSError as error:
            return f"Your {self.title} could not be saved: {cause(error)}."
        return ""


def _keep(path: Path) -> str:
    try:
        aside = next(free for n in count(1) if not (free := path.with_suffix(f".broken-{n}.json")).exists())
        path.rename(aside)
    except OSError:
        return "The file is still in the data folder."
    return f"It is kept as {aside.name} in the data folder."
