"""Buttons and sticks, the list of actions, the screen's keyboard, and pads that come and go."""

import pygame
import pytest
from pygame import Event

from scenes.kit.dialog import TextDialog
from scenes.kit.font_files import OWN, covers
from scenes.kit.pad import targets
from scenes.kit.pad.device import pad_in_use
from scenes.kit.pad.legend import entries
from scenes.kit.pad.screen_keyboard import ACCENTED, PLAIN
from tests.driver import new_match
from tests.gamepad import NOT_FOR_A_PAD, PadDriver


@pytest.fixture
def driver():
    with PadDriver() as driver:
        yield driver


def urbes(driver):
    return driver.start(new_match("urbes", "human,human"))


def legend(driver):
    found = entries(driver.controls, driver.controls.get(driver.focused), can_go_back=True)
    return {" ".join(buttons): str(words) for buttons, words in found}


def ask_for_text(driver, text="", **how):
    answers = []
    driver.stack.push(TextDialog(driver.stack, "Name", text, "Save", answers.append, **how))
    assert driver.send().tap("A").top == "ScreenKeyboard"
    return answers


def test_the_buttons_choose_undo_go_back_and_open_the_menu(driver):
    assert urbes(driver).tap("Right", (1, 1), "A").match.history[0] == "build house f3"
    assert driver.tap("View").match.ply == 0
    assert [driver.tap(button).top for button in ("Start", "Start", "B", "B")] == ["Menu", "Table"] * 2


def test_the_shoulders_go_from_the_board_to_its_buttons_and_back_to_the_same_field(driver):
    assert urbes(driver).tap("Down", "RB").focused == "tool:house"
    assert driver.tap("LB").focused == "0:d3"
    assert driver.tap("LB").focused == "undo"


def test_a_held_direction_repeats_after_a_pause_and_a_held_button_does_not(driver):
    (pad,) = urbes(driver).pads
    pad.set((1, 0), True)
    assert driver.wait(0.3).focused == "0:e2"
    assert driver.wait(0.6).focused == "0:h2"
    pad.set((1, 0), False)
    pad.set("A", True)
    assert [move for move in driver.wait(3).match.history if move.startswith("build")] == ["build house h2"]


def test_a_stick_that_drifts_does_nothing(driver):
    (pad,) = urbes(driver).hover("0:a1").hover("0:h4").pads
    pad.tilt(0, (0.3, -0.2))
    pad.tilt(1, (0.15, 0.15))
    driver.wait(0.5)
    assert pad_in_use() is None


def test_a_large_board_is_zoomed_and_panned_and_the_focus_stays_in_sight(driver):
    camera = driver.start(new_match("civ", "human,easy")).table.board.map_view.camera
    assert driver.tap("RT", "RT", "LT").table and camera.zoom == pytest.approx(1.2)
    driver.tap("RS")
    left = camera.centre[0]
    driver.pads[0].tilt(1, (1, 0))
    driver.wait(1.2).pads[0].tilt(1, (0, 0))
    assert camera.centre[0] > left
    assert camera.window.colliderect(driver.send().controls[driver.focused].box)
    assert camera.zoom == pytest.approx(2.4)
    assert driver.walk_to("undo").tap(*["Right"] * 4).focused == "menu", "neither map nor card draws it off"
    driver.tap("RS", "RS")
    assert camera.zoom == 1


def test_the_right_stick_scrolls_the_rules_whose_controls_are_the_pads(driver):
    driver.choose("game:tuc").act("rules").choose("topic:controls")
    assert "LT, RT" in driver.text
    assert not NOT_FOR_A_PAD.search(driver.text)
    assert "click" in driver.press("Up", "Down").text
    before = driver.tap("Down").choose("topic:house").text
    driver.pads[0].tilt(1, (0, 1))
    assert driver.wait(0.4).text != before


@pytest.mark.parametrize("game", ["urbes", "uz", "tuc", "civ", "exnovo"])
def test_whatever_has_a_key_is_a_place_or_in_the_list_of_actions(driver, game):
    controls = driver.start(new_match(game, "human,human")).controls
    keys = {key for control in controls.values() if control.role != "place" for key in control.keys if key}
    listed = {key for control in targets.listed(controls) for key in control.keys}
    assert keys - listed <= {"Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"}, "the right stick does those"
    assert driver.tap("Y").text_faults() == []


def test_the_list_leaves_the_focus_on_the_board_and_opens_on_the_last_action(driver):
    assert urbes(driver).act("log:all").table.log.opened == "log"
    assert driver.focused == "0:d2"
    assert not driver.tap("Y", "A").table.log.opened
    assert driver.act("tool:school").top == "ActionList"
    assert driver.notices.endswith(str(driver.controls["tool:school"].refusal))


def test_a_name_with_accents_is_typed_over_the_default_and_mended(driver):
    answers = ask_for_text(driver, "Millbrook")
    driver.type("Zoë Nuñe").tap("LB", "LB", "X").type("ú").tap("RB", "RB").type("z")
    assert driver.text_faults() == []
    driver.tap("Start", "X")
    assert answers == ["Zoë Núñez"]


def test_the_keyboard_keeps_the_fields_limit_and_gives_way_to_a_real_one(driver):
    answers = ask_for_text(driver, most=2)
    assert "at most 2" in driver.tap("A", "A", "A").notices
    driver.press("Backspace").send(Event(pygame.TEXTINPUT, text="o")).press("Enter")
    assert answers == ["Go"]


def test_the_keyboard_has_all_german_and_spanish_letters_and_the_fonts_have_all_of_its():
    signs = "".join(PLAIN + ACCENTED)
    assert set("abcdefghijklmnopqrstuvwxyzäöüßáéíóúñ") <= set(signs)
    assert all(covers(file.path, sign) for file in OWN.values() for sign in signs + signs.upper())


def test_signs_and_words_follow_the_device_last_used(driver):
    driver.start(new_match("uz", "human,human"))
    assert "right-click" not in driver.text
    assert legend(driver)["LT RT"] == "Turn the card"
    driver.hover((300, 300)).hover((304, 303))
    assert pad_in_use() == "xbox", "a nudge of the mouse does not count"
    assert "Or right-click" in driver.hover((400, 300)).text
    assert not driver.stack.canvas.has_legend
    played = driver.match.ply
    assert "L2, R2" in driver.tap("A", pad=driver.plug("PS5 Controller")).text
    assert driver.match.ply == played, "the first press only shows the focus"
    assert driver.stack.canvas.has_legend


def test_pads_come_and_go_in_mid_game(driver):
    first = urbes(driver).wait(7).pads[0]
    second = driver.plug()
    assert "is connected" in driver.notices
    assert driver.tap("Left", pad=second).tap("Up", pad=first).focused == "0:c1"
    first.set("Right", True)
    driver.send()
    first.unplug()
    assert driver.wait(1).focused == "0:d1", "what it held is let go"
    assert driver.notices == "A gamepad has been disconnected."
    assert driver.tap("A", pad=second).match.history[0] == "build house d1"
    second.unplug()
    driver.send()
    assert pad_in_use() is None
    assert driver.settle().tap("Start", pad=driver.plug()).top == "Menu"


def test_a_lesson_leads_the_focus_to_what_it_lights(driver):
    driver.choose("game:urbes", "learn").tap("A").settle()
    assert driver.focused in driver.table.step.at
    assert driver.tap("A").settle().table.index == 1


def test_a_line_is_drawn_from_corner_to_corner(driver):
    driver.start(new_match("exnovo", "human", 2, {"size": 1, "age": 1})).tap("X").settle()
    before = dict(driver.table.view.wording_context.notes)
    driver.act("story_tool:sketch").tap("A", (1, 1), "Right", "A", "Down", "X")
    assert driver.table.view.wording_context.notes != before


def test_with_the_largest_text_a_name_is_typed_and_the_triggers_reach_the_board():
    with PadDriver(text_size="largest") as driver:
        answers = ask_for_text(driver)
        assert driver.type("Öz").text_faults() == []
        driver.tap("Start", "X")
        assert answers == ["Öz"]
        driver.start(new_match("uz", "human,human"))
        before = driver.wait(7).picture()
        assert driver.tap("RT").picture() != before, "the card is turned"
