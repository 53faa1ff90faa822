"""The same deal again, with the sides swapped."""

from itertools import count

from msgspec.structs import replace

from game.core.events import CHANCE
from game.core.match import Match
from game.uz.components import GOD, Powers


def swapped(finished: Match) -> Match:
    """The land is laid afresh. God changes places with the first farmer of the other sort, person or AI."""
    terms = finished.terms
    players, stock = list(terms.players), terms.rules.default_names(terms.seats)
    other = next((s for s, player in enumerate(players) if player.is_human != players[GOD].is_human), 1)
    for seat, old in ((GOD, other), (other, GOD)):
        player = terms.players[old]
        players[seat] = replace(player, name=stock[seat] if player.name == stock[old] else player.name)
    matches = (Match.new(terms.rules, terms.seats, (terms.seed + n) % (1 << 63), terms.options) for n in count())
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
