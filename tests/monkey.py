"""Seeded random input for the real scenes: clicks, drags, keys, text, resizes, undo, save and load.

A long run: python -m uv run python -m tests.monkey GAME 100000 [SEED]
"""

import os
import sys
import tempfile
from random import Random
from unittest.mock import patch

import pygame
from pygame import Event

from scenes.catalog import edition_of
from tests.driver import Driver, new_match

KEYS = [*"ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789?+-[]", "F1", "Home", "End", "PageUp", "PageDown", "Backspace", "Delete"]
KEYS += ["Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Shift+Left", "Enter", "Space", "Esc", "Z", "?", "?"] * 3
TEXTS = ["a", "Zoë", "東京", '<b>&"', "../..", "\u200b", "\x00", "W" * 60, "مدينة", " ", "1:111"]
SIZES = [(1280, 720), (1280, 720), (1366, 768), (1600, 900), (1280, 1024), (1920, 800)]
WAYS_OUT = ("done", "no", "ok", "lesson:leave", "challenge:leave", "close", "back", "shelf", "menu")


def rampage(name, inputs, seed=1, check=lambda driver: None):
    """Returns how many moves were made meanwhile."""
    rng, driver, moves = Random(seed), Driver(), 0
    rules, stack = edition_of(name).rules, driver.stack
    stack.quit = lambda: None
    with patch("subprocess.Popen"), patch("os.startfile", create=True):  # no file manager may open
        for count in range(inputs):
            if count % 700 == 0 or (driver.table is None and rng.random() < 0.03):
                go_home(driver)
                kinds = [rng.choice(["human", "human", "easy"]) for _ in range(rng.choice(rules.seats[:6]))]
                driver.lobby.start(new_match(name, ",".join(kinds), count, rng.choice(rules.presets).options))
                stack.configure(ai_speed=rng.choice(["instant", "instant", "fast"]), reduced_motion=rng.random() < 0.5)
                driver.send()
            table = driver.table
            before = table.sitting.match.ply if table else 0
            act(driver, rng)
            check(driver)
            moves += max(0, table.sitting.match.ply - before) if table else 0
            assert "AI of" not in driver.notices, "a fallback move was played"
    go_home(driver)
    return moves


def act(driver, rng):
    box, luck = driver.stack.canvas.box, rng.random()
    # The review and the other games have tests of their own, and would take up most of a run.
    shunned = ("review", "game:", "folder", "export")
    targets = [control for name, control in driver.controls.items() if control.box.w and not name.startswith(shunned)]

    def somewhere():
        area = rng.choice(targets).box if targets and rng.random() < 0.85 else box
        return rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom)

    if luck < 0.45:
        driver.click(somewhere(), button=rng.choice([1] * 9 + [2, 3]))
    elif luck < 0.53:
        driver.drag(*(somewhere() for _ in range(rng.randint(2, 4))))
    elif luck < 0.58:
        driver.hover(somewhere())
    elif luck < 0.61:
        driver.wheel(somewhere(), rng.choice([-3, -1, 1, 2]))
    elif luck < 0.93:
        driver.press(rng.choice(KEYS))
    elif luck < 0.95:
        driver.type(rng.choice(TEXTS))
    elif luck < 0.951:
        driver.stack.resize(pygame.Surface(rng.choice(SIZES), depth=32))
        driver.send(Event(pygame.WINDOWLEAVE))
    else:
        driver.send(seconds=1)


def go_home(driver):
    """Every screen must have a way out."""
    for _ in range(40):
        if driver.send(seconds=3).top == "Shelf":
            return
        way = next((name for name in WAYS_OUT if name in driver.controls), None)
        driver.click(way) if way else driver.press("Esc")
    raise AssertionError(f"there is no way out of {driver.top}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PAPERWORLDS_HOME=home, SDL_AUDIODRIVER="dummy")
        print(f"No fault in {sys.argv[2]} inputs, with {rampage(sys.argv[1], *map(int, sys.argv[2:]))} moves played.")
