"""The end screen, by real events."""

import re

import pytest

import game
from game.core.options import house_rules
from game.core.players import Player
from game.session.records import FIRST_ID
from tests.driver import Driver, new_match


def play_through(driver, match, *builds):
    """A person makes those moves if they can, or else the last that is legal. The table rolls the last die."""
    while match.to_move is not None:
        legal = list(match.legal())
        if match.to_move == game.CHANCE:
            match.roll()
        elif match.config.players[match.to_move].is_human:
            match.apply(next((move for move in legal if str(move) in builds), legal[-1]))
        else:
            match.apply(game.bot("normal", 1).choose(match))
    return driver.start(match.rewound(match.ply - 1))


def towns(kinds, years=3, **options):
    match = new_match("urbes", kinds, 1, {"year_limit": years, **options})
    first, *others = match.config.players
    match.seat([Player(first.name, first.kind, people=(FIRST_ID,)), *others])
    return match


def test_it_opens_on_the_persons_own_town_and_shows_any_other_and_the_graph():
    driver = play_through(Driver(), towns("human,normal"))
    assert driver.match.winners == (1,)
    assert "The people of Millbrook" in driver.text
    assert "The people of Port Plenty" in driver.choose("rank:1").text
    assert "Year 2" in driver.press("G").text
    assert driver.text_faults() == []
    assert "Year 2" not in driver.press("G").click("rank:0").text


def test_the_last_of_sixteen_towns_can_be_reached_by_keyboard():
    driver = play_through(Driver(), towns(",".join(["human"] * 16), 1))
    assert "The people of Yarrow" in driver.choose("rank:15").text
    assert driver.text_faults() == []


def test_a_personal_best_is_shown_only_when_an_earlier_game_was_beaten():
    def alone(*builds):
        match = new_match("urbes", "human", 1)
        match.seat([Player("Millbrook", "human", people=(FIRST_ID,))])
        return play_through(driver, match, *builds).text

    driver = Driver()
    assert "personal best" not in alone()
    assert "A personal best for Player 1" in alone("build house b2")
    assert driver.text_faults() == []
    assert "personal best" not in alone()


def test_the_suggested_opponent_is_one_click_from_set_up():
    driver = play_through(Driver(), towns("human,hard", 2))
    assert "Play the normal AI" in driver.text
    assert [p.kind for p in driver.click("opponent", "start", "no").match.config.players] == ["human", "normal"]


def test_a_win_over_a_strong_ai_does_not_lead_to_a_weaker_one():
    match = towns("human,master")
    match.apply("build house b2")
    while match.to_move is not None:
        if match.to_move == game.CHANCE:
            match.roll()
        else:
            match.apply(game.bot("normal", 1).choose(match) if match.to_move == 0 else list(match.legal())[-1])
    driver = Driver().start(match.rewound(match.ply - 1))
    assert driver.match.winners == (0,)
    assert driver.top == "EndScreen" and "opponent" not in driver.controls


@pytest.mark.parametrize("charters", [False, True])
def test_an_unsolved_challenge_of_the_same_edition_is_suggested(charters):
    driver = play_through(Driver(), towns("human", 1, charters=charters))
    assert driver.click("challenge").top == "ChallengeTable"
    config = driver.stack.top.session.match.config
    assert bool(house_rules(config.rules.options, config.options)) == charters
    assert driver.click("challenge:leave").top == "Shelf"


@pytest.mark.parametrize("name", ["uz", "civ"])
def test_a_game_that_is_conceded_at_once_has_an_ending_too(name):
    driver = Driver().start(new_match(name, "human,human")).press("Esc").click("resign", "end")
    assert driver.top == "EndScreen"
    assert " resigned (" in driver.text and "0 steps" not in driver.text and "0 times" not in driver.text
    assert driver.text_faults() == []
    if name == "civ":
        assert "Chronicle" in driver.click("chronicle").top
        driver.press("Esc")
    assert driver.press("G").click("review").send().top == "ReviewScreen"
    assert re.search(r": [<>]?\d+%", driver.text), "a name that ends in a digit must not run into its chance"
