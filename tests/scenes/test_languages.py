"""Choosing a language, in Settings or through the system."""

import json
import shutil

import pygame
import pytest

from game.session import languages
from game.session.settings import Settings
from scenes import app
from scenes.catalog import GAME_UIS
from scenes.kit.language import choose_language
from scenes.tools import doctor
from tests.driver import Driver, new_match
from tests.screens import choices, crowded_timeline, show

every_game = pytest.mark.parametrize("rules", [game_ui.rules for game_ui in GAME_UIS], ids=lambda rules: rules.name)
ENGLISH_SHELF, GERMAN_SHELF = "What shall we play?", "Was spielen wir?"


@pytest.fixture
def system(monkeypatch):
    """The languages that the system asks for, the best first."""
    wishes = []
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": code} for code in wishes])
    return wishes


@pytest.fixture
def locale(tmp_path, monkeypatch):
    """A copy of the shipped catalogues, to change."""
    monkeypatch.setattr(languages, "LOCALE", shutil.copytree(languages.LOCALE, tmp_path / "locale"))
    languages.codes.cache_clear()
    languages.catalogue.cache_clear()
    yield languages.LOCALE
    languages.codes.cache_clear()
    languages.catalogue.cache_clear()


def switch_at_the_table(driver, code):
    driver.press("Esc").click("settings", f"language:{code}")
    while driver.stack.top is not driver.table:
        driver.press("Esc")
    return driver.send(pygame.Event(pygame.WINDOWLEAVE)).settle()


@every_game
def test_a_switch_in_mid_game_leaves_nothing_of_the_old_language(rules):
    timeline = crowded_timeline(rules)
    turns, pictures = choices(timeline), {}
    for first in ("en", "de"):
        choose_language(first)
        driver = Driver(language=first).start(timeline.at(turns[len(turns) // 2]))
        driver.table.hand_over()
        pictures[first] = driver.settle().picture(), switch_at_the_table(driver, "de").picture()
    assert pictures["en"][0] != pictures["de"][0]
    assert pictures["en"][1] == pictures["de"][1]


@every_game
@pytest.mark.parametrize("code", languages.codes()[1:])
def test_no_translation_is_cut_at_set_up_on_a_crowded_board_or_at_the_end(rules, code):
    choose_language(code)
    driver, timeline = Driver(language=code), crowded_timeline(rules)
    assert driver.all_text_faults() == []
    assert driver.click(f"game:{rules.name}").all_text_faults() == []
    turns = choices(timeline)
    show(driver, timeline.at(turns[len(turns) * 7 // 8]))
    assert driver.all_text_faults() == []
    assert driver.start(timeline.at(len(timeline))).all_text_faults() == []


@every_game
def test_a_save_is_the_same_in_every_language(rules, tmp_path):
    saves = []
    for code in languages.codes():
        choose_language(code)
        driver = Driver(language=code).start(new_match(rules.name, "human,easy", 3, rules.presets[0].options))
        for _ in range(4):
            driver.table.commit([next(iter(driver.match.legal()))])
            driver.settle()
        driver.match.save(path := tmp_path / f"{code}.paperworlds")
        saves.append(json.loads(path.read_bytes()))
        del saves[-1]["contest"]["id"]  # random for each game
    assert len(saves[0]["moves"]) > 4
    assert saves[1:] == saves[:1] * (len(saves) - 1) != []


@pytest.mark.parametrize(
    ("wishes", "stored", "shelf"),
    [
        (["de", "en"], "", GERMAN_SHELF),
        (["xx", "de"], "", GERMAN_SHELF),
        (["de"], "xx", GERMAN_SHELF),
        (["de"], "en", ENGLISH_SHELF),
        (["xx"], "", ENGLISH_SHELF),
    ],
)
def test_the_window_opens_in_the_system_s_language_unless_one_is_stored(system, monkeypatch, wishes, stored, shelf):
    def one_frame(window, program):
        program.step([], 0)
        shown.extend(line.text for line in program.stack.canvas.written)

    shown = []
    system += wishes
    Settings(language=stored, window=(1280, 720)).store()
    monkeypatch.setattr(app, "_loop", one_frame)
    monkeypatch.setattr(app.signal, "signal", lambda *_: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    app.run()
    assert shelf in shown


def test_the_choice_is_stored_and_system_goes_back_to_the_system_s(system):
    system.append("de")
    driver = Driver().click("settings").choose("language:en")
    assert Settings.load()[0].language == "en"
    assert {"System", "English", "Deutsch", "Language"} <= set(driver.text.split())
    assert GERMAN_SHELF in driver.choose("language:").press("Esc").text
    assert Settings.load()[0].language == ""


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_a_plural_is_translated_for_every_number(code):
    english = "{n} troop", "{n} troops"
    assert not {languages.catalogue(code).ngettext(*english, n) for n in (*range(25), 1_000_000)} & set(english)


def test_settings_has_room_for_many_languages(locale):
    for code in ("cs", "da", "fi", "fr", "it", "nl", "pl", "pt", "sv"):
        shutil.copytree(locale / "de", locale / code, dirs_exist_ok=True)
    driver = Driver().click("settings")
    assert driver.text_faults() == []
    assert "Einstellungen" in driver.choose("language:sv").text
    assert driver.click("real_dice:True").stack.settings.real_dice


def test_a_default_name_is_shown_translated_but_typed_and_saved_as_it_is():
    choose_language("de")
    driver = Driver(language="de").start(new_match("uz", "easy,human"))
    assert "Gott" in driver.text.split()
    assert "God" not in driver.text.split()
    assert driver.match.config.players[0].name == "God"
    driver.press("Esc", "S", "Ctrl+A").type("God")
    assert "God" in driver.text.split()


def test_a_released_save_says_how_far_it_is_in_the_chosen_language(home):
    save = {"format": 1, "game": "urbes", "revision": 1, "seats": 1, "options": {}, "seed": 1, "moves": []}
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "old.paperworlds").write_text(json.dumps(save | {"stage": "Year 6"}))
    choose_language("de")
    assert "Urbes · Jahr 6" in Driver(language="de").click("saves").text


def test_doctor_fails_on_a_damaged_catalogue(locale, capsys):
    assert doctor._report("languages", doctor._languages)
    shutil.copytree(locale / "de", locale / "fr", dirs_exist_ok=True)
    (locale / "fr" / "LC_MESSAGES" / "paperworlds.mo").write_bytes(b"not a catalogue at all")
    languages.codes.cache_clear()
    assert not doctor._report("languages", doctor._languages)
    assert "FAILED  languages" in capsys.readouterr().out
