"""What a move would do, found by playing it on a fork."""

from typing import NamedTuple

from game.core.match import Match
from game.core.moves import Move
from game.exnovo.components import Pools
from game.exnovo.events import Added, Did, Removed
from game.exnovo.story.name_index import name_index_of
from game.exnovo.systems.districts import Borrowing, population_of


class Preview(NamedTuple):
    must_borrow: bool
    """X17: whether another district will have to give the citizen."""
    people: int
    """The change in the population."""
    citizens: int
    """How many it takes from the growth pool. Negative if it returns some."""
    power: int
    """How many tokens it brings into the city. Negative if some leave."""
    leaves_remnant: bool
    vanishing: list[str]
    """The names of the districts and factions that would go."""


def preview(match: Match, move: Move) -> Preview:
    after = match.clone()
    after.play(move)
    old, new = match.world.the(Pools), after.world.the(Pools)
    deeds = [event.deed for event in after.world.events if isinstance(event, Did)]
    called = name_index_of(after.wording_context()).called
    return Preview(
        must_borrow=isinstance(after.decision, Borrowing),
        people=population_of(after.world) - population_of(match.world),
        citizens=old.growth - new.growth,
        power=old.power - new.power,
        leaves_remnant=any(isinstance(deed, Added) and deed.role == "remnant" for deed in deeds),
        vanishing=[called(deed.key) for deed in deeds if isinstance(deed, Removed) and deed.key[0] in "df"],
    )
