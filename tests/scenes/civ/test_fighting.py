"""Guns, odds and battles."""

from game.civ.events import Bombarded, Duel, Faced
from tests.game.civ.positions import COASTAL, OCEANIC, events
from tests.scenes.civ.earth import AT, Earth, seated, space, stack, standing


def test_one_click_aims_every_gun_in_range_and_a_battery_can_aim_singly():
    earth = Earth().town("Baltic", 1, 3).put("Gaul", 0, "ballista ballista").put("Rus", 0, "catapult")
    driver = seated(earth.move())
    assert "Shrinks 42.1%" in driver.hover(space("Baltic")).tip
    driver.click(space("Gaul"), space("Baltic"))
    assert driver.match.history == ["bombard 16 ballista 17"]
    driver.press("Esc").click(space("Baltic")).settle()
    assert [len(salvo.guns) for salvo in events(driver.match, Bombarded)] == [3]


def test_without_a_shot_the_turn_opens_on_moving():
    assert "move your pieces" in seated(Earth().put("Gaul", 0, "ballista").move()).text


def test_an_attack_shows_each_bonus_the_exact_duel_and_the_whole_battle():
    earth = Earth().empire(0, techs=COASTAL).town("Baltic", 1, 1).put("Baltic", 1, "swordsman")
    driver = seated(earth.put("Gaul", 0, "horseman horseman").move())
    tip = driver.click(stack("Gaul", "armies")).hover(space("Baltic")).tip
    for words in ("1 Ancient tech +1", "cavalry beats infantry +1", "a Village +1", "Win 58.3%", "Both fall 13.9%"):
        assert words in tip
    assert "Whole battle: 88% to win" in tip


def test_the_odds_are_a_range_where_the_picks_matter():
    earth = Earth().put("Baltic", 1, "man-at-arms catapult").put("Gaul", 0, "knight man-at-arms")
    tip = seated(earth.move()).click(stack("Gaul", "armies")).hover(space("Baltic")).tip
    assert "% to " in tip.split("Whole battle:")[1].split("to win")[0]


def test_ranked_sides_fight_to_the_end_with_one_hand_over():
    earth = Earth().put("Baltic", 1, "knight man-at-arms catapult " * 2).put("Gaul", 0, "horseman swordsman " * 4)
    driver = seated(earth.move()).drag(stack("Gaul", "armies"), space("Baltic")).click("end").settle()
    assert "Pass the screen" in driver.text
    assert "Battle" not in driver.text
    driver.click("ready")
    last = driver.table.board.desk.tactics[0].ranking[-1]
    driver.click(f"raise:{last.lower()}", "fight").settle()
    assert "Bruno, pick a unit" in driver.text
    assert driver.text_faults() == []
    driver.click("fight").settle()
    assert events(driver.match, Faced)[0].attack.piece.name == last
    assert len(events(driver.match, Duel)) > 3
    assert "Bruno" in driver.table.board.prompt().lead
    assert driver.match.decision.phase in ("bombard", "move")


def test_air_support_can_be_withheld_for_a_single_duel():
    earth = Earth().put("Baltic", 1, "tank tank tank").put("Gaul", 0, "tank fighter")
    driver = seated(earth.move()).click(stack("Gaul", "armies"), "part:fighter", space("Baltic"), "end").settle()
    assert "Tank and Fighter: 5 dice" in driver.hover("duel").tip
    driver.press("A", "D").settle()
    assert not events(driver.match, Faced)[0].attack.air


def test_an_oceanic_fleet_may_sail_by_coastal_ones():
    earth = Earth().empire(0, techs=OCEANIC).put("North Atlantic", 0, "galley").put("North Sea", 1, "galley")
    driver = seated(earth.move()).drag(stack("North Atlantic", "fleet"), space("North Sea")).click("end").settle()
    assert "72% to win" in driver.text
    assert standing(driver.click("pass").settle(), "North Sea") == "galley galley"


def test_a_first_strike_offers_its_victims():
    earth = Earth().empire(0, wonders=(6,)).put("Baltic", 1, "knight settler").put("Gaul", 0, "man-at-arms")
    driver = seated(earth.move(f"move {AT['Gaul']} man-at-arms {AT['Baltic']}, end, die 6"))
    driver.click("strike:knight.busy").settle()
    assert standing(driver, "Baltic") == "man-at-arms"
