"""The daily puzzles, by real events."""

from datetime import date, timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.core.moves import END, parse
from game.session import daily
from game.session.records import Records
from game.session.roster import with_names
from tests.driver import Driver

DAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Sets the date, in days from DAY."""

    def turn_to(days):
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days))

    turn_to(0)
    return turn_to


def solve(driver):
    table = driver.table
    for move in table.puzzle.solution:
        while not table.view.can_move:
            driver.now += 1
            driver.stack.advance(driver.now)
        table.play(parse(move, table.game_ui.rules.moves))
    return driver.settle()


def idle(driver):
    while driver.settle().top == "DailyTable":
        driver.table.play(END)
    return driver


@pytest.mark.parametrize("name", daily.puzzle_games())
def test_the_table_gives_the_replies_that_the_solution_was_made_for(name):
    driver = Driver().click("daily", f"daily:{name}").settle()
    puzzle = driver.table.puzzle
    assert driver.text_faults() == []
    assert "yours to solve" in driver.press("?").notices
    assert "You matched the AI's par." in solve(driver).text
    assert driver.match.history == puzzle.solved().history
    assert driver.text_faults() == []
    driver.click("copy")
    assert pygame.scrap.get_text().startswith("★★★ Paperworlds, ")
    assert f"2027-03-01: 3 of 3 stars with {puzzle.rules.counted(puzzle.par)} (par" in pygame.scrap.get_text()


def test_a_failed_try_can_be_made_again_and_hides_the_solution_until_tomorrow(clock):
    driver = idle(Driver().click("daily", "daily:urbes"))
    assert "Not this time" in driver.text
    assert "three stars" in driver.click("solution").notices
    assert driver.click("challenge:restart").match.history == driver.table.puzzle.begin("urbes").history
    clock(1)
    assert idle(driver).click("solution").top == "Replay"
    assert "No streak yet" in driver.press("Esc").click("challenge:leave").text


def test_a_streak_is_one_persons_and_outlasts_midnight_and_a_clock_put_back(clock):
    Records.update(lambda records: with_names(records, ["Noor", "Sam"]))
    driver = Driver().choose("daily", "daily:urbes")
    assert "Noor" in driver.text
    clock(1)
    assert "Your streak is 1 day." in solve(driver).text
    driver.click("challenge:leave").send()
    assert "Today, 2 Mar 2027" in driver.text
    assert "Come back tomorrow" in driver.click("day:later").notices
    driver.click("daily:urbes")
    Records.update(lambda records: replace(records, current=records.id_of("Sam")))  # in another running copy
    assert "2 days in a row." in solve(driver).text
    assert "No streak yet" in driver.click("challenge:leave").text
    clock(0)
    assert "1 of 4 solved · A streak of 2 days" in driver.click("person", "person:0", "done").text


def test_another_days_puzzle_earns_stars_but_no_streak():
    driver = solve(Driver().click("daily", "day:earlier", "daily:urbes"))
    assert "Only today's puzzles count" in driver.text
    assert "No streak yet" in driver.click("challenge:leave").text
    assert "3 of 3 stars" in str(driver.controls["daily:urbes"].value())


def test_a_try_in_which_a_seat_changed_hands_is_not_kept():
    driver = Driver().click("daily", "daily:urbes")
    table, own = driver.table, driver.table.session.players[0]
    for player in (replace(own, kind="hard"), own):
        table.session.reseat(0, player)
        table.refresh()
    assert "does not count" in solve(driver).text
    assert Records.load()[0].of("urbes").daily_results == {}
