"""Makes the Windows downloads in dist/: an installer and a portable zip. It runs on Windows, or on Linux with Wine.

Run: python -m uv run python build/windows.py
"""

import os
import shutil
import sys
from pathlib import Path, PureWindowsPath

from bundling import (
    BUILD,
    GET_MICROMAMBA,
    ICONS,
    WORK,
    Command,
    conda_python,
    download,
    finish,
    freeze,
    install,
    need,
    run,
)

from game.core.version import VERSION

WINE = {
    "WINEPREFIX": str(WORK / "windows" / "wine"),
    "WINEDEBUG": "-all",
    # Microsoft's C runtime comes with the Python. Wine's own sets no errno when a file is already locked.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d;ucrtbase=n,b",
}


def wine_python(*tools: str) -> tuple[Command, dict[str, str]]:
    """The command and environment of a Windows Python with the program's libraries and these tools."""
    need("wine", "the packages wine and wine64")
    need("micromamba", GET_MICROMAMBA)
    if not os.environ.get("DISPLAY"):
        sys.exit("Wine needs a display. Install the packages xvfb and xauth, and put xvfb-run before this command.")
    conda_python(prefix := WORK / "windows" / "python", "--platform", "win-64")
    packages = prefix / "Lib" / "site-packages"
    install("--target", packages, "--python-platform", "windows", "--python-version", "3.11", tools=tools)
    if not Path(WINE["WINEPREFIX"]).exists():
        run(["wine", "wineboot", "--init"], WINE)
        run(["wine", "winecfg", "-v", "win10"], WINE)
    libraries = ";".join(str(PureWindowsPath("Z:", folder)) for folder in (prefix, prefix / "Library" / "bin"))
    return ["wine", prefix / "python.exe"], WINE | {"WINEPATH": libraries}


def removal_list(folder: Path) -> str:
    """The uninstaller deletes only what was installed, whatever folder the user chose."""
    lines = (
        f'RMDir /r "$INSTDIR\\{e.name}"' if e.is_dir() else f'Delete "$INSTDIR\\{e.name}"' for e in folder.iterdir()
    )
    return "\n".join(sorted(lines)) + "\n"


def main() -> None:
    is_native = sys.platform == "win32"
    os.environ["PATH"] += os.pathsep + str(Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS"))
    makensis = need("makensis", "NSIS, from nsis.sourceforge.io" if is_native else "the package nsis")
    python, environment = ([sys.executable], {}) if is_native else wine_python("pyinstaller")
    folder = freeze(python, "windows", environment) / "paperworlds"
    # A command prompt prefers .com to .exe, so typing `paperworlds` prints, and a double click opens no console.
    console = (folder / "paperworlds-console.exe").replace(folder / "paperworlds.com")
    portable, installer = download("windows-portable.zip"), download("windows-installer.exe")
    shutil.make_archive(str(portable.with_suffix("")), "zip", folder.parent, folder.name)
    (removal := WORK / "windows" / "removal.nsh").write_text(removal_list(folder), "utf-8")
    values = {
        "VERSION": VERSION,
        "FILES": folder / "*",
        "OUT": installer,
        "ICON": ICONS / "paperworlds.ico",
        "REMOVAL": removal,
    }
    run([makensis, "-V2", *(f"-D{name}={value}" for name, value in values.items()), BUILD / "installer.nsi"])
    finish([installer, portable], [console] if is_native else ["wine", console], WINE)


if __name__ == "__main__":
    main()
