"""X20 and X21: factions come, go, split and merge."""

from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Step
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import Faction, Turn, Usable
from game.exnovo.events import Merged, Renamed
from game.exnovo.facts.captions import ONE_ELEMENT
from game.exnovo.moves import DONE, Add, Give, Merge, Remove, Split, Take
from game.exnovo.systems.choosing import Act, Change, Choosing, task
from game.exnovo.systems.pieces import (
    add_power,
    create,
    destroy,
    discard,
    exists,
    get,
    landmarks_of,
    next_key,
    placements,
    power_of,
    put,
    record,
)
from game.exnovo.systems.resources import stores
from game.exnovo.systems.terrain_and_landmarks import NewMark, removals


def gifts_from(world: World, giver: str) -> list[Give]:
    """X21 and X22: another faction, a resource or, if there is no resource, the loose tokens."""
    return [Give(key) for key in (*stores(world), *(f.key for f in world.all(Faction).values())) if key != giver]


class NewFaction(Change, frozen=True):
    """X20: the move places its landmark."""

    verb: ClassVar[str] = "add"
    external: bool = False
    parent: str = ""

    @property
    def thing(self) -> Text:
        return msg("a faction from outside") if self.external else ONE_ELEMENT["faction"]

    def moves(self, world: World) -> Sequence[Move]:
        usable = world.the(Usable)
        return placements("faction", usable.rim if self.external else usable.regions)

    def play(self, world: World, move: Add) -> None:
        key, role = next_key(world, "f"), "split" if self.parent else "external" if self.external else ""
        create(world, Faction(key=key, external=self.external), role, self.parent)
        world.set(replace(world.the(Turn), it=key))
        if self.parent:
            world.push(Sharing(self.parent, key))
        NewMark("landmark", "seat", key).play(world, move)

    def objection(self, world: World, move: Move) -> Text:
        is_faction = isinstance(move, Add) and move.what == "faction"
        return msg("a faction from outside belongs in a region on the rim") if self.external and is_faction else ""


class RemoveFaction(Change, frozen=True):
    verb: ClassVar[str] = "remove"

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT["faction"]

    def moves(self, world: World) -> Sequence[Move]:
        factions = world.all(Faction).values()
        return [move for faction in factions for move in removals(faction.key, bool(landmarks_of(world, faction.key)))]

    def play(self, world: World, move: Remove) -> None:
        dissolve(world, move.key, clean=move.clean)


def dissolve(world: World, key: str, *, clean: bool) -> None:
    """X21."""
    tokens = power_of(world, key)
    destroy(world, key, clean=True)
    for landmark in landmarks_of(world, key):
        destroy(world, landmark.key, clean=clean, incidental=True)
    if tokens:
        world.push(Handing(tokens))


class Handing(Choosing, frozen=True):
    phase: ClassVar[str] = "hand"
    tokens: int

    def moves(self, world: World) -> Sequence[Move]:
        return gifts_from(world, "")

    def play(self, world: World, move: Give) -> None:
        add_power(world, move.key, 1)
        if self.tokens > 1:
            world.push(Handing(self.tokens - 1))

    def aim(self, world: World) -> Text:
        return msg("hand the fallen faction's power to other factions or to resources")


class SplitFaction(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("split a faction")

    def moves(self, world: World) -> Sequence[Move]:
        return [Split(faction.key) for faction in world.all(Faction).values()]

    def play(self, world: World, move: Split) -> None:
        world.push(task(NewFaction(parent=move.key)))


class Sharing(Choosing, frozen=True):
    """The new half of a split faction takes any number of the old one's tokens."""

    phase: ClassVar[str] = "share"
    parent: str
    key: str

    def moves(self, world: World) -> Sequence[Move]:
        return [Take(self.parent), DONE] if power_of(world, self.parent) else [DONE]

    def play(self, world: World, move: Move) -> None:
        if move != DONE:
            add_power(world, self.parent, -1)
            add_power(world, self.key, 1)
            world.push(self)

    def aim(self, world: World) -> Text:
        return msg("take any of the old faction's power for the new one")


class MergeFactions(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("merge two factions")

    def moves(self, world: World) -> Sequence[Move]:
        return [Merge(keeper.key, other.key) for keeper, other in permutations(world.all(Faction).values(), 2)]

    def play(self, world: World, move: Merge) -> None:
        add_power(world, move.key, power_of(world, move.other))
        discard(world, move.other)
        for landmark in landmarks_of(world, move.other):
            put(world, replace(landmark, owner=move.key))
        record(world, Merged(move.key, move.other))

    def objection(self, world: World, move: Move) -> Text:
        return msg("it takes two different factions") if isinstance(move, Merge) else ""


class Rename(Step, frozen=True):
    """A name is an annotation, so the faction only enters a new version, which has a name of its own."""

    def run(self, world: World) -> None:
        if exists(world, key := world.the(Turn).it):
            faction = get(world, key, Faction)
            put(world, replace(faction, version=faction.version + 1))
            record(world, Renamed(key, faction.version + 1))
