"""How the coming year would open, found by running it on a fork."""

from typing import NamedTuple

from game.core.world import World
from game.urbes.components import Output, Stock, Turn
from game.urbes.systems.economy import feed, meal, produce


class NextYear(NamedTuple):
    people: int
    food: int
    starved: int
    unborn: int
    """The births for which there is no room."""


def next_year(world: World, town: int) -> NextYear:
    """If the town builds no more, and the dice leave it alone."""
    fork = world.fork()
    feed(fork, town)
    hoped = fork.get(town, Stock).people + fork.get(town, Output).births
    produce(fork, town, world.the(Turn).year + 1)
    stock = fork.get(town, Stock)
    return NextYear(stock.people, stock.food, meal(fork, town).starved, hoped - stock.people)
