"""Bots playing a match to its end."""

from collections.abc import Iterator, Sequence

from game import catalog
from game.ai.bot import seat_seed
from game.core.events import CHANCE
from game.core.match import Match
from game.core.players import Player


def seat_bots(match: Match, levels: Sequence[str]) -> None:
    match.seat([Player(player.name, level) for player, level in zip(match.config.players, levels, strict=True)])


def steps(match: Match, levels: Sequence[str]) -> Iterator[int]:
    """Plays one move at a time, and yields who made it."""
    bots = [catalog.make_bot(level, seat_seed(match, seat)) for seat, level in enumerate(levels)]
    while (mover := match.to_move) is not None:
        if mover == CHANCE:
            match.roll()
        else:
            choice = bots[mover].think(match)
            match.apply(choice.move)
            if choice.notes:
                match.annotate(choice.notes)
        yield mover


def play_out(match: Match, levels: Sequence[str]) -> Match:
    for _ in steps(match, levels):
        pass
    return match
