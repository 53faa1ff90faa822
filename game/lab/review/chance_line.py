"""The line of the review's graph: each seat's chance of winning after every move."""

from collections.abc import Sequence
from random import Random

from game.ai.expectation import expected_chances
from game.ai.strategy import Strategy
from game.core.events import CHANCE, ONLOOKER
from game.core.match import Match
from game.session.timeline import Timeline

Chances = Sequence[float]
"""By seat."""


def rate(strategy: Strategy, position: Match, *, keeps_secrets: bool = False) -> Chances:
    return expected_chances(strategy, position.imagine(ONLOOKER, Random(0)) if keeps_secrets else position)


def rate_run(strategy: Strategy, timeline: Timeline, run: range, *, keeps_secrets: bool = False) -> list[Chances]:
    """After each move of the run."""
    position, rated = timeline.at(run.start), []
    for index in run:
        position.play(timeline.records[index].move)
        rated.append(rate(strategy, position, keeps_secrets=keeps_secrets))
    return rated


def steadied(before: Chances, rated: Sequence[Chances], mover: int) -> list[Chances]:
    """A run as the graph shows it. Over a seat's own moves its chance goes one way only.

    An estimate of a half-played turn is rough, and a dip that the same turn makes good was never real.
    """
    if mover == CHANCE:
        return list(rated)
    last, shown = rated[-1], [before]
    way = 1 if last[mover] >= before[mover] else -1
    for chances in rated[:-1]:
        if way * chances[mover] > way * last[mover]:
            shown.append(last)
        else:
            shown.append(chances if way * chances[mover] >= way * shown[-1][mover] else shown[-1])
    return [*shown[1:], last]
