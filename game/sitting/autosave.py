"""Autosaves: a folder for each game, which holds its last few positions under rising numbers."""

import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.core.savefile import SUFFIX, SaveFile
from game.sitting.home import home
from game.sitting.locks import try_lock

COPIES = 4
LOCK = "in-use"


def autosave_root() -> Path:
    return home() / "autosaves"


def copies(folder: Path) -> list[Path]:
    """Newest first."""
    numbered = (path for path in folder.glob(f"*{SUFFIX}") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem), reverse=True)


class Autosaver:
    """Writes one game's autosaves. It goes on in `folder` unless another running copy is playing there."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._lock: BinaryIO | None = None
        if folder is not None:
            with suppress(OSError):
                self._lock = try_lock(folder / LOCK)

    def write(self, save: SaveFile) -> None:
        """Raises OSError, and the older copies stay."""
        if self.folder is None or self._lock is None or not self.folder.is_dir():
            self.close()
            self.folder = autosave_root() / f"{save.game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
            self.folder.mkdir(parents=True)
            self._lock = try_lock(self.folder / LOCK)
        older = copies(self.folder)
        save.write(self.folder / f"{int(older[0].stem) + 1 if older else 1:06}{SUFFIX}")
        for stale in [*older[COPIES - 1 :], *self.folder.glob(".*.tmp")]:
            with suppress(OSError):
                stale.unlink()

    def close(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
