"""One gesture at the table as ordinary moves: a settlement's menu, upgrading everything, a salvo, a ranked pick."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.civ.components import Battle, DuelPick, Empire, MapGraph, Settlement
from game.civ.facts.units import AIRCRAFT, ARMIES, FLEET, MODERN, SETTLER, label, recruit
from game.civ.moves import Bombard, Buy, Found, Grow, Launch, Pick, Upgrade
from game.civ.queries.odds import duel_odds
from game.civ.systems.bombardment import Aiming
from game.civ.systems.duel import air_cover, fighters, possible_picks
from game.civ.systems.forces import own_pieces, settlements_of
from game.civ.systems.prices import price
from game.civ.systems.purchase import Buying, growths, upgrades
from game.core.moves import Move
from game.core.world import World


class Offer(NamedTuple):
    move: Move
    price: int
    refusal: str
    """Empty if it can be bought."""


class Batch(NamedTuple):
    moves: tuple[Move, ...]
    price: int


def offers(world: World, seat: int, moves: Sequence[Move]) -> list[Offer]:
    """Those purchases as they would stand if it were the seat's turn to buy."""
    buying = Buying(seat)
    legal = buying.moves(world)
    return [Offer(m, price(world, seat, m), "" if m in legal else buying.why_not(world, m)) for m in moves]


def menu(world: World, seat: int, space: int) -> list[Offer]:
    """All that a space offers the seat: a settlement's growth and units, a settler's Village, and unit upgrades."""
    era, town, pieces = world.get(seat, Empire).era, world.find(space, Settlement), own_pieces(world, space, seat)
    moves: list[Move] = []
    if town and town.seat == seat:
        kinds = (*ARMIES, SETTLER, AIRCRAFT) if era == MODERN else (*ARMIES, SETTLER)
        moves += [Grow(space), *(Buy(label(recruit(seat, kind, era)), space) for kind in kinds)]
        moves += [Launch(label(recruit(seat, FLEET, era)), space, zone) for zone in world.the(MapGraph).sea[space]]
    elif any(piece.kind == SETTLER for piece in pieces):
        moves.append(Found(space))
    moves += [Upgrade(space, label(piece)) for piece in dict.fromkeys(pieces) if 0 < piece.era < era]
    return offers(world, seat, moves)


def upgrade_all(world: World, seat: int, kind: type[Grow | Upgrade]) -> Batch:
    """Every settlement's growth or every unit's upgrade, cheapest first, as far as the seat's gold goes."""
    fork, buying, bought = world.fork(), Buying(seat), []
    listed = (growths if kind is Grow else upgrades)(world, seat, settlements_of(world, seat))
    for move in sorted(listed, key=lambda move: price(world, seat, move)):
        while move in buying.moves_like(fork, move):
            buying.play(fork, move)
            bought.append(move)
    return Batch(tuple(bought), world.get(seat, Empire).gold - fork.get(seat, Empire).gold)


def all_shots_at(world: World, seat: int, target: int) -> tuple[Move, ...]:
    """A shot from every gun in range of the target."""
    fork, aiming, shots = world.fork(), Aiming(seat), []
    while shot := next((m for m in aiming.moves(fork) if isinstance(m, Bombard) and m.target == target), None):
        aiming.play(fork, shot)
        shots.append(shot)
    return tuple(shots)


def duel_prospects(world: World, battle: Battle, seat: int, *, air: bool = True) -> dict[str, float]:
    """By name, the chance that each of a side's fighters wins a duel with one of the enemy's, drawn at random.

    The enemy is taken to use any aircraft that it has, and this side too if `air` says so.
    """
    foe = battle.attacker + battle.defender - seat
    foes = [DuelPick(piece, bool(air_cover(world, battle, foe))) for piece in fighters(world, battle, foe)]
    is_supported = air and bool(air_cover(world, battle, seat))
    picks = {piece.name: DuelPick(piece, is_supported) for piece in fighters(world, battle, seat)}
    return {
        name: fmean(duel_odds(world, battle.space, pick, other).chances.win for other in foes)
        for name, pick in picks.items()
    }


def suggested_ranking(world: World, battle: Battle, seat: int, *, air: bool = True) -> list[str]:
    """The names of a side's fighters, the likeliest to win against the enemy's present fighters first."""
    prospects = duel_prospects(world, battle, seat, air=air)
    return sorted(prospects, key=prospects.__getitem__, reverse=True)


def ranked_pick(world: World, battle: Battle, seat: int, ranking: Sequence[str], *, air: bool) -> Pick:
    """The first fighter of that ranking that is left, with support if it is wanted and there. Empty fleets go first."""

    def place(pick: DuelPick) -> tuple[int, int, bool]:
        name = pick.piece.name
        return ranking.index(name) if name in ranking else len(ranking), len(pick.piece.cargo), pick.air != air

    best = min(possible_picks(world, battle, seat), key=place)
    return Pick(label(best.piece), best.air)
