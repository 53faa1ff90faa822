"""What the table must give its players in every game."""

from functools import cache
from itertools import chain, islice
from random import Random

import pytest

from game.core.assets import ASSETS
from game.lab.playout import play_out
from game.session.exercises import lessons
from game.session.timeline import Timeline
from scenes.catalog import GAME_UIS
from scenes.lobby.rules_markup import read_pages
from tests.driver import LEAST_ROOM, Driver, new_match
from tests.monkey import rampage
from tests.screens import boards, lobby, pages, show

every_game = pytest.mark.parametrize("game_ui", GAME_UIS, ids=lambda game_ui: game_ui.rules.name)


@cache
def timeline_of(rules):
    seats = min(4, rules.seats[-1])
    match = new_match(rules.name, ",".join(["human"] * seats), 2, rules.presets[0].options)
    return Timeline(play_out(match, ["easy"] * seats))


def positions(game_ui, count):
    timeline = timeline_of(game_ui.rules)
    indexes = {0, len(timeline), *Random(1).sample(range(len(timeline)), count)}
    return [timeline.at(index) for index in sorted(indexes)]


@every_game
def test_at_most_three_clicks_lead_from_the_shelf_to_the_first_move(game_ui):
    driver = Driver().click(f"game:{game_ui.rules.name}", "start")
    if lessons(game_ui.rules.name):
        assert "Teach me" in driver.text
        driver.click("no")
    assert driver.settle().top == "Table"
    assert driver.table.view.can_move


@every_game
@pytest.mark.parametrize("settings", [{}, LEAST_ROOM], ids=["normal", "least"])
def test_no_text_is_cut_or_overlaps_in_the_smallest_window(game_ui, settings):
    driver = Driver(**settings)
    assert driver.text_faults() == []
    assert driver.click(f"game:{game_ui.rules.name}").text_faults() == []
    for match in positions(game_ui, 6):
        show(driver, match)
        assert driver.text_faults() == [], f"after move {match.ply}"


@every_game
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)], ids=lambda size: f"{size[1]}p")
def test_no_text_is_cut_or_overlaps_with_the_most_seats_and_the_longest_names(game_ui, size):
    driver, rules = Driver(size), game_ui.rules
    tour = boards(driver, rules)
    for name in chain(tour, pages(driver, rules)) if size[1] == 720 else islice(tour, 2):
        assert driver.text_faults() == [], name


def test_no_text_is_cut_or_overlaps_in_the_lobby():
    driver = Driver()
    for name in lobby(driver):
        assert driver.text_faults() == [], name


@every_game
def test_a_sentence_says_what_to_do_and_every_control_can_be_hovered(game_ui):
    driver = Driver()
    for match in positions(game_ui, 5)[:-1]:
        table = show(driver, match)
        assert str(table.board.prompt().lead) in driver.text
        for name in list(driver.controls)[::5]:
            driver.stack.top.input_state.focused, driver.stack.top.input_state.by_keyboard = name, True
            driver.stack.paint()
        assert table.session.match.history == match.history


@every_game
def test_f1_opens_the_rules_at_the_part_in_play(game_ui):
    driver = Driver()
    for match in positions(game_ui, 8):
        topic = show(driver, match).board.topic()
        driver.press("F1")
        assert driver.stack.top.section.topic == topic


@every_game
def test_the_rules_pages_have_pictures_and_mark_our_rulings(game_ui):
    sections = read_pages((ASSETS / game_ui.rules.name / "rules.md").read_text("utf-8"))
    blocks = [block for section in sections for block in section.blocks]
    assert {block.picture for block in blocks if block.kind == "picture"} == set(game_ui.pictures) != set()
    assert any(block.kind == "ruling" for block in blocks)
    driver = Driver().click(f"game:{game_ui.rules.name}").press("F1")
    for section in sections:
        assert driver.click(f"topic:{section.topic}").text_faults() == []
        assert driver.wheel("page", -100).text_faults() == []


@every_game
def test_a_hint_points_at_the_board_and_can_be_played(game_ui):
    driver = Driver()
    for match in [match for match in positions(game_ui, 12) if match.to_move not in (None, -1)][::3]:
        table = show(driver, match)
        driver.press("?")
        assert table.hint.is_showing
        assert set(table.hint.places) <= set(driver.stack.canvas.places)
        driver.press("?")
        assert driver.match.ply > match.ply


@every_game
def test_the_end_screen_names_the_result_and_offers_replay_and_rematch(game_ui):
    driver, match = Driver(), positions(game_ui, 1)[-1]
    driver.start(match)
    if not game_ui.rules.competitive:
        driver.click("result")
    assert driver.top == "EndScreen"
    assert str(game_ui.rules.describe_result(match.wording_context())[0]) in driver.text
    assert driver.text_faults() == []
    driver.click("replay").press("Right", "]", "Ctrl+Right")
    assert driver.stack.top.index == match.ply
    driver.press("Esc").click("rematch")
    assert driver.top == "Table"
    before, after = ([player.kind for player in each.config.players] for each in (match, driver.match))
    assert after == [*before[1:], before[0]]
    assert driver.match.to_move is not None


@every_game
def test_a_finished_board_can_still_be_clicked(game_ui):
    driver, match = Driver(), positions(game_ui, 1)[-1]
    table = show(driver, match)
    on_board = [control for control in driver.controls.values() if table.layout.board.contains(control.box)]
    assert on_board
    for control in on_board:
        table.activate(control)
    assert table.session.match.history == match.history


@every_game
def test_random_input_breaks_nothing_and_leaves_no_stale_pixel(game_ui):
    rng = Random(1)

    def compare(driver):
        if rng.random() < 0.15:
            while driver.top == "Shelf" and driver.stack.needs_painting:  # its boxes gain a picture with each frame
                driver.stack.paint()
            patched = driver.picture()
            driver.stack.canvas.surface.fill("#ff00ff")
            assert (driver.picture() == patched) is True

    assert rampage(game_ui.rules.name, 200, check=compare)["moves"] > 0


def test_the_shelf_gains_a_picture_with_each_frame_and_then_rests():
    driver, pictures = Driver().send(), set()
    while driver.stack.needs_painting:
        pictures.add(driver.picture())
    assert len(pictures) == len(GAME_UIS)
    assert driver.picture() in pictures
