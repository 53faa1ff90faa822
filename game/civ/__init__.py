"""Civilization: Rob's Rules, a house variant of Glenn Drover's board game: from two settlers to tanks."""

from game.ai.entry import Game
from game.civ.bot.strategy import CivStrategy
from game.civ.playtest import CivPlaytest
from game.civ.puzzles import CivPuzzles
from game.civ.rules import Civilization
from game.core.options import Options

_VAST: Options = {"map": "generated", "rounds": 100}

GAME = Game(
    Civilization(), CivStrategy(), CivPlaytest(), busiest=_VAST, longest=_VAST, turn_seconds=4, puzzles=CivPuzzles()
)
