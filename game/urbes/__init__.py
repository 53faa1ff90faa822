"""Urbes, by Robert Skipper: a town on a folded sheet."""

from game.ai.strategy import Game
from game.urbes.bot.strategy import TownPlanner
from game.urbes.rules import Urbes

GAME = Game(Urbes(), TownPlanner(), longest={"target": 500, "year_limit": 200})
