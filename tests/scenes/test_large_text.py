"""Text at twice the size on a 1366x768 laptop."""

from itertools import chain, islice

import pygame
import pytest
from pygame import Event

from game.session.settings import Settings
from scenes.catalog import GAME_UIS
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box
from scenes.kit.stack import TEXT_SIZES, scale_for
from scenes.kit.tooltip import paint_tip
from tests.driver import Driver, mouse_click, new_match
from tests.screens import LAPTOP, OWN_PAGES, boards, lobby, pages


def laptop(**settings):
    return Driver(LAPTOP, text_size="largest", **settings)


def at_home_planets(**settings):
    return laptop(**settings).start(new_match("tuc", "human,human"))


def in_sight(driver, name):
    ui = driver.stack.canvas
    return ui.view_of(name).inflate(2, 2).contains(ui.places[name])


@pytest.mark.parametrize("size", [LAPTOP, (1366, 697), (1280, 800), (1920, 1080)], ids=str)
def test_each_size_is_what_it_says(size):
    assert [scale_for(size, name) / scale_for(size, "normal") for name in TEXT_SIZES] == pytest.approx(
        [1, 1.25, 1.5, 2]
    )


def test_the_prompt_and_the_buttons_take_twice_the_pixels():
    def heights(driver):
        ui = driver.start(new_match("tuc", "human,human")).stack.canvas
        words = str(driver.table.board.prompt().lead), "Hint", "Attack"
        return [next(line.box.h for line in ui.written if line.text == text) * ui.scale for text in words]

    assert heights(laptop()) == pytest.approx([2 * height for height in heights(Driver(LAPTOP))])


@pytest.mark.parametrize("released", ["normal", "large", "largest"])
def test_released_settings_open(released):
    Settings.path().parent.mkdir(parents=True, exist_ok=True)
    Settings.path().write_text(f'{{"format": 1, "text_size": "{released}"}}')
    assert Settings.load() == (Settings(text_size=released), "")


@pytest.mark.parametrize("game_ui", GAME_UIS, ids=lambda game_ui: game_ui.rules.name)
def test_no_text_is_cut_or_overlaps_and_the_prompt_and_its_buttons_are_in_view(game_ui):
    driver, rules = laptop(), game_ui.rules
    for name in islice(boards(driver, rules), 2):
        assert driver.text_faults() == [], name
        assert all(in_sight(driver, place) for place in ("prompt", *(a.name for a in driver.table.actions()))), name
    only = None if rules.name == "tuc" else OWN_PAGES.get(rules.name, ())
    for name in pages(driver, rules, only):
        assert (driver.text_faults() if driver.top == "Table" else driver.all_text_faults()) == [], name


def test_no_text_is_cut_or_overlaps_in_the_lobby():
    driver = laptop()

    def setting_up():
        for name in ("game:uz", "learn"):
            yield driver.click(name).top

    for name in chain(lobby(driver), setting_up()):
        assert driver.all_text_faults() == [], name


@pytest.mark.parametrize("way", [(), ("game:tuc",), ("settings",), ("game:tuc", "start", "no")], ids=len)
def test_the_focus_is_always_in_sight(way):
    driver, reached = laptop().click(*way).settle(), set()
    for key in ["Tab"] * 12 + ["Down", "Right"] * 4:
        focused = driver.press(key).controls[driver.stack.top.input_state.focused]
        assert (focused.clip or driver.stack.canvas.box).collidepoint(focused.box.center), focused.name
        reached.add(focused.name)
    assert len(reached) > 5


def test_the_mouse_alone_reaches_the_far_corner_and_plays_there():
    driver = at_home_planets()
    pane, played = driver.table.pane, driver.match.ply
    pane.offset.update(0, 0)
    driver.stack.paint()
    assert not in_sight(driver, "rigel")
    driver.wheel(pane.view.center, -10).drag((600, 200), (400, 200), (250, 200))
    assert in_sight(driver, "rigel") and driver.match.ply == played
    driver.send(*mouse_click([side * driver.stack.scale for side in driver.controls["rigel"].box.center]))
    assert "rigel" in driver.match.history[played]


def test_bars_keys_and_a_sideways_swipe_scroll():
    driver = at_home_planets()
    pane = driver.table.pane
    driver.drag("table:x", (0, 0)).drag("table:y", (0, 0))
    assert pane.offset == (0, 0)
    assert driver.press("Shift+Right", "Shift+Down").table.pane.offset == (120, 120)
    driver.hover(pane.view.center).send(Event(pygame.MOUSEWHEEL, x=1, y=0))
    assert pane.offset == (180, 120)


def test_one_button_goes_to_the_players_and_back_and_another_shows_the_whole_table():
    driver = at_home_planets()
    before, large = driver.table.pane.offset.copy(), driver.stack.scale
    assert not in_sight(driver, "card:0")
    assert in_sight(driver.click("side"), "card:0") and in_sight(driver, "tray")
    assert driver.click("side").table.pane.offset == before
    assert driver.click("overview").stack.scale == large / 2 and not driver.table.pane.scrolls
    assert driver.click("menu").stack.scale == large


def test_the_table_goes_to_a_hint_and_to_the_log():
    driver = at_home_planets().click("side").press("?").send()
    assert in_sight(driver, driver.table.hint.places[0])
    before, view = driver.table.pane.offset.copy(), driver.table.pane.view
    assert view.colliderect(driver.press("L").stack.canvas.places["log"])
    assert driver.press("L").table.pane.offset.distance_to(before) < 1


def test_dice_fall_in_sight_and_a_click_on_them_only_puts_them_away():
    driver = at_home_planets().choose("earth").choose("rigel").settle()
    assert driver.table.tray.rolled and in_sight(driver, "tray")
    played = driver.match.ply
    assert not in_sight(driver.click("tray"), "tray") and driver.match.ply == played


def test_a_lesson_keeps_its_card_and_what_it_points_at_in_sight():
    driver = laptop().click("game:urbes", "learn", "begin").settle()
    lesson = driver.stack.top
    while not lesson.is_done:
        assert in_sight(driver, "coach") and driver.text_faults() == []
        for place in lesson.step.at[:1]:
            assert driver.stack.canvas.view_of(place).colliderect(driver.stack.canvas.places[place]), place
        driver.click("lesson:show" if lesson.step.moves else "lesson:next").settle()


def test_a_screen_reader_gets_text_that_is_out_of_sight_and_its_bounds_follow():
    driver = laptop().click("game:tuc")
    driver.stack.has_reader = True
    driver.stack.paint()
    last = max((c for c in driver.controls.values() if c.role == "text"), key=lambda control: control.box.y)
    assert not in_sight(driver, last.name)
    driver.stack.top.focus(last)
    driver.stack.paint()
    assert driver.stack.top.input_state.focused == last.name and in_sight(driver, last.name)


def test_a_tall_tooltip_takes_two_columns():
    driver = laptop()
    ui = driver.canvas
    box = paint_tip(ui, Tip("Title", [Fact(f"Fact {number}") for number in range(20)]), Box(10, 10, 20, 20))
    assert ui.box.contains(box) and "Fact 19" in driver.text and driver.text_faults() == []
