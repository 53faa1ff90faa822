"""C46 to C54: the Purchase step."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Empire, Forces, Globe, Marker, Settlement
from game.civ.events import Bought, Founded, Grown, Researched, Upgraded, WonderBuilt
from game.civ.facts.markers import largest_size
from game.civ.facts.units import AIRCRAFT, ARMIES, FLEET, MODELS, MODERN, SETTLER, Piece, label, recruit
from game.civ.facts.wonders import wonders_of_era
from game.civ.moves import RESEARCH, Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.systems.exploration import reveal
from game.civ.systems.forces import add, exchange, labelled, pieces_at, remove, settlements_of
from game.civ.systems.income import credit
from game.civ.systems.prices import AIRCRAFT_PRICE, GROWTH_PRICES, UPGRADE_PRICE, price, unit_price, why_not_in_purchase
from game.civ.systems.techs import grant_tech, is_open, tech_price
from game.civ.systems.wonders import owner, progress
from game.core.moves import END, Move
from game.core.pending import Decision
from game.core.world import World


class Buying(Decision, frozen=True):
    phase: ClassVar[str] = "purchase"
    seat: int
    acted: bool = False

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        seat, empire = self.seat, world.get(self.seat, Empire)
        if empire.gold < UPGRADE_PRICE:  # nothing is cheaper
            return (END,)
        towns = [(region, town) for region, town in settlements_of(world, seat) if not town.new]
        moves: list[Move] = []
        if empire.gold >= unit_price(empire):
            sea, flies = world.the(Globe).sea, empire.era == MODERN and empire.gold >= AIRCRAFT_PRICE
            for region, town in towns:
                if town.slots:
                    moves += _placements(region, empire.era, sea[region] if empire.tech_count else (), flies)
            moves += _foundings(world, seat)
        for region, town in towns:
            if can_grow(world, region, town) and empire.gold >= GROWTH_PRICES[town.size]:
                moves.append(Grow(region))
        if empire.era > 1:
            moves += _upgrades(world, seat, [region for region, _ in towns])
        if empire.gold >= tech_price(empire) and is_open(world, seat, empire.era):
            moves.append(RESEARCH)
        for wonder in wonders_of_era(empire.era):
            is_for_sale = empire.gold >= wonder.price and owner(world, wonder.number) is None
            if is_for_sale and progress(world, seat, wonder) >= wonder.needed:
                moves.append(Wonder(wonder.number))
        return [*moves, END]

    def play(self, world: World, move: Move) -> None:
        if move != END:
            credit(world, self.seat, -price(world, self.seat, move))
            deliver(world, self.seat, move)
            world.push(Buying(self.seat, True))

    def why_not(self, world: World, move: Move) -> str:
        return why_not_in_purchase(world, self.seat, move)

    def is_automatic(self, world: World, move: Move) -> bool:
        return not self.acted


def can_grow(world: World, region: int, town: Settlement) -> bool:
    return not town.new and not town.grown and town.size < largest_size(world.get(region, Marker).kind)


@lru_cache(maxsize=1 << 12)
def _placements(region: int, era: int, zones: tuple[int, ...], flies: bool) -> tuple[Move, ...]:
    kinds = (*ARMIES, SETTLER, AIRCRAFT) if flies else (*ARMIES, SETTLER)
    fleet = label(recruit(0, FLEET, era))
    return (*(Buy(label(recruit(0, kind, era)), region) for kind in kinds), *(Launch(fleet, region, z) for z in zones))


def _foundings(world: World, seat: int) -> list[Move]:
    settler, towns = recruit(seat, SETTLER, 0), world.all(Settlement)
    camps = [space for space, forces in world.all(Forces).items() if space not in towns and settler in forces.pieces]
    return [Found(region) for region in sorted(camps) if largest_size(world.get(region, Marker).kind)]


def _upgrades(world: World, seat: int, regions: list[int]) -> Iterator[Move]:
    era, sea, stacks = world.get(seat, Empire).era, world.the(Globe).sea, world.all(Forces)
    for space in (*regions, *sorted({zone for region in regions for zone in sea[region]})):
        if space in stacks:
            yield from _stack_upgrades(seat, era, space, stacks[space])


@lru_cache(maxsize=1 << 10)
def _stack_upgrades(seat: int, era: int, space: int, forces: Forces) -> tuple[Move, ...]:
    outdated = [piece for piece in forces.pieces if 0 < piece.era < era and piece.seat == seat and not piece.busy]
    return tuple([Upgrade(space, label(piece)) for piece in dict.fromkeys(outdated)])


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
