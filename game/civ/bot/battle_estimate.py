"""A quick estimate of a battle, in which each side sends its strongest fighter until that one falls."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.civ.facts.units import BEATS
from game.civ.queries.odds import chances

_MOST = 10


class Fighter(NamedTuple):
    era: int
    bonus: int
    """From techs and wonders."""
    kind: int


Force = tuple[Fighter, ...]


class BattleEstimate(NamedTuple):
    win: float
    """The chance that the attacker has a fighter left."""
    lost: float
    """The eras of the fighters that the attacker can expect to lose, added up."""
    killed: float


def force_of(fighters: Iterable[Fighter]) -> Force:
    return tuple(sorted(fighters, reverse=True)[:_MOST])


@lru_cache(maxsize=1 << 14)
def estimate_battle(
    attack: Force, defence: Force, walls: int = 0, air: int = 0, defending_air: int = 0
) -> BattleEstimate:
    """`walls` is the settlement's size. `air` and `defending_air` are the aircraft of the attacker and the defender."""
    if not attack or not defence:
        return BattleEstimate(float(bool(attack)), 0.0, 0.0)
    theirs = _ratings(defence, attack, defending_air)
    reach = [1.0] + [0.0] * len(defence)  # by the defenders dead, the chance that this attacker gets to fight
    win = lost = killed = 0.0
    for fighter, (dice, bonus) in zip(attack, _ratings(attack, defence, air), strict=True):
        following = [0.0] * len(reach)
        for dead, (against, theirs_bonus) in enumerate(theirs):
            if (chance := reach[dead]) > 1e-4:
                won, tied, beaten = chances(dice, against, bonus - theirs_bonus - walls)
                reach[dead + 1] += chance * won
                following[dead + 1] += chance * tied
                following[dead] += chance * beaten
                lost += chance * (1 - won) * fighter.era
                killed += chance * (1 - beaten) * defence[dead].era
        win += reach[-1]
        reach = following
    return BattleEstimate(win, lost, killed)


def _ratings(own: Force, foes: Force, air: int) -> list[tuple[int, int]]:
    """Each fighter's dice and bonus, with its average edge of type over the enemy's best."""
    best = foes[:4]
    ratings = []
    for place, (era, bonus, kind) in enumerate(own):
        prey = BEATS.get(kind)
        edge = sum([min(era, foe.era) for foe in best if foe.kind == prey]) / len(best)
        ratings.append((era + 1 if place < air else era, bonus + int(edge + 0.5)))
    return ratings
