"""The gold a round that a resource would bring a seat."""

from collections import Counter, defaultdict

from game.civ.bot.weights import Weights
from game.civ.components import Empire, Marker, Settlement
from game.civ.facts.markers import RESOURCES
from game.civ.facts.numbers import MONOPOLY
from game.civ.facts.units import MODERN
from game.civ.queries.outlook import critical_chance
from game.core.world import World

_SIZES_TO_COME = 4
_FEWEST_SIZES = 10


class Trade:
    """As far as the viewer knows the markers."""

    def __init__(self, world: World, viewer: int, weights: Weights) -> None:
        self._empires, self._weights = dict(world.all(Empire)), weights
        seen = {region: marker.seen_by(viewer) for region, marker in world.all(Marker).items()}
        self._found = Counter(seen.values())
        self._sizes = Counter[int]()
        self._blind: dict[int, float] = {}
        self.held: dict[int, Counter[str]] = defaultdict(Counter)
        """By seat, the markers under its settlements."""
        for region, town in world.all(Settlement).items():
            self._sizes[town.seat] += town.size
            self.held[town.seat][seen.get(region, "")] += 1

    def known(self, seat: int, kind: str, copies: int) -> float:
        """From a resource of which the seat has so many already."""
        empire, sizes = self._empires[seat], self._sizes[seat]
        gain = MONOPOLY.get(copies + 1, 0) - MONOPOLY.get(copies, 0)
        if not self._weights.foresight:
            return (gain or 1) if copies else empire.tech_count + 1.5 + 0.14 * max(_FEWEST_SIZES, sizes)
        has_sequel, is_sequel_found = RESOURCES[kind] >= max(3, copies + 2), self._found[kind] > copies + 1
        promise = self._weights.monopoly * (2 if is_sequel_found else 1) if has_sequel else 0
        if copies:
            return gain + promise
        doubling = 0.6 * critical_chance(kind, empire.era) + 0.4 * critical_chance(kind, min(MODERN, empire.era + 1))
        return empire.tech_count + 1 + doubling * max(_FEWEST_SIZES, sizes + _SIZES_TO_COME) + promise / 4

    def unknown(self, seat: int, *, is_resource: bool) -> float:
        """From a face-down resource, or else from an unexplored region. Half the markers are resources."""
        if not self._weights.foresight:
            return (6 + self._empires[seat].tech_count / 2) * (1 if is_resource else 0.7)
        if seat not in self._blind:
            unseen = {kind: copies - self._found[kind] for kind, copies in RESOURCES.items()}
            total = sum(lots * self.known(seat, kind, self.held[seat][kind]) for kind, lots in unseen.items())
            self._blind[seat] = total / max(1, sum(unseen.values()))
        return self._blind[seat] * (1 if is_resource else self._weights.exploration / 2)
