"""The systems that change a town's people, food and materials."""

from msgspec.structs import replace

from game.core.world import Entity, World
from game.urbes.components import Output, Stock, TownMap, TownNumber
from game.urbes.events import Fed, Newcomers, Plague, Produced
from game.urbes.facts.buildings import HOUSE


def produce(world: World, town: Entity, year: int) -> None:
    """U8: births up to the room, food from the farms and materials from the factories."""
    stock, output = world.get(town, Stock), world.get(town, Output)
    people = min(stock.people + output.births, output.room)
    world.put(town, Stock(people, stock.food + output.food, stock.materials + output.materials))
    world.emit(Produced(town, year, people - stock.people, output.food, output.materials))


def feeding_outcome(world: World, town: Entity) -> Fed:
    """U12: who would eat, starve, or leave for want of room, if the town were fed now."""
    stock = world.get(town, Stock)
    housed = min(stock.people, world.get(town, Output).room)
    fed = min(housed, stock.food)
    return Fed(town, fed, housed - fed, stock.people - housed)


def feed(world: World, town: Entity) -> None:
    """U12: each person with a home eats one food, and all others are lost."""
    stock, outcome = world.get(town, Stock), feeding_outcome(world, town)
    world.put(town, Stock(outcome.fed, stock.food - outcome.fed, stock.materials))
    world.emit(outcome)


def add_newcomers(world: World) -> None:
    """U13: on a 7, every town with room gains a person."""
    growing = [(t, stock) for t, stock in world.all(Stock).items() if stock.people < world.get(t, Output).room]
    for town, stock in growing:
        world.put(town, replace(stock, people=stock.people + 1))
    world.emit(Newcomers(tuple(town for town, _ in growing)))


def spread_plague(world: World, total: int) -> None:
    """U13: each town with that number loses people, as far as it has any."""
    for town, own in world.all(TownNumber).items():
        if own.number == total:
            stock = world.get(town, Stock)
            dead = min(stock.people, plague_toll(world, town))
            world.put(town, replace(stock, people=stock.people - dead))
            world.emit(Plague(town, dead))


def plague_toll(world: World, town: Entity) -> int:
    """U13: a person for every house."""
    return world.get(town, TownMap).count(HOUSE)
