import pytest

import game
from game.session.exercises import challenges
from game.session.records import Records
from game.urbes.moves import Build, Raze
from scenes.kit import tooltip
from scenes.urbes.panels.whiteboard import tally
from tests.driver import Driver, new_match
from tests.game.urbes.towns import CALM, arrange, founded, play
from tests.pseudo import pseudo_language

LONG_NAMES = ["Saint Bartholomew-upon-the-Water Meadows", "Αγία Παρασκευή της Κάτω Θεσσαλονίκης Α΄"]


def gesture(move):
    if str(move) == "end":
        return ["end"]
    tool = [f"tool:{move.kind}"] if isinstance(move, Build) else ["tool:erase"] if isinstance(move, Raze) else []
    return [*tool, f"0:{move.cell}"]


def make(driver, act, move):
    ply = driver.match.ply
    act(*gesture(move))
    if driver.top == "Dialog":
        act("yes")
    assert driver.settle().match.history[ply] == str(move)


@pytest.mark.parametrize("device", ["click", "choose"], ids=["mouse", "keyboard"])
def test_a_whole_game_from_the_shelf_by_one_device(device):
    driver, bot = Driver(), game.bot("normal", seed=1)
    act = getattr(driver, device)
    act("game:urbes", "kind:1:easy", *["option:target:minus"] * 15, "start", "no")
    while driver.settle().top == "Table":
        make(driver, act, bot.choose(driver.match))
    assert driver.top == "EndScreen"
    assert act("shelf").top == "Shelf"


def test_hovering_a_site_shows_the_farms_and_next_years_food_births_and_room():
    tip = Driver().start(founded()).hover("0:c2").tip
    for fact in ("3 farms won, 1 lost", "+2 food a year", "+1 birth a year", "+20 room", "Costs 1 food and 1 material"):
        assert fact in tip


def test_done_shows_the_true_odds_of_the_roll():
    assert "Plague 13.9%" in Driver().start(founded()).hover("end").tip


def test_an_illegal_site_is_refused_with_its_reason():
    driver = Driver().start(founded()).click("0:h4")
    assert "A factory stands there." in driver.notices
    assert driver.match.history == founded().history


def test_a_famine_now_is_told_before_next_years_and_asks():
    driver = Driver().start(arrange(founded(), people=10, food=7))
    assert "3 people would starve this year" in driver.text
    assert "Next year" not in driver.text
    assert "3 people would starve this year. Nothing built now" in driver.click("end").text
    assert "end" in driver.click("yes").match.history


def test_a_year_without_a_loss_ends_unasked_and_a_loss_by_building_can_be_undone():
    assert "end" in Driver().start(arrange(founded(), people=8)).click("end").match.history
    driver = Driver().start(arrange(founded(), people=8)).click("0:e2", "end")
    assert "1 person would starve this year. Undoing this year's work would save 1 person" in driver.text
    assert driver.press("Esc").match.history[-1] == "build house e2"


def test_a_rivals_sheet_is_a_click_away_and_cannot_be_built_on():
    driver = Driver().start(founded(3)).click("card:2", "2:e2")
    assert "sheet of Dunroamin" in driver.notices
    assert driver.press("Esc").click("0:e2").match.history[-1] == "build house e2"


def test_the_tally_has_squares_circles_and_strokes():
    assert (tally(0), tally(27)) == ([], [10, 10, 5, 1, 1])


def test_a_team_puts_four_names_on_a_town():
    driver = Driver().click("game:urbes")
    for place, name in enumerate(("Ada", "Zoë", "Иван", "Ζωή")):
        driver.click(f"team:0:{place}").type(name)
    assert "team:0:4" not in driver.controls
    assert "Ada, Zoë, Иван and Ζωή" in driver.click("start", "no").text


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("seats", [2, 4, 7, 16])
def test_every_town_stays_readable_with_the_longest_names(size, seats):
    match = new_match("urbes", ",".join(["human"] * seats), names=(LONG_NAMES * 8)[:seats])
    while match.view(0)["year"] < 2:
        match.apply(match.legal()[-1] if match.to_move >= 0 else match.legal()[0])
    driver = Driver(size).start(match)
    assert all(f"card:{seat}" in driver.controls for seat in range(seats))
    assert driver.text_faults() == []
    assert LONG_NAMES[1] in driver.hover("card:1").tip


def test_the_lesson_is_played_by_the_gestures_that_it_describes():
    driver = Driver().click("game:urbes", "start", "yes")
    assert "For this lesson: Build a house on b2" in driver.click("0:c3").notices
    while not driver.settle().table.is_done:
        step = driver.table.step
        driver.click(*([p for p in step.at if p != "0:food"] if step.moves else ["lesson:next"]))
    assert driver.click("lesson:on").top == "Table"
    assert driver.click("end").settle().match.view(0)["year"] == 5


def test_a_challenge_is_solved_in_the_window_and_recorded():
    challenge = challenges("urbes")[0]
    driver = Driver().lesson("urbes", challenge.name)
    assert "yours to solve" in driver.press("?").notices
    for text in challenge.solution:
        make(driver, driver.click, next(move for move in driver.match.legal() if str(move) == text))
    assert "Solved!" in driver.text
    assert Records.load()[0].of("urbes").challenges == (challenge.name,)
    assert f"Best: {len(challenge.solution)} moves" in driver.click("challenge:leave").text
    assert driver.text_faults() == []


def test_a_standing_building_says_what_it_yields_now():
    driver = Driver().start(arrange(founded(), school="h1"))
    assert "2 materials a year" in driver.hover("0:h4").tip
    assert "1 birth a year and room for 20" in driver.hover("0:b2").tip


def test_the_prompt_warns_of_next_years_famine_and_want_of_room():
    assert "Next year 1 person would starve" in Driver().start(arrange(founded(), people=8)).text
    driver = Driver().start(arrange(founded(), people=20, food=50))
    assert "lack room for 1 person" in driver.text
    assert "Next year opens with 20 people and 38 food" in driver.hover("end").tip


def test_the_last_turn_is_announced_and_the_winners_sheet_stays_on_the_table():
    match = arrange(founded(2, equal_turns=True, target=20), people=20, food=50)
    driver = Driver().start(match)
    assert "You can feed 20 people" in driver.text
    play(match, f"end, {CALM}")
    assert "This is your last turn: Millbrook has 20 people" in driver.start(match).text
    assert driver.click("end").settle().top == "EndScreen"
    assert "0:b2" in driver.press("Esc").controls


def test_a_greater_building_explains_the_wait_and_its_need_of_a_field():
    churches = ", ".join(f"build church {column}1" for column in "efgh")
    driver = Driver().start(play(arrange(founded(), food=90, materials=20), churches))
    assert "From next year" in driver.text
    assert "free field of its own" in driver.click("end").settle().click("tool:basilica", "0:e1").notices
    assert "feeds 5 people" in " ".join(str(line.text) for line in driver.table.game_log.lines)


def test_pointing_at_a_building_that_cannot_be_paid_for_does_not_pick_it():
    driver = Driver().start(founded())
    driver.table.point_at(["tool:basilica"])
    assert "pick a field for a house" in driver.send().text


def test_the_sheet_is_lettered_and_numbered_as_the_log_names_its_cells():
    driver = Driver().start(founded())
    corner, cell, written = driver.controls["0:a1"].box, driver.controls["0:c2"].box, driver.stack.canvas.written
    for mark, at in (("c", (cell.centerx, corner.y - 10)), ("2", (corner.x - 10, cell.centery))):
        assert [line.text for line in written if line.box.collidepoint(at)] == [mark]
    assert "Build a house on c2" in driver.hover("0:c2").tip


def test_done_counts_those_who_lose_their_home():
    match = play(arrange(founded(), people=30, food=50, house="e2"), "raze e2")
    driver = Driver().start(match)
    assert "Lose 10 people" in driver.text
    assert "10 people would leave for want of room" in driver.click("end").text


def test_an_erasure_that_ends_the_year_by_itself_asks():
    driver = Driver().start(arrange(founded(), materials=0)).click("tool:erase").hover("0:h4")
    assert "last factory" in driver.tip
    assert "Erase it and end the year?" in driver.click("0:h4").text
    assert driver.click("no").match.history == founded().history


def close_race(people, **options):
    """The second town has 9 people, and 16 births to come."""
    match = arrange(founded(2, target=20, **options), people=people, food=50)
    return arrange(match, 1, people=9, food=50, house="e2", church="a4 b4 c4 d4 e4 f4 g4")


def test_a_rivals_births_are_on_its_card_and_the_prompt_says_that_the_largest_town_wins():
    driver = Driver().start(close_race(20, equal_turns=True))
    assert "9 of 20 (+16)" in driver.text
    assert "You can feed 20 people, and Port Plenty is heading for 25. The largest town wins." in driver.text
    assert "16 births, and it can then feed 25 people" in driver.hover("card:1").tip
    assert "A plague would leave 19 people" in driver.hover("end").tip
    driver.start(play(close_race(20, equal_turns=True), f"end, {CALM}, end, {CALM}"))
    assert "The largest town wins." in driver.text


@pytest.mark.parametrize("equal_turns", [True, False])
def test_a_rival_about_to_win_is_announced(equal_turns):
    driver = Driver().start(close_race(12, equal_turns=equal_turns))
    assert "This may be your last turn: Port Plenty is heading for 25 people." in driver.text


def test_the_cards_show_the_count_that_decided_and_the_result_explains_it():
    match = play(arrange(founded(2, equal_turns=True, year_limit=1), people=8), f"end, {CALM}")
    driver = Driver().start(match)
    assert "8 counted" in driver.text
    assert "Next year" not in driver.hover("end").tip
    assert "later rolls do not count" in driver.start(play(match, "end, die 3, die 4")).text
    assert "8 counted" in driver.press("Esc").text
    assert "It has 9 now" in driver.hover("card:0").tip


def test_no_tooltip_of_the_sheet_covers_a_towns_card(monkeypatch):
    driver, covered, paint_tip = Driver().start(founded(4)), [], tooltip.paint_tip
    monkeypatch.setattr(tooltip, "paint_tip", lambda *given: covered.append(paint_tip(*given)))
    for cell in ("f2", "g1", "g2", "g3", "h1", "h2", "h4"):
        driver.hover(f"0:{cell}").send(seconds=1)
    assert len(covered) >= 7
    assert all(driver.controls[f"card:{town}"].box.collidelist(covered) < 0 for town in range(4))


def test_cells_and_stocks_say_what_they_hold():
    controls = Driver().start(founded()).controls
    cells = [controls[f"0:{cell}"] for cell in ("b2", "c2", "e2")]
    assert [(cell.label, cell.role, str(cell.value())) for cell in cells] == [
        ("b2", "place", "House"),
        ("c2", "place", "Farm"),
        ("e2", "place", "Idle field"),
    ]
    assert (str(controls["0:food"].label), str(controls["0:food"].value)) == ("Food", "8, +8 a year, 5 to feed")


def test_shortcuts_do_not_change_with_the_language():
    with pseudo_language():
        driver = Driver().start(arrange(founded(), materials=9)).press("S").click("0:h1").press("E").click("0:h4")
    assert list(driver.match.history[-2:]) == ["build school h1", "raze h4"]


def test_famine_and_want_of_room_are_told_together():
    driver = Driver().start(play(arrange(founded(), people=30, food=19, house="e2"), "raze e2"))
    assert "1 person would starve and 10 people would leave for want of room this year." in driver.hover("end").tip
    log = [str(line.text) for line in driver.click("end", "yes").settle().table.game_log.lines]
    assert "Millbrook loses 1 person to famine and 10 people for want of room." in " ".join(log)
