"""The refusals that callers catch. Each message is one line that names the cause."""

import errno
from pathlib import PurePath

from game.core.plain_text import printable
from game.core.text import Text, msg

LONGEST_NAME = 255
_CAUSES = {
    errno.ENOENT: msg("no such file or directory"),
    errno.EACCES: msg("permission denied"),
    errno.EPERM: msg("operation not permitted"),
    errno.EEXIST: msg("file exists"),
    errno.ENOTDIR: msg("not a directory"),
    errno.EISDIR: msg("is a directory"),
    errno.ENOSPC: msg("no space left on device"),
    errno.EROFS: msg("read-only file system"),
    errno.ENAMETOOLONG: msg("file name too long"),
}


class ExplainedError(Exception):
    """Its argument is the English of `text`, which a screen shows in the player's language."""

    def __init__(self, text: Text = "", *details: object) -> None:
        super().__init__(printable(str(text)), *details)
        self.text = text


class BadValue(ExplainedError, ValueError):
    """An option, a file's entry or the like cannot be used."""


class FileError(ExplainedError, OSError):
    """A file was not written, renamed or deleted, for a reason of our own."""


class IllegalMove(BadValue):
    """The move is not legal now. Nothing has changed."""


class BadSave(BadValue):
    """The file cannot be opened as a saved game. It has not been touched."""


class UsageError(ExplainedError):
    """A command cannot do what it was asked. The command line prints the message and exits with status 2."""


def quoted(value: object, most: int = 60) -> str:
    """Someone's input as it may stand in a one-line message."""
    text = repr(value[:most] if isinstance(value, str) else value)
    return text if len(text) <= most else text[: most - 1] + "…"


def cause(error: Exception) -> Text:
    """The reason, as a clause. The usual failures of a read or write read the same on every system."""
    if not isinstance(error, OSError) or isinstance(error, ExplainedError):
        return error.text if isinstance(error, ExplainedError) else str(error)
    names = [part for path in (error.filename, error.filename2) if path for part in PurePath(str(path)).parts]
    if any(len(name) > LONGEST_NAME for name in names):  # Windows calls such a name missing or invalid
        return _CAUSES[errno.ENAMETOOLONG]
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
