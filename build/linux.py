"""Makes the Linux downloads in dist/: a tar.gz that runs from any folder, and a .deb.

Run: python -m uv run python build/linux.py
"""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from bundling import (
    BUILD,
    GET_MICROMAMBA,
    ICONS,
    ROOT,
    WORK,
    conda_python,
    download,
    finish,
    freeze,
    fresh,
    install,
    need,
    run,
)

from game.core.version import VERSION

NEWEST_GLIBC = (2, 28)
MACHINE = platform.machine()
CONTROL = """\
Package: paperworlds
Version: {version}
Architecture: {architecture}
Maintainer: The Paperworlds contributors
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libstdc++6
Section: games
Priority: optional
Description: five paper games as a board game collection
 Play alone against the AI, or together at one screen.
"""


def glibc_needed(folder: Path) -> tuple[int, ...]:
    """The newest glibc whose symbols any program or library in the folder asks for."""
    newest: tuple[int, ...] = (2, 17)
    for file in folder.rglob("*"):
        if file.is_file() and not file.is_symlink() and file.read_bytes()[:4] == b"\x7fELF":
            symbols = subprocess.run(["objdump", "-T", file], capture_output=True, text=True, check=True).stdout
            for found in set(re.findall(r"GLIBC_(\d+(?:\.\d+)+)", symbols)):
                version = tuple(map(int, found.split(".")))
                if version[:2] > NEWEST_GLIBC:
                    sys.exit(f"{file.name} needs glibc {found}, which is newer than the downloads may ask for.")
                newest = max(newest, version)
    return newest


def make_tar(folder: Path) -> Path:
    def as_nobody_in_particular(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    target = download(f"linux-{MACHINE}.tar.gz")
    with tarfile.open(target, "w:gz") as archive:
        archive.add(folder, f"paperworlds-{VERSION}", filter=as_nobody_in_particular)
    return target


def make_deb(folder: Path, glibc: str) -> Path:
    tree = fresh(WORK / "linux" / "deb")
    shutil.copytree(folder, tree / "opt" / "paperworlds", symlinks=True)
    icons = "usr/share/icons/hicolor/256x256"
    for source, place in [
        (BUILD / "paperworlds.desktop", "usr/share/applications/paperworlds.desktop"),
        (BUILD / "paperworlds-mime.xml", "usr/share/mime/packages/paperworlds.xml"),
        (ICONS / "paperworlds.png", f"{icons}/apps/paperworlds.png"),
        (ICONS / "paperworlds.png", f"{icons}/mimetypes/application-x-paperworlds.png"),
        (ROOT / "LICENSE", "usr/share/doc/paperworlds/copyright"),
    ]:
        (tree / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / place)
    fresh(tree / "usr" / "bin").joinpath("paperworlds").symlink_to("/opt/paperworlds/paperworlds")
    architecture = {"x86_64": "amd64", "aarch64": "arm64"}[MACHINE]
    kilobytes = sum(file.lstat().st_size for file in tree.rglob("*")) // 1024
    control = CONTROL.format(version=VERSION, architecture=architecture, kilobytes=kilobytes, glibc=glibc)
    fresh(tree / "DEBIAN").joinpath("control").write_text(control, "utf-8")
    target = download(f"{architecture}.deb")
    run(["dpkg-deb", "--root-owner-group", "-Zgzip", "--build", tree, target])
    return target


def main() -> None:
    if sys.platform != "linux":
        sys.exit("The Linux downloads can only be made on Linux.")
    need("micromamba", GET_MICROMAMBA)
    need("objdump", "the package binutils")
    need("dpkg-deb", "the package dpkg")
    # A distribution's own Python asks for that distribution's glibc. The one from conda-forge asks for 2.17.
    conda_python(prefix := WORK / "linux" / "python")
    install("--python", python := prefix / "bin" / "python", "--python-platform", f"{MACHINE}-manylinux_2_28")
    folder = freeze([python], "linux", {"LD_LIBRARY_PATH": str(prefix / "lib")}) / "paperworlds"
    glibc = ".".join(map(str, glibc_needed(folder)))
    print(f"The bundle needs glibc {glibc}.")
    finish([make_tar(folder), make_deb(folder, glibc)], [folder / "paperworlds"])


if __name__ == "__main__":
    main()
