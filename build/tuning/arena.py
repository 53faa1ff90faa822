"""Two contestants meet in pairs of games that have the same dice, with the seats swapped."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import game
from game.ai.bot import Bot
from game.ai.strategy import Strategy
from game.core.match import Match
from game.core.moves import Move
from game.core.options import Options


class Table(NamedTuple):
    title: str
    game: str
    seats: int
    options: Options


class Chooser(Protocol):
    def choose(self, match: Match) -> Move | str: ...


Contestant = Callable[[int], Chooser]
"""Makes a player for one seat of one game, from a seed."""


def hard(strategy: Strategy) -> Contestant:
    return lambda seed: Bot("hard", seed, lambda _: strategy)


def play(table: Table, seed: int, contestants: Sequence[Contestant]) -> Match:
    match = game.new(table.game, table.seats, seed, table.options)
    players = [contestant(seed * 8 + seat) for seat, contestant in enumerate(contestants)]
    while (mover := match.to_move) is not None:
        if mover == game.CHANCE:
            match.roll()
        else:
            match.apply(players[mover].choose(match))
    return match


def pair_score(one: Contestant, other: Contestant, table: Table, seed: int) -> float:
    """The share of two games that `one` wins. Each has every second seat, and a game without a winner is split."""
    score = 0.0
    for first in range(2):
        winners = play(table, seed, [one if seat % 2 == first else other for seat in range(table.seats)]).winners
        score += sum(seat % 2 == first for seat in winners) / len(winners) if winners else 0.5
    return score / 2


def trial(one: Contestant, other: Contestant, table: Table, seeds: range) -> str:
    """The score of `one`, with its 95% interval. The pair is the unit, since its games share their luck."""
    scores = [pair_score(one, other, table, seed) for seed in seeds]
    mean = sum(scores) / len(scores)
    margin = 1.96 * math.sqrt(sum((score - mean) ** 2 for score in scores) / max(1, len(scores) - 1) / len(scores))
    return f"{mean:.1%} ± {margin:.1%} over {2 * len(scores)} games, {table.title}"
