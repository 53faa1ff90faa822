"""U19: the county fair, a house rule."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.text import Text, msg
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, OFFICE, SCHOOL, UNIVERSITY

FIRST_YEAR = 3
"""The first fair follows this year."""
FACE_UP = 2
RIBBON = 25
"""The people that a ribbon counts as."""


class Contest(NamedTuple):
    title: Text
    aim: Text
    """For a slot: `the most houses`."""
    kinds: tuple[int, ...] = ()
    """The buildings that it counts, if any."""


CONTESTS = {
    "houses": Contest(msg("Most houses"), msg("the most houses"), (HOUSE,)),
    "factories": Contest(msg("Most factories"), msg("the most factories"), (FACTORY,)),
    "schools": Contest(msg("Most schools"), msg("the most schools"), (SCHOOL,)),
    "churches": Contest(msg("Most churches"), msg("the most churches"), (CHURCH,)),
    "offices": Contest(msg("Most offices"), msg("the most offices"), (OFFICE,)),
    "greater": Contest(
        msg("Most greater buildings"), msg("the most universities and basilicas"), (UNIVERSITY, BASILICA)
    ),
    "farms": Contest(msg("Most farms"), msg("the most farms")),
    "food": Contest(msg("Most food left"), msg("the most food left")),
}
LAST_YEAR = FIRST_YEAR + len(CONTESTS) - 1


def entry(contest: str, counts: Sequence[int], farms: int, food: int) -> int:
    """What a town with so many buildings of each kind, farms and food has to show."""
    if kinds := CONTESTS[contest].kinds:
        return sum(map(counts.__getitem__, kinds))
    return farms if contest == "farms" else food
