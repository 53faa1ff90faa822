"""Asking the worker for an AI's move or a hint."""

from functools import lru_cache
from random import Random

from game import catalog
from game.ai.bot import Bot, seat_seed
from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import END
from game.core.text import msg
from game.session.home import log
from game.session.worker import Worker

DEADLINE_SECONDS = 20


class AiRequest:
    """A request for the move in one position. Whoever holds it drops it when `position` is out of date."""

    def __init__(self, worker: Worker, match: Match, level: str, position: int) -> None:
        assert match.to_move is not None
        self.position = position
        self.is_fallback = False
        self._worker = worker
        self._legal = match.legal()
        known = match.imagine(match.to_move, Random(0))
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


def think(match: Match, level: str, seed: int) -> Choice:
    return _bot(level, seed).think(match)


@lru_cache(maxsize=32)
def _bot(level: str, seed: int) -> Bot:
    """Kept between requests, because a bot remembers the rest of its plan."""
    return catalog.make_bot(level, seed)
