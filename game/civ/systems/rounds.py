"""C14 to C16: the steps of a round, and the stages of a Move turn."""

from functools import lru_cache

from msgspec.structs import replace

from game.civ.components import Empire, Forces, Settlement, Turn
from game.civ.events import RoundBegan
from game.civ.facts.units import Piece
from game.civ.systems.aircraft import Returning
from game.civ.systems.battle import Assaults
from game.civ.systems.bombardment import Aiming
from game.civ.systems.exploration import Exploration
from game.civ.systems.forces import stacks_of, station
from game.civ.systems.income import MoneyRoll
from game.civ.systems.movement import BeginMovement
from game.civ.systems.purchase import Buying
from game.civ.systems.sea import Landings, SeaBattles
from game.civ.systems.techs import advance_eras
from game.civ.systems.underdogs import note_standings
from game.civ.systems.victory import begin_finale, is_last_round, latest_end, leaders
from game.core.pending import Step
from game.core.world import World


def clockwise(world: World, first: int) -> list[int]:
    """The surviving seats, from that one on."""
    empires = world.all(Empire)
    seats = [*range(first, len(empires)), *range(first)]
    return [seat for seat in seats if empires[seat].alive]


def turn_order(world: World) -> list[int]:
    return clockwise(world, world.the(Turn).start)


class NewRound(Step, frozen=True):
    number: int
    start: int

    def run(self, world: World) -> None:
        world.set(Turn(self.number, self.start, "move", self.start))
        begin_finale(world)
        world.emit(RoundBegan(self.start, self.number, latest_end(world)))
        note_standings(world)
        order = turn_order(world)
        world.push(*map(MoveTurn, order), Money(), *map(PurchaseTurn, order), RoundEnd())


class MoveTurn(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        seat = self.seat
        if world.get(seat, Empire).alive:
            _announce(world, "move", seat)
            fighting = SeaBattles(seat), Landings(seat), Assaults(seat)
            world.push(
                Aiming(seat), BeginMovement(seat), *fighting, Returning(seat), ClearTurnMarks(seat), Exploration(seat)
            )


class ClearTurnMarks(Step, frozen=True):
    """The turn's shots and flights no longer tell pieces apart."""

    seat: int

    def run(self, world: World) -> None:
        for space, pieces in stacks_of(world, self.seat):
            if [piece for piece in pieces if piece.fired or piece.spent]:
                station(world, space, [replace(piece, spent=0, fired=False) for piece in pieces])


class Money(Step, frozen=True):
    def run(self, world: World) -> None:
        order = turn_order(world)
        _announce(world, "money", order[0])
        world.push(MoneyRoll(tuple(order)))


class PurchaseTurn(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        if world.get(self.seat, Empire).alive:
            _announce(world, "purchase", self.seat)
            world.push(Buying(self.seat))


class RoundEnd(Step, frozen=True):
    def run(self, world: World) -> None:
        turn = world.the(Turn)
        if is_last_round(world):
            _announce(world, "end", turn.start)
            world.finish(leaders(world))
            return
        advance_eras(world)
        for region, town in list(world.all(Settlement).items()):
            world.put(region, Settlement(town.seat, town.size, False, town.size))
        for space, forces in list(world.all(Forces).items()):
            if [piece for piece in forces.pieces if piece.busy]:
                station(world, space, [_rested(piece) for piece in forces.pieces])
        world.push(NewRound(turn.round + 1, clockwise(world, turn.start + 1)[0]))


@lru_cache(maxsize=1 << 10)
def _rested(piece: Piece) -> Piece:
    return replace(piece, busy=False)


def _announce(world: World, step: str, seat: int) -> None:
    turn = world.the(Turn)
    world.set(Turn(turn.round, turn.start, step, seat))
