"""A computer player: it imagines the game from its seat, asks the game's strategy for a plan and follows it."""

from collections.abc import Callable
from random import Random

import msgspec

from game.ai.strategy import Choice, Strategy
from game.core.chance import mix
from game.core.errors import BadValue, quoted
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move
from game.core.players import LEVELS
from game.core.text import listed, msg


class Bot:
    def __init__(self, level: str, seed: int, strategy_of: Callable[[str], Strategy]) -> None:
        if level not in LEVELS:
            raise BadValue(
                msg("there is no level {level}; the levels are {levels}", level=quoted(level), levels=listed(LEVELS))
            )
        self.level = level
        self._seed = mix(seed, 1)
        self._strategy_of = strategy_of
        self._foreseen: dict[bytes, Choice] = {}

    def choose(self, match: Match) -> Move:
        """A legal move for the seat to move. The match is unchanged."""
        return self.think(match).move

    def think(self, match: Match) -> Choice:
        seat, legal = match.to_move, match.legal()
        if seat is None or seat == CHANCE:
            raise ValueError("no seat is to move: " + ("the game is over" if seat is None else "call roll()"))
        bits = mix(self._seed, match.ply)
        if self.level == "random":
            return Choice(legal[bits % len(legal)], msg("Picked at random."))
        foreseen = self._foreseen.get(_position(match, seat))
        if foreseen and foreseen.move in legal:
            return foreseen
        rng = Random(bits)
        imagined = match.imagine(seat, rng)
        plan = self._strategy_of(match.config.rules.name).plan(imagined.clone(), self.level, rng)
        self._foreseen = {}
        for choice in plan:
            self._foreseen[_position(imagined, seat)] = choice
            imagined.apply(choice.move)
            if imagined.to_move != seat:
                break
        return plan[0]


def seat_seed(match: Match, seat: int) -> int:
    """The seed of the bot in that seat, the same at the table and in a simulation."""
    return mix(match.config.scenery_seed, seat) >> 1


def _position(match: Match, seat: int) -> bytes:
    return msgspec.json.encode((match.ply, dict(match.config.options), match.view(seat)))
