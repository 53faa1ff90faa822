"""The state of a war. Each planet is an entity, whose number is its place in board order."""

from game.core.events import CHANCE
from game.core.world import Component, World
from game.tuc.moves import Attack

NATIVES = CHANCE
"""The owner of a planet that no seat holds. Their dice are nobody's."""


class War(Component, frozen=True):
    seats: int
    rounds: int
    start_tech: int | None
    """None if it is rolled."""
    start_troops: int
    native_toll: bool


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


def add_troops(world: World, planet: int, more: int) -> None:
    old = world.get(planet, Planet)
    world.put(planet, Planet(old.owner, old.tech, old.troops + more))


def set_tech(world: World, planet: int, tech: int) -> None:
    old = world.get(planet, Planet)
    world.put(planet, Planet(old.owner, tech, old.troops))


def hand_over(world: World, planet: int, seat: int, troops: int) -> None:
    world.put(planet, Planet(seat, world.get(planet, Planet).tech, troops))
    realms = [planets & ~(1 << planet) for planets in world.the(Realms).planets]
    realms[seat] |= 1 << planet
    world.set(Realms(tuple(realms)))


def put_character(world: World, seat: int, planet: int | None) -> None:
    places = world.the(Characters).places
    world.set(Characters((*places[:seat], planet, *places[seat + 1 :])))
