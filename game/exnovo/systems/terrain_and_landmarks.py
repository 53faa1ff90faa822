"""X12 to X14: terrain and landmarks, and the transforming of anything."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import LETTER, TABLES, Faction, Landmark, Resource, Terrain, Turn, Usable
from game.exnovo.events import Transformed
from game.exnovo.facts.captions import ONE_ELEMENT
from game.exnovo.moves import DONE, Add, Extend, Link, Remove, Transform
from game.exnovo.systems.choosing import Act, Change, Choosing
from game.exnovo.systems.pieces import create, destroy, get, leaves_remnant, next_key, piece_of, placements, put, record

_SPECIAL_WORDS = {
    "route": msg("draw a route"),
    "scars": msg("draw the scars"),
    "works": msg("give the resource a landmark"),
}


class NewMark(Change, frozen=True):
    verb: ClassVar[str] = "add"
    what: str
    role: str = ""
    owner: str = ""

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT[self.what]

    def moves(self, world: World) -> Sequence[Move]:
        return placements(self.what, world.the(Usable).regions)

    def play(self, world: World, move: Add) -> None:
        key, regions = next_key(world, LETTER[self.what]), (move.place,)
        mark = Terrain(key=key, regions=regions) if key[0] == "t" else Landmark(key=key, regions=regions)
        create(world, replace(mark, owner=self.owner) if self.owner else mark, self.role, self.owner)
        may_be_owned = self.what == "landmark" and not self.owner
        owners = [*world.all(Faction).values(), *world.all(Resource).values()] if may_be_owned else []
        usable = world.the(Usable)
        wider = list(_extensions(usable.regions))
        del wider[usable.regions.index(move.place)]
        world.push(Extending(key, (*wider, *[Link(owner.key) for owner in owners], DONE)))


class SpecialLandmark(Act, frozen=True):
    """A landmark that the rules ask for by its role: `route`, `scars` or the `works` of a resource."""

    role: str
    owner: str = ""

    @property
    def words(self) -> Text:
        return _SPECIAL_WORDS[self.role]

    def moves(self, world: World) -> Sequence[Move]:
        return placements("landmark", world.the(Usable).regions)

    def play(self, world: World, move: Add) -> None:
        NewMark("landmark", self.role, self.owner).play(world, move)


@lru_cache(maxsize=64)
def _extensions(regions: tuple[str, ...]) -> tuple[Extend, ...]:
    return tuple(map(Extend, regions))


class Extending(Choosing, frozen=True):
    """X4: further regions, one at a time. X14: a landmark may be given an owner."""

    phase: ClassVar[str] = "extend"
    key: str
    left: tuple[Move, ...]

    def moves(self, world: World) -> Sequence[Move]:
        return self.left

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Extend):
            mark, index = piece_of(world, self.key), self.left.index(move)
            put(world, replace(mark, regions=(*mark.regions, move.region)))
            world.push(Extending(self.key, self.left[:index] + self.left[index + 1 :]))
        elif isinstance(move, Link):
            put(world, replace(get(world, self.key, Landmark), owner=move.key))
            world.push(Extending(self.key, tuple(left for left in self.left if not isinstance(left, Link))))

    def aim(self, world: World) -> Text:
        return msg("pick any further regions that it covers, and say done")

    def objection(self, world: World, move: Move) -> Text:
        if isinstance(move, Link):
            return msg("only a landmark has an owner, and only one: a faction or a resource")
        is_covered = isinstance(move, Extend) and move.region in piece_of(world, self.key).regions
        return msg("it covers that region already") if is_covered else ""


class RemoveMark(Change, frozen=True):
    verb: ClassVar[str] = "remove"
    what: str

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT[self.what]

    def moves(self, world: World) -> Sequence[Move]:
        marks = world.all(TABLES[LETTER[self.what]]).values()
        return [move for mark in marks for move in removals(mark.key, leaves_remnant(mark))]

    def play(self, world: World, move: Remove) -> None:
        destroy(world, move.key, clean=move.clean)


@lru_cache(maxsize=1024)
def removals(key: str, has_choice: bool) -> tuple[Remove, ...]:
    """X13: with a remnant, and without where that makes a difference."""
    return (Remove(key), Remove(key, clean=True)) if has_choice else (Remove(key),)


class Transforming(Change, frozen=True):
    """X12: no token moves."""

    verb: ClassVar[str] = "transform"
    what: str

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT[self.what]

    def moves(self, world: World) -> Sequence[Move]:
        return [Transform(piece.key) for piece in world.all(TABLES[LETTER[self.what]]).values()]

    def play(self, world: World, move: Transform) -> None:
        piece = piece_of(world, move.key)
        put(world, replace(piece, version=piece.version + 1))
        record(world, Transformed(move.key, piece.version + 1))
        if isinstance(piece, Faction):
            world.set(replace(world.the(Turn), it=move.key))
