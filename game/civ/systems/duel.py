"""C28 and C30 to C32: who fights, and what each side of a duel adds up."""

from game.civ.components import Battle, Bonus, DuelPick, Empire, MapGraph, Settlement, Strength
from game.civ.facts.units import AIRCRAFT, BEATS, FLEET, Piece
from game.civ.systems.forces import pieces_at
from game.civ.systems.underdogs import underdog_bonus
from game.civ.systems.wonders import duel_wonders
from game.core.world import World


def fighters(world: World, battle: Battle, seat: int) -> list[Piece]:
    pieces = pieces_at(world, battle.space)
    if battle.space < world.the(MapGraph).regions:
        return [piece for piece in pieces if piece.seat == seat and piece.is_army]
    return [piece for piece in pieces if piece.seat == seat and piece.kind == FLEET and not piece.fired]


def air_cover(world: World, battle: Battle, seat: int) -> list[Piece]:
    """The seat's aircraft over the battle. The last has the least range left, so it is the one that flies."""
    return [piece for piece in pieces_at(world, battle.space) if piece.seat == seat and piece.kind == AIRCRAFT]


def possible_picks(world: World, battle: Battle, seat: int) -> list[DuelPick]:
    """The different picks open to a side."""
    support = (False, True) if air_cover(world, battle, seat) else (False,)
    return [DuelPick(piece, air) for piece in dict.fromkeys(fighters(world, battle, seat)) for air in support]


def strength(world: World, space: int, own: DuelPick, other: DuelPick) -> Strength:
    """Only the defender can own the settlement in that space, and a zone has none."""
    piece, foe = own.piece, other.piece
    empire, town = world.get(piece.seat, Empire), world.find(space, Settlement)
    bonuses = []
    if techs := empire.techs[piece.era - 1]:
        bonuses.append(Bonus("techs", piece.era, techs))
    if BEATS.get(piece.kind) == foe.kind:
        bonuses.append(Bonus("kind", piece.kind, min(piece.era, foe.era)))
    if town and town.seat == piece.seat:
        bonuses.append(Bonus("settlement", town.size, town.size))
    bonuses += [Bonus("wonder", wonder.number, 1) for wonder in duel_wonders(empire, own)]
    if behind := underdog_bonus(world, piece.seat, foe.seat):
        bonuses.append(Bonus("underdog", foe.seat, behind))
    return Strength(piece.era + 1 if own.air else piece.era, tuple(bonuses))
