"""Finds the licence of everything that a download holds. pyinstaller.spec calls it in the build's own Python."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_LICENCE = re.compile(r"licen[sc]e|copying|copyright|lgpl|ofl|notice", re.IGNORECASE)


def licence_files(modules: Iterable[str], binaries: Iterable[str]) -> list[tuple[str, str, str]]:
    """Entries for PyInstaller's `datas`, under licences/. Raises LookupError for a package that brings none."""
    found = {"paperworlds": [ROOT / "LICENSE"], "python": _python()}
    owners = metadata.packages_distributions()
    names = {name.lower() for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in (names | {"pyinstaller", "cffi"}) - {"paperworlds"}:
        package = metadata.distribution(name)
        named = (
            file for file in package.files or () if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc")
        )
        found[name] = [Path(str(package.locate_file(file))) for file in named]
    found["pygame-ce"] += sorted((ROOT / "build" / "notices").iterdir())
    if missing := [name for name, files in found.items() if not files]:
        raise LookupError(f"no licence file was found for {', '.join(missing)}")
    found |= dict(_conda_libraries(binaries))
    return [(f"licences/{name}/{file.name}", str(file), "DATA") for name, files in found.items() for file in files]


def _python() -> list[Path]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [file for folder in folders for file in folder.glob("LICENSE*")]


def _conda_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, list[Path]]]:
    """A Python from conda-forge links to libraries, such as zlib and libffi, that are packages of their own."""
    bundled = {Path(binary).name.lower() for binary in binaries}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] != "python" and any(Path(file).name.lower() in bundled for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            yield package["name"], [file for file in folder.rglob("*") if file.is_file()]
