"""C17 and C18: stage a."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.civ.components import Empire, MapGraph, Settlement
from game.civ.events import Aimed, Bombarded
from game.civ.facts.units import ARTILLERY, FLEET, HIT, MODERN, Piece, label
from game.civ.facts.wonders import EXTRA_BOMBARD
from game.civ.moves import Bombard
from game.civ.systems.forces import exchange, labelled, pieces_at, space_name, stacks_of
from game.civ.systems.refusals import missing_piece, missing_space
from game.core.moves import END, End, Move
from game.core.pending import Decision, Dice
from game.core.text import Text, msg
from game.core.world import World

_SHOTS_A_THROW = 5


class Shot(Struct, frozen=True):
    space: int
    target: int
    dice: int


def can_fire(piece: Piece) -> bool:
    return (piece.kind == ARTILLERY or (piece.kind == FLEET and piece.era == MODERN)) and not piece.fired


def shot_dice(world: World, gun: Piece) -> int:
    """C54: W9 gives each Cannon two."""
    is_cannon = gun.kind == ARTILLERY and gun.era == 3
    return 2 if is_cannon and EXTRA_BOMBARD in world.get(gun.seat, Empire).wonders else 1


class Aiming(Decision, frozen=True):
    phase: ClassVar[str] = "bombard"
    seat: int
    shots: tuple[Shot, ...] = ()

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        seat, land, towns = self.seat, world.the(MapGraph).land, world.all(Settlement)
        targets = {region for region, town in towns.items() if town.size > 1 and town.seat != seat}
        shots = {
            (space, label(piece), target)
            for space, pieces in stacks_of(world, seat)
            for target in targets.intersection(land[space])
            for piece in pieces
            if piece.seat == seat and can_fire(piece)
        }
        return [*(Bombard(*shot) for shot in sorted(shots)), END]

    def play(self, world: World, move: Bombard | End) -> None:
        if isinstance(move, End):
            world.push(*self._salvos())
            return
        gun = labelled(pieces_at(world, move.space), self.seat, move.piece)
        exchange(world, move.space, gun, replace(gun, fired=True, busy=True))
        world.emit(Aimed(self.seat, move.space, gun, move.target))
        world.push(Aiming(self.seat, (*self.shots, Shot(move.space, move.target, shot_dice(world, gun)))))

    def _salvos(self) -> list["Salvo"]:
        """The dice keep the order of the shots. Those at one target fall together, a handful at a time."""
        runs = [tuple(run) for _, run in groupby(self.shots, key=lambda shot: shot.target)]
        starts = ((run, first) for run in runs for first in range(0, len(run), _SHOTS_A_THROW))
        return [Salvo(self.seat, run[first : first + _SHOTS_A_THROW]) for run, first in starts]

    def why_not(self, world: World, move: Move) -> Text:
        if not isinstance(move, Bombard):
            return msg("shots are being declared, and that must end first")
        if fault := missing_piece(world, self.seat, move.space, move.piece) or missing_space(world, move.target):
            return fault
        gun = labelled(pieces_at(world, move.space), self.seat, move.piece)
        town = world.find(move.target, Settlement)
        if not can_fire(gun):
            return (
                msg("{unit} has already fired", unit=gun.names.that)
                if gun.fired
                else msg("only artillery and Battleships bombard")
            )
        if town is None or town.seat == self.seat:
            return msg("no other seat has a settlement in {place}", place=space_name(world, move.target))
        if town.size == 1:
            return msg("a Village cannot be made any smaller")
        return msg("{place} is out of range, which is one space", place=space_name(world, move.target))

    def is_automatic(self, world: World, move: Move) -> bool:
        return True


class Salvo(Dice, frozen=True):
    phase: ClassVar[str] = "salvo"
    seat: int
    shots: tuple[Shot, ...]

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,) * sum(shot.dice for shot in self.shots)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        target = self.shots[0].target
        town = world.get(target, Settlement)
        size = max(1, town.size - faces.count(HIT))
        world.put(target, replace(town, size=size))
        guns = tuple(shot.space for shot in self.shots)
        world.emit(Bombarded(self.seat, target, guns, town.size - size, size, town.seat))
