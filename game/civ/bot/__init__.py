"""The AI of Civilization. It prices everything in gold, and plans a whole stage at a time."""

from game.civ.bot.ruler import Ruler

__all__ = ["Ruler"]
