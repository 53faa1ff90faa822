"""The review's first sentence, for a game that a house rule decided."""

from game.core.rules import WordingContext
from game.core.text import Text, msg, nmsg
from game.tuc.components import Realms
from game.tuc.facts.house import THRONE_PLANETS
from game.tuc.systems.empires import counted


def verdict(context: WordingContext) -> Text:
    """Nothing, unless a loser ended with at least as many planets as the only winner."""
    world, names = context.world, context.names
    if world.winners is None or len(world.winners) != 1:
        return ""
    winner, realms = world.winners[0], world.the(Realms).planets
    rival = max((seat for seat in range(len(realms)) if seat != winner), key=lambda seat: realms[seat].bit_count())
    held, linked, to_beat = (own.bit_count() for own in (realms[rival], counted(world, realms[rival]), realms[winner]))
    if held < to_beat:
        return ""
    if linked < counted(world, realms[winner]).bit_count():
        return nmsg(
            "{rival} ended with {held} planets against {winner}'s {other}, but {n} was cut off from the heartland.",
            "{rival} ended with {held} planets against {winner}'s {other}, but {n} were cut off from the heartland.",
            held - linked,
            rival=names[rival],
            held=held,
            winner=names[winner],
            other=to_beat,
        )
    return msg(
        "The Throne decided it: its planet counted as {planets} for {winner}.",
        planets=THRONE_PLANETS,
        winner=names[winner],
    )
