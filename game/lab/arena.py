"""Many games between AIs: what `simulate`, `playtest` and the tuning script share."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game import catalog
from game.ai.bot import Bot
from game.ai.strategy import Strategy
from game.core.match import Match
from game.core.options import Value
from game.lab.playout import Contestant, play_out
from game.session.worker import follow_parent

Task = TypeVar("Task")
Result = TypeVar("Result")


class Table(NamedTuple):
    game: str
    seats: int
    options: dict[str, Value]

    def new_match(self, seed: int) -> Match:
        return Match.new(catalog.find(self.game).rules, self.seats, seed, self.options)


def hard(strategy: Strategy) -> Contestant:
    """A strategy other than the game's own, such as a simple plan."""
    return lambda seed: Bot("hard", seed, lambda _: strategy)


def scores(match: Match) -> list[float]:
    """By seat: 1 for a win, and a part of it where sides tie."""
    winners = match.winners or ()
    sides = {match.config.rules.side(seat) for seat in winners}
    return [1 / len(sides) if seat in winners else 0 for seat in range(match.config.seats)]


def play_pair(one: Contestant, other: Contestant, table: Table, seed: int) -> tuple[float, float]:
    """The scores of `one` in two games with the same dice. It has every second side: the first, and then the rest."""

    def score(first: int) -> float:
        match = table.new_match(seed)
        side = match.config.rules.side
        play_out(match, [one if side(seat) % 2 == first else other for seat in range(table.seats)])
        won = {side(seat) for seat in match.winners or ()}
        return sum(winner % 2 == first for winner in won) / len(won) if won else 0.5

    return score(0), score(1)


def in_order(work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int) -> Iterator[Result]:
    """So that nothing depends on the number of processes."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(tasks)), follow_parent) as pool:
        yield from pool.imap(work, tasks)
