"""T17 to T24: a battle on the board, from the first die to a conquest or a character's retreat."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.pending import Decision, Dice, Step
from game.core.text import Text
from game.core.world import World
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Realms, Relics, Turn, realm
from game.tuc.events import Clashed, Conquered, CutOff, Defeated, Eliminated, RelicTaken, Relocated, TollPaid
from game.tuc.facts.chart import NUMBER
from game.tuc.facts.combat import NATIVE_WINS, Aftermath, BattleConditions, Front, bonuses, clash, toll
from game.tuc.moves import Attack, Relocate
from game.tuc.systems.empires import counted
from game.tuc.systems.move_lists import picks
from game.tuc.systems.planets import add_troops, hand_over, put_character
from game.tuc.systems.refusals import why_not_relocate


def front(world: World, source: int, target: int, leads: bool) -> Front:
    """T15: every troop on the source fights, and a character on the target always does."""
    base, defended = world.get(source, Planet), world.get(target, Planet)
    natives = defended.owner == NATIVES
    guards = not natives and world.the(Characters).places[defended.owner] == target
    attack, defence = bonuses(base.tech, target, defended.tech, leads, guards)
    toll = not natives or world.the(GameSettings).native_toll
    conditions = BattleConditions(
        attack.total - defence.total, natives, toll, guards and realm(world, defended.owner) == 1 << target
    )
    defenders = NATIVE_WINS - world.the(Turn).native_wins if natives else defended.troops + guards
    return Front(source, target, attack, defence, base.troops + leads, defenders, conditions)


def begin_battle(world: World, attack: Attack) -> None:
    """T15: one battle. T17: or none, if nobody is there to fight it."""
    facing = front(world, NUMBER[attack.source], NUMBER[attack.target], attack.character)
    if facing.defenders:
        world.push(Battle(attack, facing, (world.the(Turn).seat, world.get(facing.target, Planet).owner)))
    else:
        conquer(world, attack)


class Battle(Dice, frozen=True):
    phase: ClassVar[str] = "battle"
    attack: Attack
    front: Front
    foes: tuple[int, int]

    def throwers(self, world: World) -> tuple[int, ...]:
        return self.foes

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        (attacker, defender), facing = self.foes, self.front
        fallen, slain, aftermath = clash(facing.conditions, facing.attackers, facing.defenders, *faces)
        totals = faces[0] + facing.attack.total, faces[1] + facing.defence.total
        toll_due = aftermath is Aftermath.ATTACKER_PAYS or aftermath is Aftermath.DEFENDER_PAYS
        report = Clashed(attacker, defender, facing.source, facing.target, *totals, fallen + slain, toll_due)
        world.emit(report)
        if fallen:
            take_losses(world, facing.source, fallen)
        elif slain and defender == NATIVES:
            turn = world.the(Turn)
            world.set(replace(turn, native_wins=turn.native_wins + 1))
        elif slain:
            take_losses(world, facing.target, slain)
        if aftermath is Aftermath.CONQUEST:
            conquer(world, self.attack)
        elif aftermath is Aftermath.ATTACKER_PAYS:
            world.push(LossDie(attacker, facing.source, facing.attackers, faces, report))
        elif aftermath is Aftermath.DEFENDER_PAYS:
            world.push(LossDie(defender, facing.target, facing.defenders, faces, report))


class LossDie(Dice, frozen=True):
    """T19: a win has its price too."""

    phase: ClassVar[str] = "battle"
    seat: int
    planet: int
    strength: int
    battle_dice: tuple[int, ...]
    report: Clashed

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        lost = toll(self.strength, faces[0])
        world.emit(TollPaid(self.seat, self.planet, lost, self.report))
        take_losses(world, self.planet, lost)


def take_losses(world: World, planet: int, lost: int) -> None:
    """T21: a loss beyond the troops is the character, who leaves the board until the battle is over."""
    held = world.get(planet, Planet)
    add_troops(world, planet, -min(lost, held.troops))
    if lost > held.troops:
        seat, turn = held.owner, world.the(Turn)
        put_character(world, seat, None)
        world.emit(Defeated(seat, planet))
        if seat == turn.seat:
            world.set(replace(turn, spent=True))
        earlier = world.pending[:1] if isinstance(world.pending[0], Retreat) else ()  # the attacker's goes first
        world.pending = (*earlier, Retreat(seat, planet), *world.pending[len(earlier) :])


def conquer(world: World, attack: Attack) -> None:
    """T22: the declared force moves in. T23 and T24: that may put a seat out, and end the game."""
    source, target, turn = NUMBER[attack.source], NUMBER[attack.target], world.the(Turn)
    loser, troops = world.get(target, Planet).owner, min(attack.troops, world.get(source, Planet).troops)
    add_troops(world, source, -troops)
    hand_over(world, target, turn.seat, troops)
    if attack.character:
        put_character(world, turn.seat, target)
        world.set(replace(turn, spent=True))
    world.emit(Conquered(turn.seat, loser, source, target, troops, attack.character))
    if (relic := world.the(Relics).on(target)) is not None:
        world.emit(RelicTaken(turn.seat, relic, target))
    if loser == NATIVES:
        return
    left = realm(world, loser)
    if parted := counted(world, left | 1 << target) & left & ~counted(world, left):
        world.emit(CutOff(turn.seat, loser, parted))
    if not left:
        world.emit(Eliminated(loser))
        if sum(map(bool, world.the(Realms).planets)) == 1:
            world.finish((turn.seat,))


class Retreat(Step, frozen=True):
    """T21: the character goes to another planet, or else back to its own. T23: with none, it stays off."""

    seat: int
    fell_on: int

    def run(self, world: World) -> None:
        own = realm(world, self.seat)
        if others := own & ~(1 << self.fell_on):
            world.push(Relocating(self.seat, others))
        elif own:
            _relocate(world, self.seat, self.fell_on)


class Relocating(Decision, frozen=True):
    phase: ClassVar[str] = "relocate"
    seat: int
    destinations: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return picks(Relocate, self.destinations)

    def play(self, world: World, move: Relocate) -> None:
        _relocate(world, self.seat, NUMBER[move.planet])

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_relocate(world, self.seat, move)

    def is_automatic(self, world: World, move: Move) -> bool:
        return True


def _relocate(world: World, seat: int, planet: int) -> None:
    put_character(world, seat, planet)
    world.emit(Relocated(seat, planet))
