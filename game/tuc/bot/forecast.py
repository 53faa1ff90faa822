"""The odds of a fight, as quickly as a search needs them. Great armies are scaled down first."""

from functools import cache, lru_cache

from game.tuc.facts.combat import BattleConditions, bonuses
from game.tuc.queries.odds import PLENTY, Campaign, campaign, decisive_outcomes

ROUGH, FINE = 16, 32
"""The strength to which the smaller army is scaled down, in `quick_odds` and in `odds_of`."""
OVERWHELMING = 8
"""With this edge every roll is won by the greatest margin that counts."""


@cache
def tech_edge(source_tech: int, target: int, target_tech: int) -> int:
    """The attacker's edge without characters."""
    attack, defence = bonuses(source_tech, target, target_tech, False, False)
    return attack.total - defence.total


def _ample(defenders: int) -> int:
    """More attackers than this would hardly ever be needed."""
    return 2 * defenders + 14


def odds_of(conditions: BattleConditions, attackers: int, defenders: int, floor: int = 0) -> Campaign:
    if not conditions.natives and (spare := attackers - _ample(defenders)) > 0:
        odds = odds_of(conditions, attackers - spare, defenders, max(0, floor - spare))
        return odds._replace(survivors=odds.survivors + spare, remnant=odds.remnant + spare)
    scale = min(attackers, defenders) / FINE
    if scale <= 1:
        return campaign(conditions, attackers, defenders, floor)
    model = campaign(conditions, round(attackers / scale), round(defenders / scale), round(floor / scale))
    holdouts = tuple((round(left * scale), chance) for left, chance in model.holdouts)
    return Campaign(model.conquest, min(attackers, model.survivors * scale), model.remnant * scale, holdouts)


@lru_cache(maxsize=1 << 15)
def quick_odds(edge: int, toll: bool | None, attackers: int, defenders: int) -> tuple[float, float, float]:
    """A fight to the end: its chance, and the expected loss of each side. `toll` is None unless against natives."""
    attackers = min(attackers, _ample(defenders))
    defenders = min(defenders, 3 * attackers + 3)
    scale = max(1.0, min(attackers, defenders) / ROUGH)
    attackers, defenders = round(attackers / scale), round(defenders / scale)
    chance, survivors, holdouts = _fight(max(-OVERWHELMING, min(OVERWHELMING, edge)), toll, attackers, defenders)
    return chance, scale * (attackers - survivors), scale * (defenders - holdouts) if toll is None else 0


@cache
def _fight(edge: int, toll: bool | None, attackers: int, defenders: int) -> tuple[float, float, float]:
    """The chance of conquest, and the strength that each side can expect to keep.

    Unlike `campaign` it works back from the end, so that all fights at one edge share their work.
    """
    if not attackers:
        return 0, 0, defenders
    conditions, chance, survivors, holdouts = BattleConditions(edge, toll is not None, toll is not False), 0.0, 0.0, 0.0
    for fallen, slain, conquers, share in decisive_outcomes(conditions, min(attackers, PLENTY), min(defenders, PLENTY)):
        won, kept, held = (1, attackers, 0) if conquers else _fight(edge, toll, attackers - fallen, defenders - slain)
        chance, survivors, holdouts = chance + share * won, survivors + share * kept, holdouts + share * held
    return chance, survivors, holdouts
