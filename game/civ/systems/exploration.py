"""C35 to C42: stage g, in which settlers turn up markers."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Bag, Empire, MapGraph, Marker, Settlement
from game.civ.events import Eaten, Enriched, Explored, Joined, Plague, Prospected, Revealed, Taught
from game.civ.facts.markers import MARKERS, RESOURCES, TERRAIN
from game.civ.facts.numbers import PARLEY_JOINS
from game.civ.facts.paths import spread
from game.civ.facts.units import ARMIES, MODEL_IDS, MODELS, SETTLER, Piece, recruit
from game.civ.moves import KEEP, Draw, Enlist, Reveal
from game.civ.systems.forces import add, pieces_at, remove, remove_all, stacks_of
from game.civ.systems.income import credit
from game.civ.systems.techs import free_tech_era, grant_tech
from game.core.moves import Move
from game.core.pending import Chance, Decision, Dice, Step
from game.core.text import Text, msg
from game.core.world import World

TREASURE = 10
_DRAWS = tuple(map(Draw, MARKERS))
_NOT_ON_A_SITE = ("desert", "mountains", "plague", "civilization")


class Exploration(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        settler = recruit(self.seat, SETTLER, 0)
        camps = [space for space, pieces in stacks_of(world, self.seat) if settler in pieces]
        world.push(*(ExploreRegion(self.seat, region) for region in camps))


class ExploreRegion(Step, frozen=True):
    seat: int
    region: int

    def run(self, world: World) -> None:
        seat, region = self.seat, self.region
        if recruit(seat, SETTLER, 0) not in pieces_at(world, region):  # a plague has come first
            return
        marker = world.find(region, Marker)
        if marker is None:
            world.push(MarkerDraw(seat, region))
        elif marker.known_to and seat not in marker.known_to:
            _learn(world, seat, region, marker)


class MarkerDraw(Chance, frozen=True):
    """No map has as many regions as the bag has markers, so it is never empty."""

    phase: ClassVar[str] = "draw"
    seat: int
    region: int
    is_site: bool = False

    def moves(self, world: World) -> Sequence[Move]:
        return [draw for draw, left in zip(_DRAWS, world.the(Bag).counts, strict=True) if left]

    def weights(self, world: World) -> Sequence[int]:
        return [left for left in world.the(Bag).counts if left]

    def play(self, world: World, move: Draw) -> None:
        seat, region, kind = self.seat, self.region, move.marker
        counts = list(world.the(Bag).counts)
        counts[MARKERS.index(kind)] -= 1
        world.set(Bag(tuple(counts)))
        if kind in RESOURCES and self.is_site:
            world.put(region, Marker(kind))
            world.emit(Revealed(seat, region, kind))
        elif kind in RESOURCES:
            _learn(world, seat, region, Marker(kind))
        else:
            is_discarded = self.is_site and kind in _NOT_ON_A_SITE
            world.put(region, Marker(kind if kind in TERRAIN and not is_discarded else "plain"))
            world.emit(Explored(seat, region, kind, is_discarded))
            if not is_discarded:
                _resolve(world, seat, region, kind)

    def why_not(self, world: World, move: Move) -> Text:
        return msg("the bag holds no such marker") if isinstance(move, Draw) else msg("a marker must be drawn first")


def _learn(world: World, seat: int, region: int, marker: Marker) -> None:
    world.put(region, Marker(marker.kind, tuple(sorted((*marker.known_to, seat)))))
    world.emit(Prospected(seat, region, marker.kind))
    world.push(Revealing(seat, region))


def reveal(world: World, seat: int, region: int) -> None:
    kind = world.get(region, Marker).kind
    world.put(region, Marker(kind))
    world.emit(Revealed(seat, region, kind))


class Revealing(Decision, frozen=True):
    """C36. It is not private: neither move names the resource, so a seat can answer without looking."""

    phase: ClassVar[str] = "reveal"
    seat: int
    region: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return Reveal(self.region), KEEP

    def play(self, world: World, move: Move) -> None:
        if move != KEEP:
            reveal(world, self.seat, self.region)

    def why_not(self, world: World, move: Move) -> Text:
        return msg("the resource just found must be revealed or kept face down first")


def _resolve(world: World, seat: int, region: int, kind: str) -> None:
    if kind == "technology":
        era = free_tech_era(world, seat)
        if era:
            grant_tech(world, seat, era)
        world.emit(Taught(seat, region, era))
    elif kind == "treasure":
        gold = TREASURE * world.get(seat, Empire).era
        credit(world, seat, gold)
        world.emit(Enriched(seat, region, gold))
    elif kind == "civilization":
        world.push(Parley(seat, region))
    elif kind == "plague":
        _spread_plague(world, seat, region)


class Parley(Dice, frozen=True):
    """C40."""

    phase: ClassVar[str] = "parley"
    seat: int
    region: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        if faces[0] < PARLEY_JOINS:
            remove(world, self.region, recruit(self.seat, SETTLER, 0))
            world.emit(Eaten(self.seat, self.region))
        else:
            world.put(self.region, Settlement(self.seat, 1))
            world.push(Enlisting(self.seat, self.region))


class Enlisting(Decision, frozen=True):
    phase: ClassVar[str] = "enlist"
    seat: int
    region: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return [Enlist(MODEL_IDS[kind, 1]) for kind in ARMIES]

    def play(self, world: World, move: Enlist) -> None:
        army = recruit(self.seat, *MODELS[move.unit])
        add(world, self.region, army)
        world.emit(Joined(self.seat, self.region, army))

    def why_not(self, world: World, move: Move) -> Text:
        return msg("the new Village offers a Horseman, a Swordsman or a Ballista, and one must be chosen first")


def _spread_plague(world: World, seat: int, origin: int) -> None:
    """C41."""
    era = world.get(seat, Empire).era
    regions = sorted(region for region, far in spread(world.the(MapGraph).land, [origin]).items() if far < era)
    dead: list[Piece] = []
    shrunk = []
    for region in regions:
        dead += remove_all(world, region, lambda piece: piece.is_land_unit)
        town = world.find(region, Settlement)
        if town and town.size > 1:
            world.put(region, replace(town, size=town.size - 1))
            shrunk.append(region)
    owners = tuple(world.get(region, Settlement).seat for region in shrunk)
    world.emit(Plague(seat, origin, tuple(regions), tuple(dead), tuple(shrunk), owners))
