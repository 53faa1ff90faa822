"""The money card, the menus on the map, and the almanac."""

import game
from game.core.events import CHANCE
from tests.driver import new_match
from tests.game.civ.positions import OCEANIC, empire, town
from tests.scenes.civ.earth import AT, Earth, seated, space, standing


def test_the_money_card_shows_three_parts_for_every_seat_without_a_click():
    earth = Earth().empire(0, era=2, techs=(3, 1, 0, 0)).town("Gaul", 0, 3, "wine").town("Baltic", 0, 2, "wine")
    earth.town("Rus", 0, 1, "wine").town("Iberia", 0, 2, "gems").town("Danube", 0, 2, "fertile")
    driver = seated(earth.money("dice 2 3"))
    assert "11×2 + 8 + 20 50" in driver.text
    assert "min. 10" in driver.text
    assert "Gems is critical" in driver.hover("income:0").tip
    assert "1 more for 40" in driver.click("income:0").text
    assert "ledger" not in driver.press("Esc").click("ledger:close").controls
    assert "Income +50 +10" in driver.text
    assert "11×2" in driver.click("ledger:open").text


def test_a_money_card_that_hides_land_folds_away_once_it_has_been_read():
    match, adviser = new_match("civ", ",".join(["human"] * 6)), game.bot("easy", seed=1)
    while match.decision.phase != "purchase":
        match.roll() if match.to_move == CHANCE else match.apply(adviser.choose(match))
    driver = seated(match)
    assert "ledger" in driver.hover("income:0").send(seconds=9).controls
    driver.hover("tech").settle().send(seconds=2)
    assert "ledger" not in driver.controls
    assert "is critical" in driver.hover("income:1").tip


def test_a_settlement_sells_until_its_slots_are_used_and_one_key_repeats():
    driver = seated(Earth().empire(0, gold=50).town("Iberia", 0, 1).purchase()).click(space("Gaul"))
    assert "Room for 2 new units" in driver.text
    assert "tech" in driver.hover(f"buy:galley:{AT['North Sea']}").tip
    driver.click("buy:horseman").press("R")
    assert "No more units this round" in driver.text
    assert "placed all the units" in driver.hover("buy:settler").tip
    driver.press("R")
    assert (standing(driver, "Gaul"), standing(driver, "Iberia")) == ("horseman horseman", "horseman")
    assert empire(driver.match).gold == 35


def test_a_settler_offers_its_village_but_not_in_a_desert():
    earth = Earth().empire(0, gold=20).put("Rus", 0, "settler").put("Sahara", 0, "settler").marker("Sahara", "desert")
    driver = seated(earth.purchase()).click(space("Sahara"), "buy:village")
    assert "desert" in driver.notices
    driver.press("N", "1")
    assert town(driver.match, AT["Rus"]).size == 1


def test_grow_all_and_upgrade_all_show_their_total_first():
    earth = Earth().empire(0, gold=40, era=2).town("Iberia", 0, 1).put("Gaul", 0, "swordsman horseman")
    driver = seated(earth.purchase())
    assert "2 for 15" in driver.text
    assert "2 for 10" in driver.text
    driver.press("G", "U")
    assert (empire(driver.match).gold, standing(driver, "Gaul")) == (15, "knight man-at-arms")


def test_a_tech_says_when_it_starts_an_era_or_ends_the_game():
    driver = seated(Earth().empire(0, gold=40, techs=OCEANIC).purchase())
    assert "starts the Medieval era next round for you" in driver.hover("tech").tip
    driver = seated(Earth(last_era=1).empire(0, gold=40, techs=OCEANIC).purchase())
    assert "ends game" in driver.text
    assert "you would win" in driver.hover("tech").tip


def test_wonders_show_progress_and_owner_and_are_built_from_their_page():
    earth = Earth().empire(0, gold=20, techs=OCEANIC).empire(1, wonders=(1,)).put("Gaul", 0, "swordsman " * 5)
    driver = seated(earth.purchase()).press("W")
    assert "5 of 8 Ancient armies" in driver.text
    assert "Built by Bruno" in driver.text
    assert "needs 8" in driver.click("wonder:3").notices
    assert empire(driver.click("wonder:2").match).wonders == (2,)


def test_the_almanac_opens_before_a_site_or_a_settler_has_its_marker():
    for moves in (["site 38"], ["site 38", "site 16", "draw wine", "draw iron", "move 16 settler 17"]):
        driver = seated(new_match("civ", "human,human", moves=["first 0", *moves]))
        assert "Income this round" in driver.press("M").text
        assert "of 6 settlements" in driver.press("W").text


def test_every_page_fits_with_the_longest_names():
    earth = Earth().empire(0, gold=999, era=4, techs=(3, 3, 3, 2), wonders=tuple(range(1, 12)))
    for name, kind in (("Rus", "wine"), ("Cape", "vibranium"), ("Nile", "oil"), ("Horn", "oil"), ("Atlas", "oil")):
        earth.town(name, 0, 4, kind)
    match = earth.put("Gaul", 0, "swordsman musketman man-at-arms catapult ballista horseman").money("dice 3 4")
    match.seat([type(player)("Wolfgang Amadeus Mozart of Upper Austria", "human") for player in match.config.players])
    driver = seated(match)
    assert driver.text_faults() == []
    assert driver.click(space("Gaul")).text_faults() == []
    for key in "MWP":
        assert driver.press(key).text_faults() == []
