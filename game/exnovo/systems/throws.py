"""X3, X31 and X32: finding an entry of a table, by rolling, correcting or picking."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Dice, Step
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import SpareDice, Turn
from game.exnovo.events import Corrected
from game.exnovo.moves import CORRECT, KEEP, Pick, Swap
from game.exnovo.systems.choosing import Choosing

DICE = {
    **dict.fromkeys(("size", "age", "hierarchy", "factions"), 1),
    **dict.fromkeys(("geography", "feature", "location", "decision"), 2),
    "event": 3,
}
_PICKS = {
    "size": msg("pick the size"),
    "age": msg("pick the age"),
    "geography": msg("pick the geography"),
    "feature": msg("pick the feature"),
    "location": msg("pick the location"),
    "decision": msg("pick the decision"),
    "hierarchy": msg("pick the hierarchy"),
    "factions": msg("pick the factions"),
}


def entry_of(faces: Sequence[int]) -> int:
    """X3: three dice are digits, and fewer are summed."""
    return faces[0] * 100 + faces[1] * 10 + faces[2] if len(faces) == DICE["event"] else sum(faces)


def entries(table: str) -> range:
    return range(DICE[table], 6 * DICE[table] + 1)


class Outcome(Step, frozen=True):
    """What is done with an entry, once it is known."""

    table: str
    entry: int = 0


class Picking(Choosing, frozen=True):
    phase: ClassVar[str] = "pick"
    then: Outcome
    least: int = 0

    def moves(self, world: World) -> Sequence[Move]:
        return [Pick(entry) for entry in entries(self.then.table) if entry >= self.least]

    def play(self, world: World, move: Pick) -> None:
        world.push(replace(self.then, entry=move.entry))

    def aim(self, world: World) -> Text:
        span = entries(self.then.table)
        return msg(
            "{task}, from {least} to {most}",
            task=_PICKS[self.then.table],
            least=max(span[0], self.least),
            most=span[-1],
        )

    def short_aim(self, world: World) -> Text:
        return _PICKS[self.then.table]


class Throw(Dice, frozen=True):
    phase: ClassVar[str] = "roll"
    then: Outcome

    def throwers(self, world: World) -> tuple[int, ...]:
        return (world.the(Turn).seat,) * DICE[self.then.table]

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        _offer_correction(world, self.then, faces)


def _offer_correction(world: World, then: Outcome, faces: tuple[int, ...]) -> None:
    has_dice = world.the(SpareDice).left[world.the(Turn).seat]
    world.push(Correcting(then, faces) if has_dice else replace(then, entry=entry_of(faces)))


class Correcting(Choosing, frozen=True):
    phase: ClassVar[str] = "correct"
    then: Outcome
    faces: tuple[int, ...]

    def moves(self, world: World) -> Sequence[Move]:
        return KEEP, CORRECT

    def play(self, world: World, move: Move) -> None:
        if move == KEEP:
            world.push(replace(self.then, entry=entry_of(self.faces)))
            return
        seat = world.the(Turn).seat
        world.set(
            SpareDice(
                tuple(left - 1 if other == seat else left for other, left in enumerate(world.the(SpareDice).left))
            )
        )
        world.push(CorrectionDie(self.then, self.faces))

    def aim(self, world: World) -> Text:
        return msg("keep the roll or spend a correction die")


class CorrectionDie(Dice, frozen=True):
    phase: ClassVar[str] = "correction"
    then: Outcome
    rolled: tuple[int, ...]

    def throwers(self, world: World) -> tuple[int, ...]:
        return (world.the(Turn).seat,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        world.push(Swapping(self.then, self.rolled, faces[0]))


class Swapping(Choosing, frozen=True):
    phase: ClassVar[str] = "swap"
    then: Outcome
    faces: tuple[int, ...]
    spare: int

    def swapped(self, die: int) -> tuple[int, ...]:
        return (*self.faces[: die - 1], self.spare, *self.faces[die:])

    def moves(self, world: World) -> Sequence[Move]:
        return [Swap(die + 1) for die in range(len(self.faces))]

    def play(self, world: World, move: Swap) -> None:
        world.emit(Corrected(world.the(Turn).seat, self.swapped(move.die)))
        _offer_correction(world, self.then, self.swapped(move.die))

    def aim(self, world: World) -> Text:
        return msg("pick which of the {dice} dice the new one replaces", dice=len(self.faces))
