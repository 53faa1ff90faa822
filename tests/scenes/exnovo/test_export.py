import errno
import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pygame
import pytest

import game
from game.core.errors import UsageError
from game.exnovo.atlas.city_map import MapCache
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.steps import finished
from game.exnovo.export.pdf import pdf_of
from game.exnovo.story.city_builder import city_of
from game.session.worker import InlineWorker, Worker
from scenes.exnovo.art.raster import Rasteriser
from scenes.exnovo.panels.export import FORMATS, _stencil, export_file
from scenes.exnovo.panels.export_card import ExportDialog
from scenes.exnovo.panels.map_renderer import MapRenderer, RenderRequest
from scenes.kit.geometry import Box
from tests.driver import Driver
from tests.game.exnovo.sample_city import TOWN, named


@cache
def village(seed=1):
    match, bot = game.new("exnovo", 1, seed, {"size": 1, "age": 1}), game.bot("random", seed)
    while match.to_move is not None:
        match.roll() if match.to_move == game.CHANCE else match.apply(bot.choose(match))
    return match


def opened(size=(1280, 720), worker=None):
    driver = Driver(size)
    driver.stack.push(ExportDialog(driver.stack, village(), worker or InlineWorker()))
    return driver.send()


@pytest.mark.parametrize("ending", ["svg", "pdf", "md", "json"])
def test_the_same_save_gives_the_same_file_whatever_the_screen_has_shown(tmp_path, ending):
    first, second = tmp_path / f"first.{ending}", tmp_path / f"second.{ending.upper()}"
    export_file(village(), first)
    village().save(tmp_path / "city.paperworlds")
    finished(
        MapRenderer(MapCache(), Rasteriser()).steps(RenderRequest(city_of(village()), Box(1, 1, 2, 1), (200, 100)), 200)
    )
    export_file(game.load(tmp_path / "city.paperworlds"), second)
    assert first.read_bytes() == second.read_bytes()


def test_a_city_is_exported_as_it_was_after_an_event(tmp_path):
    export_file(village(), tmp_path / "then.json", event=2)
    assert max(entry["event"] for entry in json.loads((tmp_path / "then.json").read_bytes())["chronicle"]) == 2


@pytest.mark.parametrize("seed", range(2, 6))
def test_a_city_of_random_moves_has_all_its_parts_on_the_map(tmp_path, seed):
    export_file(village(seed), tmp_path / "city.json")
    data = json.loads((tmp_path / "city.json").read_bytes())
    parts = [part for group in ("terrain", "districts", "landmarks", "resources") for part in data[group]]
    assert parts
    assert all(part["position"] and part["outlines"] for part in parts)


@pytest.mark.parametrize(
    ("name", "more", "cause"),
    [
        ("map.gif", {}, "must end in .png, .svg, .pdf, .html, .zip, .md or .json"),
        ("map", {}, "must end in"),
        ("missing/map.md", {}, "there is no folder"),
        ("folder.md", {}, "it is a folder"),
        ("x" * 300 + ".md", {}, "too long"),
        ("map.md", {"event": 99}, "99"),
        ("map.md", {"event": -1}, "-1"),
        ("map.png", {"options": PrintOptions(width=399)}, "400 to 10,000 pixels wide, and not 399"),
        ("map.png", {"options": PrintOptions(width=10**9)}, "400 to 10,000 pixels wide"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing(tmp_path, name, more, cause):
    (tmp_path / "folder.md").mkdir()
    with pytest.raises(UsageError, match=cause):
        export_file(village(), tmp_path / name, **more)
    assert [path.name for path in tmp_path.rglob("*")] == ["folder.md"]


def test_a_png_has_the_chosen_width_and_states_its_scale(home):
    opened().click("width:1400", "grid:True", "units:imperial", "export").send()
    (file,) = (home / "exports").iterdir()
    assert pygame.image.load(file).width == 1400
    west, _, east, _ = city_of(village()).bounds
    assert (east - west, file.name.endswith(", grid.png")) == (7, True)
    assert b"One pixel is 2.051 ft. One square is 200 ft, or 97.54 pixels." in file.read_bytes()


def test_only_a_city_can_be_exported(tmp_path):
    with pytest.raises(UsageError, match="this is a game of Urbes"):
        export_file(game.new("urbes", 2, 1), tmp_path / "map.png")


@pytest.mark.parametrize(("number", "cause"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "no space left")])
def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch, number, cause):
    def fail(path, data):
        path.write_text("half")
        raise OSError(number, "The disk says no")

    (tmp_path / "city.md").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", fail)
    with pytest.raises(UsageError, match=cause):
        export_file(village(), tmp_path / "city.md")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="pdftoppm is not installed")
def test_letters_that_our_fonts_lack_are_seen_in_the_pdf():
    def page(cut):
        command = ["pdftoppm", "-f", "3", "-l", "3", "-r", "40", "-gray", "-"]
        return subprocess.run(command, input=pdf_of(named(TOWN, "東京の港"), cut), capture_output=True).stdout

    blank = page(lambda text: _stencil(text)._replace(cover=bytes(len(_stencil(text).cover))))
    assert sum(page(_stencil)) < sum(blank) - 20_000


def test_the_card_exports_by_mouse_and_never_replaces_a_file(home):
    driver = opened().click("format:svg", "style:ink", "names:False", "event:minus", "event:minus")
    assert "Event 3" in driver.text
    driver.click("export").send().click("export").send()
    stem = f"{city_of(village()).name}, event 3, ink, no names"
    assert {path.name for path in (home / "exports").iterdir()} == {f"{stem}.svg", f"{stem} (2).svg"}
    assert "Exported" in driver.text
    assert set(driver.text_faults()) <= {f"cut: {home / 'exports'}"}


def test_the_card_exports_everything_by_keyboard_to_another_folder(tmp_path):
    (tmp_path / "campaign").mkdir()
    driver = opened((1600, 900)).choose("format:all").walk_to("folder").type(str(tmp_path / "campaign")).press("Enter")
    assert {path.suffix[1:] for path in (tmp_path / "campaign").iterdir()} == set(FORMATS)
    assert pygame.image.load(next((tmp_path / "campaign").glob("*.png"))).width >= 3000
    assert "and 6 more" in driver.text
    assert driver.press("Esc").top != "ExportDialog"


def test_the_card_stays_alive_while_another_process_makes_the_file_and_takes_that_process_along(home):
    worker = Worker()
    driver = opened(worker=worker).click("format:json", "export")
    assert ("Making the JSON" in driver.text, bool(driver.controls["export"].refusal)) == (True, True)
    while worker.is_busy:
        worker.poll(1)
    assert "Exported" in driver.send().text
    export_file(village(), home / "direct.json")
    assert next((home / "exports").iterdir()).read_bytes() == (home / "direct.json").read_bytes()
    assert worker.pid
    driver.click("done")
    assert worker.pid is None


def test_the_preview_is_painted_over_several_frames():
    driver = opened()
    assert "Drawing the map" in driver.text
    assert any("Drawing the map" not in driver.send().text for _ in range(5000))


def test_the_card_says_why_it_could_not_export(tmp_path):
    driver = opened().click("format:md", "folder").type(str(tmp_path / "missing")).press("Enter").send()
    assert "there is no folder" in driver.text
    assert not (tmp_path / "missing").exists()


def test_a_folder_too_long_for_its_field_shows_its_end():
    driver = opened().click("folder").type("/deep" * 40 + "/our campaign").click("format:md")
    (shown,) = [line.text for line in driver.stack.canvas.written if "deep" in line.text]
    assert shown.startswith("…")
    assert shown.endswith("/deep/deep/our campaign")
    assert driver.text_faults() == []
