"""What a move would change, found by playing it on a fork."""

from msgspec import Struct

from game.core.match import Match
from game.core.moves import Move
from game.urbes.components import Output, Sheet, Turn
from game.urbes.construction import Consuming
from game.urbes.economy import meal
from game.urbes.events import Fed
from game.urbes.grid import BIT
from game.urbes.moves import Consume
from game.urbes.siting import best_to_clear


class Preview(Struct, frozen=True):
    before: Output
    after: Output
    farms_won: int
    farms_lost: int
    cleared: int
    """The cells that would become rubble."""
    meal: Fed
    """The feeding, if the turn ended right after the move."""


def preview(match: Match, move: Move) -> Preview:
    """Where a choice of buildings to give up would follow, it takes those that free the most farms."""
    town = match.world.the(Turn).town
    old, fork = match.world.get(town, Sheet), match.clone()
    fork.play(move)
    while isinstance(fork.decision, Consuming) and not isinstance(move, Consume):
        choices = {BIT[choice.cell]: choice for choice in fork.legal() if isinstance(choice, Consume)}
        fork.play(choices[best_to_clear(fork.world.get(town, Sheet), sum(choices))])
    new = fork.world.get(town, Sheet)
    eaten = next((event for event in fork.world.events if isinstance(event, Fed)), None)
    return Preview(
        Output.of(old),
        Output.of(new),
        new.farms & ~old.farms,
        old.farms & ~new.farms,
        old.built & ~new.built,
        eaten or meal(fork.world, town),
    )
