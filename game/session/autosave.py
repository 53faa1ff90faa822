"""Autosaves: a folder for each game, which holds its last few positions under rising numbers."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.core.errors import cause
from game.core.files import write_whole
from game.core.savefile import SUFFIX, SaveFile
from game.core.text import Text
from game.session.home import home
from game.session.locks import try_lock

COPIES = 4
LOCK, ORDER = "in-use", "order"

_disk = ThreadPoolExecutor(1, "autosave")
"""Syncing a file can take longer than a frame."""


def autosave_root() -> Path:
    return home() / "autosaves"


def copies(folder: Path) -> list[Path]:
    """Newest first."""
    numbered = (path for path in folder.glob(f"*{SUFFIX}") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem), reverse=True)


def order_of(folder: Path) -> int:
    """Higher for a game that was played later, whatever the clock did. 0 for one that does not say."""
    try:
        with (folder / ORDER).open("rb") as file:
            return int(file.read(18))
    except (OSError, ValueError):
        return 0


def _mark_as_latest(folder: Path) -> None:
    with suppress(OSError):
        others = max((order_of(other) for other in autosave_root().iterdir() if other != folder), default=0)
        if order_of(folder) <= others:
            write_whole(folder / ORDER, b"%d\n" % (others + 1))


def finish_writing() -> None:
    """Waits until every autosave that has been asked for is on disk, or has failed."""
    _disk.submit(lambda: None).result()


class Autosaver:
    """Writes one game's autosaves. It goes on in `folder` unless another running copy is playing there."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.failure: Text = ""
        """Why the latest write that has ended failed, if it did."""
        self._lock: BinaryIO | None = None
        self._marked: Path | None = None
        if folder is not None:
            with suppress(OSError):
                self._lock = try_lock(folder / LOCK)

    def write(self, save: SaveFile) -> None:
        """Returns before the disk has it. It waits for the save before, so the disk is never two behind."""
        finish_writing()
        try:
            _disk.submit(self._attempt, save.game, save.encoded())
        except OSError as error:
            self.failure = cause(error)

    def _attempt(self, game: str, data: bytes) -> None:
        try:
            self._write(game, data)
        except OSError as error:
            self.failure = cause(error)
        else:
            self.failure = ""

    def _write(self, game: str, data: bytes) -> None:
        if self.folder is None or self._lock is None or not self.folder.is_dir():
            self._unlock()
            self.folder = autosave_root() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
            self.folder.mkdir(parents=True)
            self._lock = try_lock(self.folder / LOCK)
        older = copies(self.folder)
        write_whole(self.folder / f"{int(older[0].stem) + 1 if older else 1:06}{SUFFIX}", data)
        if self._marked != self.folder:
            self._marked = self.folder
            _mark_as_latest(self.folder)
        for stale in [*older[COPIES - 1 :], *self.folder.glob(".*.tmp")]:
            with suppress(OSError):
                stale.unlink()

    def close(self) -> None:
        finish_writing()
        if self._marked:  # another running copy may have begun a game since
            _mark_as_latest(self._marked)
        self._unlock()

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
