"""What the mover should know before ending the year, found by running the coming year on a fork."""

from typing import NamedTuple

from game.core.rules import Voice
from game.core.world import World
from game.urbes.components import Census, Output, Race, Stock, Turn
from game.urbes.systems.economy import feed, meal, produce
from game.urbes.wording import people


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


def alert(voice: Voice, town: int) -> str:
    """The one most pressing thing, if there is any."""
    world, race = voice.world, voice.world.the(Race)
    censuses = {other: census.people for other, census in world.all(Census).items() if other != town}
    if (best := max(censuses.values(), default=0)) >= race.target:
        return f"This is your last turn: {voice.names[max(censuses, key=censuses.__getitem__)]} has {people(best)}."
    if (fed := meal(world, town).fed) >= race.target:
        return f"You can feed {people(fed)}, and the goal is {race.target}."
    if world.the(Turn).year == race.year_limit:
        return "This is the last year."
    coming = next_year(world, town)
    if coming.starved:
        return f"Next year {people(coming.starved)} would starve. Farms and schools bring food."
    if coming.unborn and coming.people < race.target:
        return f"Next year's births lack room for {people(coming.unborn)}. Houses and offices add it."
    return ""
