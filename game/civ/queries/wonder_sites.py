"""Where each wonder stands. The rules give it no place, so nothing depends on this."""

from collections.abc import Iterable

from game.civ.components import MapGraph
from game.civ.events import Captured, Founded, Joined, Settled, WonderBuilt
from game.civ.facts.wonders import BY_THE_SEA
from game.core.events import Event
from game.core.world import World


def wonder_sites(events: Iterable[Event], world: World) -> dict[int, int]:
    """By wonder, the region. It is the builder's oldest settlement with the fewest wonders, on a coast if need be."""
    owners: dict[int, int] = {}
    sites: dict[int, int] = {}
    for event in events:
        if isinstance(event, Settled | Founded | Joined | Captured):
            owners.pop(event.space, None)
            owners[event.space] = event.seat
        elif isinstance(event, WonderBuilt):
            own = [region for region, seat in owners.items() if seat == event.seat]
            coastal = [region for region in own if event.number in BY_THE_SEA and world.the(MapGraph).sea[region]]
            if own:
                sites[event.number] = min(coastal or own, key=list(sites.values()).count)
    return sites
