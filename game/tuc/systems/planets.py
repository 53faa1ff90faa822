"""T3: the changes that the other systems make to planets and characters."""

from game.core.world import World
from game.tuc.components import Characters, Planet, Realms, Relics
from game.tuc.facts.chart import EVERYWHERE


def unclaimed(world: World) -> int:
    """The native planets that can be had without a fight, as a home or by envoys. H4: a relic's cannot."""
    return EVERYWHERE & ~sum(world.the(Realms).planets) & ~sum(1 << planet for planet in world.the(Relics).places)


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
