"""C28 to C34: first strike, duels and capture, and stage e, which holds the land battles."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Battle, DuelPick, Empire, MapGraph, Settlement
from game.civ.events import AirSupport, BattleEnded, Captured, Duel, Faced, LandBattle, Overrun, SeaBattle, Struck
from game.civ.facts.units import HIT, INFANTRY, Piece, label
from game.civ.facts.wonders import FIRST_STRIKE
from game.civ.moves import Pick, Strike
from game.civ.systems.aircraft import ditch
from game.civ.systems.duel import air_cover, fighters, possible_picks, strength
from game.civ.systems.forces import labelled, occupant, pieces_at, remove, remove_all, stacks_of, station
from game.civ.systems.refusals import missing_piece
from game.civ.systems.victory import eliminate_if_homeless
from game.core.moves import Move
from game.core.pending import Decision, Dice, Step
from game.core.text import Text, msg
from game.core.world import GAME, World


def assaults(world: World, seat: int) -> list[Battle]:
    """The hostile regions where the seat has an army, in ascending order."""
    regions, found = world.the(MapGraph).regions, []
    for space, pieces in stacks_of(world, seat):
        defender = occupant(world, space, seat) if space < regions else None
        if defender is not None and any(piece.seat == seat and piece.is_army for piece in pieces):
            found.append(Battle(space, seat, defender))
    return found


class Assaults(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        world.push(*map(Assault, assaults(world, self.seat)))


class Assault(Step, frozen=True):
    battle: Battle

    def run(self, world: World) -> None:
        world.push(Conquest(self.battle))
        if fighters(world, self.battle, self.battle.defender):
            begin_battle(world, self.battle)


def begin_battle(world: World, battle: Battle) -> None:
    space, sides = battle.space, (battle.attacker, battle.defender)
    engaged = {piece for seat in sides for piece in fighters(world, battle, seat)}
    station(world, space, [replace(p, busy=True) if p in engaged else p for p in pieces_at(world, space)])
    world.set(battle)
    kind = LandBattle if space < world.the(MapGraph).regions else SeaBattle
    world.emit(kind(battle.attacker, space, battle.defender))
    world.push(NextDuel())
    for seat in sides:
        _strike_on(world, seat, strikers(world, battle, seat))


def strikers(world: World, battle: Battle, seat: int) -> int:
    """C29: the dice of that side's first strike."""
    if FIRST_STRIKE not in world.get(seat, Empire).wonders:
        return 0
    return sum(piece.kind == INFANTRY and piece.era == 2 for piece in fighters(world, battle, seat))


def victims(world: World, battle: Battle, striker: int) -> list[Piece]:
    pieces = pieces_at(world, battle.space)
    return [piece for piece in pieces if piece.seat != striker and piece.is_land_unit and piece.era <= 2]


def _strike_on(world: World, seat: int, dice: int) -> None:
    if dice and victims(world, world.the(Battle), seat):
        world.push(StrikeRoll(seat, dice))


class StrikeRoll(Dice, frozen=True):
    phase: ClassVar[str] = "strike roll"
    seat: int
    dice_left: int

    def throwers(self, world: World) -> tuple[int, ...]:
        return (self.seat,)

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        if faces[0] == HIT:
            world.push(Striking(self.seat, self.dice_left - 1))
        else:
            _strike_on(world, self.seat, self.dice_left - 1)


class Striking(Decision, frozen=True):
    phase: ClassVar[str] = "strike"
    seat: int
    dice_left: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return [Strike(label(piece)) for piece in dict.fromkeys(victims(world, world.the(Battle), self.seat))]

    def play(self, world: World, move: Strike) -> None:
        battle = world.the(Battle)
        exposed = victims(world, battle, self.seat)
        victim = labelled(exposed, exposed[0].seat, move.piece)
        remove(world, battle.space, victim)
        world.emit(Struck(self.seat, battle.space, victim))
        _strike_on(world, self.seat, self.dice_left)

    def why_not(self, world: World, move: Move) -> Text:
        if isinstance(move, Strike):
            return msg("a first strike kills only an enemy Settler, Ancient army or Medieval army in this battle")
        return msg("the victim of the first strike must be chosen first")

    def is_automatic(self, world: World, move: Move) -> bool:
        return True


class NextDuel(Step, frozen=True):
    """C33: duels go on until a side has no fighter."""

    def run(self, world: World) -> None:
        battle = world.the(Battle)
        standing = [seat for seat in (battle.attacker, battle.defender) if fighters(world, battle, seat)]
        if len(standing) == 2:
            world.push(Picking(battle.attacker), Picking(battle.defender))
            return
        world.drop(GAME, Battle)
        world.emit(BattleEnded(battle.attacker, battle.space, battle.defender, standing[0] if standing else None))
        if battle.space >= world.the(MapGraph).regions:
            ditch(world, battle.defender, battle.space)


class Picking(Decision, frozen=True):
    phase: ClassVar[str] = "pick"
    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return [Pick(label(pick.piece), pick.air) for pick in possible_picks(world, world.the(Battle), self.seat)]

    def play(self, world: World, move: Pick) -> None:
        battle = world.the(Battle)
        pick = DuelPick(labelled(pieces_at(world, battle.space), self.seat, move.piece), move.air)
        if battle.pick is None:
            world.set(replace(battle, pick=pick))
            return
        world.set(replace(battle, pick=None))
        world.emit(Faced(battle.space, battle.pick, pick))
        for side in (battle.pick, pick):
            if side.air:
                world.emit(AirSupport(side.piece.seat, battle.space, side.piece))
        mine, theirs = (
            strength(world, battle.space, battle.pick, pick),
            strength(world, battle.space, pick, battle.pick),
        )
        world.push(DuelRoll(battle.pick, pick, (battle.attacker,) * mine.dice + (battle.defender,) * theirs.dice))

    def why_not(self, world: World, move: Move) -> Text:
        battle = world.the(Battle)
        if not isinstance(move, Pick):
            return msg("a fighter must be picked for the duel first")
        if fault := missing_piece(world, self.seat, battle.space, move.piece):
            return fault
        if move.piece in map(label, fighters(world, battle, self.seat)):
            return msg("you have no aircraft here to give support")
        return msg("that piece is not a fighter in this battle")

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def kept_from(self, world: World) -> Sequence[int]:
        """The attacker's pick is a secret only from a defender that has a choice. The defender's is shown at once."""
        battle = world.the(Battle)
        is_secret = self.seat == battle.attacker and len(possible_picks(world, battle, battle.defender)) > 1
        return (battle.defender,) if is_secret else ()


class DuelRoll(Dice, frozen=True):
    phase: ClassVar[str] = "duel"
    attack: DuelPick
    defence: DuelPick
    hands: tuple[int, ...]
    """The seat behind each die. The attacker's come first."""

    def throwers(self, world: World) -> tuple[int, ...]:
        return self.hands

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        battle, attack, defence = world.the(Battle), self.attack, self.defence
        mine, theirs = strength(world, battle.space, attack, defence), strength(world, battle.space, defence, attack)
        attack_total, defence_total = sum(faces[: mine.dice]) + mine.bonus, sum(faces[mine.dice :]) + theirs.bonus
        for side, has_lost in ((attack, attack_total <= defence_total), (defence, defence_total <= attack_total)):
            if has_lost:
                remove(world, battle.space, side.piece)
                if side.air:
                    remove(world, battle.space, air_cover(world, battle, side.piece.seat)[-1])
        world.emit(Duel(battle.space, attack, defence, attack_total, defence_total))
        world.push(NextDuel())


class Conquest(Step, frozen=True):
    """C34."""

    battle: Battle

    def run(self, world: World) -> None:
        region, seat, loser = self.battle.space, self.battle.attacker, self.battle.defender
        if not fighters(world, self.battle, seat):
            return
        if unguarded := remove_all(world, region, lambda piece: piece.seat == loser):
            world.emit(Overrun(seat, region, unguarded))
        if town := world.find(region, Settlement):
            world.put(region, Settlement(seat, town.size))
            world.emit(Captured(seat, region, loser, town.size))
            eliminate_if_homeless(world, loser)
