"""Which people lives at each start site, and which a seat leads."""

from game.civ.components import Capital, MapGraph
from game.civ.facts.peoples import PEOPLES, People
from game.core.world import World


def people_at(world: World, site: int) -> People:
    """A generated map may have only two sites, so each map begins somewhere else in the list."""
    atlas = world.the(MapGraph).atlas
    first = 0 if atlas.is_fixed else atlas.sites[0]
    return PEOPLES[(first + atlas.sites.index(site)) % len(PEOPLES)]


def capital_of(world: World, seat: int) -> int | None:
    """The seat's start site, whoever holds it now. None until it has picked one."""
    capital = world.find(seat, Capital)
    return capital.region if capital else None


def people_of(world: World, seat: int) -> People | None:
    site = capital_of(world, seat)
    return None if site is None else people_at(world, site)
