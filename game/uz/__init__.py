"""In the Land of Uz: God against four farmers.

By Alex Laubenstein, Christian Young, Jordan Ristau, Reginald Paris, Rachel Rudy and Travis Wade.
"""

from game.ai.strategy import Game
from game.uz.bot.strategy import UzStrategy
from game.uz.rules import Uz

GAME = Game(Uz(), UzStrategy())
