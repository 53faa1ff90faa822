"""X23: the active seat's decisions, and the tasks that offer only those ways of going on that are possible."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from game.core.errors import quoted
from game.core.moves import Move
from game.core.pending import Decision
from game.core.words import listed
from game.core.world import Pending, World
from game.exnovo.components import LOOSE, Land, Turn, Usable
from game.exnovo.moves import SKIP, Add, Extend, Merge, Targeted, Void
from game.exnovo.systems.pieces import exists


class Choosing(Decision, frozen=True):
    """A choice of the active seat (X1). A lone move is played by itself."""

    def mover(self, world: World) -> int:
        return world.the(Turn).seat

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def aim(self, world: World) -> str:
        """What is to be done, as it follows "the step now is to"."""
        raise NotImplementedError

    def objection(self, world: World, move: Move) -> str:
        """The reason against a move that this step might have allowed, if there is a particular one."""
        return ""

    def why_not(self, world: World, move: Move) -> str:
        reason = _missing(world, move) or self.objection(world, move)
        return reason or _needless_flag(self.moves(world), move) or f"the step now is to {self.aim(world)}"


def _missing(world: World, move: Move) -> str:
    place = move.place if isinstance(move, Add) else move.region if isinstance(move, Extend | Void) else None
    if place in world.the(Land).void:
        return f"region {place} is void, and nothing can be there"
    if place is not None and place not in world.the(Usable).regions and not exists(world, place):
        return f"there is no region {quoted(place)}"
    keys = [move.key, move.other] if isinstance(move, Merge) else [move.key] if isinstance(move, Targeted) else []
    return next((f"the city has no {quoted(key)}" for key in keys if key != LOOSE and not exists(world, key)), "")


def _needless_flag(legal: Sequence[Move], move: Move) -> str:
    is_needless = any(f"{other} clean" == str(move) for other in legal)
    return "that leaves no remnant in any case, so leave out the word clean" * is_needless


class Act(Struct, frozen=True):
    """One step of an event, as its first move begins it."""

    @property
    def words(self) -> str:
        raise NotImplementedError

    def moves(self, world: World) -> Sequence[Move]:
        """Empty if it is impossible."""
        raise NotImplementedError

    def play(self, world: World, move: Any) -> None:
        raise NotImplementedError

    def objection(self, world: World, move: Move) -> str:
        return ""


class Way(Struct, frozen=True):
    """A branch: its first step, and the rest."""

    act: Act
    then: tuple[Pending, ...] = ()


class Task(Choosing, frozen=True):
    """The first move picks the branch too, so no move is spent on that."""

    phase: ClassVar[str] = "action"
    ways: tuple[Way, ...]
    optional: bool = False
    repeats: bool = False
    otherwise: tuple[Way, ...] = ()
    """X23: what the seat may do if no way is possible."""

    def is_impossible(self, world: World) -> bool:
        return not any(way.act.moves(world) for way in self.ways)

    def open_ways(self, world: World) -> list[Way]:
        ways = self.otherwise if self.is_impossible(world) else self.ways
        return [way for way in ways if way.act.moves(world)]

    def moves(self, world: World) -> Sequence[Move]:
        moves: list[Move] = []
        for way in self.ways:
            moves += way.act.moves(world)
        if not moves:
            return [*(move for way in self.otherwise for move in way.act.moves(world)), SKIP]
        if self.optional:
            moves.append(SKIP)
        return moves

    def play(self, world: World, move: Move) -> None:
        if move == SKIP:
            return
        way = self.way_of(world, move)
        world.push(*way.then, *(self,) * self.repeats)
        way.act.play(world, move)

    def way_of(self, world: World, move: Move) -> Way:
        return next(way for way in (*self.ways, *self.otherwise) if move in way.act.moves(world))

    def aim(self, world: World) -> str:
        ways = self.open_ways(world)
        if len(ways) > 7:
            return "add or remove something" if any("remove" in way.act.words for way in ways) else "add something"
        return listed(dict.fromkeys(way.act.words for way in ways), "or")

    def objection(self, world: World, move: Move) -> str:
        if move == SKIP:
            return f"this step cannot be declined: {self.aim(world)}"
        return next(filter(None, (way.act.objection(world, move) for way in self.ways)), "")


def task(*acts: Act, optional: bool = False) -> Task:
    return Task(tuple(map(Way, acts)), optional)
