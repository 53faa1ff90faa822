"""The same deal again, with the sides swapped."""

from itertools import count

from msgspec.structs import replace

from game.core.events import CHANCE
from game.core.match import Match
from game.uz.components import GOD, Powers


def swapped(finished: Match) -> Match:
    """The land is laid afresh. God changes places with the first farmer of the other sort, person or AI."""
    config = finished.config
    players, stock = list(config.players), config.rules.default_names(config.seats)
    other = next((s for s, player in enumerate(players) if player.is_human != players[GOD].is_human), 1)
    for seat, old in ((GOD, other), (other, GOD)):
        player = config.players[old]
        players[seat] = replace(player, name=stock[seat] if player.name == stock[old] else player.name)
    matches = (Match.new(config.rules, config.seats, (config.seed + n) % (1 << 63), config.options) for n in count())
    match = next(match for match in matches if _deal(match.clone()) == finished.world.get(GOD, Powers).held)
    match.seat(players)
    return match


def _deal(match: Match) -> tuple[str, ...]:
    """The cards that the seed deals, which do not depend on the land."""
    while match.to_move != CHANCE:
        match.play(match.legal()[0])
    while match.to_move == CHANCE:
        match.roll()
    return match.world.get(GOD, Powers).held
