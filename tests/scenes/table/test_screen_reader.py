"""What a screen reader is told. The last test goes through AT-SPI to the real program."""

import sys
from random import Random

import pytest
from pygame import Event

from scenes.catalog import GAME_UIS
from scenes.kit.controls import ASKED
from scenes.kit.reading.wording import description_of, name_of, spoken
from scenes.window import Window
from tests import atspi
from tests.driver import QUICK, Driver, new_match
from tests.screens import boards

WAR = {"start_tech": 5, "start_troops": 3}
FIND = ["first 0", "site 38", "site 16", "draw wine", "draw iron", "move 16 settler 17", "end"]


def listening():
    driver = Driver()
    driver.stack.has_reader = True
    driver.stack.top.focus(None)
    return driver


def heard(driver):
    words = spoken(driver.settle().stack.speech)
    driver.stack.speech.clear()
    return words


def press(driver, *names):
    for name in names:
        driver.send(Event(ASKED, scene=driver.stack.top, name=name, is_press=True))
    return driver


def everything(driver):
    """All that a reader could get out of this screen."""
    driver.press("F2", "F3", "F4", "F5", "F6")
    return heard(driver), [(name_of(c), description_of(c, is_focused=True)) for c in driver.controls.values()]


def test_without_a_reader_nothing_is_collected():
    driver = Driver().start(new_match("urbes", "human,easy")).press("F3", "Z")
    assert (driver.stack.speech, driver.stack.canvas.announcements) == ([], [])
    assert not any(control.role == "text" for control in driver.controls.values())


def test_a_planet_reads_as_a_place():
    driver = listening().start(new_match("tuc", "human,human", options=WAR))
    assert name_of(driver.controls["vega"]).startswith("Vega, can be chosen, Natives, tech 1, next to Altair, ")
    driver = listening().start(new_match("tuc", "human,easy", options=WAR))
    words = name_of(press(driver, "vega").settle().controls["vega"])
    assert words.startswith("Vega, yours, tech 5, 4 troops, Character")
    assert "Altair" in words


def test_a_disabled_button_says_why():
    driver = listening().start(new_match("urbes", "human,easy"))
    assert description_of(driver.controls["redo"], is_focused=False).startswith("Unavailable: There is no undone move")


def test_own_dice_then_the_digest_then_the_prompt_are_each_said_once():
    driver = listening().start(new_match("urbes", "human,easy"))
    press(driver, "0:d2").settle()
    while driver.table.view.step != "build" or not driver.match.view(0)["year"]:
        press(driver, next(name for name, c in driver.controls.items() if c.is_target)).settle()
    heard(driver)
    words = heard(press(driver, "end"))
    rival, own = driver.match.config.players[1].name, driver.match.config.players[0].name
    parts = [f"{own} rolls", f"{rival} builds", "or press Done"]
    assert [words.count(part) for part in parts] == [1, 1, 1]
    assert sorted(parts, key=words.index) == parts
    assert heard(driver.press("Right")) == ""
    assert "or press Done" in heard(driver.press("F2"))


def test_a_dialog_is_read_out_and_its_text_can_be_reached():
    driver = listening()
    driver.send().click("credits").press("Tab")
    assert "Credits" in heard(driver)
    first = next(control for control in driver.controls.values() if control.role == "text")
    driver.stack.top.focus(first)
    read = [driver.press("Down").stack.top.input_state.focused for _ in range(40)]
    assert "text:Designed by Robert Skipper in 2020 (glottoverse.com/wp)." in read
    assert len(set(read)) > 8


def test_a_lesson_says_what_is_lit_and_leads_there():
    driver = listening().send().lesson("urbes", "first-town")
    assert "Lit up: b2." in heard(driver)
    assert driver.table.input_state.focused == "0:b2"


def test_twins_that_differ_in_a_secret_sound_alike():
    def told(find):
        moves = [*FIND, f"draw {find}", "keep", "end", "die 3", "die 4", "end"]
        return everything(listening().start(new_match("civ", "easy,human", moves=moves)))

    assert told("oil") == told("coal")
    assert "face-down resource" in str(told("oil"))


@pytest.mark.parametrize("game_ui", GAME_UIS, ids=lambda game_ui: game_ui.rules.name)
def test_the_keys_read_something_on_a_late_board(game_ui):
    driver = listening()
    assert "late" in boards(driver, game_ui.rules)  # the tour stops there
    heard(driver)
    for key in ("F2", "F3", "F4"):
        assert heard(driver.press(key)) not in ("", "There is nothing to tell."), key


def test_the_game_goes_on_if_accesskit_cannot_start(monkeypatch):
    monkeypatch.setitem(sys.modules, "scenes.screen_reader", None)
    driver, window = Driver().send(), Window(QUICK)
    list(window.events(driver.stack))
    assert window.present(driver.stack)


@pytest.mark.skipif(sys.platform != "linux" or not atspi.LAUNCHER.exists(), reason="it needs Linux and at-spi2-core")
def test_a_short_game_is_played_through_atspi_alone():
    with atspi.reading("play", "urbes", "--seats", "human,easy", "--seed", "1", "--option", "year_limit=2") as reader:
        reader.wait_to_hear("pick a field for your first house")
        field = reader.wait_for("0:c3")
        assert (field.name, field.role) == ("c3, can be chosen, Idle field", "place")
        reader.focus(field)
        atspi.patiently(lambda: reader.nodes()["0:c3"].is_focused)
        assert "Build a house on c3" in reader.property(field.address, "Description")
        atspi.play(reader, Random(1), most=200)
        assert reader.wait_to_hear(" win")
