"""The state of a war. Each planet is an entity, whose number is its place in board order."""

from game.core.events import CHANCE
from game.core.world import Component, World
from game.tuc.facts.house import Relic
from game.tuc.moves import Attack

NATIVES = CHANCE
"""The owner of a planet that no seat holds. Their dice are nobody's."""


class GameSettings(Component, frozen=True):
    """The options, read once at the start."""

    revision: int
    seats: int
    rounds: int
    start_tech: int | None
    """None if it is rolled."""
    start_troops: int
    native_toll: bool
    envoys: bool
    heartland: bool
    levy: bool
    relics: bool

    @property
    def is_house(self) -> bool:
        return self.envoys or self.heartland or self.levy or self.relics


class Planet(Component, frozen=True):
    owner: int
    tech: int
    troops: int


class Realms(Component, frozen=True):
    """Each seat's planets as a set. It is put whenever an owner changes."""

    planets: tuple[int, ...]


class Characters(Component, frozen=True):
    """Each seat's character stands on a planet, or is off the board."""

    places: tuple[int | None, ...]


class Relics(Component, frozen=True):
    """H4: the planet of each relic, or none in a game without them. They never move."""

    places: tuple[int, ...] = ()

    def holds(self, own: int, relic: Relic) -> bool:
        return bool(self.places and own >> self.places[relic] & 1)

    @property
    def throne(self) -> int:
        """Its planet as a set, which is empty without relics."""
        return 1 << self.places[Relic.THRONE] if self.places else 0

    def on(self, planet: int) -> Relic | None:
        return Relic(self.places.index(planet)) if planet in self.places else None


class Round(Component, frozen=True):
    number: int = 0
    die: int = 0
    named: int = 0


class Turn(Component, frozen=True):
    seat: int
    attack: Attack | None = None
    """The latest declaration."""
    sources: int = 0
    """T16: the planets that have declared."""
    native_wins: int = 0
    spent: bool = False
    """T13: whether the character has used up its turn."""


def realm(world: World, seat: int) -> int:
    return world.the(Realms).planets[seat]
