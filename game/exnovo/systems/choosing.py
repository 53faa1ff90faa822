"""X23: the active seat's decisions, and the tasks that offer only those branches that are possible."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from game.core.errors import quoted
from game.core.moves import Move
from game.core.pending import Decision
from game.core.text import Text, either, msg
from game.core.world import Pending, World
from game.exnovo.components import LOOSE, Land, Turn, Usable
from game.exnovo.moves import SKIP, Add, Extend, Merge, Targeted, Void
from game.exnovo.systems.pieces import exists

_MOST_LISTED = 7
"""More branches than this are summed up in a few words."""


class Choosing(Decision, frozen=True):
    """A choice of the active seat (X1). A lone move is played by itself."""

    def mover(self, world: World) -> int:
        return world.the(Turn).seat

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def aim(self, world: World) -> Text:
        """What is to be done, as a clause in the infinitive."""
        raise NotImplementedError

    def short_aim(self, world: World) -> Text:
        """The same for the prompt, which may leave out what the board shows."""
        return self.aim(world)

    def objection(self, world: World, move: Move) -> Text:
        """The reason against a move that this step might have allowed, if there is a particular one."""
        return ""

    def why_not(self, world: World, move: Move) -> Text:
        reason = _missing(world, move) or self.objection(world, move)
        return (
            reason
            or _needless_flag(self.moves(world), move)
            or (
                # Translators: {task} is a whole clause in the infinitive, such as "add a landmark".
                msg("the step now is to {task}", task=self.aim(world))
            )
        )


def _missing(world: World, move: Move) -> Text:
    place = move.place if isinstance(move, Add) else move.region if isinstance(move, Extend | Void) else None
    if place is not None and place in world.the(Land).void:
        return msg("region {region} is void, and nothing can be there", region=place)
    if place is not None and place not in world.the(Usable).regions and not exists(world, place):
        return msg("there is no region {region}", region=quoted(place))
    keys = [move.key, move.other] if isinstance(move, Merge) else [move.key] if isinstance(move, Targeted) else []
    absent = [key for key in keys if key != LOOSE and not exists(world, key)]
    return msg("the city has no {key}", key=quoted(absent[0])) if absent else ""


def _needless_flag(legal: Sequence[Move], move: Move) -> Text:
    is_needless = any(f"{other} clean" == str(move) for other in legal)
    return msg("that leaves no remnant in any case, so leave out the word clean") if is_needless else ""


class Act(Struct, frozen=True):
    """One step of an event, as its first move begins it."""

    @property
    def words(self) -> Text:
        """What it asks for, as a clause in the infinitive."""
        raise NotImplementedError

    def moves(self, world: World) -> Sequence[Move]:
        """Empty if it is impossible."""
        raise NotImplementedError

    def play(self, world: World, move: Any) -> None:
        raise NotImplementedError

    def objection(self, world: World, move: Move) -> Text:
        return ""


class Change(Act, frozen=True):
    """An act that adds, transforms or removes an element."""

    verb: ClassVar[str]

    @property
    def thing(self) -> Text:
        """What it is done to, with its article."""
        raise NotImplementedError

    @property
    def words(self) -> Text:
        return changes_in_words([(self.verb, self.thing)])


def changes_in_words(changes: Sequence[tuple[str, Text]]) -> Text:
    """Pairs of a verb's id and a thing, as one clause. Empty unless they all share the verb or the thing."""
    verbs = tuple(dict.fromkeys(verb for verb, _ in changes))
    things = list(dict.fromkeys(thing for _, thing in changes))
    if len(verbs) > 1 and len(things) > 1:
        return ""
    match verbs:
        case ("add",):
            return msg("add {thing}", thing=either(things))
        case ("transform",):
            return msg("transform {thing}", thing=either(things))
        case ("remove",):
            return msg("remove {thing}", thing=either(things))
        case ("add", "transform"):
            return msg("add or transform {thing}", thing=things[0])
        case ("add", "remove"):
            return msg("add or remove {thing}", thing=things[0])
        case ("add", "transform", "remove"):
            return msg("add, transform or remove {thing}", thing=things[0])
    return ""


class Branch(Struct, frozen=True):
    """One way of going on: its first step, and the rest."""

    act: Act
    then: tuple[Pending, ...] = ()


class Task(Choosing, frozen=True):
    """The first move picks the branch too, so no move is spent on that."""

    phase: ClassVar[str] = "action"
    branches: tuple[Branch, ...]
    optional: bool = False
    repeats: bool = False
    otherwise: tuple[Branch, ...] = ()
    """X23: what the seat may do if no branch is possible."""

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
        if self.repeats:
            world.push(self)
        world.push(*branch.then)
        branch.act.play(world, move)

    def branch_of(self, world: World, move: Move) -> Branch:
        return next(branch for branch in (*self.branches, *self.otherwise) if move in branch.act.moves(world))

    def aim(self, world: World) -> Text:
        acts = [branch.act for branch in self.open_branches(world)]
        if len(acts) <= _MOST_LISTED:
            return either(dict.fromkeys(act.words for act in acts))
        may_remove = any(isinstance(act, Change) and act.verb == "remove" for act in acts)
        return msg("add or remove something") if may_remove else msg("add something")

    def short_aim(self, world: World) -> Text:
        """Branches that share their verb, or what it is done to, name that once."""
        acts = [branch.act for branch in self.open_branches(world)]
        changes = [(act.verb, act.thing) for act in acts if isinstance(act, Change)]
        return (changes_in_words(changes) if len(changes) == len(acts) <= _MOST_LISTED else "") or self.aim(world)

    def objection(self, world: World, move: Move) -> Text:
        if move == SKIP:
            return msg("this step cannot be declined: {task}", task=self.aim(world))
        return next(filter(None, (branch.act.objection(world, move) for branch in self.branches)), "")


def task(*acts: Act, optional: bool = False) -> Task:
    return Task(tuple(map(Branch, acts)), optional)
