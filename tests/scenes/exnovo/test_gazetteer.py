"""The game master's tools at the table."""

import re

import pytest

from game.core.assets import ASSETS
from game.core.players import Player
from game.exnovo.queries.follow_ups import next_age
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.lore import library
from tests.driver import Driver, new_match
from tests.game.exnovo.cities import laid_out, play
from tests.game.exnovo.stories import edited, finished


@pytest.fixture
def driver():
    match = finished(0)
    match.seat([Player("Ada", "human"), Player("Bruno", "human")])
    return Driver().start(match)


def city(driver):
    return city_of(driver.match)


def test_every_part_of_the_gazetteer_can_be_read_and_searched(driver):
    driver.press("C")
    for tab in [name for name in driver.controls if name.startswith("tab:")]:
        assert not driver.click(tab).text_faults()
    assert sum(name.startswith("event:") for name in driver.controls) == 216
    assert "Let a faction gain or lose power." in driver.text
    driver.click("tab:glance", "search").type(city(driver).find("p1").name)
    assert "entry:p1" in driver.controls
    assert "Secret" in driver.text
    assert "Secret" not in driver.click("players").text


def test_a_text_is_rerolled_alone_and_the_reroll_can_be_taken_back(driver):
    before = city(driver).find("f1")
    driver.press("C").click("tab:factions", "entry:f1", "reroll:goal", "reroll:means", "means").press("Ctrl+Z", "Esc")
    after = city(driver).find("f1")
    assert (after.name, after.about, after.means, after.truth) == (
        before.name,
        before.about,
        before.means,
        before.truth,
    )
    assert after.goal != before.goal
    assert not driver.text_faults()


def test_pins_step_aside_from_the_names_on_the_map(driver):
    controls, panel = driver.press("N").controls, driver.table.board.map_panel
    pins = [controls[pin.key].box.inflate(-3, -3) for pin in city(driver).pins if pin.key in controls]
    assert len(pins) > 8
    assert [key for key in panel.names if key[0] != "t" and panel.label_box(key).collidelist(pins) >= 0] == []


def test_a_pin_is_added_dragged_hidden_removed_and_put_back(driver):
    x, y = driver.press("N").click("add:pin").controls["pad"].box.center
    driver.click((x - 250, y - 150)).type("Ambush").click("secret").press("Esc")
    pin = city(driver).find("x900001")
    assert (pin.name, pin.secret) == ("Ambush", True)
    assert city(driver.drag("x900001", (x, y - 200), (x + 200, y - 200))).find("x900001").spot[0] > pin.spot[0] + 3
    assert not city(driver.click("x900001", "remove")).find("x900001")
    assert city(driver.press("C").click("tab:removed", "entry:x900001")).find("x900001").name == "Ambush"


def test_a_place_is_added_by_keyboard_and_a_wood_by_drawing_it(driver):
    driver.press("N").choose("add:landmark", "kind:tower").press("Right", "Space").type("Mine").press("Enter")
    assert (city(driver).find("l900001").name, city(driver).find("l900001").kind) == ("Mine", "tower")
    x, y = driver.click("add:terrain", "kind:woods").controls["pad"].box.center
    driver.drag((x - 300, y - 200), (x - 200, y - 200), (x - 200, y - 120), (x - 300, y - 120)).press("Esc")
    assert {"l900001", "t900001"} <= {element.key for element in driver.table.board.map_panel.coming.elements}


def test_a_hook_is_added_and_a_title_and_year_are_rewritten(driver):
    driver.press("C").click("tab:hooks", "add:h").type("Mine.").press("Esc")
    assert city(driver).hooks[-1].about == "Mine."
    driver.click("tab:chronicle", "entry:c1", "title").type("Dawn").click("year").type("x")
    assert "The year must be" in driver.text
    driver.press("Backspace").type("900").press("Esc")
    assert (city(driver).chronicle[0].title, city(driver).chronicle[0].year) == ("Dawn", 900)


def test_a_click_anywhere_on_a_river_opens_it():
    match = laid_out("add terrain r5, done")
    match.annotate({"kind:t1": "river", "shape:t1": [[-0.2, 2.5], [7.2, 2.5]]})
    driver = Driver().start(play(match, "656")).press("N")
    panel = driver.table.board.map_panel
    line = panel.city_map.features["t1"].line
    driver.click(panel.camera.to_screen([part / 200 for part in line[len(line) // 6]])).type("Ouzel").press("Enter")
    assert city(driver).find("t1").name == "Ouzel"


def test_what_was_removed_is_back_while_a_move_can_act_on_it():
    match = edited(laid_out("add landmark r1, done, add landmark r7, done"), {"removed:l1": True})
    driver = Driver().start(play(match, "544"))
    assert "l1" not in driver.click("l1").match.view(0)["landmarks"]


def test_the_opening_discussion_has_a_place_for_its_answers():
    driver = Driver().start(new_match("exnovo", "human")).press("W").type("A salt port.").click("limits").type("Dogs.")
    assert "A salt port. Dogs." in driver.press("Esc").text
    assert (city(driver).setting, city(driver).limits) == ("A salt port.", "Dogs.")


def test_a_correction_die_shows_what_each_choice_does():
    driver = Driver().start(play(laid_out(correction_dice=1), "die 3, die 3, die 1, correct, die 5"))
    assert all(text in driver.text for text in (library()["335"].title, "Add a landmark.", library()["531"].question))
    assert not driver.text_faults()
    assert driver.press("3").match.view(0)["entries"] == ["335"]


def test_the_rules_list_every_event_by_its_roll():
    listed = dict(re.findall(r"\| (\d{3}) \| ([^|]+) ", (ASSETS / "exnovo" / "rules.md").read_text("utf-8")))
    assert listed == {cue: told.title for cue, told in library().items() if cue.isdecimal()}


def test_a_new_age_is_not_called_a_blank_sheet_on_its_card_or_in_the_log():
    match = next_age(finished(0))
    assert "The map and the chronicle go on." in Driver().start(match.clone()).text
    assert "As It Stands" not in Driver().start(play(match, "pick 2, pick 1, skip, end, 656")).text
