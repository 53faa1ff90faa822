"""U19: the county fair, a house rule."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Chance
from game.core.world import Entity, World
from game.urbes.components import Fairs, Ribbons, Stock, TownMap
from game.urbes.events import FairAnnounced, FairHeld
from game.urbes.facts.fairs import CONTESTS, FIRST_YEAR, entry
from game.urbes.moves import Fair


class FairDraw(Chance, frozen=True):
    """One more card is turned up, for the first fair that has none."""

    phase: ClassVar[str] = "fair"

    def moves(self, world: World) -> Sequence[Move]:
        return [Fair(contest) for contest in CONTESTS if contest not in world.the(Fairs).drawn]

    def play(self, world: World, move: Fair) -> None:
        fairs = world.the(Fairs)
        world.set(replace(fairs, drawn=(*fairs.drawn, move.contest)))
        world.emit(FairAnnounced(FIRST_YEAR + len(fairs.drawn), move.contest))


def hold_fair(world: World, contest: str) -> None:
    """A ribbon for the town that has more than every other, and then the next card, while there are any."""
    entries = {town: entry_of(world, town, contest) for town in world.all(Stock)}
    winner, fairs = winner_of(entries), world.the(Fairs)
    if winner is not None:
        world.put(winner, Ribbons(world.get(winner, Ribbons).count + 1))
    world.set(replace(fairs, held=fairs.held + 1))
    world.emit(FairHeld(contest, tuple(entries.values()), winner))
    if len(fairs.drawn) < len(CONTESTS):
        world.push(FairDraw())


def entry_of(world: World, town: Entity, contest: str) -> int:
    town_map = world.get(town, TownMap)
    return entry(contest, town_map.counts, town_map.farms.bit_count(), world.get(town, Stock).food)


def winner_of(entries: Mapping[int, int]) -> int | None:
    """Nobody wins a tie, and a lone town needs at least one."""
    most = max(entries.values())
    leaders = [town for town, shown in entries.items() if shown == most]
    return leaders[0] if most and len(leaders) == 1 else None
