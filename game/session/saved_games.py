"""The games on disk: those the player has saved by name, and the autosaved ones."""

import heapq
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.core.errors import BadSave, FileError
from game.core.files import file_stem
from game.core.match import Match
from game.core.savefile import SUFFIX, SaveFile, read_save
from game.core.text import Text, joined, msg
from game.session.autosave import LOCK, autosave_root, copies, finish_writing, order_of
from game.session.home import home
from game.session.loading import load_match
from game.session.locks import try_lock
from game.session.records import Records
from game.session.roster import update_names

FINISHED_KEPT, LATEST_TIDIED = 30, 3


class OpenedGame(Struct, frozen=True):
    match: Match
    folder: Path | None = None
    """Where its autosaves go on."""
    notice: Text = ""


class SavedGame(Struct, frozen=True):
    """A named save, or the folder of an autosaved game."""

    path: Path
    is_autosave: bool
    changed: float
    files: tuple[Path, ...]
    """Newest first."""

    def header(self) -> SaveFile | None:
        """What the newest readable file says of itself."""
        for file in self.files:
            with suppress(ValueError):
                return read_save(file)
        return None

    def open(self) -> OpenedGame:
        """The newest good copy. Raises BadSave, with the cause for the newest file, if there is none."""
        errors = []
        for file in self.files:
            try:
                match = load_match(file)
            except BadSave as error:
                errors.append(error)
            else:
                notice = msg("The newest autosave is damaged, so this is an earlier one.") if errors else ""
                notice = joined([notice, update_names(Records.load()[0], match)])
                return OpenedGame(match, self.path if self.is_autosave else None, notice)
        raise errors[0]

    def delete(self) -> None:
        """Raises OSError."""
        if not self.is_autosave:
            self.path.unlink()
            return
        lock = try_lock(self.path / LOCK)
        if lock is None:
            raise FileError(msg("that game is being played"))
        lock.close()
        shutil.rmtree(self.path)

    def rename(self, name: str) -> None:
        """Raises OSError. An autosaved game is copied to that name, and stays."""
        target = named_path(name)
        if target.exists() and not target.samefile(self.path):
            raise FileError(msg("there is already a save called {name}", name=target.stem))
        if self.is_autosave:
            save_named(self.open().match, name)
        else:
            self.path.rename(target)


def named_path(name: str) -> Path:
    return home() / "saves" / (file_stem(name) + SUFFIX)


def save_named(match: Match, name: str) -> Path:
    """Raises OSError."""
    path = named_path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    match.save(path)
    return path


def entries() -> list[SavedGame]:
    """Newest first. Among the autosaved games, the order of play counts before the date."""
    finish_writing()
    named, autosaved = [], []
    for path in (home() / "saves").glob(f"*{SUFFIX}"):
        with suppress(OSError):
            named.append(SavedGame(path, False, path.stat().st_mtime, (path,)))
    for folder in autosave_root().glob("*"):
        with suppress(OSError):
            if files := copies(folder):
                autosaved.append(SavedGame(folder, True, files[0].stat().st_mtime, tuple(files)))
    named.sort(key=lambda entry: entry.changed, reverse=True)
    autosaved.sort(key=lambda entry: (order_of(entry.path), entry.changed), reverse=True)
    return list(heapq.merge(named, autosaved, key=lambda entry: entry.changed, reverse=True))


def unfinished() -> Iterator[SavedGame]:
    """The autosaved games that Continue may open, newest first, damaged ones included."""
    return (entry for entry in entries() if entry.is_autosave and not _is_finished(entry))


def resume() -> OpenedGame:
    """The newest unfinished game that opens. Raises BadSave if none does."""
    errors = []
    for entry in unfinished():
        try:
            opened = entry.open()
        except BadSave as error:
            errors.append(error)
        else:
            notice = msg("Your latest game is damaged, so this is the one before it.") if errors else opened.notice
            return OpenedGame(opened.match, opened.folder, notice)
    raise errors[0] if errors else BadSave(msg("there is no game to continue"))


def forget_old_results() -> None:
    """Keeps the autosaves of the last few finished games. Unfinished games stay until the player deletes them."""
    for entry in [entry for entry in entries() if entry.is_autosave and _is_finished(entry)][FINISHED_KEPT:]:
        with suppress(OSError):
            entry.delete()


def forget_barely_begun() -> None:
    """When another game begins. Each such start tidies up, so only the latest few can be left."""
    for entry in [entry for entry in entries() if entry.is_autosave][:LATEST_TIDIED]:
        if (header := entry.header()) and header.barely_begun:
            with suppress(OSError):
                entry.delete()


def _is_finished(entry: SavedGame) -> bool:
    header = entry.header()
    return header is not None and header.over
