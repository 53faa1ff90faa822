"""X17 to X19: districts and their citizens."""

from collections.abc import Sequence
from itertools import permutations
from math import dist
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import District, Land, Pools, Scale, Usable
from game.exnovo.events import Grew, Merged, Thinned
from game.exnovo.facts.captions import ONE_ELEMENT
from game.exnovo.facts.regions import Region, lay_out
from game.exnovo.facts.scale import MOST_DENSITY, population
from game.exnovo.moves import Add, Borrow, Grow, Merge, Relocate, Remove, Split, Thin
from game.exnovo.systems.choosing import Act, Change, Choosing, task
from game.exnovo.systems.pieces import create, destroy, discard, get, next_key, placements, put, record
from game.exnovo.systems.terrain_and_landmarks import removals

LAYERS = ("above", "below")
NO_CITIZEN = msg("the growth pool is empty, and no other district can give a citizen")


def region_of(world: World, key: str) -> Region:
    land = world.the(Land)
    return lay_out(land.cuts, land.strips).regions[int(key[1:]) - 1]


def around(world: World, district: District) -> tuple[str, ...]:
    """Its own region, and the usable ones beside that."""
    home, void = region_of(world, district.regions[0]), world.the(Land).void
    return (home.key, *(key for key in home.neighbours if key not in void))


def citizens_for(world: World, spared: str) -> int:
    """X17: how many tokens could be found without touching that district."""
    return world.the(Pools).growth + sum(d.density for d in world.all(District).values() if d.key != spared)


def population_of(world: World) -> int:
    return population(world.the(Scale).size, [district.density for district in world.all(District).values()])


def change_pool(world: World, tokens: int) -> None:
    pools = world.the(Pools)
    world.set(replace(pools, growth=pools.growth + tokens))


def supply(world: World, *spared: str) -> None:
    """X17: pays for a token just placed, from the pool or else from a district other than those."""
    if world.the(Pools).growth:
        change_pool(world, -1)
    else:
        world.push(Borrowing(spared))


def take_citizen(world: World, key: str, *, clean: bool, incidental: bool) -> None:
    district = get(world, key, District)
    if district.density == 1:
        destroy(world, key, clean=clean, incidental=incidental)
    else:
        put(world, replace(district, density=district.density - 1))
        record(world, Thinned(key, incidental))


def _flags(district: District) -> tuple[bool, ...]:
    return (False, True) if district.density == 1 else (False,)


class Borrowing(Choosing, frozen=True):
    phase: ClassVar[str] = "borrow"
    spared: tuple[str, ...]

    def moves(self, world: World) -> Sequence[Move]:
        donors = (district for district in world.all(District).values() if district.key not in self.spared)
        return [Borrow(donor.key, clean) for donor in donors for clean in _flags(donor)]

    def play(self, world: World, move: Borrow) -> None:
        take_citizen(world, move.key, clean=move.clean, incidental=True)

    def aim(self, world: World) -> Text:
        return msg("pick the district that the people come from")

    def objection(self, world: World, move: Move) -> Text:
        return (
            msg("the citizen must come from another district")
            if isinstance(move, Borrow) and move.key in self.spared
            else ""
        )


class NewDistrict(Change, frozen=True):
    verb: ClassVar[str] = "add"
    mode: str = ""
    """`inside`, `layer` or neither."""

    @property
    def thing(self) -> Text:
        if self.mode == "inside":
            return msg("a district inside another")
        return msg("a district over or under the city") if self.mode == "layer" else ONE_ELEMENT["district"]

    def moves(self, world: World) -> Sequence[Move]:
        if self.mode == "inside":
            return [Add("district", host.key) for host in world.all(District).values()]
        regions = world.the(Usable).regions
        if self.mode == "layer":
            return [move for layer in LAYERS for move in placements("district", regions, layer)]
        return placements("district", regions)

    def play(self, world: World, move: Add) -> None:
        key, host = next_key(world, "d"), move.place if self.mode == "inside" else ""
        regions = get(world, host, District).regions if host else (move.place,)
        district = District(key=key, regions=regions, inside=host, layer=move.layer)
        create(world, district, move.layer or self.mode, host)
        supply(world, key)


class Settle(Act, frozen=True):
    """Places a district that another one gives rise to."""

    role: str
    source: str
    regions: tuple[str, ...]
    citizens: int = 0
    """Those who come from the source. With none, X17 finds one."""

    @property
    def words(self) -> Text:
        if self.role == "makeshift":
            return msg("place the makeshift district")
        return (
            msg("place the part that breaks away")
            if self.role == "split"
            else msg("place the district that they move to")
        )

    def moves(self, world: World) -> Sequence[Move]:
        return placements("district", self.regions)

    def play(self, world: World, move: Add) -> None:
        key = next_key(world, "d")
        create(world, District(key=key, regions=(move.place,), density=self.citizens or 1), self.role, self.source)
        if not self.citizens:
            supply(world, key, self.source)

    def objection(self, world: World, move: Move) -> Text:
        is_too_far = isinstance(move, Add) and self.role == "split" and move.place not in self.regions
        return msg("the new part must lie in the same region or the next") if is_too_far else ""


def spill(world: World, full: District, citizens: int = 0) -> None:
    """X18: a makeshift district may go anywhere, and the nearest regions come first."""
    land = world.the(Land)
    regions, home = lay_out(land.cuts, land.strips).regions, region_of(world, full.regions[0]).centre
    nearest = sorted(
        (round(dist(r.centre, home), 6), n, r.key) for n, r in enumerate(regions) if r.key not in land.void
    )
    world.push(task(Settle("makeshift", full.key, tuple(key for _, _, key in nearest), citizens)))


class Densify(Act, frozen=True):
    times: int = 1
    only: str = ""

    @property
    def words(self) -> Text:
        return msg("make a district denser twice over") if self.times > 1 else msg("make a district denser")

    def moves(self, world: World) -> Sequence[Move]:
        if self.only:
            return [Grow(self.only)]
        has_pool = world.the(Pools).growth >= self.times
        return [
            Grow(d.key) for d in world.all(District).values() if has_pool or citizens_for(world, d.key) >= self.times
        ]

    def play(self, world: World, move: Grow) -> None:
        if self.times > 1:
            world.push(task(Densify(self.times - 1, move.key)))
        district = get(world, move.key, District)
        if district.density == MOST_DENSITY:
            spill(world, district)
            return
        put(world, replace(district, density=district.density + 1))
        record(world, Grew(move.key))
        supply(world, move.key)

    def objection(self, world: World, move: Move) -> Text:
        return NO_CITIZEN if isinstance(move, Grow) and move.key[0] == "d" else ""


class RemoveDistrict(Change, frozen=True):
    """X19."""

    verb: ClassVar[str] = "remove"

    @property
    def thing(self) -> Text:
        return ONE_ELEMENT["district"]

    def moves(self, world: World) -> Sequence[Move]:
        return [move for d in world.all(District).values() for move in removals(d.key, d.density == 1)]

    def play(self, world: World, move: Remove) -> None:
        take_citizen(world, move.key, clean=move.clean, incidental=False)
        change_pool(world, 1)


class ThinDistrict(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("thin a district")

    def moves(self, world: World) -> Sequence[Move]:
        return [Thin(district.key) for district in world.all(District).values() if district.density > 1]

    def play(self, world: World, move: Thin) -> None:
        take_citizen(world, move.key, clean=False, incidental=False)
        change_pool(world, 1)

    def objection(self, world: World, move: Move) -> Text:
        return (
            msg("only a district of density 2 or {most} can be thinned", most=MOST_DENSITY)
            if isinstance(move, Thin)
            else ""
        )


class MovePeople(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("move people out to a new district")

    def moves(self, world: World) -> Sequence[Move]:
        return [Relocate(d.key, clean) for d in world.all(District).values() for clean in _flags(d)]

    def play(self, world: World, move: Relocate) -> None:
        take_citizen(world, move.key, clean=move.clean, incidental=True)
        world.push(task(Settle("moved", move.key, world.the(Usable).regions, 1)))


class SplitDistrict(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("split a district")

    def moves(self, world: World) -> Sequence[Move]:
        return [Split(d.key) for d in world.all(District).values() if d.density > 1 or citizens_for(world, d.key)]

    def play(self, world: World, move: Split) -> None:
        district = get(world, move.key, District)
        if district.density > 1:
            take_citizen(world, move.key, clean=False, incidental=True)
        world.push(task(Settle("split", move.key, around(world, district), 1 if district.density > 1 else 0)))


class MergeDistricts(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("merge two districts")

    def moves(self, world: World) -> Sequence[Move]:
        pairs = permutations(world.all(District).values(), 2)
        return [Merge(keeper.key, other.key) for keeper, other in pairs if other.regions[0] in around(world, keeper)]

    def play(self, world: World, move: Merge) -> None:
        keeper = get(world, move.key, District)
        citizens = keeper.density + get(world, move.other, District).density
        discard(world, move.other)
        put(world, replace(keeper, density=min(citizens, MOST_DENSITY)))
        record(world, Merged(move.key, move.other))
        if citizens > MOST_DENSITY:
            spill(world, keeper, citizens - MOST_DENSITY)

    def objection(self, world: World, move: Move) -> Text:
        return msg("it takes two districts in the same region or in adjacent ones") if isinstance(move, Merge) else ""
