"""Ordinary slips lose no turn, no words and no game."""

import json
from pathlib import Path

import pygame
import pytest
from pygame import Event

import game
from game.session import saved_games
from game.session.records import Records
from game.session.settings import Settings
from scenes.app import TERMINATE
from scenes.kit import fonts
from tests.driver import Driver, key_event, mouse_click, new_match
from tests.scenes.exnovo.test_board import event
from tests.scenes.table.test_table import FOUNDING, table

CLOSE_BOX = Event(pygame.WINDOWCLOSE), Event(pygame.QUIT)
KEPT_CITY = str(Path(__file__).parents[2] / "saves" / "format-1" / "exnovo.paperworlds")


def ends(driver):
    return driver.match.history.count("end")


@pytest.mark.parametrize("times", [2, 3])
def test_a_double_click_ends_one_turn_and_a_later_click_the_next(times):
    driver = table("human,human").double_click("end", times)
    assert (ends(driver), driver.match.to_move) == (1, 1)
    driver.send(seconds=0.6).send(*mouse_click(driver.pixel("end")))
    assert ends(driver) == 2


def test_a_slow_frame_does_not_let_the_second_click_through():
    driver = table("human,human")
    click = mouse_click(driver.pixel("end"))
    assert ends(driver.send(*click).send(*click, seconds=2)) == 1


def test_a_quick_click_elsewhere_counts():
    driver = table("human,human")
    driver.send(*mouse_click(driver.pixel("end"))).send()
    assert driver.send(*mouse_click(driver.pixel("1:e2"))).match.history[-1] == "build house e2"


def test_a_double_click_does_not_reach_the_screen_that_it_opens():
    driver = Driver().click("game:urbes")
    driver.double_click("back")
    assert driver.program.is_running  # the shelf has Quit in that spot


def test_enter_that_is_held_or_struck_twice_ends_one_turn():
    assert ends(table("human,human").hold("Enter")) == 1
    driver, stroke = table("human,human"), [key_event(kind, "Enter") for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    assert ends(driver.send(*stroke).send(*stroke, seconds=0.1)) == 1
    assert ends(driver.send(seconds=0.4).send(*stroke)) == 2


def test_a_hint_is_never_played_by_a_held_key_or_a_double_click():
    for slip in (lambda driver: driver.hold("?"), lambda driver: driver.double_click("hint")):
        driver = Driver().start(new_match("tuc", "human,easy"))
        before = driver.match.history
        assert slip(driver).table.hint.is_showing
        assert driver.match.history == before


def test_a_held_arrow_repeats_and_a_held_digit_enters_one_real_die():
    driver = table().press("Esc").click("replay").hold("Right", repeats=2)
    assert driver.stack.top.index == 3
    driver = table(real_dice=True).click("end").settle().hold("3")
    assert driver.match.history[-2:] == ["end", "die 3"]


def test_a_change_of_person_is_announced_and_a_lone_person_is_not_told():
    driver = table("human,human")
    assert "Your turn," not in driver.text
    assert "Your turn, Port Plenty" in driver.click("end").send().text
    assert driver.text_faults() == []
    assert "Your turn," not in driver.send(seconds=2).text
    assert "Your turn," not in table("human,easy").click("end").send().send().text


def test_alt_enter_is_full_screen_and_ends_no_turn():
    driver = table().press("Alt+Enter")
    assert (driver.stack.settings.full_screen, ends(driver)) == (True, 0)


def test_done_has_a_key_that_every_keyboard_has_while_the_focus_is_elsewhere():
    driver = table().press("Tab", "Right")
    assert "End" not in driver.text.split()
    assert ends(driver.press("Shift+Enter")) == 1


def test_a_sideways_swipe_turns_nothing_and_the_wheel_turns_by_whole_steps():
    driver = Driver((1920, 1080)).click("game:urbes").hover("option:target:plus")
    before = driver.text
    assert driver.send(Event(pygame.MOUSEWHEEL, x=1, y=0, precise_y=-0.1)).text == before
    assert driver.send(Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=-0.1)).stack.top._values["target"] > 200


def story_editor():
    driver = event(656).press("W")
    assert driver.top == "StoryEditor"
    return driver


def saved_words():
    return saved_games.entries()[0].files[0].read_text("utf-8")


@pytest.mark.parametrize("way", ["Esc", "Ctrl+Enter", "done", "close box", "terminate", "dropped file"])
def test_a_story_is_kept_however_its_editor_is_left(way):
    driver = story_editor().press("Ctrl+A").type("The mill burned.")
    events = {
        "close box": CLOSE_BOX,
        "terminate": [Event(TERMINATE)],
        "dropped file": [Event(pygame.DROPFILE, file=KEPT_CITY)],
    }
    driver.send(*events[way]) if way in events else driver.click(way) if way == "done" else driver.press(way)
    assert "The mill burned." in saved_words()


def test_a_reopened_story_is_added_to_and_undo_reaches_past_its_closing():
    driver = story_editor().press("Ctrl+A").type("The mill").press("Esc", "W").type(" burned.")
    assert "The mill burned." in driver.text
    driver.press("Ctrl+A").type("x").press("Esc", "W", "Ctrl+Z", "Esc")
    assert "The mill burned." in saved_words()


def test_typed_changes_are_discarded_only_after_a_question():
    driver = story_editor().type("A slip").click("discard", "no")
    assert "A slip" in driver.text
    assert "A slip" not in str(driver.click("discard", "yes").match.config.notes)


def test_undo_takes_back_a_word_at_a_time_and_redo_returns_it():
    driver = table().press("Esc").click("save")
    for letter in "Old town":
        driver.type(letter)
    field = driver.stack.top._field
    assert [driver.press(key) and field.text for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z")] == [
        "Old ",
        "Old",
        "Old ",
        "Old town",
    ]
    driver.press("Backspace", "Backspace", "Ctrl+Z")
    assert field.text == "Old town"
    assert driver.hold("Ctrl+Z") and field.text.startswith("Urbes")


def test_names_typed_at_set_up_or_for_a_save_come_back_and_quitting_asks():
    driver = Driver().click("game:urbes", "name:1").type("Zoë").click("lineup:1", "lineup:0").press("Esc")
    assert "Zoë" in driver.click("game:urbes").text
    assert driver.send(*CLOSE_BOX).top == "Dialog"
    assert not driver.click("yes").program.is_running
    driver = table().press("Esc").click("save").type("Sunday").press("Esc")
    assert "Sunday" in driver.click("save").text


@pytest.mark.parametrize("is_new_scene", [True, False])
def test_a_new_scene_or_a_lost_focus_ends_a_stroke(is_new_scene):
    driver = event(656).press("S")
    notes, (x, y) = driver.match.config.notes, driver.controls["pad"].box.center
    assert driver.grab((x, y)).hover((x + 40, y)).table.input_state.dragged == "pad"
    driver.press("F1", "Esc") if is_new_scene else driver.send(Event(pygame.WINDOWFOCUSLOST))
    assert driver.hover((x, y + 60)).table.input_state.dragged is None
    assert driver.release((x, y)).match.config.notes == notes


@pytest.mark.parametrize("letters", ["東京の物語", "жили были "])
def test_a_key_in_a_long_story_measures_little_more_than_the_story(letters, monkeypatch):
    driver, measured, width = story_editor().press("Ctrl+A"), [], fonts.line_width
    monkeypatch.setattr(fonts, "line_width", lambda text, *how: measured.append(len(text)) or width(text, *how))
    driver.type((letters * 1000)[:4990]).press("Ctrl+Home")
    measured.clear()
    driver.type("字")
    assert 0 < sum(measured) < 4 * 5000


@pytest.fixture
def unsaved(home):
    home.write_text("a file where the folder should be")
    return table().click("0:e2").send().send(seconds=60)


def test_a_failed_autosave_has_a_lasting_sign_until_it_works_again(unsaved, home):
    assert (unsaved.notices, "Not saved" in unsaved.text, unsaved.text_faults()) == ("", True, [])
    home.unlink()
    assert "Not saved" not in unsaved.click("end").settle().text


@pytest.mark.parametrize("way", ["shelf", "quit", "close box", "another game"])
def test_a_game_that_is_not_on_disk_is_left_only_after_a_question(unsaved, way):
    def leave():
        if way in ("shelf", "quit"):
            return (unsaved if unsaved.top == "Menu" else unsaved.press("Esc")).click(way)
        return unsaved.send(*CLOSE_BOX if way == "close box" else [Event(pygame.DROPFILE, file=KEPT_CITY)])

    before = unsaved.table
    assert (leave().top, unsaved.text_faults()) == ("UnsavedQuestion", [])
    assert unsaved.press("Esc").table is before
    assert leave().click("leave").table is not before


def test_saving_elsewhere_asks_again_after_a_bad_folder_and_then_leaves(unsaved, tmp_path):
    unsaved.press("Esc").click("shelf", "elsewhere").type(str(tmp_path / "none" / "town")).press("Enter")
    assert (unsaved.top, "could not be saved there" in unsaved.notices) == ("TextDialog", True)
    assert unsaved.type(str(tmp_path / "town")).press("Enter").top == "Shelf"
    assert game.load(tmp_path / "town.paperworlds").history == [*FOUNDING, "build house e2"]


def test_an_unexpected_error_does_not_drop_a_game_that_is_not_on_disk(unsaved, monkeypatch, tmp_path):
    monkeypatch.setattr(unsaved.table.board, "prompt", lambda: 1 / 0)
    unsaved.stack.redraw()
    unsaved.program.guarded_step([], unsaved.now)
    unsaved.send().click("ok").press("Esc").click("elsewhere").type(str(tmp_path)).press("Enter")
    assert game.load(tmp_path / "Urbes.paperworlds").history[-1] == "build house e2"


def test_a_game_played_on_from_a_replay_is_on_disk_before_its_first_move():
    driver = table().press("Esc").click("replay").press("Right").click("play-on")
    assert saved_games.resume().match.history == driver.match.history == FOUNDING[:1]


def test_a_bad_setting_or_record_costs_only_itself_and_is_named_once(home):
    home.mkdir()
    settings = {"Sound": "Off", "ai_speed": "warp", "real_dice": "true", "window": [1400, 800], "soudn": 1}
    (home / "settings.json").write_text(json.dumps(settings))
    urbes = {"highest": "210", "against": {"hard": {"played": 3, "won": -1}, "easy": 7}, "lessons": ["first", 2]}
    (home / "records.json").write_text(json.dumps({"games": {"urbes": urbes, "uz": {"quickest": "9" * 999}}}))
    loaded, notice = Settings.load()
    assert loaded == Settings(sound="off", real_dice=True, window=(1400, 800))
    assert "'ai_speed' and 'soudn' could not be read" in str(notice)
    assert json.loads((home / "settings.broken-1.json").read_text()) == settings
    assert Settings.load() == (loaded, "")
    records, notice = Records.load()
    kept = records.of("urbes")
    assert (kept.highest, kept.total.played, kept.total.won, kept.lessons) == (210, 3, 0, ("first",))
    assert "'people.first.games.urbes.against.hard.won'" in str(notice) and "1 more" in str(notice)


def test_a_huge_records_file_is_refused_by_its_limit(home):
    home.mkdir()
    (home / "records.json").write_text(json.dumps({"games": {f"game {n}": {} for n in range(600_000)}}))
    assert "limit of 8 MB" in str(Records.load()[1])
