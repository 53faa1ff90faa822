"""A lock between running copies of the program. The system frees it when its holder dies."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

MOST_WAITS, WAIT_SECONDS = 300, 0.01


def try_lock(path: Path) -> BinaryIO | None:
    """An open file that holds the lock until it is closed, or None if another has it. Raises OSError."""
    import portalocker  # slow to import, and the shelf needs no lock

    file = path.open("ab")
    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        file.close()
        return None
    except portalocker.LockException:
        pass  # a file system without locks must not stop autosaves
    return file


@contextmanager
def waiting_for(path: Path) -> Iterator[None]:
    """Holds the lock. It goes ahead without it if the holder hangs, or if the lock's file cannot be made."""
    file = None
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        for _ in range(MOST_WAITS):
            if file := try_lock(path):
                break
            time.sleep(WAIT_SECONDS)
    try:
        yield
    finally:
        if file:
            file.close()
