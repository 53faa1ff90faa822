"""What asks first: an avoidable loss, and a move that ends the game early. Nothing else does."""

import pytest

from game.civ.moves import Research
from game.civ.systems.victory import is_last_round
from tests.game.civ.positions import COASTAL, OCEANIC, empire
from tests.scenes.civ.earth import Earth, seated, space, stack


def test_done_asks_about_a_settler_that_has_not_left_home():
    driver = seated(Earth().put("Gaul", 0, "settler settler").move()).press("Enter")
    assert "Your 2 Settlers in Gaul have not moved" in driver.text
    assert driver.press("Esc").match.history == []
    driver.drag(stack("Gaul", "settler"), space("Baltic")).click("end")
    assert "Your Settler in Gaul has not moved" in driver.text
    assert driver.click("yes").match.history[-1] == "end"


@pytest.mark.parametrize(
    ("earth", "asks"),
    [
        (lambda: Earth().marker("Sahara", "desert").put("Sahara", 0, "settler"), True),
        (lambda: Earth().put("Rus", 0, "settler"), False),
        (lambda: Earth().put("Gaul", 0, "swordsman"), False),
        (lambda: Earth().town("Britain", 0, 1).put("Britain", 0, "settler").put("Gaul", 0, "swordsman"), False),
        (lambda: Earth().town("Britain", 0, 1).put("Britain", 0, "settler").put("North Sea", 0, "galley"), True),
    ],
)
def test_a_settler_is_idle_only_if_it_could_do_better_elsewhere(earth, asks):
    assert (seated(earth().empire(0, techs=COASTAL).move()).click("end").top == "Dialog") == asks


def test_done_asks_about_a_village_that_could_be_founded():
    driver = seated(Earth().empire(0, gold=20).put("Rus", 0, "settler").purchase()).click("end")
    assert "found a Village in Rus" in driver.text
    assert driver.click("no", space("Rus"), "buy:village", "end").top == "Table"


def test_gold_may_be_saved_unasked_but_not_in_the_last_round():
    assert seated(Earth().empire(0, gold=30).purchase()).click("end").top == "Table"
    driver = seated(Earth(rounds=1).empire(0, gold=10).empire(1, gold=10).purchase()).click("end")
    assert "Your 10 gold can still buy points: a tech or a larger settlement." in driver.text
    assert "Bruno, spend" in driver.click("no", "tech", "end").settle().text


def test_the_last_tech_asks_and_says_who_would_win():
    earth = Earth().empire(0, gold=99, era=4, techs=(3, 3, 3, 2)).marker("Rus", "wine", (0,))
    driver = seated(earth.empire(1, gold=40, era=4, techs=(3, 3, 3, 1), wonders=(1, 2)).purchase())
    assert "look" in driver.controls
    assert driver.text_faults() == []
    assert "Bruno would win, with 27 points to your 26. Bruno (40 gold) will buy after you." in driver.press("T").text
    assert empire(driver.press("Esc").match).gold == 99
    assert is_last_round(driver.press("T", "Enter").match.world)


def test_a_hint_to_buy_the_last_tech_asks_too():
    driver = seated(Earth(last_era=1).empire(0, gold=20, techs=OCEANIC).purchase())
    driver.table.board.play_hint(Research(), {})
    assert "This tech ends the game" in driver.send().text


def test_done_takes_one_of_two_quick_clicks_and_a_unit_takes_both():
    driver = seated(Earth().empire(0, gold=50).purchase()).click(space("Gaul"))
    ply = driver.match.ply
    driver.double_click("buy:horseman").double_click("end")
    assert [move.split()[0] for move in driver.match.history[ply:]] == ["buy", "buy", "end"]


def test_buy_again_asks_too_when_it_comes_to_the_last_tech():
    driver = seated(Earth(last_era=1).empire(0, gold=40, techs=COASTAL).purchase()).press("T")
    assert (driver.top, empire(driver.match).techs) == ("Table", OCEANIC)
    assert "you would win, with 8 points to Bruno's 1" in driver.press("R").text


@pytest.mark.parametrize("is_last", [True, False])
def test_an_attack_on_the_last_rival_settlement_asks(is_last):
    earth = Earth().put("Gobi", 0, "tank")
    driver = seated((earth if is_last else earth.town("Cape", 1, 1)).move())
    driver.drag(stack("Gobi", "armies"), space("Amur")).click("end")
    assert ("If you take Amur, no rival is left" in driver.text) == is_last


def test_a_move_says_when_it_leaves_a_settlement_open_to_a_rival():
    driver = seated(Earth().put("Gaul", 0, "swordsman swordsman").put("Baltic", 1, "horseman").move())
    assert "leaves Gaul without an army" in driver.click(stack("Gaul", "armies")).hover(space("Iberia")).tip
    assert "without an army" not in driver.hover(space("Baltic")).tip
    assert "without an army" not in driver.click("part:swordsman").hover(space("Iberia")).tip
