"""What a start site offers. Its markers are not drawn yet, so that is only its place on the map."""

from typing import NamedTuple

from game.civ.components import GameSettings, MapGraph, Settlement
from game.civ.facts.paths import spread
from game.civ.facts.peoples import People
from game.civ.queries.peoples import people_at
from game.core.world import World

NEAR = 2
"""A Settler's steps in a round."""


class Neighbour(NamedTuple):
    site: int
    steps: int
    seat: int | None
    """None while the site is free."""


class SiteOffer(NamedTuple):
    people: People
    near: int
    """The other regions that a Settler reaches in the first round."""
    land_mass: int
    seas: tuple[int, ...]
    neighbours: tuple[Neighbour, ...]
    """The sites on its land mass where a rival is or may yet be, the nearest first."""


def site_offer(world: World, site: int) -> SiteOffer:
    map_graph, towns = world.the(MapGraph), world.all(Settlement)
    steps, is_last_pick = spread(map_graph.land, [site]), len(towns) + 1 >= world.the(GameSettings).seats
    neighbours = tuple(
        Neighbour(other, far, towns[other].seat if other in towns else None)
        for other, far in steps.items()
        if far and other in map_graph.atlas.sites and (other in towns or not is_last_pick)
    )
    near = sum(0 < far <= NEAR for far in steps.values())
    return SiteOffer(people_at(world, site), near, len(steps), map_graph.sea[site], neighbours)
