"""C25 and C27: stage c, in which fleets meet, and stage d, in which their cargo goes ashore."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Battle, Empire, MapGraph
from game.civ.events import Landed
from game.civ.facts.units import NOWHERE, Piece
from game.civ.moves import ATTACK, PASS
from game.civ.systems.battle import begin_battle
from game.civ.systems.duel import fighters
from game.civ.systems.forces import add, occupant, own_pieces, stacks_of, station
from game.core.moves import Move
from game.core.pending import Decision, Step
from game.core.text import Text, msg
from game.core.world import World


def meeting(world: World, battle: Battle) -> str:
    """C27: whether these fleets "must" fight, "may" fight if the mover likes, or do not fight: ""."""
    if not fighters(world, battle, battle.attacker) or not fighters(world, battle, battle.defender):
        return ""
    own, other = (world.get(seat, Empire).is_oceanic for seat in (battle.attacker, battle.defender))
    if own == other:
        return "must"
    if other:
        return ""
    beaches = {unit.landing for fleet in own_pieces(world, battle.space, battle.attacker) for unit in fleet.cargo}
    is_invaded = any(occupant(world, region, battle.attacker) == battle.defender for region in beaches - {NOWHERE})
    return "must" if is_invaded else "may"


def encounters(world: World, seat: int) -> list[Battle]:
    """The mover's shared zones in ascending order, and in each the other seats clockwise."""
    regions, seats = world.the(MapGraph).regions, len(world.all(Empire))
    found = []
    for zone, pieces in stacks_of(world, seat):
        if zone >= regions and seat in (present := {piece.seat for piece in pieces}) and len(present) > 1:
            others = [(seat + offset) % seats for offset in range(1, seats)]
            found += [Battle(zone, seat, other) for other in others if other in present]
    return found


class SeaBattles(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        world.push(*map(Encounter, encounters(world, self.seat)))


class Encounter(Step, frozen=True):
    battle: Battle

    def run(self, world: World) -> None:
        terms = meeting(world, self.battle)
        if terms == "must":
            begin_battle(world, self.battle)
        elif terms == "may":
            world.push(Intercepting(self.battle))


class Intercepting(Decision, frozen=True):
    """An oceanic mover may attack coastal fleets or sail by."""

    phase: ClassVar[str] = "intercept"
    battle: Battle

    def mover(self, world: World) -> int:
        return self.battle.attacker

    def moves(self, world: World) -> Sequence[Move]:
        return ATTACK, PASS

    def play(self, world: World, move: Move) -> None:
        if move == ATTACK:
            begin_battle(world, self.battle)

    def why_not(self, world: World, move: Move) -> Text:
        return msg("the coastal fleets must be attacked or passed first")


class Landings(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        regions = world.the(MapGraph).regions
        for zone, pieces in stacks_of(world, self.seat):
            if zone >= regions and any(piece.cargo and piece.is_unloading for piece in pieces):
                self._unload(world, zone, pieces)

    def _unload(self, world: World, zone: int, pieces: tuple[Piece, ...]) -> None:
        ashore = [unit for fleet in pieces for unit in fleet.cargo if unit.landing != NOWHERE]
        station(world, zone, (replace(p, cargo=tuple(u for u in p.cargo if u.landing == NOWHERE)) for p in pieces))
        for region in sorted({unit.landing for unit in ashore}):
            party = tuple(Piece(u.seat, u.kind, u.era, busy=u.is_army) for u in ashore if u.landing == region)
            add(world, region, *party)
            world.emit(Landed(self.seat, zone, party, region, occupant(world, region, self.seat) is not None))
