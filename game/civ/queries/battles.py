"""A battle's sides, the duel in play, each fighter's chances, and an attack or a salvo before it is made."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.civ.components import Battle, DuelPick, MapGraph, Strength
from game.civ.facts.units import FLEET, Piece, label
from game.civ.moves import Bombard, Pick
from game.civ.queries.odds import BattleOdds, DuelOdds, attack_odds, duel_odds, sixes
from game.civ.systems.battle import DuelRoll
from game.civ.systems.bombardment import Aiming, shot_dice
from game.civ.systems.duel import air_cover, fighters, possible_picks, strength
from game.civ.systems.forces import add, labelled, occupant, pieces_at, with_cargo
from game.civ.systems.sea import Intercepting, meeting
from game.core.world import GAME, World


class Matchup(NamedTuple):
    own: DuelPick
    other: DuelPick
    odds: DuelOdds
    """With `own` in the attacker's place."""


class AttackPreview(NamedTuple):
    odds: BattleOdds
    attackers: list[Piece]
    defenders: list[Piece]
    """Of the first rival to be fought."""
    first_duel: Matchup | None
    """The likeliest one, or None if nothing defends the space."""
    may_sail_by: bool
    rivals: int


class SalvoPreview(NamedTuple):
    guns: list[Piece]
    dice: int
    """With those of the shots already declared at the target."""
    miss: float


def current_battle(world: World) -> Battle | None:
    """The one being fought or offered, without the attacker's secret pick."""
    top = world.pending[0] if world.pending else None
    battle = top.battle if isinstance(top, Intercepting) else world.find(GAME, Battle)
    return Battle(battle.space, battle.attacker, battle.defender) if battle else None


def battle_side(world: World, battle: Battle, seat: int) -> Counter[Piece]:
    """A side's fighters and aircraft, counted by model."""
    pieces = *fighters(world, battle, seat), *air_cover(world, battle, seat)
    return Counter(Piece(seat, piece.kind, piece.era) for piece in pieces)


def has_air_cover(world: World, battle: Battle, seat: int) -> bool:
    return bool(air_cover(world, battle, seat))


def base_strength(world: World, battle: Battle, piece: Piece) -> Strength:
    """What holds against any of the enemy's units. Nothing beats its own kind, so that is its strength against that."""
    foe = Piece(battle.attacker + battle.defender - piece.seat, piece.kind, piece.era)
    return strength(world, battle.space, DuelPick(piece), DuelPick(foe))


def current_duel(world: World) -> Matchup | None:
    """While its dice are due. The attacker's pick comes first."""
    top = world.pending[0] if world.pending else None
    return _matchup(world, world.the(Battle), top.attack, top.defence) if isinstance(top, DuelRoll) else None


def _matchup(world: World, battle: Battle, own: DuelPick, other: DuelPick) -> Matchup:
    return Matchup(own, other, duel_odds(world, battle.space, own, other))


def _picks_by_model(world: World, battle: Battle, seat: int, *, air: bool = True) -> dict[str, DuelPick]:
    is_supported = air and has_air_cover(world, battle, seat)
    return {piece.model: DuelPick(piece, is_supported) for piece in fighters(world, battle, seat)}


def duel_prospects(world: World, battle: Battle, seat: int, *, air: bool = True) -> dict[str, float]:
    """By model, the chance that each of a side's fighters wins a duel with one of the enemy's, drawn at random.

    The enemy is taken to use any aircraft that it has, and this side too if `air` says so.
    """
    foe = battle.attacker + battle.defender - seat
    foes = [DuelPick(piece, has_air_cover(world, battle, foe)) for piece in fighters(world, battle, foe)]
    return {
        model: fmean(duel_odds(world, battle.space, pick, other).chances.win for other in foes)
        for model, pick in _picks_by_model(world, battle, seat, air=air).items()
    }


def suggested_ranking(world: World, battle: Battle, seat: int, *, air: bool = True) -> list[str]:
    """The models of a side's fighters, the likeliest to win against the enemy's present fighters first."""
    prospects = duel_prospects(world, battle, seat, air=air)
    return sorted(prospects, key=prospects.__getitem__, reverse=True)


def ranked_pick(world: World, battle: Battle, seat: int, ranking: Sequence[str], *, air: bool) -> Pick:
    """The first fighter of that ranking that is left, with support if it is wanted and there. Empty fleets go first."""

    def place(pick: DuelPick) -> tuple[int, int, bool]:
        model = pick.piece.model
        return ranking.index(model) if model in ranking else len(ranking), len(pick.piece.cargo), pick.air != air

    best = min(possible_picks(world, battle, seat), key=place)
    return Pick(label(best.piece), best.air)


def matchups(world: World, battle: Battle, seat: int, model: str, *, air: bool = True) -> list[Matchup]:
    """That model's duel with each of the enemy's, the enemy's likeliest pick first."""
    foe = battle.attacker + battle.defender - seat
    own, foes = _picks_by_model(world, battle, seat, air=air)[model], _picks_by_model(world, battle, foe)
    return [_matchup(world, battle, own, foes[other]) for other in suggested_ranking(world, battle, foe)]


def attack_preview(world: World, goal: int, pieces: Sequence[Piece]) -> AttackPreview | None:
    """If that stack went to the goal. None if that would be no attack."""
    seat, is_land = pieces[0].seat, goal < world.the(MapGraph).regions
    if is_land:
        arrivals = [piece for piece in with_cargo(pieces) if piece.kind != FLEET]
        rivals = [rival for rival in [occupant(world, goal, seat)] if rival is not None]
    else:
        arrivals = [piece for piece in pieces if not piece.is_land_unit]
        rivals = sorted({piece.seat for piece in pieces_at(world, goal) if piece.kind == FLEET} - {seat})
    odds = attack_odds(world, goal, arrivals) if rivals and arrivals else None
    if odds is None:
        return None
    fork, battle, first_duel = world.fork(), Battle(goal, seat, rivals[0]), None
    add(fork, goal, *arrivals)
    if defenders := fighters(fork, battle, battle.defender):
        first_duel = matchups(fork, battle, seat, suggested_ranking(fork, battle, seat)[0])[0]
    may_sail_by = not is_land and meeting(fork, battle) == "may"
    return AttackPreview(odds, fighters(fork, battle, seat), defenders, first_duel, may_sail_by, len(rivals))


def salvo_preview(world: World, shots: Sequence[Bombard]) -> SalvoPreview:
    """For more shots at one target, while guns are being aimed."""
    aiming = world.pending[0]
    assert isinstance(aiming, Aiming)
    guns = [labelled(pieces_at(world, shot.space), aiming.seat, shot.piece) for shot in shots]
    dice = sum(shot_dice(world, gun) for gun in guns)
    dice += sum(shot.dice for shot in aiming.shots if shot.target == shots[0].target)
    return SalvoPreview(guns, dice, sixes(dice)[0])
