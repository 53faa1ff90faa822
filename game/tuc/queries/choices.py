"""The legal moves, grouped as a board offers them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.moves import Move
from game.core.world import World
from game.tuc.components import Planet, Turn
from game.tuc.facts.chart import NUMBER, members
from game.tuc.moves import AGAIN, Attack, Pick, Research, Travel, Voyage
from game.tuc.systems.move_lists import MoveList


class Departure(NamedTuple):
    """Where one planet can attack or move to, and with what at most."""

    kind: type[Voyage]
    source: int
    targets: tuple[int, ...]
    troops: int
    character: bool


class Choices(NamedTuple):
    picks: Sequence[Pick] = ()
    attacks: Mapping[int, Departure] = {}
    """By source. The attack under way is one of them while it can go on, and has a single target."""
    travels: Mapping[int, Departure] = {}
    ongoing: Attack | None = None
    """The declaration that `again` would repeat, if that is legal."""
    can_end: bool = False
    """Whether the turn may be ended, which is so whenever research, an attack or a move may be chosen."""

    @property
    def researches(self) -> list[Research]:
        return [move for move in self.picks if isinstance(move, Research)]

    @property
    def attack_targets(self) -> set[int]:
        return {planet for departure in self.attacks.values() for planet in departure.targets}


def group_moves(world: World, legal: Sequence[Move]) -> Choices:
    if not isinstance(legal, MoveList):
        return Choices([move for move in legal if isinstance(move, Pick)])
    attacks, ongoing = _departures(legal, Attack), world.the(Turn).attack if AGAIN in legal.plain else None
    if ongoing:
        source = NUMBER[ongoing.source]
        attacks[source] = Departure(Attack, source, (NUMBER[ongoing.target],), world.get(source, Planet).troops, False)
    picks = [move for move in legal.plain if isinstance(move, Pick)]
    return Choices(picks, attacks, _departures(legal, Travel), ongoing, can_end=True)


def _departures(legal: MoveList, kind: type[Voyage]) -> dict[int, Departure]:
    return {
        source: Departure(kind, source, members(route.targets), route.troops, route.character)
        for source, route in legal.of(kind).items()
    }
