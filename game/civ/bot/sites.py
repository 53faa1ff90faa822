"""Choosing a start site: much free land, and rivals far away."""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.ai.strategy import Choice
from game.civ.bot.weights import Weights
from game.civ.components import GameSettings, MapGraph, Settlement
from game.civ.facts.paths import spread
from game.civ.moves import Site
from game.core.text import msg
from game.core.world import World

_NEARNESS = 0.75
"""What a region keeps of its worth for each step from the site."""
_CONTESTED = 0.2
_OUT_OF_REACH = 5
_ROOMY = msg("It has plenty of free land within a few rounds' walk.")


def choose_site(world: World, legal: Sequence[Site], weights: Weights, rng: Random) -> Choice:
    map_graph, taken = world.the(MapGraph), frozenset(world.all(Settlement))
    seats = world.the(GameSettings).seats
    site_distance = weights.site_distance if seats > 2 else 0
    walks = {site: spread(map_graph.land, [site]) for site in map_graph.atlas.sites}
    voyages = {site: spread(map_graph.atlas.neighbours, [site]) for site in map_graph.atlas.sites}

    @cache
    def merit(site: int, rivals: frozenset[int]) -> float:
        theirs = spread(map_graph.land, sorted(rivals))
        room = sum(_NEARNESS**far * (1 if far < theirs.get(at, 99) else _CONTESTED) for at, far in walks[site].items())
        gap: float = min([_OUT_OF_REACH, *(voyages[site][rival] for rival in rivals)])
        return room * float(gap**site_distance)

    @cache
    def in_the_end(settled: frozenset[int]) -> frozenset[int]:
        """The sites that are taken once the later seats have chosen in the same way."""
        if len(settled) >= seats or not weights.foresight:
            return settled
        return in_the_end(settled | {max(sorted(walks.keys() - settled), key=lambda site: outlook(site, settled))})

    def outlook(site: int, settled: frozenset[int]) -> float:
        return merit(site, in_the_end(settled | {site}) - {site})

    merits = {move: outlook(move.region, taken) for move in legal}
    site = rng.choice([move for move in legal if merits[move] >= weights.site_variety * max(merits.values())])
    return Choice(site, msg("It has free land near it, and keeps clear of rivals.") if site_distance else _ROOMY)
