"""Draws the README's pictures into docs/pictures, from the real screens.

Run: python -m uv run python build/screenshots.py
"""

import os
import tempfile

import pygame
from bundling import ROOT

from game.core.match import Match
from game.core.players import HUMAN, Player
from game.lab.playout import play_out
from game.session.timeline import Timeline
from scenes.catalog import GAME_UIS
from scenes.table.game_ui import GameUi
from scenes.tools.offscreen import offscreen
from scenes.tools.render import picture

SIZE = (1600, 900)
MOMENTS = {"urbes": (3, 0.62), "uz": (5, 0.5), "tuc": (5, 0.6), "civ": (4, 0.45), "exnovo": (3, 0.85)}
"""For each game a seed, and how far into it."""


def position(game_ui: GameUi) -> Match:
    """The start of a turn of the one person at a table of AIs."""
    rules, (seed, share) = game_ui.rules, MOMENTS[game_ui.rules.name]
    seats, person = (2, 1) if rules.name == "uz" else (4, 0)
    options = rules.presets[0].options if rules.competitive else {"size": 4, "age": 4}
    match = Match.new(rules, seats, seed, options)
    match.seat([Player(p.name, HUMAN if seat == person else "normal") for seat, p in enumerate(match.config.players)])
    timeline = Timeline(play_out(match, ["normal"] * seats))
    turns = [index for index in timeline.turn_starts[:-1] if timeline.records[index].seat == person]
    return timeline.at(min(turns, key=lambda index: abs(index - share * len(timeline))))


if __name__ == "__main__":
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["PAPERWORLDS_HOME"]:
        shelf = offscreen(SIZE).stack
        while shelf.needs_painting:
            shelf.paint()
        pygame.image.save(shelf.surface, folder / "shelf.jpg")
        for game_ui in GAME_UIS:
            pygame.image.save(picture(position(game_ui), SIZE), folder / f"{game_ui.rules.name}.jpg")
