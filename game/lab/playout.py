"""Bots playing a match to its end."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from game import catalog
from game.ai.bot import seat_seed
from game.ai.strategy import Choice
from game.core.events import CHANCE
from game.core.match import Match
from game.core.players import Player


class Thinker(Protocol):
    def think(self, match: Match) -> Choice: ...


Contestant = str | Callable[[int], Thinker]
"""A level, or whatever makes a player for one seat of one game from a seed."""


def seat_bots(match: Match, levels: Sequence[str]) -> None:
    match.seat([Player(player.name, level) for player, level in zip(match.config.players, levels, strict=True)])


def steps(match: Match, contestants: Sequence[Contestant], attempt: int = 0) -> Iterator[int]:
    """Plays one move at a time, and yields who made it. Another attempt gives the bots other seeds."""
    seeds = (seat_seed(match, seat) + attempt for seat in range(len(contestants)))
    bots = [
        catalog.make_bot(each, seed) if isinstance(each, str) else each(seed)
        for each, seed in zip(contestants, seeds, strict=True)
    ]
    while (mover := match.to_move) is not None:
        if mover == CHANCE:
            match.roll()
        else:
            choice = bots[mover].think(match)
            match.apply(choice.move)
            if choice.notes:
                match.annotate(choice.notes)
        yield mover


def play_out(match: Match, contestants: Sequence[Contestant], attempt: int = 0) -> Match:
    for _ in steps(match, contestants, attempt):
        pass
    return match
