"""Guns, odds and battles."""

import pytest

from game.civ.events import Bombarded, Duel, Faced
from game.civ.facts.units import ARMIES, MODELS
from game.core.moves import parse
from tests.driver import Driver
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
    last = driver.table.board.state.battle_plans[0].ranking[-1]
    driver.click(f"raise:{last}", "fight").settle()
    assert "Bruno, pick a unit" in driver.text
    assert driver.text_faults() == []
    driver.click("fight").settle()
    assert events(driver.match, Faced)[0].attack.piece.model == last
    assert len(events(driver.match, Duel)) > 3
    assert "Bruno" in str(driver.table.board.prompt().lead)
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


@pytest.mark.parametrize(
    ("kinds", "left", "right"),
    [
        ("human,easy", "Win 27.8%", "Lose 58.3%"),
        ("easy,human", "Lose 27.8%", "Win 58.3%"),
        ("human,human", "Attacker wins 27.8%", "Defender wins 58.3%"),
    ],
)
def test_the_odds_of_a_duel_are_the_viewers(kinds, left, right):
    earth = Earth(kinds).town("Baltic", 1, 1).put("Baltic", 1, "swordsman").put("Gaul", 0, "swordsman")
    driver = Driver(ai_speed="slow", reduced_motion=False)
    driver.lobby.start(earth.move(f"move {AT['Gaul']} swordsman {AT['Baltic']}, end"))
    driver.stack.paint()
    along = {line.text: line.box.x for line in driver.stack.canvas.written}
    assert along[left] < along[right]


def test_a_defender_reads_their_own_chances_and_what_each_unit_is():
    earth = Earth("easy,human").town("Baltic", 1, 1).put("Baltic", 1, "horseman ballista").put("Gaul", 0, "horseman")
    driver = seated(earth.move(f"move {AT['Gaul']} horseman {AT['Baltic']}, end"))
    assert "Your chance to beat off the attack: 95%" in driver.text
    best, other = (driver.controls[f"pick:{name}"].box for name in ("ballista", "horseman"))
    words = [line.text for line in driver.stack.canvas.written if best.contains(line.box)]
    assert {"1 × Ballista", "72%", "Artillery, 1 die + 1, beats cavalry"} <= set(words)
    assert best.y < other.y
    assert driver.text_faults() == []


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_best_fighter_comes_first_as_foes_fall_unless_ranked_by_hand(by_hand):
    earth = Earth().put("Baltic", 1, "swordsman ballista").put("Gaul", 0, "horseman swordsman")
    march = ", ".join(f"move {AT['Gaul']} {unit} {AT['Baltic']}" for unit in ("horseman", "swordsman"))
    driver = seated(earth.move(f"{march}, end"), real_dice=True).click("ready")
    plan = driver.table.board.state.battle_plans[0]
    assert plan.ranking == ["swordsman", "horseman"]
    driver.click(*["raise:horseman", "raise:swordsman"] * by_hand, "pick:swordsman").settle().click("pick:ballista")
    driver.table.commit([parse(f"die {face}", driver.table.game_ui.rules.moves) for face in (6, 1)])
    driver.settle()
    assert plan.ranking[0] == ("swordsman" if by_hand else "horseman")


def test_a_battle_of_every_model_fits_the_smallest_window():
    armies = [name for name, (kind, _) in MODELS.items() if kind in ARMIES]
    for some in (armies, armies[:7], armies[5:]):
        earth = (
            Earth("human,easy").town("Baltic", 1, 4).put("Baltic", 1, " ".join(some)).put("Baltic", 0, " ".join(some))
        )
        earth.empire(0, techs=(3, 3, 3, 2)).empire(1, techs=(3, 3, 3, 2)).put("Cape", 0, "swordsman")
        driver = seated(earth.move("end"))
        assert "fight" in driver.controls
        assert driver.text_faults() == []
