"""C46 to C54: the Purchase step."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Empire, Forces, MapGraph, Marker, Settlement
from game.civ.events import Bought, Founded, Grown, Researched, Upgraded, WonderBuilt
from game.civ.facts.markers import largest_size
from game.civ.facts.numbers import AIRCRAFT_PRICE, GROWTH_PRICES, UPGRADE_PRICE
from game.civ.facts.units import AIRCRAFT, ARMIES, FLEET, MODELS, MODERN, SETTLER, Piece, label, recruit
from game.civ.facts.wonders import wonders_of_era
from game.civ.moves import RESEARCH, Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.systems.exploration import reveal
from game.civ.systems.forces import add, exchange, labelled, pieces_at, remove, settlements_of
from game.civ.systems.income import credit
from game.civ.systems.prices import price, unit_price
from game.civ.systems.purchase_refusals import why_not_in_purchase
from game.civ.systems.techs import grant_tech, is_open, tech_price
from game.civ.systems.wonders import owner, progress
from game.core.moves import END, Move
from game.core.pending import LazyDecision
from game.core.text import Text
from game.core.world import World

Towns = list[tuple[int, Settlement]]


class Buying(LazyDecision, frozen=True):
    phase: ClassVar[str] = "purchase"
    seat: int
    acted: bool = False

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        seat = self.seat
        towns = settlements_of(world, seat)
        return [
            *_units(world, seat, towns),
            *_foundings(world, seat),
            *growths(world, seat, towns),
            *upgrades(world, seat, towns),
            *_research(world, seat),
            *_wonders(world, seat),
            END,
        ]

    def moves_like(self, world: World, move: Move) -> Sequence[Move]:
        if isinstance(move, Found):
            return _foundings(world, self.seat)
        if isinstance(move, Upgrade):
            return list(upgrades(world, self.seat, settlements_of(world, self.seat)))
        if not isinstance(move, (Buy, Launch, Grow)):
            return (END,) if move == END else self.moves(world)
        region = world.the(MapGraph).spaces.index(move.region)
        town = world.find(region, Settlement)
        towns = [(region, town)] if town and town.seat == self.seat else []
        return (growths if isinstance(move, Grow) else _units)(world, self.seat, towns)

    def waits(self, world: World) -> bool:
        return self.acted or bool(_units(world, self.seat, settlements_of(world, self.seat)))

    def play(self, world: World, move: Move) -> None:
        if move != END:
            credit(world, self.seat, -price(world, self.seat, move))
            deliver(world, self.seat, move)
            world.push(Buying(self.seat, True))

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_in_purchase(world, self.seat, move)

    def is_automatic(self, world: World, move: Move) -> bool:
        return not self.acted


def _units(world: World, seat: int, towns: Towns) -> list[Move]:
    empire, sea, moves = world.get(seat, Empire), world.the(MapGraph).sea, list[Move]()
    if empire.gold >= unit_price(empire):
        flies, sails = empire.era == MODERN and empire.gold >= AIRCRAFT_PRICE, empire.tech_count > 0
        for region, town in towns:
            if town.slots and not town.new:
                moves += _placements(region, empire.era, sea[region] if sails else (), flies)
    return moves


@lru_cache(maxsize=1 << 10)
def _placements(region: int, era: int, zones: tuple[int, ...], flies: bool) -> tuple[Move, ...]:
    kinds = (*ARMIES, SETTLER, AIRCRAFT) if flies else (*ARMIES, SETTLER)
    fleet = label(recruit(0, FLEET, era))
    return (*(Buy(label(recruit(0, kind, era)), region) for kind in kinds), *(Launch(fleet, region, z) for z in zones))


def _foundings(world: World, seat: int) -> list[Move]:
    empire, settler, towns = world.get(seat, Empire), recruit(seat, SETTLER, 0), world.all(Settlement)
    if empire.gold < unit_price(empire):
        return []
    camps = [space for space, forces in world.all(Forces).items() if space not in towns and settler in forces.pieces]
    return [Found(region) for region in sorted(camps) if largest_size(world.get(region, Marker).kind)]


def growths(world: World, seat: int, towns: Towns) -> list[Move]:
    gold = world.get(seat, Empire).gold
    return [
        Grow(region) for region, town in towns if _can_grow(world, region, town) and gold >= GROWTH_PRICES[town.size]
    ]


def _can_grow(world: World, region: int, town: Settlement) -> bool:
    return not town.new and not town.grown and town.size < largest_size(world.get(region, Marker).kind)


def upgrades(world: World, seat: int, towns: Towns) -> Iterator[Move]:
    empire, sea, stacks = world.get(seat, Empire), world.the(MapGraph).sea, world.all(Forces)
    if empire.era == 1 or empire.gold < UPGRADE_PRICE:
        return
    regions = [region for region, town in towns if not town.new]
    for space in (*regions, *sorted({zone for region in regions for zone in sea[region]})):
        if space in stacks:
            yield from _stack_upgrades(seat, empire.era, space, stacks[space])


@lru_cache(maxsize=1 << 8)
def _stack_upgrades(seat: int, era: int, space: int, forces: Forces) -> tuple[Move, ...]:
    outdated = [piece for piece in forces.pieces if 0 < piece.era < era and piece.seat == seat and not piece.busy]
    return tuple([Upgrade(space, label(piece)) for piece in dict.fromkeys(outdated)])


def _research(world: World, seat: int) -> list[Move]:
    empire = world.get(seat, Empire)
    return [RESEARCH] if empire.gold >= tech_price(world, seat) and is_open(world, seat, empire.era) else []


def _wonders(world: World, seat: int) -> Iterator[Move]:
    empire = world.get(seat, Empire)
    for wonder in wonders_of_era(empire.era):
        is_for_sale = empire.gold >= wonder.price and owner(world, wonder.number) is None
        if is_for_sale and progress(world, seat, wonder) >= wonder.needed:
            yield Wonder(wonder.number)


def deliver(world: World, seat: int, move: Move) -> None:
    """Gives the seat what it has paid for."""
    empire = world.get(seat, Empire)
    match move:
        case Buy(unit, region):
            _place(world, recruit(seat, *MODELS[unit]), region, region)
        case Launch(unit, region, zone):
            _place(world, recruit(seat, *MODELS[unit]), region, zone)
        case Found(region):
            remove(world, region, recruit(seat, SETTLER, 0))
            world.put(region, Settlement(seat, 1))
            world.emit(Founded(seat, region))
            if world.get(region, Marker).known_to:
                reveal(world, seat, region)
        case Grow(region):
            town = world.get(region, Settlement)
            world.put(region, replace(town, size=town.size + 1, grown=True))
            world.emit(Grown(seat, region, town.size + 1))
        case Upgrade(space, text):
            old = labelled(pieces_at(world, space), seat, text)
            new = replace(old, era=old.era + 1, busy=True)
            exchange(world, space, old, new)
            world.emit(Upgraded(seat, space, old, new))
        case Research():
            grant_tech(world, seat, empire.era)
            world.emit(Researched(seat, empire.era, empire.techs[empire.era - 1] + 1))
        case Wonder(number):
            world.put(seat, replace(empire, wonders=tuple(sorted((*empire.wonders, number)))))
            world.emit(WonderBuilt(seat, number))


def _place(world: World, piece: Piece, region: int, space: int) -> None:
    town = world.get(region, Settlement)
    world.put(region, replace(town, slots=town.slots - 1))
    add(world, space, piece)
    world.emit(Bought(piece.seat, space, piece))
