"""A computer player: it imagines the game from its seat, asks the game's strategy for a plan and follows it."""

from collections.abc import Callable
from random import Random

import msgspec

from game.ai.lookahead import look_ahead
from game.ai.strategy import Choice, Strategy
from game.ai.turn import TurnSoFar, turn_so_far
from game.core.chance import mix
from game.core.errors import BadValue, quoted
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move
from game.core.players import LEVELS
from game.core.text import listed, msg


class Bot:
    """Its choice follows from its seed and from the turn so far, so a new bot goes on just as an old one would.

    It plans at the start of a turn, and again when the plan runs out or another move is made. What it keeps between
    calls only saves it from working through the turn again.
    """

    def __init__(self, level: str, seed: int, strategy_of: Callable[[str], Strategy]) -> None:
        if level not in LEVELS:
            raise BadValue(
                msg("there is no level {level}; the levels are {levels}", level=quoted(level), levels=listed(LEVELS))
            )
        self.level = level
        self._seed = mix(seed, 1)
        self._strategy_of = strategy_of
        self._turn: TurnSoFar | None = None
        self._progress: _Progress | None = None

    def choose(self, match: Match) -> Move:
        """A legal move for the seat to move. The match is unchanged."""
        return self.think(match).move

    def think(self, match: Match) -> Choice:
        if match.to_move is None or match.to_move == CHANCE:
            raise ValueError("no seat is to move: " + ("the game is over" if match.to_move is None else "call roll()"))
        if self.level == "random":
            return self._at_random(match)
        self._turn = turn_so_far(match, self._turn)
        return self.continue_turn(self._turn)

    def continue_turn(self, turn: TurnSoFar) -> Choice:
        progress = self._progress
        if progress is None or not progress.leads_to(turn):
            progress = self._progress = _Progress(turn.start)
        progress.match.config = turn.start.config
        for move in turn.played[len(progress.played) :]:
            progress.advance(move, self._next(progress).move)
        return self._next(progress)

    def _next(self, progress: "_Progress") -> Choice:
        match = progress.match
        if self.level == "random":
            return self._at_random(match)
        if not progress.plan or progress.plan[0].move not in match.legal():
            assert match.to_move is not None
            rng, strategy = Random(mix(self._seed, match.ply)), self._strategy_of(match.config.rules.name)
            imagined = match.imagine(match.to_move, rng)
            # Once a person has strayed from the plan, looking ahead at each of their moves would take too long.
            if self.level == "master" and not progress.has_strayed:
                progress.plan = list(look_ahead(strategy, imagined, rng))
            else:
                progress.plan = list(strategy.plan(imagined, "hard" if self.level == "master" else self.level, rng))
        return progress.plan[0]

    def _at_random(self, match: Match) -> Choice:
        legal = match.legal()
        return Choice(legal[mix(self._seed, match.ply) % len(legal)], msg("Picked at random."))


class _Progress:
    """How far a bot has worked through a turn."""

    def __init__(self, start: Match) -> None:
        self._start = start
        self.match = start.clone()
        self.played: list[Move] = []
        self.plan: list[Choice] = []
        self.has_strayed = False

    def leads_to(self, turn: TurnSoFar) -> bool:
        if list(turn.played[: len(self.played)]) != self.played or turn.start.ply != self._start.ply:
            return False
        return turn.start is self._start or _known_position(turn.start) == _known_position(self._start)

    def advance(self, move: Move, planned: Move) -> None:
        self.plan = self.plan[1:] if move == planned else []
        self.has_strayed |= move != planned
        self.match.apply(move)
        self.played.append(move)


def seat_seed(match: Match, seat: int) -> int:
    """The seed of the bot in that seat, the same at the table and in a simulation."""
    return mix(match.config.scenery_seed, seat) >> 1


def _known_position(match: Match) -> bytes:
    config = match.config
    return msgspec.json.encode((config.rules.name, dict(config.options), config.setup, match.view(match.to_move)))
