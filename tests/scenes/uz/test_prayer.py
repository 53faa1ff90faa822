"""The house edition on the Uz board, driven by real events."""

import pytest

import game
from tests.driver import Driver, new_match
from tests.game.uz.example import HOUSE, LAND, split
from tests.game.uz.test_bluffing import last_day
from tests.scenes.uz.test_board import LONG_NAMES, last, make, table

DAY_3 = split(LAND, "deal lightning, deal tornado, deal flood, pass, step pasture, end, end, end, end")
"""Ada has spent the night in the pasture."""


def house(more="", kinds="human,human", **settings):
    return table([*DAY_3, *split(more)], kinds, HOUSE, **settings)


def test_set_up_opens_on_the_house_edition_with_the_printed_game_a_click_away():
    for presses, is_house in ((["start"], True), (["preset:2", "start"], False)):
        driver = Driver().click("game:uz", *presses)
        if driver.top == "Dialog":
            driver.click("no")
        options = driver.match.config.options
        assert (options["rules"], {options[name] for name in HOUSE}) == ("printed", {is_house})


@pytest.mark.parametrize(("lineup", "by"), [("easy,human", "click"), ("human,easy", "choose")])
def test_a_whole_game(lineup, by):
    driver, bot = Driver().start(new_match("uz", lineup, 3, HOUSE)), game.bot("normal", 1)
    while driver.match.to_move is not None:
        ply, move = driver.match.ply, bot.choose(driver.match)
        make(driver, move, getattr(driver, by))
        assert driver.match.history[ply] == str(move)
        driver.settle()
    assert (driver.top, len(driver.match.view(None)["prayers"]) > 2) == ("EndScreen", True)


def test_a_prayer_is_previewed_takes_two_presses_and_cannot_be_undone():
    driver = house("drought", "hard,human")
    assert "Bruno, guess God's face-down card." in driver.text
    assert "Could kill Ada" in driver.hover("pray:tornado").tip
    assert "May be deadly" in driver.text
    assert "Sickens Ada" in driver.hover("pray:disease").tip
    assert (last(driver.press("Enter")), driver.notices) == ("drought", "First pick the card to pray against.")
    assert last(driver.click("power:disease").press("Esc", "Enter", "T")) == "drought"
    assert last(driver.press("Enter")) == "pray tornado"
    assert "revealed something" in str(driver.controls["undo"].refusal)


def test_a_resting_card_cannot_be_named():
    driver = house("drought, pray flood, end, end, end, end, flood", "hard,human").press("D")
    assert "not ready" in driver.notices
    assert driver.controls["pray"].refusal


def test_god_aims_in_private_and_leaves_the_same_screen_whatever_the_card():
    def screen_after(*presses):
        driver = house()
        assert "Pass the screen to" in driver.text
        driver.click("ready", *presses)
        assert driver.match.history == DAY_3
        driver.click("send").settle()
        assert "one of God's 5 ready disasters" in driver.text
        return driver.picture(), [(name, str(control.label)) for name, control in driver.controls.items()]

    assert screen_after("play:tornado", "tile:pasture", "tile:field") == screen_after("play:disease")


def test_the_keyboards_focus_does_not_give_the_card_away():
    def focus_after(*keys):
        driver = house().press("Enter", "Tab", *keys, "Enter")
        assert driver.match.view(None)["phase"] == "prayer"
        return driver.stack.top.input_state.focused

    assert focus_after("T", "5", "6") == focus_after("G", "3") == focus_after("S")


def test_god_is_asked_before_passing_up_the_last_day():
    driver = table(last_day().history, "human,hard", HOUSE).press("P")
    assert "the disease would stop them unless named" in driver.text


def test_the_card_is_turned_before_it_strikes():
    driver = house("lightning barn", "hard,human", reduced_motion=False).press("T", "Enter").send(seconds=0.3)
    assert ("God laid" in driver.text, "in vain" in driver.text) == (True, False)
    assert "The prayer is in vain" in driver.send(seconds=1.2).text
    assert "God laid" not in driver.click("tile:lake").text
    assert last(driver) == "pray tornado"


@pytest.mark.parametrize("more", ["", "flood"])
def test_nothing_is_cut_with_five_long_names(more):
    driver = house(more, "human,human,human,human,human", names=LONG_NAMES)
    if not more:
        driver.click("ready")
    assert driver.text_faults() == []
    assert driver.press("S").text_faults() == []
