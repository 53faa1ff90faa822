"""The seats' colours under colour blindness, high contrast and plain lettering."""

import pygame
import pytest

from game.session.settings import Settings
from scenes.kit import fonts
from scenes.kit.theme import BRIGHT_PALETTE, PALETTE
from tests.colours import VISIONS, contrasts, least_distance
from tests.driver import Driver, new_match
from tests.screens import LAPTOP


@pytest.fixture(autouse=True)
def usual_lettering_afterwards():
    yield
    Driver()


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("palette", [PALETTE, BRIGHT_PALETTE], ids=["dark", "bright"])
def test_the_seats_colours_differ_to_every_kind_of_eye(palette, vision):
    for seats, least in ((4, 10), (6, 8), (16, 4)):
        assert least_distance(palette[:seats], vision) >= least, seats


def test_the_simulation_confuses_what_each_kind_of_eye_does():
    pairs = {
        "protanopia": ("#c04040", "#2a635a"),
        "deuteranopia": ("#c05030", "#6e8020"),
        "tritanopia": ("#3f86e0", "#209a80"),
    }
    for vision, pair in pairs.items():
        assert least_distance(pair, vision) < least_distance(pair, "usual") / 2, vision


def test_high_contrast_is_stored_and_gives_all_text_in_the_lobby_and_at_a_table_seven_to_one():
    def faint(driver):
        return [text for text, ratio in contrasts(driver) if ratio < 7]

    driver = Driver(LAPTOP, text_size="larger")
    assert faint(driver.click("settings"))
    assert faint(driver.click("high_contrast:True")) == [] and Settings.load()[0].high_contrast
    assert faint(driver.click("done")) == []
    assert faint(driver.click("game:urbes")) == []
    assert faint(driver.start(new_match("urbes", "human,hard"))) == []
    assert faint(driver.click("side")) == []


def test_plain_lettering_replaces_handwriting_and_italics_at_once():
    def drawn(family, size):
        return pygame.image.tobytes(fonts.line("Millbrook", family, size, "#000000"), "RGBA")

    def widths(driver):
        """Of several words, since one may happen to be as wide in both fonts."""
        return [line.box.w for line in driver.stack.canvas.written if line.text in ("People", "Food", "Materials")]

    driver = Driver().start(new_match("urbes", "human,hard"))
    before = widths(driver)
    assert drawn("italic", 20) != drawn("sans", 20)
    driver.click("menu", "settings", "plain_lettering:True", "done", "resume")
    assert drawn("italic", 20) == drawn("sans", 20)
    assert fonts.line_width("Millbrook", "hand", 25) == fonts.line_width("Millbrook", "sans", 20)
    assert len(widths(driver)) == len(before) and widths(driver) != before and driver.text_faults() == []
