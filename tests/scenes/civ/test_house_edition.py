"""What the board says about the house rules."""

from tests.game.civ.positions import until
from tests.scenes.civ.earth import Earth, seated, space, stack


def trailing():
    """Ada has 2 points and Bruno 12."""
    return Earth(underdogs=True).town("Baltic", 1, 3).town("Lena", 1, 4).town("Siam", 1, 4)


def test_the_map_and_an_attack_s_odds_show_the_underdog_s_bonus():
    driver = seated(trailing().put("Gaul", 0, "swordsman").put("Baltic", 1, "swordsman").move())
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
