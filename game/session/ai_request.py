"""Asking the worker for an AI's move or a hint."""

from functools import lru_cache
from random import Random

from game import catalog
from game.ai.bot import Bot, seat_seed
from game.ai.strategy import Choice
from game.ai.turn import TurnSoFar
from game.core.moves import END
from game.core.text import msg
from game.session.home import log
from game.session.session import Session
from game.session.worker import Worker

DEADLINE_SECONDS = 20


class AiRequest:
    """A request for the move in one position. Whoever holds it drops it when `position` is out of date."""

    def __init__(self, worker: Worker, session: Session, level: str) -> None:
        match, (start, played) = session.match, session.turn()
        assert match.to_move is not None
        self.position = session.position
        self.is_fallback = False
        self._worker = worker
        self._legal = match.legal()
        known = TurnSoFar(start.imagine(match.to_move, Random(0)), played)
        self._job = worker.submit(think, known, level, seat_seed(match, match.to_move), seconds=DEADLINE_SECONDS)

    def choice(self) -> Choice | None:
        """None while the AI thinks. If it fails or is late, some legal move stands in."""
        job = self._job
        if not job.done:
            return None
        if job.result is not None and job.result.move in self._legal:
            return job.result
        if not self.is_fallback:
            log.error("The AI gave no legal move, so another was played: %s", job.error or job.result)
            self.is_fallback = True
        return Choice(END if END in self._legal else self._legal[0], msg("The AI found no answer in time."))

    def drop(self) -> None:
        if not self._job.done:
            self._worker.cancel(self._job)


def think(turn: TurnSoFar, level: str, seed: int) -> Choice:
    return _bot(level, seed).continue_turn(turn)


@lru_cache(maxsize=32)
def _bot(level: str, seed: int) -> Bot:
    """Kept between requests, so that a bot need not plan its turn again for each move."""
    return catalog.make_bot(level, seed)
