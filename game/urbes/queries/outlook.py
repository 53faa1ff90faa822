"""How a town's next turn would open, found by running it on a fork, and where that leaves the race."""

from typing import NamedTuple

from game.core.world import World
from game.urbes.components import Census, GameSettings, Output, Ribbons, Stock, Turn
from game.urbes.systems.economy import feed, feeding_outcome, produce
from game.urbes.systems.year import Feeding


class NextYear(NamedTuple):
    people: int
    food: int
    materials: int
    starved: int
    born: int
    unborn: int
    """The births for which there is no room."""

    @property
    def fed(self) -> int:
        return self.people - self.starved


def next_year(world: World, town: int) -> NextYear:
    """If the town builds no more, and the dice leave it alone."""
    fork = world.fork()
    if Feeding(town) in world.pending:
        feed(fork, town)
    before, births = fork.get(town, Stock).people, fork.get(town, Output).births
    produce(fork, town, world.the(Turn).year + 1)
    stock = fork.get(town, Stock)
    born = stock.people - before
    return NextYear(stock.people, stock.food, stock.materials, feeding_outcome(fork, town).starved, born, births - born)


def is_last_year(world: World) -> bool:
    """Whether the game ends with this year, whatever the dice."""
    settings = world.the(GameSettings)
    return world.the(Turn).year == settings.year_limit or any(
        c.people >= settings.target for c in world.all(Census).values()
    )


def has_played(world: World, town: int) -> bool:
    """Whether the town came before the mover in this year."""
    settings, turn = world.the(GameSettings), world.the(Turn)
    return settings.place(town, turn.year) < settings.place(turn.town, turn.year)


def next_town(world: World) -> int:
    settings, turn = world.the(GameSettings), world.the(Turn)
    return [*settings.order(turn.year), settings.first_town(turn.year + 1)][settings.place(turn.town, turn.year) + 1]


def count_if_fed(world: World, town: int) -> int:
    """The mover's census if its turn ended now and the dice left it alone."""
    return feeding_outcome(world, town).fed + world.get(town, Ribbons).worth


def is_counted(world: World, town: int) -> bool:
    """Whether the town has had its last turn, so that its census stands."""
    return world.winners is not None or (has_played(world, town) and is_last_year(world))


def expected_count(world: World, town: int) -> int:
    """For a town that is not moving: its census if that stands, or else what its next turn should bring to it."""
    if is_counted(world, town):
        return world.get(town, Census).people
    return next_year(world, town).fed + world.get(town, Ribbons).worth


def rival_counts(world: World, town: int) -> dict[int, int]:
    """The census that each rival should have, if that can decide the game before the mover's next turn."""
    settings, year = world.the(GameSettings), world.the(Turn).year
    rivals = settings.order(year)
    if not is_last_year(world):
        # Where the year is played out, the earlier seats move again only in a year that the mover also gets.
        earlier = [] if settings.equal_turns else settings.order(year + 1)[: settings.place(town, year + 1)]
        rivals = [*earlier, *rivals[settings.place(town, year) :]]
    return {rival: expected_count(world, rival) for rival in rivals if rival != town}


def has_next_turn(world: World, town: int) -> bool:
    """False if the town's last turn is over or under way."""
    return not is_counted(world, town) and not (town == world.the(Turn).town and is_last_year(world))
