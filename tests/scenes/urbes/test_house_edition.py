from itertools import chain

import pytest

import game
from game.lab.playout import play_out
from game.session.timeline import Timeline
from game.urbes.facts.charters import CHARTERS
from game.urbes.facts.fairs import CONTESTS
from tests.driver import LEAST_ROOM, Driver, new_match
from tests.game.urbes.towns import CALM, arrange, founded, pass_until, play
from tests.pseudo import english_in, pseudo_language
from tests.scenes.test_messages import content_of, read_tour
from tests.screens import show

HOUSE = game.presets("urbes")["house"]


def before_the_fair(town):
    match = pass_until(founded(2, "coal guilds", "schools farms", equal_turns=True), 3)
    return pass_until(arrange(match, school="e1"), 3, town)


def test_the_cards_show_the_charters_and_how_the_towns_stand_for_both_fairs():
    driver = Driver().start(before_the_fair(1))
    for words in ("Coal", "Guilds", "Fair after this year", "Most schools", "Fair after year 4", "Most farms"):
        assert words in driver.text
    assert "Millbrook has 1" in driver.hover("fair:schools").tip
    assert "Port Plenty plays last before it." in driver.tip
    assert "Each office makes 2 materials a year." in driver.walk_to("charter:guilds").tip


@pytest.mark.parametrize(("contest", "words"), [("schools", "will have 6 materials"), ("food", "will have 6 food")])
def test_a_fairs_card_says_what_a_later_rival_will_have_to_bid_with(contest, words):
    driver = Driver().start(pass_until(founded(2, "coal guilds", f"{contest} farms"), 3))
    assert words in driver.hover(f"fair:{contest}").tip


def test_the_prompt_and_the_preview_say_what_wins_the_fair_and_the_ribbon_reaches_the_card():
    assert "you have 1 against 0, and a rival has yet to play" in Driver().start(before_the_fair(0)).text
    driver = Driver().start(arrange(before_the_fair(1), seat=1, materials=4, food=30))
    assert "you have 0, and 2 wins the fair" in driver.text
    assert "Most schools: 1" in driver.press("S").hover("1:e1").tip
    assert "your 2 to 1 wins the fair" in driver.click("1:e1", "1:e2").text
    driver.click("end").settle()
    assert "Port Plenty wins a ribbon for the most schools, 2 to 1." in [
        str(x.text) for x in driver.table.game_log.lines
    ]
    assert "Its count includes 25 for 1 ribbon." in driver.hover("card:1").tip


def test_buttons_and_cells_follow_the_charters():
    driver = Driver().start(founded(under="coal college"))
    assert "Needs 3 schools" in driver.text
    assert "Makes 2 materials a year" in driver.hover("tool:factory").tip
    assert str(driver.controls["0:g3"].value()) == "Smoke"


def test_a_game_without_house_rules_has_no_cards_and_offers_the_edition_at_its_end():
    driver = Driver().start(founded(year_limit=1))
    assert not [name for name in driver.controls if name.startswith(("fair:", "charter:"))]
    driver.start(play(founded(year_limit=1), f"end, {CALM}")).click("house", "start")
    assert driver.click("no").match.config.options.items() >= HOUSE.items()


def test_the_editions_first_start_offers_its_lesson_which_is_played_by_the_gestures_that_it_describes():
    driver = Driver().click("game:urbes", "start", "no").start(play(founded(year_limit=1), f"end, {CALM}"))
    driver.click("house", "start", "yes")
    while not driver.settle().table.is_done:
        step = driver.table.step
        driver.click(
            *([place for place in step.at if not place.startswith("fair:")] if step.moves else ["lesson:next"])
        )
    assert [town["ribbons"] for town in driver.match.view(None)["towns"]] == [1, 1]
    assert "Most factories: your 3 to" in driver.click("lesson:on").settle().text


def tour(driver, seats):
    """Every card, and positions of a whole game with the longest names."""
    names = [f"Wolfeschlegelsteinhausen Bergerdorff {seat:02}W" for seat in range(seats)]
    timeline = Timeline(
        play_out(new_match("urbes", ",".join(["human"] * seats), 2, HOUSE, names=names), ["easy"] * seats)
    )
    charters, contests = [*CHARTERS, "coal"], [*CONTESTS, *CONTESTS]
    cards = (founded(2, " ".join(charters[n : n + 2]), " ".join(contests[n : n + 2])) for n in range(0, 10, 2))
    for match in chain(cards, map(timeline.at, [0, 2, *range(len(timeline), 0, -len(timeline) // 6)])):
        show(driver, match)
        yield match


@pytest.mark.parametrize(("seats", "settings"), [(16, {}), (4, LEAST_ROOM)])
def test_no_text_is_cut_or_overlaps(seats, settings):
    driver = Driver(**settings)
    for match in tour(driver, seats):
        assert driver.text_faults() == [], match.ply


def test_no_text_bypasses_the_catalogue():
    with pseudo_language() as shown:
        driver = Driver()
        read_tour(driver, tour(driver, 2), shown)
    assert english_in(shown, content_of(driver.match)) == []
