"""Civilization: Rob's Rules, a house variant of Glenn Drover's board game: from two settlers to tanks."""

from game.ai.strategy import Game
from game.civ.bot.strategy import Ruler
from game.civ.rules import Civilization

GAME = Game(Civilization(), Ruler(), longest={"map": "generated", "rounds": 100}, turn_seconds=4)
