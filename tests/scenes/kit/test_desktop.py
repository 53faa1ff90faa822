"""The window, keyboard layouts and loudspeakers of real desktops."""

import math
import subprocess
import sys
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from pygame import Event, Rect

from game.session.settings import Settings
from game.session.worker import complete
from scenes.kit.keys import key_name
from scenes.kit.sound import RATE, RECIPES, synthesise
from scenes.window import Window, fitting, start_display
from tests.driver import Driver

ROOT = Path(__file__).resolve().parents[3]
SHIFT, CTRL, ALT, ALTGR = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RALT


@pytest.mark.parametrize(
    ("stored", "desktop", "zoom", "size", "is_maximised"),
    [
        ((1600, 900), (1920, 1080), 1, (1600, 900), False),
        ((5, 5), (1920, 1080), 1, (1280, 720), False),
        ((3000, 2000), (1920, 1080), 1, (1840, 950), True),
        ((1600, 900), (1280, 720), 1, (1200, 590), True),
        ((1366, 697), (1366, 768), 1, (1286, 638), True),
        ((1600, 900), (1920, 1080), 1.5, (1800, 885), True),
        ((1600, 900), (3840, 2160), 2, (3200, 1800), False),
        ((2000, 1200), (3840, 2160), 2, (2000, 1200), False),
    ],
)
def test_the_window_fits_the_screen(stored, desktop, zoom, size, is_maximised):
    fit = fitting(stored, desktop, zoom)
    assert (fit.size, fit.is_maximised) == (size, is_maximised)
    assert fit.least == (min(size[0], 1280), min(size[1], 720))


@pytest.fixture
def shown():
    """A driver whose picture is in a window."""
    driver, window = Driver(), Window(Settings())
    driver.stack.resize(window.surface)
    for _ in range(3):
        frame(driver, window)
    driver.settle()
    return driver, window


def frame(driver, window):
    events = list(window.events(driver.stack))
    window.follow(driver.stack, driver.now)
    driver.send(*events, seconds=0.1)
    window.present(driver.stack)


def test_a_surface_replaced_at_the_same_size_is_painted_again_without_input(shown):
    driver, window = shown
    window.surface.fill("black")
    pygame.event.post(Event(pygame.WINDOWSIZECHANGED))
    for _ in range(4):
        frame(driver, window)
        assert pygame.mask.from_threshold(window.surface, "black", (1, 1, 1, 255)).count() < 1000
    assert driver.stack.surface is window.surface


@pytest.mark.skipif(sys.platform == "darwin", reason="there the input method stays on")
def test_the_input_method_runs_only_at_a_caret_which_it_gets_in_points(shown, monkeypatch):
    (driver, window), calls = shown, []
    monkeypatch.setattr(Window, "_density", 2)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    for caret in (None, Rect(200, 100, 2, 40), Rect(200, 100, 2, 40), Rect(220, 100, 2, 40), None):
        driver.stack.caret, driver.stack.is_fresh = caret, True
        window.present(driver.stack)
    pygame.event.post(Event(pygame.WINDOWFOCUSGAINED))
    list(window.events(driver.stack))
    assert calls == ["start", [100, 50, 1, 20], [110, 50, 1, 20], "stop", "stop"]


def test_the_screen_may_sleep():
    """SDL decides once, when it starts."""
    code = "from scenes.window import *; start_display(); print(pygame.display.get_allow_screensaver())"
    said = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert said.stdout.endswith("True\n")


@pytest.mark.parametrize(
    ("layout", "place", "key", "modifiers", "typed", "name"),
    [
        ("US", "SLASH", "/", SHIFT, "?", "?"),
        ("US", "1", "1", SHIFT, "!", "!"),
        ("US", "EQUALS", "=", CTRL | SHIFT, "=", "Ctrl+="),
        ("US", "RETURN", "\r", ALT, "\r", "Alt+Enter"),
        ("US", "RETURN", "\r", ALTGR, "\r", "Alt+Enter"),
        ("US", "Z", "z", ALT, "z", "Alt+Z"),
        ("US", "1", "1", ALT, "1", "Alt+1"),
        ("US", "SPACE", " ", ALT, " ", "Alt+Space"),
        ("US", "BACKSPACE", "\b", ALT, "\b", "Backspace"),
        ("US", "Z", "z", pygame.KMOD_LMETA | SHIFT, "Z", "Ctrl+Shift+Z"),
        ("French", "1", "1", 0, "&", "1"),
        ("French", "6", "6", 0, "-", "6"),
        ("French", "1", "1", SHIFT, "1", "1"),
        ("French", "5", "5", ALTGR, "[", "["),
        ("French", "MINUS", ")", 0, ")", "-"),
        ("French", "M", ",", SHIFT, "?", "?"),
        ("French", "W", "z", CTRL, "\x1a", "Ctrl+Z"),
        ("Czech", "2", "ě", 0, "ě", "2"),
        ("Russian", "COMMA", "б", 0, "б", ","),
        ("Russian", "PERIOD", "ю", 0, "ю", "."),
        ("Russian", "LEFTBRACKET", "х", 0, "х", "["),
        ("Russian", "RIGHTBRACKET", "ъ", 0, "ъ", "]"),
        ("Russian", "Z", "я", CTRL, "", "Ctrl+Z"),
        ("Russian", "7", "7", SHIFT, "?", "?"),
        ("German", "RIGHTBRACKET", "+", 0, "+", "+"),
        ("German", "RIGHTBRACKET", "+", CTRL, "+", "Ctrl+="),
        ("German", "MINUS", "ß", SHIFT, "?", "?"),
        ("German", "8", "8", CTRL | ALT, "[", "["),
        ("Polish", "A", "a", CTRL | ALT, "ą", "Alt+A"),
        ("Polish", "Z", "z", CTRL | ALTGR, "ż", "Alt+Z"),
        ("Dvorak", "COMMA", "w", 0, "w", "W"),
        ("Dvorak", "Z", ";", 0, ";", ";"),
    ],
)
def test_a_key_has_its_name_on_every_layout(layout, place, key, modifiers, typed, name):
    start_display()
    scancode = getattr(pygame, f"KSCAN_{place}")
    assert key_name(Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=modifiers, unicode=typed)) == name


@pytest.mark.parametrize(
    ("system", "key", "modifiers", "name"),
    [
        ("linux", pygame.K_KP_4, 0, "Left"),
        ("linux", pygame.K_KP_PERIOD, 0, "Delete"),
        ("win32", pygame.K_KP_4, pygame.KMOD_NUM, "4"),
        ("darwin", pygame.K_KP_4, 0, "4"),
        ("win32", pygame.K_KP_PLUS, CTRL, "Ctrl+="),
        ("win32", pygame.K_KP_MINUS, CTRL, "Ctrl+-"),
        ("win32", pygame.K_KP_0, CTRL | pygame.KMOD_NUM, "Ctrl+0"),
    ],
)
def test_the_keypad_follows_num_lock(monkeypatch, system, key, modifiers, name):
    start_display()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        named = key_name(Event(pygame.KEYDOWN, key=key, mod=modifiers))
    assert named == name


def laptop_decibels(name):
    """The sound's energy after a steep filter has taken what lies below 300 Hz."""
    wave, kept = array("h", complete(synthesise(RECIPES[name]), lambda _: None)), 1 / (1 + math.tau * 300 / RATE)
    for _ in range(4):
        level = 0
        wave = [level := kept * (level + sample - last) for last, sample in pairwise(wave)]
    return 10 * math.log10(sum(sample**2 for sample in wave))


def test_a_laptop_plays_a_refusal_louder_than_a_move():
    assert laptop_decibels("refuse") > max(map(laptop_decibels, ("tap", "place", "step")))
