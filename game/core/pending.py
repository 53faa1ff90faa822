"""What can be pending: steps that run by themselves, decisions of a seat, and decisions of chance.

The engine takes an entry off the stack before it runs or plays it. One that goes on pushes itself again.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar

from msgspec.structs import replace

from game.core.events import CHANCE, Rolled
from game.core.moves import Die, Move
from game.core.text import Text, msg
from game.core.world import Pending, World


class Step(Pending, frozen=True):
    """Runs as soon as it reaches the top."""

    is_step = True

    def run(self, world: World) -> None:
        raise NotImplementedError


class Decision(Pending, frozen=True):
    """Waits at the top for one of its moves."""

    phase: ClassVar[str]
    """Its name in the view."""

    def mover(self, world: World) -> int:
        raise NotImplementedError

    def moves(self, world: World) -> Sequence[Move]:
        """The one source of legality. Never empty, in a stable order, and not to be changed by the caller."""
        raise NotImplementedError

    def play(self, world: World, move: Any) -> None:
        """Carries out one of `moves`."""
        raise NotImplementedError

    def why_not(self, world: World, move: Move) -> Text:
        """Words the refusal of a move that is not among `moves`. It decides nothing."""
        return msg("that cannot be done now")

    def is_automatic(self, world: World, move: Move) -> bool:
        """Whether the engine plays this move by itself when it is the only one."""
        return False

    def kept_from(self, world: World) -> Sequence[int]:
        """The seats that must look away, because the mover sees or enters a secret here."""
        return ()


class LazyDecision(Decision, frozen=True):
    """A decision whose many moves are listed in parts, and all together only if somebody asks. A replay never does."""

    is_lazy = True

    def waits(self, world: World) -> bool:
        """True if it is plain without a listing that no move is automatic."""
        raise NotImplementedError

    def moves_like(self, world: World, move: Move) -> Sequence[Move]:
        """The part of `moves` in which this one would be, made by the same code. It may raise ValueError for none."""
        raise NotImplementedError


class Chance(Decision, frozen=True):
    """One draw. Chance is a player like any other, whose moves have odds."""

    def mover(self, world: World) -> int:
        return CHANCE

    def weights(self, world: World) -> Sequence[int] | None:
        """How many lots each move has, or None if all are equally likely."""
        return None

    def why_not(self, world: World, move: Move) -> Text:
        return msg("a draw is due, and that is not among its outcomes")


class Dice(Chance, frozen=True, kw_only=True):
    """Dice that fall together. Each is a chance step of its own, and the last one calls `landed`."""

    sides: ClassVar[int] = 6
    faces: tuple[int, ...] = ()

    def throwers(self, world: World) -> tuple[int, ...]:
        """The seat behind each die, or CHANCE for nobody's."""
        raise NotImplementedError

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        raise NotImplementedError

    def moves(self, world: World) -> Sequence[Move]:
        return _die_moves(self.sides)

    def play(self, world: World, move: Die) -> None:
        faces = (*self.faces, move.face)
        throwers = self.throwers(world)
        if len(faces) < len(throwers):
            world.push(replace(self, faces=faces))
        else:
            world.emit(Rolled(throwers, faces, self.sides))
            self.landed(world, faces)

    def why_not(self, world: World, move: Move) -> Text:
        return msg("a die is due, from die 1 to die {sides}", sides=self.sides)


@cache
def _die_moves(sides: int) -> tuple[Die, ...]:
    return tuple(Die(face) for face in range(1, sides + 1))
