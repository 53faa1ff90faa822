"""Making, finding and changing elements, and writing down what was done."""

from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from game.core.world import World
from game.exnovo.components import (
    LOOSE,
    TABLES,
    WHAT,
    Chronicle,
    Deeds,
    District,
    Faction,
    Land,
    Landmark,
    Page,
    Piece,
    Pools,
    Resource,
    Serials,
    Snapshot,
    Terrain,
    Turn,
    entity,
)
from game.exnovo.events import Added, Cued, Deed, Did, Removed
from game.exnovo.moves import Add

P = TypeVar("P", bound=Piece)
_ORDER = {letter: index for index, letter in enumerate(WHAT)}


def record(world: World, deed: Deed) -> None:
    world.set(Deeds((*world.the(Deeds).deeds, deed)))
    world.emit(Did(world.the(Turn).seat, deed))


def cue_of(world: World) -> str:
    """The entry of the lore that is being played."""
    return next((deed.cue for deed in reversed(world.the(Deeds).deeds) if isinstance(deed, Cued)), "")


def next_key(world: World, letter: str) -> str:
    return f"{letter}{world.the(Serials).counts[_ORDER[letter]] + 1}"


def create(world: World, piece: Piece, role: str = "", other: str = "") -> None:
    counts = list(world.the(Serials).counts)
    counts[_ORDER[piece.key[0]]] = int(piece.key[1:])
    world.set(Serials(tuple(counts)))
    put(world, piece)
    record(world, Added(piece.key, role, other))


def put(world: World, piece: Piece) -> None:
    world.put(entity(piece.key), piece)


def get(world: World, key: str, kind: type[P]) -> P:
    return world.get(entity(key), kind)


def piece_of(world: World, key: str) -> Piece:
    return world.get(entity(key), TABLES[key[0]])


def exists(world: World, key: str) -> bool:
    """Safe for any text."""
    return key[:1] in TABLES and any(piece.key == key for piece in world.all(TABLES[key[0]]).values())


def discard(world: World, key: str) -> None:
    world.drop(entity(key), TABLES[key[0]])


def destroy(world: World, key: str, *, clean: bool, incidental: bool = False) -> None:
    """X13: the element goes, and leaves a remnant unless told not to or it is one itself."""
    piece = piece_of(world, key)
    discard(world, key)
    record(world, Removed(key, incidental))
    if not clean and leaves_remnant(piece):
        create(world, Landmark(key=next_key(world, "l"), regions=piece.regions, origin=key), "remnant", key)


def leaves_remnant(piece: Piece) -> bool:
    return not (isinstance(piece, Landmark) and piece.origin)


def landmarks_of(world: World, owner: str) -> list[Landmark]:
    return [landmark for landmark in world.all(Landmark).values() if landmark.owner == owner]


def holder(world: World, key: str) -> Resource | Faction:
    return get(world, key, Resource) if key[0] == "s" else get(world, key, Faction)


def power_of(world: World, key: str) -> int:
    return world.the(Pools).loose if key == LOOSE else holder(world, key).power


def add_power(world: World, key: str, tokens: int) -> None:
    if key == LOOSE:
        pools = world.the(Pools)
        world.set(replace(pools, loose=pools.loose + tokens))
    else:
        piece = holder(world, key)
        put(world, replace(piece, power=piece.power + tokens))


@lru_cache(maxsize=256)
def placements(what: str, regions: tuple[str, ...], layer: str = "") -> tuple[Add, ...]:
    return tuple([_placement(what, region, layer) for region in regions])


_placement = lru_cache(maxsize=4096)(Add)


def snapshot(world: World) -> Snapshot:
    return Snapshot(
        world.the(Land),
        tuple(world.all(Terrain).values()),
        tuple(world.all(Landmark).values()),
        tuple(world.all(Resource).values()),
        tuple(world.all(District).values()),
        tuple(world.all(Faction).values()),
        world.the(Pools).loose,
    )


def open_page(world: World) -> Page:
    return Page(world.the(Turn), world.the(Deeds).deeds, snapshot(world))


def pages_of(world: World) -> tuple[Page, ...]:
    """The closed turns and then this one, if it has begun."""
    closed = world.the(Chronicle).pages
    return (*closed, open_page(world)) if world.the(Deeds).deeds else closed
