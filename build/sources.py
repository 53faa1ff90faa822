"""Fetches the source of the LGPL libraries that the downloads hold, and packs it in dist/ for the release.

Run: python -m uv run python build/sources.py
"""

import shutil
import sys
import tarfile
from pathlib import Path
from urllib.request import urlopen

from bundling import BUILD, WORK, download, fresh, write_sum

LIST = BUILD / "notices" / "SOURCES.txt"


def pack(listing: Path, target: Path) -> None:
    """The zip holds the listing, and the archive of each line in it that is a file name and an address."""
    folder = fresh(WORK / "sources")
    shutil.copy(listing, folder)
    for name, address in (line.split() for line in listing.read_text("utf-8").splitlines() if "://" in line):
        print("+", address, flush=True)
        with urlopen(address, timeout=60) as response:
            (folder / name).write_bytes(response.read())
        if not tarfile.is_tarfile(folder / name):
            sys.exit(f"{address} did not give an archive.")
    shutil.make_archive(str(target.with_suffix("")), "zip", folder)
    write_sum(target)


if __name__ == "__main__":
    pack(LIST, download("lgpl-sources.zip"))
