"""A turn, as a bot sees it: the moves that a seat has made in a row, with no die and no new knowledge between."""

from typing import NamedTuple

from game.core.match import Match
from game.core.moves import Move


class TurnSoFar(NamedTuple):
    start: Match
    played: tuple[Move, ...]


def turn_so_far(match: Match, earlier: TurnSoFar | None = None) -> TurnSoFar:
    """That of the seat to move. If `earlier` is from this turn, the game need not be replayed to find its start."""
    played = match.latest_own_moves()
    ply = match.ply - len(played)
    if not played:
        start = match.clone()
    elif earlier and earlier.start.ply == ply and match.descends_from(earlier.start):
        start = earlier.start
    else:
        start = match.rewound(ply)
    start.config = match.config
    return TurnSoFar(start, played)
