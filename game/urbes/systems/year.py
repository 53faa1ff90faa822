"""U7 and U14 to U16: the course of a turn, and the end of the game."""

from typing import ClassVar

from game.core.pending import Dice, Step
from game.core.world import Entity, World
from game.urbes.components import Census, Fairs, GameSettings, Marks, Ribbons, Stock, Turn
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.systems.construction import BuildDecision
from game.urbes.systems.economy import add_newcomers, feed, produce, spread_plague
from game.urbes.systems.fair import hold_fair

_NO_MARKS = Marks()


def begin_turn(world: World, year: int, town: Entity) -> None:
    """U7: produce, build, feed, roll."""
    world.set(Turn(year, town))
    produce(world, town, year)
    world.push(BuildDecision(town), Feeding(town), ClosingRoll(town))


class Feeding(Step, frozen=True):
    town: Entity

    def run(self, world: World) -> None:
        feed(world, self.town)
        world.set(_NO_MARKS)


class ClosingRoll(Dice, frozen=True):
    """U13: the roll that closes a turn."""

    phase: ClassVar[str] = "roll"
    town: Entity

    def throwers(self, world: World) -> tuple[int, ...]:
        return self.town, self.town

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        if sum(faces) == LUCKY_TOTAL:
            add_newcomers(world)
        else:
            spread_plague(world, sum(faces))
        close_turn(world, self.town)


def close_turn(world: World, town: Entity) -> None:
    """U14: take the mover's census. U15 and U16: then the game ends, or the next turn begins."""
    world.put(town, Census(world.get(town, Stock).people + world.get(town, Ribbons).worth))
    settings, year = world.the(GameSettings), world.the(Turn).year
    is_last = settings.place(town, year) == settings.towns - 1
    if is_last or not settings.equal_turns:
        highest = max([census.people for census in world.all(Census).values()])
        if highest >= settings.target or (is_last and year == settings.year_limit):
            leaders = tuple(seat for seat, census in world.all(Census).items() if census.people == highest)
            world.finish(leaders if highest >= settings.target or settings.towns > 1 else ())
            return
    if not is_last:
        begin_turn(world, year, (town + 1) % settings.towns)
        return
    world.push(NewYear(year + 1))
    if settings.has_fair and (contest := world.the(Fairs).coming.get(year)):
        hold_fair(world, contest)


class NewYear(Step, frozen=True):
    year: int

    def run(self, world: World) -> None:
        begin_turn(world, self.year, world.the(GameSettings).first_town(self.year))
