"""Where a selection can go in one position. Each route is asked of the rules once."""

from collections import Counter

from game.civ.components import MapGraph
from game.civ.queries.movement import Mobility
from game.civ.queries.routes import MoveOrder, Route, find_route
from game.core.text import msg
from game.core.world import World
from scenes.civ.input.state import Selection
from scenes.civ.panels.marks import HOSTILE, OPEN


class Reach:
    def __init__(self, world: World, seat: int) -> None:
        self.world, self.mobility = world, Mobility(world, seat)
        self._routes: dict[tuple[Selection, int], Route] = {}
        self._reach: dict[Selection, tuple[tuple[int, str], ...]] = {}

    def route(self, chosen: Selection, goal: int) -> Route:
        if (chosen, goal) not in self._routes:
            cargo = Counter(unit for piece in chosen.pieces for unit in piece.cargo)
            unload = tuple((cargo - Counter(chosen.staying)).elements()) if chosen.staying else ()
            route = find_route(self.world, MoveOrder(chosen.space, chosen.pieces, goal, unload))
            if chosen.staying and not unload and goal < self.world.the(MapGraph).regions:
                route = Route(refusal=msg("all the cargo is set to stay aboard"))
            self._routes[chosen, goal] = route
        return self._routes[chosen, goal]

    def targets(self, chosen: Selection) -> tuple[tuple[int, str], ...]:
        """The spaces that the selection reaches this round."""
        if chosen not in self._reach:
            near = self.mobility.candidate_goals(chosen.space, chosen.pieces)
            reached = (space for space in near if (route := self.route(chosen, space)).moves and not route.rest)
            self._reach[chosen] = tuple((space, HOSTILE if self.is_hostile(space) else OPEN) for space in reached)
        return self._reach[chosen]

    def is_hostile(self, space: int) -> bool:
        return self.mobility.is_contested(space)
