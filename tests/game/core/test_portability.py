"""Files behave, and fail, alike on every system."""

import errno
from pathlib import Path

import pytest

from game.core.errors import cause
from game.core.files import write_whole


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(errno.ENOENT, "The system cannot find the file specified", "a"), "no such file or directory"),
        (OSError(errno.EACCES, "Zugriff verweigert", "a"), "permission denied"),
        (OSError(errno.EINVAL, "The syntax is incorrect", "a.tmp", None, "x" * 256), "file name too long"),
        (OSError(errno.ENOENT, "Not found", "folder/" * 50), "no such file or directory"),
        (OSError(errno.EIO, "Input/output error"), "input/output error"),
        (OSError("that game is being played"), "that game is being played"),
    ],
)
def test_a_cause_is_worded_by_its_number(error, words):
    assert str(cause(error)) == words


def held_open(monkeypatch, tries):
    """As by a virus scanner, for so many tries."""
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * tries, Path.replace

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)


def test_a_file_that_is_held_briefly_is_still_written(tmp_path, monkeypatch):
    held_open(monkeypatch, 3)
    write_whole(tmp_path / "save", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, monkeypatch):
    (tmp_path / "save").write_bytes(b"old")
    held_open(monkeypatch, 100)
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "save", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
