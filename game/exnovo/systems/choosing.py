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


class Branch(Struct, frozen=True):
    """A branch: its first step, and the rest."""

    act: Act
    then: tuple[Pending, ...] = ()


class Task(Choosing, frozen=True):
    """The first move picks the branch too, so no move is spent on that."""

    phase: ClassVar[str] = "action"
    branches: tuple[Branch, ...]
    optional: bool = False
    repeats: bool = False
    otherwise: tuple[Branch, ...] = ()
    """X23: what the seat may do if no way is possible."""

    def is_impossible(self, world: World) -> bool:
        return not any(branch.act.moves(world) for branch in self.branches)

    def open_branches(self, world: World) -> list[Branch]:
        branches = self.otherwise if self.is_impossible(world) else self.branches
        return [branch for branch in branches if branch.act.moves(world)]

    def moves(self, world: World) -> Sequence[Move]:
        moves: list[Move] = []
        for branch in self.branches:
            moves += branch.act.moves(world)
        if not moves:
            return [*(move for branch in self.otherwise for move in branch.act.moves(world)), SKIP]
        if self.optional:
            moves.append(SKIP)
        return moves

    def play(self, world: World, move: Move) -> None:
        if move == SKIP:
            return
        branch = self.branch_of(world, move)
        world.push(*branch.then, *(self,) * self.repeats)
        branch.act.play(world, move)

    def branch_of(self, world: World, move: Move) -> Branch:
        return next(branch for branch in (*self.branches, *self.otherwise) if move in branch.act.moves(world))

    def aim(self, world: World) -> str:
        branches = self.open_branches(world)
        if len(branches) > 7:
            return (
                "add or remove something"
                if any("remove" in branch.act.words for branch in branches)
                else "add something"
            )
        return listed(dict.fromkeys(branch.act.words for branch in branches), "or")

    def objection(self, world: World, move: Move) -> str:
        if move == SKIP:
            return f"this step cannot be declined: {self.aim(world)}"
        return next(filter(None, (branch.act.objection(world, move) for branch in self.branches)), "")


def task(*acts: Act, optional: bool = False) -> Task:
    return Task(tuple(map(Branch, acts)), optional)
