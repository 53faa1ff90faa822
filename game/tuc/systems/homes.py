"""T4 and T5: each seat picks its home."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.moves import Move
from game.core.pending import Decision, Dice
from game.core.text import Text
from game.core.world import World
from game.tuc.components import GameSettings, Turn
from game.tuc.events import Settled
from game.tuc.facts.chart import BAKU, NUMBER
from game.tuc.moves import Home
from game.tuc.systems.move_lists import picks
from game.tuc.systems.planets import hand_over, put_character, set_tech, unclaimed
from game.tuc.systems.refusals import why_not_home
from game.tuc.systems.rounds import begin_round


def home_tech(settings: GameSettings, planet: int) -> int | None:
    """T5: None if a die decides."""
    return 0 if planet == BAKU else settings.start_tech


def rolled_tech(face: int) -> int:
    return face // 4


ROLLED_TECHS = range(rolled_tech(1), rolled_tech(20) + 1)


def begin_home_pick(world: World, seat: int) -> None:
    world.set(Turn(seat))
    world.push(PickingHome(seat))


class PickingHome(Decision, frozen=True):
    phase: ClassVar[str] = "home"
    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return picks(Home, unclaimed(world))

    def play(self, world: World, move: Home) -> None:
        planet, settings = NUMBER[move.planet], world.the(GameSettings)
        hand_over(world, planet, self.seat, settings.start_troops)
        put_character(world, self.seat, planet)
        tech = home_tech(settings, planet)
        if tech is None:
            world.push(TechDie(self.seat, planet))
        else:
            _settle(world, self.seat, planet, tech)

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_home(world, move)


class TechDie(Dice, frozen=True):
    phase: ClassVar[str] = "tech"
    sides: ClassVar[int] = 20
    seat: int
    planet: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        _settle(world, self.seat, self.planet, rolled_tech(faces[0]))


def _settle(world: World, seat: int, planet: int, tech: int) -> None:
    set_tech(world, planet, tech)
    world.emit(Settled(seat, planet, tech))
    if seat + 1 < world.the(GameSettings).seats:
        begin_home_pick(world, seat + 1)
    else:
        begin_round(world, 1)
