"""T18 to T21 as arithmetic. Battles and their odds are both made of these functions.

A side is one number, its strength. A character counts as a troop and falls last, so it falls exactly when the
strength reaches 0. The strength of natives is the number of wins still needed against them.
"""

from enum import Enum

from msgspec import Struct

from game.tuc.facts.chart import BAKU

CHARACTER_BONUS = BAKU_BONUS = 2
WORST_LOSS = NATIVE_WINS = 3


class Bonus(Struct, frozen=True):
    """T18: what one side adds to its die."""

    character: int
    tech: int
    baku: int = 0

    @property
    def total(self) -> int:
        return self.character + self.tech + self.baku


class BattleConditions(Struct, frozen=True):
    """All that stays the same from one battle of a campaign to the next."""

    edge: int
    """The attacker's bonus less the defender's."""
    natives: bool = False
    toll: bool = True
    """Whether an attacker that wins without conquering rolls a loss die."""
    last_stand: bool = False
    """T21: whether the defending character would come straight back, having no other planet."""


class Front(Struct, frozen=True):
    """Two planets facing each other."""

    source: int
    target: int
    attack: Bonus
    defence: Bonus
    attackers: int
    defenders: int
    conditions: BattleConditions


class Aftermath(Enum):
    """What follows the first two dice."""

    NOTHING = 0
    ATTACKER_PAYS = 1
    DEFENDER_PAYS = 2
    CONQUEST = 3


def bonuses(source_tech: int, target: int, target_tech: int, leads: bool, guards: bool) -> tuple[Bonus, Bonus]:
    """T18: the attacker's and the defender's. `leads` and `guards` say whose character takes part."""
    lead = source_tech - target_tech
    return (
        Bonus(CHARACTER_BONUS if leads else 0, lead if lead > 0 else 0),
        Bonus(CHARACTER_BONUS if guards else 0, -lead if lead < 0 else 0, BAKU_BONUS if target == BAKU else 0),
    )


def clash(
    conditions: BattleConditions, attackers: int, defenders: int, attack_die: int, defence_die: int
) -> tuple[int, int, Aftermath]:
    """T18 to T20: what the attacker loses, what the defender loses, and what follows."""
    margin = attack_die - defence_die + conditions.edge
    if margin == 0:
        return 0, 0, Aftermath.NOTHING
    if margin < 0:
        return (
            min(-margin, WORST_LOSS, attackers),
            0,
            Aftermath.NOTHING if conditions.natives else Aftermath.DEFENDER_PAYS,
        )
    lost = 1 if conditions.natives else min(margin, WORST_LOSS, defenders)
    if lost == defenders:
        return 0, lost, Aftermath.CONQUEST
    return 0, lost, Aftermath.ATTACKER_PAYS if conditions.toll else Aftermath.NOTHING


def toll(strength: int, face: int) -> int:
    """T19: what the loss die takes from the winner."""
    return min((face + 1) // 2, strength)


LEAST_TOLL, MOST_TOLL = toll(WORST_LOSS, 1), toll(WORST_LOSS, 6)
