"""In the Land of Uz: God against four farmers.

By Alex Laubenstein, Christian Young, Jordan Ristau, Reginald Paris, Rachel Rudy and Travis Wade.
"""

from game.ai.entry import Game
from game.uz.bot.strategy import UzStrategy
from game.uz.playtest import UzPlaytest
from game.uz.puzzles import UzPuzzles
from game.uz.rules import Uz

GAME = Game(Uz(), UzStrategy(), UzPlaytest(), puzzles=UzPuzzles())
