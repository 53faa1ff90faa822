"""How the towns stand for the fairs to come (U19)."""

from typing import NamedTuple

from game.core.world import World
from game.urbes.components import Fairs, GameSettings, Turn
from game.urbes.queries.outlook import has_played, is_last_year
from game.urbes.systems.economy import feed
from game.urbes.systems.fair import entry_of, winner_of
from game.urbes.systems.year import Feeding


class Standings(NamedTuple):
    year: int
    """The fair follows this one."""
    contest: str
    entries: dict[int, int]
    """What each town has now, in that year's order of play."""
    leader: int | None
    settled: frozenset[int]
    """The towns that have no turn left before it."""

    def best_rival(self, town: int) -> int | None:
        return max((rival for rival in self.entries if rival != town), key=self.entries.__getitem__, default=None)


def coming_fairs(world: World) -> list[Standings]:
    """Those that may yet be held. The mover's food is what its meal would leave."""
    settings, turn, fed = world.the(GameSettings), world.the(Turn), world.fork()
    if world.winners is not None or is_last_year(world):
        return []
    if is_building := Feeding(turn.town) in world.pending:
        feed(fed, turn.town)
    done = frozenset(
        town for town in range(settings.towns) if has_played(world, town) or (town == turn.town and not is_building)
    )
    found = []
    for year, contest in world.the(Fairs).coming.items():
        if year < settings.year_limit:
            entries = {town: entry_of(fed, town, contest) for town in settings.order(year)}
            settled = done if year == turn.year else frozenset()
            found.append(Standings(year, contest, entries, winner_of(entries), settled))
    return found
