"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.core.errors import cause
from game.core.text import msg
from scenes.kit.stack import Stack


def open_folder(stack: Stack, folder: Path) -> None:
    """It also says where the folder is, since not every desktop has a file manager."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_own_libraries(), start_new_session=True)
    except OSError as error:
        stack.say(
            msg("The folder could not be opened ({reason}). It is {folder}", reason=cause(error), folder=str(folder))
        )
    else:
        stack.say(msg("The folder is {folder}", folder=str(folder)))


def _own_libraries() -> dict[str, str]:
    """A frozen program points the loader at its bundled libraries, which other programs must not get."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
