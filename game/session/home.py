"""The user's data folder, which holds saves, settings and logs."""

import logging
import os
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_data_path

log = logging.getLogger("paperworlds")
log.addHandler(logging.NullHandler())


def home() -> Path:
    chosen = os.environ.get("PAPERWORLDS_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Paperworlds", appauthor=False)


def start_log() -> Path | None:
    """Sends the log to its file. Returns where that is, or None if it cannot be written."""
    path = home() / "logs" / "paperworlds.log"
    for old in [handler for handler in log.handlers if isinstance(handler, RotatingFileHandler)]:
        log.removeHandler(old)
        with suppress(OSError):
            old.close()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=1 << 20, backupCount=1, encoding="utf-8", errors="replace")
    except OSError:
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    return path
