"""Where the graph moves far, at a stroke or over a round or two, and whose doing that mostly is."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.core.events import CHANCE
from game.lab.review.chance_line import Chances
from game.session.timeline import Timeline

LARGE, LARGE_SLIDE = 0.12, 0.15
"""Of anybody's chance of winning: in one run of moves or of luck, and over several."""
FLAT = 0.002
MOST_STAGES = 2
"""The changes of round, year or day that one slide may span."""
RUN_COST = 0.003
"""A slide takes in one more run only if that adds this much to it."""


class Swing(NamedTuple):
    first: int
    last: int
    """As numbers of moves."""
    peak: int
    """The index of the move that did most, in the first of `runs`."""
    runs: list[range]
    """Those of the luck or the side that is its chief cause, the greatest first."""
    mover: int
    """CHANCE, or the seat that made the first of `runs`."""
    affected: int
    """The seat whose chance moved furthest."""
    share: float
    """How much of that was the doing of the mover's side, or of luck."""


def find_swings(timeline: Timeline, line: Sequence[Chances], side: Callable[[int], int]) -> list[Swing]:
    """In order, and never overlapping. No stretch between them moves far within `MOST_STAGES`."""
    runs, taken, found = timeline.runs(), set[int](), []
    for stretch in sorted(_large_stretches(timeline, line, runs), reverse=True):
        numbers = range(stretch.start, stretch.stop)
        if taken.isdisjoint(numbers):
            taken.update(numbers)
            found.append(_explained(timeline, line, runs[stretch.start : stretch.stop], side))
    return sorted(found, key=lambda swing: swing.first)


def distance(line: Sequence[Chances], first: int, last: int) -> float:
    """The furthest that anybody's chance moved between those positions."""
    return max(abs(after - before) for before, after in zip(line[first], line[last], strict=True))


class _Stretch(NamedTuple):
    """Of runs. They sort by their claim to be marked."""

    is_one_run: bool
    merit: float
    start: int
    stop: int


def _large_stretches(timeline: Timeline, line: Sequence[Chances], runs: Sequence[range]) -> Iterator[_Stretch]:
    stage_count = list(accumulate((int(one != other) for one, other in pairwise(timeline.stages)), initial=0))
    for start, first in enumerate(runs):
        for stop in range(start + 1, len(runs) + 1):
            last = runs[stop - 1]
            if stage_count[last.start] - stage_count[first.start] > MOST_STAGES:
                break
            size = distance(line, first.start, last.stop)
            if size >= (LARGE if stop == start + 1 else LARGE_SLIDE):
                yield _Stretch(stop == start + 1, size - RUN_COST * (stop - start), start, stop)


def _explained(timeline: Timeline, line: Sequence[Chances], runs: Sequence[range], side: Callable[[int], int]) -> Swing:
    indexes = range(runs[0].start, runs[-1].stop)
    moving = [index for index in indexes if distance(line, index, index + 1) > FLAT] or indexes
    first, last = moving[0], moving[-1] + 1
    changes = [after - before for before, after in zip(line[first], line[last], strict=True)]
    affected = max(range(len(changes)), key=lambda seat: abs(changes[seat]))

    def part(run: range) -> float:
        return (line[run.stop][affected] - line[run.start][affected]) / changes[affected]

    by_cause = defaultdict(list)
    for run in runs:
        seat = timeline.records[run.start].seat
        by_cause[CHANCE if seat == CHANCE or run.start in timeline.guesses else side(seat)].append(run)
    # Of the causes that did a good part of it, that with the steepest steps: a lead also grows as time runs out.
    enough = max(sum(map(part, own)) for own in by_cause.values()) / 2
    causes = [own for own in by_cause.values() if sum(map(part, own)) >= enough]
    chief = sorted(max(causes, key=lambda own: max(map(part, own))), key=part, reverse=True)
    telling = [run for run in chief if part(run) >= part(chief[0]) / 4]
    peak = max(chief[0], key=lambda index: part(range(index, index + 1)))
    return Swing(first, last, peak, telling, timeline.records[peak].seat, affected, sum(map(part, chief)))
