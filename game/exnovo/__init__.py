"""Ex Novo, by Martin Nerurkar and Konstantinos Dimopoulos: a city and its history, made together."""

from game.ai.entry import Game
from game.exnovo.bot.strategy import ExNovoStrategy
from game.exnovo.rules import ExNovo

GAME = Game(
    ExNovo(), ExNovoStrategy(), busiest={"size": 6, "age": 6}, longest={"size": 6, "age": 6, "extra_events": 100}
)
