"""The same deal again, with the sides swapped."""

from itertools import count

from game.core.events import CHANCE
from game.core.match import Match
from game.core.series import contestants, continue_series
from game.uz.components import GOD, Kitchen


def swapped(finished: Match) -> Match:
    """The land is laid afresh. God changes places with the first farmer of the other sort, person or AI."""
    config = finished.config
    players, order = contestants(finished), list(range(config.seats))
    other = next((s for s, player in enumerate(players) if player.is_human != players[GOD].is_human), 1)
    order[GOD], order[other] = other, GOD
    matches = (Match.new(config.rules, config.seats, (config.seed + n) % (1 << 63), config.options) for n in count())
    match = next(match for match in matches if _deal(match.clone()) == finished.world.the(Kitchen).recipes)
    return continue_series(finished, match, order, is_second_leg=True)


def _deal(match: Match) -> tuple[str, ...]:
    """The recipes that the seed deals, which give the cards and do not depend on the land."""
    while match.to_move != CHANCE:
        match.play(match.legal()[0])
    while match.to_move == CHANCE:
        match.roll()
    return match.world.the(Kitchen).recipes
