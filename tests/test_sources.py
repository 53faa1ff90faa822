"""A release carries the source of the LGPL libraries that it holds."""

import importlib
import re
import sys
import tarfile
import zipfile
from pathlib import Path

import pygame
import pytest

BUILD = Path(__file__).resolve().parent.parent / "build"


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux wheel holds them all")
def test_the_listed_versions_are_those_in_the_wheel():
    listing = (BUILD / "notices" / "SOURCES.txt").read_text("utf-8")
    versions = dict(re.findall(r"^(\S+)-([\d.]+)\.tar\.\w+ \S+\2", listing, re.MULTILINE))
    assert versions.pop("pygame-ce") == pygame.version.ver
    folder = Path(pygame.__file__).parent.parent / "pygame_ce.libs"
    files = {"fluidsynth": "libfluidsynth", "mpg123": "libmpg123", "libsndfile": "libsndfile", "alsa-lib": "libasound"}
    for name, file in files.items():
        assert f"{versions[name]}\0".encode() in next(folder.glob(f"{file}-*")).read_bytes()


def test_archives_are_packed_and_an_error_page_is_refused(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(BUILD)
    sources = importlib.import_module("sources")
    monkeypatch.setattr(sources, "WORK", tmp_path / "work")
    listing, served = tmp_path / "SOURCES.txt", tmp_path / "served"
    listing.write_text(f"Some words.\n\nlibrary-1.0.tar.gz {served.as_uri()}\n")
    with tarfile.open(served, "w:gz") as archive:
        archive.add(listing, "main.c")
    sources.pack(listing, tmp_path / "sources-1.0.zip")
    with zipfile.ZipFile(tmp_path / "sources-1.0.zip") as packed:
        assert packed.read("library-1.0.tar.gz") == served.read_bytes()
        assert "SOURCES.txt" in packed.namelist()
    served.write_text("<html>Not found</html>")
    with pytest.raises(SystemExit, match="did not give an archive"):
        sources.pack(listing, tmp_path / "sources-1.0.zip")
