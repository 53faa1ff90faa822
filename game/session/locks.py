"""A lock between running copies of the program. The system frees it when its holder dies."""

from pathlib import Path
from typing import BinaryIO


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
