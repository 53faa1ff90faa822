"""The examples in the docs are true, and their links lead somewhere."""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType

import game
from game import catalog
from game.lab.review import review
from game.session.worker import complete
from tests.driver import Driver, new_match

ROOT = Path(__file__).resolve().parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 15) == (0, True)


def test_the_example_save_loads(tmp_path):
    (tmp_path / "example").write_text(blocks("saves.md", "json")[0])
    assert game.load(tmp_path / "example").view(0)["year"] == 1


def test_the_tiny_game_is_short_and_plays_at_the_table(monkeypatch):
    sources = blocks("adding-a-game.md", "python")
    assert sum(len(source.splitlines()) for source in sources) < 160
    for name, source in zip(("game.pig", "scenes.pig"), sources, strict=True):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        exec(source, vars(sys.modules[name]))
    monkeypatch.setattr(catalog, "GAMES", (sys.modules["game.pig"].GAME,))
    monkeypatch.setattr("scenes.catalog.GAME_UIS", (sys.modules["scenes.pig"].GAME_UI,))
    driver = Driver().start(new_match("pig", "human,hard"))
    while driver.settle().top == "Table":
        driver.click("end" if driver.match.view(0)["pot"] > 15 else "dare")
    assert " wins" in driver.text
    assert complete(review(driver.match), lambda _: None).decisions > 0


def test_every_link_between_pages_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+\.\w+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
