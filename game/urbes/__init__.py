"""Urbes, by Robert Skipper: a town on a folded sheet."""

from game.ai.entry import Game
from game.core.options import Options
from game.urbes.bot.strategy import UrbesStrategy
from game.urbes.playtest import UrbesPlaytest
from game.urbes.puzzles import UrbesPuzzles
from game.urbes.rules import Urbes

_VAST: Options = {"target": 500, "year_limit": 200}

GAME = Game(Urbes(), UrbesStrategy(), UrbesPlaytest(), busiest=_VAST, longest=_VAST, puzzles=UrbesPuzzles())
