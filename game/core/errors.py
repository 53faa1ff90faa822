"""The refusals that callers catch. Each message is one line that names the cause."""

import errno
from pathlib import PurePath

LONGEST_NAME = 255
_CAUSES = {
    errno.ENOENT: "no such file or directory",
    errno.EACCES: "permission denied",
    errno.EPERM: "operation not permitted",
    errno.EEXIST: "file exists",
    errno.ENOTDIR: "not a directory",
    errno.EISDIR: "is a directory",
    errno.ENOSPC: "no space left on device",
    errno.EROFS: "read-only file system",
    errno.ENAMETOOLONG: "file name too long",
}


class IllegalMove(ValueError):
    """The move is not legal now. Nothing has changed."""


class BadSave(ValueError):
    """The file cannot be opened as a saved game. It has not been touched."""


class Mistake(Exception):
    """A command cannot do what it was asked. The command line prints the message and exits with status 2."""


def quoted(value: object, most: int = 60) -> str:
    """Someone's input as it may stand in a one-line message."""
    text = repr(value[:most] if isinstance(value, str) else value)
    return text if len(text) <= most else text[: most - 1] + "…"


def cause(error: OSError) -> str:
    """The reason for a failed read or write. The usual ones read the same on every system and in every locale."""
    names = [part for path in (error.filename, error.filename2) if path for part in PurePath(str(path)).parts]
    if any(len(name) > LONGEST_NAME for name in names):  # Windows calls such a name missing or invalid
        return _CAUSES[errno.ENAMETOOLONG]
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
