"""Seeded random input for the real scenes: clicks, drags, keys, text, resizes, undo, save and load, and slips.

A long run: python -m uv run python -m tests.monkey GAME 100000 [SEED]
Each bout of it has the next seed, and one that fails can be run alone.
"""

import faulthandler
import os
import sys
import tempfile
import traceback
from collections import Counter
from random import Random
from unittest.mock import patch

import pygame
from pygame import Event

from game.lab.playout import steps
from game.session.ai_request import think
from scenes.catalog import game_ui_of
from tests import slips
from tests.driver import Driver, new_match

BOUT, INPUTS_A_GAME, HANG_SECONDS = 2000, 1000, 300
KEYS = [*"ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789?+-[]", "F1", "Home", "End", "PageUp", "PageDown", "Backspace", "Delete"]
KEYS += ["Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Shift+Left", "Enter", "Space", "Esc", "Z", "?", "?"] * 3
TEXTS = ["a", "Zoë", "東京", '<b>&"', "../..", "\u200b", "\x00", "W" * 60, "مدينة", " ", "1:111"]
SIZES = [(1280, 720)] * 6 + [(1366, 768), (1600, 900), (1280, 1024), (1920, 800), (1920, 1080)]
WAYS_OUT = ("done", "no", "ok", "lesson:leave", "challenge:leave", "close", "back", "shelf", "menu")
# The review and the other games have tests of their own, and would take up most of a run.
SHUNNED = ("review", "game:", "folder", "export")


def rampage(name, inputs, seed=1, check=lambda driver: None, coarse=1):
    """Returns a tally of what came of it. With `coarse=2` the same layouts get half the pixels each way, for speed."""
    sizes = [(width // coarse, height // coarse) for width, height in SIZES]
    rng, driver, tally = Random(seed), Driver(sizes[0]), Counter()
    driver.stack.quit = driver.lobby.close_all  # the same scenes are left, and the run goes on
    with (
        patch("subprocess.Popen"),  # no file manager may open
        patch("os.startfile", create=True),
        patch("scenes.table.menu.save_elsewhere"),  # it would write outside the data folder
        patch("game.session.ai_request.think", lambda turn, _, seed: think(turn, "easy", seed)),  # hard is slow
    ):
        for count in range(inputs):
            if count % INPUTS_A_GAME == 0 or (driver.table is None and rng.random() < 0.03):
                sit_down(driver, name, rng)
            table, top = driver.table, driver.stack.top
            before = table.session.match.ply if table else 0
            tally[act(driver, rng, sizes)] += 1
            check(driver)
            played = table.session.match.ply - before if table else 0
            tally.update(moves=max(0, played), undone=played < 0, opened=driver.table not in (table, None))
            tally.update([driver.top] * (driver.stack.top is not top))
            assert "AI of" not in driver.notices, "a fallback move was played"
    go_home(driver)
    return tally


def sit_down(driver, name, rng):
    """At a new game, one that is under way or over, or a lesson."""
    rules = game_ui_of(name).rules
    go_home(driver)
    speed = rng.choice(["instant", "instant", "fast"])
    driver.stack.configure(ai_speed=speed, reduced_motion=rng.random() < 0.5, real_dice=rng.random() < 0.15)
    if rng.random() < 0.1:
        driver.click(f"game:{name}", "learn")
        return driver.click(rng.choice([control for control in driver.controls if control.startswith("exercise:")]))
    kinds = [rng.choice(["human", "human", "easy"]) for _ in range(rng.choice([*rules.seats[:6], rules.seats[-1]]))]
    match = new_match(name, ",".join(kinds), rng.getrandbits(32), rng.choice(rules.presets).options)
    for _ in zip(
        range(rng.choice([0, 0, 30, 30, 60, 60, 150, 150, 600, 3000])),
        steps(match, ["easy"] * len(kinds)),
        strict=False,
    ):
        pass
    driver.lobby.start(match)
    return driver.send()


def act(driver, rng, sizes):
    """Returns the kind of input."""
    box, luck = driver.stack.canvas.box, rng.random()
    targets = [control for name, control in driver.controls.items() if control.box.w and not name.startswith(SHUNNED)]

    def somewhere():
        area = rng.choice(targets).box if targets and rng.random() < 0.85 else box
        return rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom)

    at_table = driver.stack.top is driver.table
    if not at_table and rng.random() < 0.12:  # or most input would go to the menus
        return driver.press("Esc") and "keys"
    if luck < 0.001 and driver.top == "Table":
        return save_and_load(driver, rng)
    if luck < 0.06:
        return slips.double_click(driver, somewhere())
    if luck < 0.08:
        return slips.hold_a_key(driver, rng)
    if luck < 0.09:
        return slips.interrupt_a_drag(driver, somewhere(), somewhere(), somewhere())
    if luck < 0.1:
        return slips.leave_an_editor(driver, rng)
    if luck < 0.45:
        return driver.click(somewhere(), button=rng.choice([1] * 9 + [2, 3])) and "clicks"
    if luck < 0.51:
        return driver.drag(*(somewhere() for _ in range(rng.randint(2, 3)))) and "drags"
    if luck < 0.56:
        return driver.hover(somewhere()) and "hovers"
    if luck < 0.58:
        return driver.wheel(somewhere(), rng.choice([-3, -1, 1, 2])) and "wheels"
    if luck < 0.93:
        return driver.press(rng.choice(KEYS)) and "keys"
    if luck < 0.96:
        return driver.type(rng.choice(TEXTS)) and "texts"
    if luck < 0.9606:
        driver.stack.resize(pygame.Surface(rng.choice(sizes), depth=32))
        return driver.send(Event(pygame.WINDOWLEAVE)) and "resizes"
    return driver.send(seconds=1) and "waits"


def save_and_load(driver, rng):
    """Through the menu. The game must come back as it was."""
    if "menu" not in driver.controls or driver.click("menu").top != "Menu":
        return "clicks"
    history = driver.match.history
    notes = driver.match.save_file(history).annotations
    driver.click("save").type(f"{rng.choice(TEXTS)[:9]} {rng.getrandbits(32)}").click("yes")
    if "menu" in driver.controls and driver.click("menu").top == "Menu":  # the game may have ended meanwhile
        driver.click("saves")
        entries = driver.stack.top._entries
        index = max((entry.changed, n) for n, entry in enumerate(entries) if not entry.is_autosave)[1]
        saved = entries[index].open().match
        assert (saved.history, saved.config.notes) == (history, notes)
        if f"open:{index}" in driver.controls:
            assert driver.click(f"open:{index}").match.history[: len(history)] == history
    return "saves"


def go_home(driver):
    """Every screen must have a way out."""
    for _ in range(40):
        if driver.send(seconds=3).top == "Shelf":
            return
        way = next((name for name in WAYS_OUT if name in driver.controls), None)
        driver.click(way) if way else driver.press("Esc")
    raise AssertionError(f"there is no way out of {driver.top}")


def main(name, inputs, first_seed="1"):
    total, faults = Counter(), 0
    for seed, done in enumerate(range(0, int(inputs), BOUT), int(first_seed)):
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(PAPERWORLDS_HOME=home, SDL_AUDIODRIVER="dummy")
            try:
                count, coarse = min(BOUT, int(inputs) - done), 2 - (seed % 5 == 1)
                total += rampage(name, count, seed, watch_for_a_hang, coarse)
                print(f"Seed {seed}: no fault", flush=True)
            except Exception:
                faults += 1
                print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"{faults} faults.", ", ".join(f"{kind} {count:,}" for kind, count in total.most_common()))
    return faults > 0


def watch_for_a_hang(driver):
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
