"""Rules of thumb for picking a home. Their numbers are set by hand."""

from collections.abc import Sequence
from random import Random

from game.core.world import World
from game.tuc.components import Characters, GameSettings, Relics
from game.tuc.facts.chart import BAKU, NEIGHBOURS, distances, members
from game.tuc.systems.planets import unclaimed

HEAD_START = {1: 1.4, 2: 1.0}
"""By the distance between two homes: the worth of sending envoys first to the natives between them."""


def best_home(world: World, rng: Random, noise: float = 0) -> int:
    return ranked_homes(world, rng, noise)[0]


def ranked_homes(world: World, rng: Random, noise: float = 0) -> list[int]:
    """The best first. Never Ba'ku, which starts too far behind in tech."""
    settings, free = world.the(GameSettings), unclaimed(world)
    homes = [planet for planet in members(free) if planet != BAKU]
    taken = [home for home in world.the(Characters).places if home is not None]
    if not settings.envoys:
        appeals = [
            _room(home, taken) - sum(6 * 0.3 ** (distances(home)[other] - 1) for other in taken) for home in homes
        ]
    elif settings.seats == 2:
        appeals = _duel_appeals(homes, taken, free)
    else:
        appeals = [_crowd_appeal(home, taken, free, world.the(Relics).places) for home in homes]
    errors = {home: appeal + rng.gauss(0, 0.3 + 8 * noise) for home, appeal in zip(homes, appeals, strict=True)}
    return sorted(errors, key=lambda home: -errors[home])


def _room(home: int, taken: Sequence[int]) -> float:
    """The planets that are nearer to it than to any rival, the nearest counting most."""
    return sum(0.5**far for p, far in enumerate(distances(home)) if all(far < distances(other)[p] for other in taken))


def _envoy_reach(home: int, free: int) -> float:
    """The natives that the first research can win over, and the most that the second can."""
    first = NEIGHBOURS[home] & free
    second = max(((NEIGHBOURS[p] & free & ~first & ~(1 << home)).bit_count() for p in members(first)), default=0)
    return 0.6 * first.bit_count() + 0.25 * second


def _duel_appeals(homes: Sequence[int], taken: Sequence[int], free: int) -> list[float]:
    """The middle of the chart is best, and the seat that moves second should keep its distance."""
    sites = {home: _envoy_reach(home, free) - 0.04 * sum(distances(home)) for home in homes}

    def reply(home: int, rival: int) -> float:
        return sites[home] - HEAD_START.get(distances(home)[rival], 0)

    if taken:
        return [reply(home, taken[0]) for home in homes]
    return [sites[home] - max(reply(other, home) for other in homes if other != home) for home in homes]


def _crowd_appeal(home: int, taken: Sequence[int], free: int, relics: Sequence[int]) -> float:
    """Among more empires the middle has too many fronts, and the natives run out so soon that relics matter."""
    away = distances(home)
    return _room(home, taken) + _envoy_reach(home, free) / 2 + 0.05 * sum(away) + sum(0.5 ** away[p] for p in relics)
