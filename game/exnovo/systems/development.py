"""X9 to X11, X27, X29 and X30: the events, topping out, and the events after the end."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import END, Move
from game.core.pending import Step
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import DEVELOPMENT, TOPPING, Chronicle, Deeds, District, GameSettings, Pools, Scale, Turn
from game.exnovo.facts.scale import AGES, MOST_EVENTS
from game.exnovo.moves import FINISH, Add, Grow
from game.exnovo.systems.choosing import Act, task
from game.exnovo.systems.districts import Densify, NewDistrict
from game.exnovo.systems.event_actions import events, program
from game.exnovo.systems.terrain_and_landmarks import NewMark
from game.exnovo.systems.throws import Outcome, Throw
from game.exnovo.systems.turns import Cue, Ending, close_page, seat_for

_FOUND, _DENSIFY = NewDistrict(), Densify()


def events_planned(world: World) -> int:
    """Before topping out. In an open-ended game, the most that there can be."""
    age = world.the(Scale).age
    return AGES[age].events if age else MOST_EVENTS


class EventTurn(Step, frozen=True):
    """X9: turn number `index`, from 0, of the development or of the events after the end."""

    index: int = 0
    is_extra: bool = False

    def run(self, world: World) -> None:
        settings, chronicle = world.the(GameSettings), world.the(Chronicle)
        if self.index == (settings.extra_events if self.is_extra else events_planned(world)):
            return
        slot = chronicle.events + 1
        world.set(Chronicle(chronicle.pages, slot))
        world.set(Turn(seat_for(world, self.index), DEVELOPMENT, slot))
        fixed = dict(settings.fixed_events).get(slot)
        world.push(PlayEvent("event", fixed) if fixed else Throw(PlayEvent("event")), Growing(self))


class PlayEvent(Outcome, frozen=True):
    def run(self, world: World) -> None:
        is_double = events()[self.entry].op == "rollTwo"
        world.push(Cue(str(self.entry)), *([Throw(PlayTwoEvents("event"))] if is_double else program(self.entry)))


class PlayTwoEvents(Outcome, frozen=True):
    """Two events are both rolled before either is played."""

    first: int = 0

    def run(self, world: World) -> None:
        if self.first:
            world.push(Cue(str(self.first)), *program(self.first), Cue(str(self.entry)), *program(self.entry))
        else:
            world.push(Throw(PlayTwoEvents(self.table, first=self.entry)))


class Growing(Ending, frozen=True):
    """X9: natural growth or none, and then the end of the turn."""

    phase: ClassVar[str] = "growth"
    turn: EventTurn

    def may_grow(self, world: World) -> bool:
        return world.the(Turn).may_grow and world.the(Pools).growth > 0

    def moves(self, world: World) -> Sequence[Move]:
        ends = (END, FINISH) if world.the(GameSettings).open_ended and not self.turn.is_extra else (END,)
        return (*_FOUND.moves(world), *_DENSIFY.moves(world), *ends) if self.may_grow(world) else ends

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Add | Grow):
            world.set(replace(world.the(Turn), may_grow=False))
            Cue("growth").run(world)
            world.push(self)
            act: Act = _FOUND if isinstance(move, Add) else _DENSIFY
            act.play(world, move)
            return
        close_page(world)
        if move == END:
            world.push(replace(self.turn, index=self.turn.index + 1))

    def aim(self, world: World) -> Text:
        return msg("let the city grow, or end the turn") if self.may_grow(world) else msg("end the turn")

    def objection(self, world: World, move: Move) -> Text:
        if isinstance(move, Add | Grow) and not self.may_grow(world):
            return (
                msg("the city can grow no more this turn")
                if world.the(Pools).growth
                else msg("the growth pool is empty")
            )
        return msg("only an open-ended development can be finished early") if move == FINISH else ""


class ToppingTurn(Step, frozen=True):
    """X10. All of its turns make one page of the chronicle."""

    index: int = 0

    def run(self, world: World) -> None:
        if world.the(Pools).growth and not world.the(GameSettings).open_ended:
            world.set(Turn(seat_for(world, self.index), TOPPING))
            work = task(_DENSIFY if world.all(District) else _FOUND)
            world.push(work, ToppingTurn(self.index + 1))
            if self.index == 0:
                world.push(Cue("topping"))
        elif world.the(Deeds).deeds:
            close_page(world)


class LastTouch(Step, frozen=True):
    """X11. The name that the seat gives is an annotation."""

    index: int = 0

    def run(self, world: World) -> None:
        if self.index < world.the(GameSettings).seats:
            world.set(Turn(seat_for(world, self.index), TOPPING))
            world.push(Cue("touch"), task(NewMark("landmark"), optional=True), Ending(), LastTouch(self.index + 1))


class GameOver(Step, frozen=True):
    def run(self, world: World) -> None:
        world.finish(())


AFTER_FOUNDING = (EventTurn(), ToppingTurn(), LastTouch(), EventTurn(is_extra=True), GameOver())
