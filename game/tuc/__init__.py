"""Total Universal Conquest, by Mac L'Abbé: a war for 20 planets."""

from game.ai.entry import Game
from game.tuc.bot.strategy import TucStrategy
from game.tuc.playtest import TucPlaytest
from game.tuc.puzzles import TucPuzzles
from game.tuc.rules import TucRules

GAME = Game(
    TucRules(),
    TucStrategy(),
    TucPlaytest(),
    busiest={"rounds": 100, "start_tech": 5, "start_troops": 20},
    longest={"rounds": 1000, "start_tech": 0},
    puzzles=TucPuzzles(),
)
