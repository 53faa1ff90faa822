"""The games, listed by hand."""

from game import civ, exnovo, tuc, urbes, uz
from game.ai.bot import Bot
from game.ai.entry import Game
from game.ai.strategy import Strategy
from game.core.errors import BadValue, quoted
from game.core.text import listed, msg

GAMES = (
    urbes.GAME,
    uz.GAME,
    tuc.GAME,
    civ.GAME,
    exnovo.GAME,
)


def names() -> tuple[str, ...]:
    return tuple(entry.rules.name for entry in GAMES)


def find(name: object) -> Game:
    """The game of that name, in any letter case. Raises ValueError."""
    for entry in GAMES:
        if isinstance(name, str) and entry.rules.name == name.strip().lower():
            return entry
    raise BadValue(msg("there is no game {name}; the games are {games}", name=quoted(name), games=listed(names())))


def make_bot(level: str, seed: int) -> Bot:
    return Bot(level, seed, _strategy_of)


def _strategy_of(name: str) -> Strategy:
    return find(name).strategy
