"""What a move would change, found by playing it on a fork."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.events import Event
from game.core.match import Match
from game.core.moves import Move
from game.core.world import World
from game.urbes.components import Fairs, Output, Stock, TownMap, Turn
from game.urbes.events import Built, Fed, Produced
from game.urbes.facts.buildings import HOUSE, KINDS
from game.urbes.facts.fairs import entry
from game.urbes.facts.grid import BIT, around, nearest
from game.urbes.moves import Consume
from game.urbes.systems.construction import ConsumeDecision, price_of
from game.urbes.systems.economy import feeding_outcome


class Preview(Struct, frozen=True):
    before: Output
    after: Output
    farms_won: int
    farms_lost: int
    cleared: int
    """The cells that would become rubble."""
    feeding: Fed
    """As it would be if the turn ended right after the move."""
    ends_year: bool
    """Whether it leaves nothing to choose, so that the feeding and the roll follow by themselves."""
    entries: dict[str, int]
    """For each fair to come, what it adds to the town's entry."""


def preview(match: Match, move: Move) -> Preview:
    """Where a choice of buildings to give up would follow, it takes those that free the most farms."""
    town = match.world.the(Turn).town
    old, fork = match.world.get(town, TownMap), match.clone()
    fork.play(move)
    while isinstance(fork.decision, ConsumeDecision) and not isinstance(move, Consume):
        choices = {BIT[choice.cell]: choice for choice in fork.legal() if isinstance(choice, Consume)}
        fork.play(choices[nearest(sum(choices), around(fork.world.get(town, TownMap).plots[HOUSE]))])
    new = fork.world.get(town, TownMap)
    eaten = next((event for event in fork.world.events if isinstance(event, Fed)), None)
    feeding = eaten or feeding_outcome(fork.world, town)
    food = fork.world.get(town, Stock).food - (0 if eaten else feeding.fed)
    old_food = match.world.get(town, Stock).food - feeding_outcome(match.world, town).fed
    entries = {
        contest: entry(contest, new.counts, new.farms.bit_count(), food)
        - entry(contest, old.counts, old.farms.bit_count(), old_food)
        for contest in match.world.the(Fairs).coming.values()
    }
    return Preview(
        Output.of(old),
        Output.of(new),
        new.farms & ~old.farms,
        old.farms & ~new.farms,
        old.built & ~new.built,
        feeding,
        eaten is not None,
        entries,
    )


def avoidable_loss(world: World, events: Sequence[Event]) -> int:
    """How many people the feeding would lose only because of what the mover has built and razed this turn."""
    town, spent = world.the(Turn).town, 0
    for event in reversed(events):
        if isinstance(event, Produced):
            break
        if isinstance(event, Built):
            spent += price_of(world, town, KINDS.index(event.kind)).food
    stock = world.get(town, Stock)
    return min(stock.people, stock.food + spent) - feeding_outcome(world, town).fed
