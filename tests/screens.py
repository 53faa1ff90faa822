"""A tour of every screen, with the most seats and the longest names.

To look at them all: python -m uv run python -m tests.screens FOLDER [GAME ...] [--language CODE]
It draws each at 720p, 1080p and 4K, and on a laptop with the largest text, in colour and in grey. It lists any text
that is cut or overlaps.
"""

import argparse
import os
import sys
import tempfile
from functools import cache
from itertools import chain
from pathlib import Path

import pygame

from game.core.events import CHANCE
from game.lab.playout import play_out
from game.session.languages import catalogue, codes
from game.session.records import Records
from game.session.roster import with_names
from game.session.saved_games import save_named
from game.session.timeline import Timeline
from scenes.catalog import GAME_UIS
from scenes.kit.language import use_language
from scenes.tools.offscreen import lay_table
from tests.driver import Driver, new_match

SIZES = [(1280, 720), (1920, 1080), (3840, 2160)]
LAPTOP, MOST_LEGIBLE = (1366, 768), {"text_size": "largest", "high_contrast": True, "plain_lettering": True}
OWN_PAGES = {
    "tuc": {"packet": ["P"], "ledger": ["G"]},
    "civ": {
        "money": ["M"],
        "wonders": ["W"],
        "prices": ["P"],
        "resources": ["Q"],
        "danger": ["K"],
        "empire": ["E"],
        "chronicle": ["C"],
    },
    "exnovo": {
        "naming": ["N"],
        "city": ["N", "M"],
        "story": ["W"],
        "sketching": ["S"],
        "gazetteer": ["C"],
        "export": ["F"],
        "delegating": ["P"],
        "kinds": ["K"],
    },
}
SECRETIVE = ("civ",)
SHARED_PAGES = {
    "log": ["L"],
    "news": ["J"],
    "rules": ["F1"],
    "menu": ["Esc"],
    "saving": ["Esc", "S"],
    "players": ["Esc", "P"],
    "luck": ["Esc", "D"],
    "replay": ["Esc", "R"],
}
"""With the keys that lead to each from the table."""


@cache
def crowded_timeline(rules):
    seats = rules.seats[-1]
    names = [f"Wolfeschlegelsteinhausen Bergerdorff {seat:02}W" for seat in range(seats)]
    match = new_match(rules.name, ",".join(["human"] * seats), 2, rules.presets[0].options, names=names)
    return Timeline(play_out(match, ["easy"] * seats))


def show(driver, match):
    table = lay_table(driver.program, match)
    table.hand_over()
    driver.stack.paint()
    return table


def choices(timeline):
    """The indexes at which a seat is to move."""
    return [index for index, record in enumerate(timeline.records) if record.seat != CHANCE]


def boards(driver, rules):
    """Early, late, and the last time in each phase."""
    timeline = crowded_timeline(rules)
    match, turns = timeline.at(0), choices(timeline)
    indexes = {"early": turns[len(turns) // 8], "late": turns[len(turns) * 7 // 8]}
    for record in timeline.records:
        indexes[f"phase-{match.decision.phase}"] = match.ply
        match.play(record.move)
    for name, index in indexes.items():
        show(driver, timeline.at(index))
        yield name


def pages(driver, rules, only=None):
    """All that opens over a late board, or only those named, and the end."""
    timeline = crowded_timeline(rules)
    records = enumerate(timeline.records)
    last = max(index for index, record in records if record.move.verb in ("build", "get", "attack", "buy", "add"))
    table = show(driver, timeline.at(last))
    for name, keys in (SHARED_PAGES | OWN_PAGES.get(rules.name, {})).items():
        if only is not None and name not in only:
            continue
        driver.press(*keys).send()
        yield name
        while driver.stack.top is not table or table.log.is_open or table.board.cancel():
            driver.press("Esc")
    if rules.name in SECRETIVE:
        table.hand_over(reveal=False)
        driver.press("V")
        yield "hand-over"
    driver.start(timeline.at(len(timeline)))
    yield "end"


def helps(driver, rules):
    """Set-up, the school and what the hard AI has to say, which takes its time."""
    driver.lobby.go_home()
    driver.send().click(f"game:{rules.name}")
    yield "setup"
    while not driver.controls["add"].refusal:
        driver.click("add")
    yield "setup-full"
    driver.click("learn")
    yield "school"
    exercises = [name for name in driver.controls if name.startswith("exercise:")]
    for name, exercise in (("lesson", exercises[0]), ("exercise", exercises[-1])):
        driver.lobby.go_home()
        driver.send().lesson(rules.name, exercise.removeprefix("exercise:"))
        yield name
    timeline = crowded_timeline(rules)
    turns = choices(timeline)
    show(driver, timeline.at(turns[len(turns) * 3 // 4]))
    driver.press("?").send()
    yield "hint"
    throws = [index for index, record in enumerate(timeline.records) if record.move.verb == "die"]
    if throws:
        driver.stack.configure(real_dice=True)
        show(driver, timeline.at(throws[len(throws) // 2]))
        yield "real-dice"
        driver.stack.configure(real_dice=False)
    if driver.start(timeline.at(len(timeline))).top == "EndScreen":
        driver.click("review").send()
        yield "review"
        if mistakes := [name for name in driver.controls if name.startswith("mistake:")]:
            driver.click(mistakes[0])
            yield "mistake"


def lobby(driver):
    for game_ui in GAME_UIS:
        timeline = crowded_timeline(game_ui.rules)
        save_named(timeline.at(len(timeline) // 2), f"{game_ui.rules.name} {'Wolfeschlegelsteinhausen ' * 2}"[:40])
    names = [player.name for player in timeline.at(0).config.players]
    Records.update(lambda records: with_names(records, names))
    driver.lobby.start(timeline.at(len(timeline) // 3))
    driver.lobby.go_home()
    for _ in GAME_UIS:
        driver.send()
    yield "shelf"
    for name in ("saves", "records", "person", "settings", "credits", "daily"):
        driver.click(name)
        yield name
        driver.press("Esc")


def main(folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    faults = 0
    for size, settings in [*((size, {}) for size in SIZES), (LAPTOP, MOST_LEGIBLE)]:
        driver = Driver(size, **settings)
        games = [game_ui.rules for game_ui in GAME_UIS if game_ui.rules.name in names or not names]
        tours = {rules.name: chain(*(part(driver, rules) for part in (boards, pages, helps))) for rules in games}
        for title, tour in (tours | {"lobby": lobby(driver)}).items():
            for name in tour:
                driver.stack.handle(pygame.Event(pygame.WINDOWLEAVE))
                driver.stack.paint()
                stem = f"{folder}/{title}-{name}-{size[1]}"
                pygame.image.save(driver.stack.surface, f"{stem}.jpg")
                pygame.image.save(pygame.transform.grayscale(driver.stack.surface), f"{stem}-grey.jpg")
                for fault in driver.all_text_faults():
                    faults += 1
                    print(f"{stem}: {fault}", flush=True)
    return faults > 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PAPERWORLDS_HOME=home, SDL_AUDIODRIVER="dummy")
        parser = argparse.ArgumentParser(description=__doc__)
        parser.add_argument("folder")
        parser.add_argument("games", nargs="*")
        parser.add_argument("--language", default="en", choices=codes())
        asked = parser.parse_args()
        use_language(catalogue(asked.language))
        sys.exit(main(asked.folder, *asked.games))
