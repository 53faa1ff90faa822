"""Where a selection can go in one position. Each route is asked of the rules once."""

from collections import Counter

from game.civ.facts.paths import spread
from game.civ.queries.routes import MoveOrder, Route, find_route
from game.civ.systems.access import Access
from game.core.world import World
from scenes.civ.input.state import Selection
from scenes.civ.panels.marks import HOSTILE, OPEN

FARTHEST = 6
"""No stack gets further in one round: a step aboard, four by sea and one ashore."""


class Reach:
    def __init__(self, world: World, seat: int) -> None:
        self.world, self.access = world, Access.of(world, seat)
        self._routes: dict[tuple[Selection, int], Route] = {}
        self._reach: dict[Selection, tuple[tuple[int, str], ...]] = {}

    def route(self, chosen: Selection, goal: int) -> Route:
        if (chosen, goal) not in self._routes:
            cargo = Counter(unit for piece in chosen.pieces for unit in piece.cargo)
            unload = tuple((cargo - Counter(chosen.staying)).elements()) if chosen.staying else ()
            route = find_route(self.world, MoveOrder(chosen.space, chosen.pieces, goal, unload))
            if chosen.staying and not unload and goal < self.access.map_graph.regions:
                route = Route(refusal="all the cargo is set to stay aboard")
            self._routes[chosen, goal] = route
        return self._routes[chosen, goal]

    def targets(self, chosen: Selection) -> tuple[tuple[int, str], ...]:
        """The spaces that the selection reaches this round."""
        if chosen not in self._reach:
            points = max((self.access.points_left(piece) for piece in chosen.pieces), default=0)
            is_army = all(piece.is_army for piece in chosen.pieces) and points == 1
            steps = spread(self.access.map_graph.atlas.neighbours, [chosen.space])
            near = (space for space, far in steps.items() if 0 < far <= (1 if is_army else FARTHEST))
            reached = (space for space in near if (route := self.route(chosen, space)).moves and not route.rest)
            self._reach[chosen] = tuple((space, HOSTILE if self.is_hostile(space) else OPEN) for space in reached)
        return self._reach[chosen]

    def is_hostile(self, space: int) -> bool:
        return space in self.access.hostile or space in self.access.stopping
