"""What the board says about the house rules."""

import pytest

from game.session.languages import catalogue, codes
from scenes.civ.panels.ceremonies import CEREMONY_SECONDS
from scenes.kit.language import use_language
from tests.game.civ.positions import until
from tests.scenes.civ.earth import Earth, seated, space, stack


def trailing():
    """Ada has 2 points and Bruno 12."""
    return Earth(underdogs=True).town("Baltic", 1, 3).town("Lena", 1, 4).town("Siam", 1, 4)


def test_the_map_and_an_attack_s_odds_show_the_underdog_s_bonus():
    driver = seated(trailing().put("Gaul", 0, "swordsman").put("Baltic", 1, "swordsman").move())
    assert "+2 vs" in driver.text
    assert "Ada adds 2 against Bruno" in driver.hover("underdogs").tip
    assert "Underdog +2" in driver.click(stack("Gaul", "armies")).hover(space("Baltic")).tip
    assert driver.text_faults() == []


def test_a_purchase_warns_when_it_would_arm_a_rival():
    driver = seated(Earth(underdogs=True).town("Rus", 0, 3).empire(0, gold=50).purchase())
    assert "underdogs" not in driver.controls
    assert "Bruno adds 1 against Ada" in driver.click(space("Gaul")).hover("buy:grow").tip
    assert "Duels next round" in driver.click("buy:grow").text


def test_the_tech_button_says_who_pays_half():
    earth = Earth(shared_knowledge=True).empire(0, gold=50).empire(1, techs=(1, 0, 0, 0))
    driver = seated(earth.purchase())
    assert "5 gold, half price" in driver.text
    assert driver.text_faults() == []
    assert "Half price" in driver.hover("tech").tip
    tip = driver.click("tech").hover("tech").tip
    assert "halves the price of a tech for Bruno" in tip
    assert "Half price" not in tip


def test_the_finale_is_announced_beforehand_and_counted_down():
    driver = seated(Earth(finale=True, last_era=2).empire(0, gold=20, techs=(2, 0, 0, 0)).purchase())
    assert "The finale then runs to round 6" in driver.hover("tech").tip
    assert driver.click("tech").top == "Table"
    driver = seated(until(driver.match, "move"))
    assert "Finale: 5 rounds left" in driver.text


def test_the_battle_card_names_the_underdog():
    driver = seated(trailing().put("Gaul", 0, "swordsman horseman").put("Baltic", 1, "swordsman").move())
    driver.drag(stack("Gaul", "armies"), space("Baltic")).click("end").settle()
    assert "Ada attacks, underdog +2" in driver.text
    assert "Bruno defends, underdog" not in driver.text


def test_a_purchase_warns_when_it_would_shrink_the_buyer_s_bonus():
    driver = seated(trailing().empire(0, gold=50).purchase())
    assert "Ada adds only 1 against Bruno" in driver.hover("tech").tip


def test_the_money_page_does_not_promise_one_seat_s_floor_to_everybody():
    earth = Earth(rising_floor=True).empire(0, era=2, techs=(3, 0, 0, 0)).put("Gaul", 0, "swordsman")
    driver = seated(earth.move()).press("M")
    assert "Minimum income: 20 (10 per era)." in driver.text
    assert driver.text_faults() == []
    assert "Nobody earns under 10." in seated(Earth().move()).press("M").text


@pytest.mark.parametrize("house", [True, False])
def test_a_new_era_announces_the_higher_floor_and_the_finale(house):
    earth = Earth(rising_floor=house, finale=house, last_era=2).empire(0, gold=5, techs=(3, 0, 0, 0))
    driver = seated(earth.purchase(), reduced_motion=False, ai_speed="fast")
    assert "The Medieval era dawns" in driver.click("end").send(seconds=1).text
    assert ("Their minimum income rises to 20." in driver.text) == house
    assert driver.text_faults() == []
    assert ("The game ends after round 6" in driver.send(seconds=CEREMONY_SECONDS).text) == house


def test_the_turn_banner_leaves_the_countdown_in_sight():
    earth = Earth(finale=True, last_era=2).empire(0, gold=5, techs=(3, 0, 0, 0))
    text = seated(earth.purchase()).click("end").send(seconds=0.5).text
    assert "Your turn, Bruno" in text
    assert "Finale: 5 rounds left" in text


@pytest.mark.parametrize("code", codes())
def test_the_money_card_s_headings_keep_apart(code):
    use_language(catalogue(code))
    assert seated(Earth().empire(0, gold=50).purchase()).text_faults() == []
