"""Solves exactly the race that two seats of Total Universal Conquest run in Quick start, if both leave natives alone.

Each seat has one planet. In its turn it researches or attacks, and it may break off after any battle.
Run: python build/tuc_race.py (about a minute)
"""

import sys
from collections import Counter
from functools import cache

from game.tuc.facts.chart import NEIGHBOURS, NUMBER, PACKET, TOP_TECH, page_of
from game.tuc.facts.combat import BattleConditions
from game.tuc.facts.research import dice_with, research_chance
from game.tuc.queries.odds import PLENTY, decisive_outcomes

ROUNDS, START_TECH, START_TROOPS = 25, 5, 3
Side = tuple[int, int]
"""Tech and troops."""


def solve(first_home: str, second_home: str, researcher: int | None = None) -> float:
    """The first seat's score under best play. The seat `researcher` does nothing but research until it can jump."""
    homes = NUMBER[first_home], NUMBER[second_home]
    is_next_door = NEIGHBOURS[homes[0]] >> homes[1] & 1
    dice = [Counter(tuple(dice_with(named & 1 << home) for home in homes) for named in page) for page in PACKET]

    @cache
    def opening(number: int, first: Side, second: Side) -> float:
        if number > ROUNDS:
            return 0.5
        page = dice[page_of(number)]
        return sum(n * turn(number, 0, own, other, first, second) for (own, other), n in page.items()) / page.total()

    def rest(number: int, seat: int, their_dice: int, mover: Side, rival: Side) -> float:
        """The mover's score once its turn is over. So are those of `turn` and `battle`."""
        return 1 - (opening(number + 1, rival, mover) if seat else turn(number, 1, their_dice, 0, rival, mover))

    @cache
    def turn(number: int, seat: int, own_dice: int, their_dice: int, mover: Side, rival: Side) -> float:
        tech, troops = mover[0], mover[1] + 1
        score = rest(number, seat, their_dice, (tech, troops), rival)
        if tech < TOP_TECH:
            score += research_chance(own_dice) * (rest(number, seat, their_dice, (tech + 1, troops), rival) - score)
        if tech == TOP_TECH or (is_next_door and seat != researcher):
            score = max(score, battle(number, seat, their_dice, (tech, troops), rival))
        return score

    @cache
    def battle(number: int, seat: int, their_dice: int, mover: Side, rival: Side) -> float:
        conditions, score = BattleConditions(mover[0] - rival[0], last_stand=True), 0.0
        strengths = min(mover[1] + 1, PLENTY), min(rival[1] + 1, PLENTY)
        for fallen, slain, conquers, chance in decisive_outcomes(conditions, *strengths):
            after = number, seat, their_dice, (mover[0], max(0, mover[1] - fallen)), (rival[0], rival[1] - slain)
            is_spent = fallen > mover[1]
            score += chance * (1 if conquers else rest(*after) if is_spent else max(rest(*after), battle(*after)))
        return score

    return opening(1, (START_TECH, START_TROOPS), (START_TECH, START_TROOPS))


if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
    print(f"homes apart: the first seat scores {solve('antares', 'altair'):.1%}")
    print(f"homes next door: the first seat scores {solve('antares', 'castor'):.1%}")
    print(f"next door, and the first seat only researches: it scores {solve('antares', 'castor', 0):.1%}")
