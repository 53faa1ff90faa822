"""X1 and X2: turns open, close and pass clockwise."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.moves import END, Move
from game.core.pending import Step
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import Chronicle, Deeds, GameSettings, Turn
from game.exnovo.events import Cued
from game.exnovo.systems.choosing import Choosing
from game.exnovo.systems.pieces import open_page, record


def seat_for(world: World, turns_before: int) -> int:
    settings = world.the(GameSettings)
    return (settings.start_seat + turns_before) % settings.seats


def close_page(world: World) -> None:
    chronicle = world.the(Chronicle)
    world.set(Chronicle((*chronicle.pages, open_page(world)), chronicle.events))
    world.set(Deeds())


class Cue(Step, frozen=True):
    """Begins a part of the story, such as one event."""

    cue: str

    def run(self, world: World) -> None:
        turn = world.the(Turn)
        if turn.it:
            world.set(Turn(turn.seat, turn.phase, turn.event, may_grow=turn.may_grow))
        record(world, Cued(self.cue))


class Ending(Choosing, frozen=True):
    """Never automatic, so that the seat can write first."""

    phase: ClassVar[str] = "end"

    def moves(self, world: World) -> Sequence[Move]:
        return (END,)

    def is_automatic(self, world: World, move: Move) -> bool:
        return False

    def play(self, world: World, move: Move) -> None:
        close_page(world)

    def aim(self, world: World) -> Text:
        return msg("end the turn")
