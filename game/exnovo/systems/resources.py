"""X15 and X16: resources, which bring power into the city and take it away again."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Step
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import LOOSE, Faction, Land, Pools, Resource, Usable
from game.exnovo.facts.captions import ONE_ELEMENT
from game.exnovo.facts.scale import POWER_TOKENS
from game.exnovo.moves import Add, Give, Link, Remove, Take
from game.exnovo.systems.choosing import Change, Choosing, task
from game.exnovo.systems.pieces import add_power, create, destroy, get, landmarks_of, next_key, placements, put
from game.exnovo.systems.terrain_and_landmarks import SpecialLandmark, removals

TOKENS = 2


def change_pool(world: World, tokens: int) -> None:
    pools = world.the(Pools)
    world.set(replace(pools, power=pools.power + tokens))


def stores(world: World) -> list[str]:
    """Where power can be laid down on the map: on a resource or, if there is none, loose."""
    void = world.the(Land).void
    return [resource.key for resource in world.all(Resource).values() if resource.regions[0] not in void] or [LOOSE]


class NewResource(Change, frozen=True):
    verb: ClassVar[str] = "add"
    related: bool = False

    @property
    def thing(self) -> Text:
        return msg("a resource that builds on another") if self.related else ONE_ELEMENT["resource"]

    def moves(self, world: World) -> Sequence[Move]:
        return () if self.related and not world.all(Resource) else placements("resource", world.the(Usable).regions)

    def play(self, world: World, move: Add) -> None:
        key, tokens = next_key(world, "s"), min(TOKENS, world.the(Pools).power)
        change_pool(world, -tokens)
        create(world, Resource(key=key, regions=(move.place,), power=tokens))
        world.push(task(SpecialLandmark("works", key), optional=True))
        if self.related:
            world.push(Relating(key))


class Relating(Choosing, frozen=True):
    phase: ClassVar[str] = "relate"
    key: str

    def moves(self, world: World) -> Sequence[Move]:
        return [Link(resource.key) for resource in world.all(Resource).values() if resource.key != self.key]

    def play(self, world: World, move: Link) -> None:
        put(world, replace(get(world, self.key, Resource), related=move.key))

    def aim(self, world: World) -> Text:
        return msg("pick the older resource that the new one builds on")


class RemoveResource(Change, frozen=True):
    verb: ClassVar[str] = "remove"

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT["resource"]

    def moves(self, world: World) -> Sequence[Move]:
        return [move for resource in world.all(Resource).values() for move in removals(resource.key, True)]

    def play(self, world: World, move: Remove) -> None:
        world.push(Exhaust(move.key, move.clean))


class Exhaust(Step, frozen=True):
    """X16. If the resource has a landmark, the remnant is that landmark's."""

    key: str
    clean: bool

    def run(self, world: World) -> None:
        held, works = get(world, self.key, Resource).power, landmarks_of(world, self.key)
        destroy(world, self.key, clean=self.clean or bool(works))
        for landmark in works:
            destroy(world, landmark.key, clean=self.clean, incidental=True)
        owed = min(TOKENS, POWER_TOKENS - world.the(Pools).power - 1)
        change_pool(world, min(owed, held))
        if held > owed:
            world.push(PassingLeftovers(held - owed))
        else:
            world.push(*[Repaying()] * (owed - held))


class Repaying(Choosing, frozen=True):
    """X16: one token goes back to the pool from a faction, or else from the loose ones, or else from a resource."""

    phase: ClassVar[str] = "repay"

    def moves(self, world: World) -> Sequence[Move]:
        return (
            [Take(faction.key) for faction in world.all(Faction).values() if faction.power]
            or ([Take(LOOSE)] if world.the(Pools).loose else [])
            or [Take(resource.key) for resource in world.all(Resource).values() if resource.power]
        )

    def play(self, world: World, move: Take) -> None:
        add_power(world, move.key, -1)
        change_pool(world, 1)

    def aim(self, world: World) -> Text:
        return msg("pick who gives up a power token with the lost resource")

    def objection(self, world: World, move: Move) -> Text:
        return msg("the token must come from a faction for as long as one has any") if isinstance(move, Take) else ""


class PassingLeftovers(Choosing, frozen=True):
    phase: ClassVar[str] = "bequeath"
    tokens: int

    def moves(self, world: World) -> Sequence[Move]:
        return [Give(key) for key in stores(world)]

    def play(self, world: World, move: Give) -> None:
        add_power(world, move.key, self.tokens)

    def aim(self, world: World) -> Text:
        return msg("pick the resource that gets the tokens left over")
