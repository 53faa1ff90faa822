"""Exact odds of one battle and of a whole campaign, found by giving `combat` every roll."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.tuc.facts.combat import WORST_LOSS, Aftermath, BattleConditions, Front, clash, toll

FACES = range(1, 7)
PLENTY = WORST_LOSS + 1
"""One battle goes the same way for any greater strength."""
_NEGLIGIBLE = 1e-15
"""Less likely courses are lost in rounding anyway. Leaving them out keeps armies of hundreds quick."""
_WIDE = 40
"""With more strengths than this that the defender may have, `_wear_down` is the quicker way."""


class BattleOdds(NamedTuple):
    """For the attacker."""

    win: float
    tie: float
    loss: float


class Outcome(NamedTuple):
    """One way for a battle to end, loss die included."""

    fallen: int
    slain: int
    conquest: bool


class Campaign(NamedTuple):
    conquest: float
    survivors: float
    """The attacker's expected strength if it conquers."""
    remnant: float
    """Its expected strength if it does not."""
    holdouts: tuple[tuple[int, float], ...]
    """Each strength that the defender may be left with, and its chance. With `conquest` these sum to 1."""


def battle_odds(front: Front) -> BattleOdds:
    losses = [clash(front.conditions, front.attackers, front.defenders, *dice)[:2] for dice in product(FACES, FACES)]
    wins, defeats = sum(slain > 0 for _, slain in losses), sum(fallen > 0 for fallen, _ in losses)
    return BattleOdds(wins / len(losses), (len(losses) - wins - defeats) / len(losses), defeats / len(losses))


def outcomes(conditions: BattleConditions, attackers: int, defenders: int) -> dict[Outcome, float]:
    """Every end of one battle, with its chance."""
    ways: Counter[Outcome] = Counter()
    for attack_die, defence_die, loss_die in product(FACES, repeat=3):
        fallen, slain, aftermath = clash(conditions, attackers, defenders, attack_die, defence_die)
        if aftermath is Aftermath.ATTACKER_PAYS:
            fallen = toll(attackers, loss_die)
        elif aftermath is Aftermath.DEFENDER_PAYS:
            slain = toll(defenders - conditions.last_stand, loss_die)
        ways[Outcome(fallen, slain, aftermath is Aftermath.CONQUEST)] += 1
    return {outcome: count / ways.total() for outcome, count in ways.items()}


@lru_cache(maxsize=1 << 12)
def decisive_outcomes(
    conditions: BattleConditions, attackers: int, defenders: int
) -> tuple[tuple[int, int, bool, float], ...]:
    """`outcomes` without the tie, which is simply fought again."""
    if not defenders:
        return ((0, 0, True, 1.0),)
    ends = outcomes(conditions, attackers, defenders)
    tie = ends.pop(Outcome(0, 0, False), 0)
    return tuple((*outcome, chance / (1 - tie)) for outcome, chance in ends.items())


def fights_on(attackers: int, defenders: int, floor: int) -> bool:
    """Whether an attacker that means to stop at that strength goes again. An empty planet costs nothing to take."""
    return attackers > (floor if defenders else 0)


def _wear_down(conditions: BattleConditions, row: dict[int, float], below: list[dict[int, float]]) -> None:
    """Fights one battle for all the defenders in the row that are too many to fall, in one sweep for each loss."""
    live = [left for left, chance in row.items() if left >= PLENTY and chance >= _NEGLIGIBLE]
    if not live:
        return
    fewest, most = min(live), max(live)
    band = [0, 0, *[row.pop(left, 0) for left in range(fewest, most + 1)], 0, 0]
    shares = {(fallen, slain): share for fallen, slain, _, share in decisive_outcomes(conditions, PLENTY, PLENTY)}
    for fallen in range(1, PLENTY):
        one, two, three = (shares.get((fallen, slain), 0) for slain in range(1, PLENTY))
        after = below[fallen]
        for left, a, b, c in zip(range(fewest - WORST_LOSS, most), band, band[1:], band[2:], strict=False):
            after[left] += one * a + two * b + three * c


@lru_cache(maxsize=1 << 13)
def campaign(conditions: BattleConditions, attackers: int, defenders: int, floor: int = 0) -> Campaign:
    """Battle after battle, until the target falls or the attacker's strength is down to `floor`."""
    chances: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    chances[attackers][defenders] = 1
    holdouts: dict[int, float] = defaultdict(float)
    conquest = survivors = remnant = 0.0
    for strength in range(attackers, -1, -1):
        if not (row := chances.get(strength)):
            continue
        below = [chances[strength - fallen] for fallen in range(PLENTY)]
        if len(row) > _WIDE and strength > max(floor, WORST_LOSS):
            _wear_down(conditions, row, below)
        # Natives without a toll lose wins while the attacker loses nothing, so the row grows as it is read.
        for left in range(max(row), -1, -1) if conditions.natives else sorted(row, reverse=True):
            if (chance := row[left]) < _NEGLIGIBLE:
                continue
            if not fights_on(strength, left, floor):
                holdouts[left] += chance
                remnant += chance * strength
                continue
            for fallen, slain, conquers, share in decisive_outcomes(
                conditions, min(strength, PLENTY), min(left, PLENTY)
            ):
                if conquers:
                    conquest += chance * share
                    survivors += chance * share * strength
                else:
                    below[fallen][left - slain] += chance * share
        del chances[strength]
    failure = sum(holdouts.values())
    return Campaign(
        conquest if failure else 1.0, survivors / (conquest or 1), remnant / (failure or 1), tuple(holdouts.items())
    )
