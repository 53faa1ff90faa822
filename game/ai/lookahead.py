"""Looking ahead on the real engine: a few whole-turn plans, each played out in the same imagined games.

An imagined game holds only what the seat may know, and every seat in it plays on from its own knowledge. The effort
is counted in moves played, so a seed fixes the result.
"""

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.strategy import Plan, Strategy
from game.core.chance import mix
from game.core.errors import IllegalMove
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move

FIRST_CUT = 3
"""Every plan gets so many imagined games. After each further one, the worst third of the others is dropped."""
MOST_MOVES = 2000
"""In one imagined game, whatever the strategy's horizon."""


class Outcome(NamedTuple):
    chance: float
    work: int


class Gain(NamedTuple):
    """How much better one plan did than another, in the chance to win."""

    mean: float
    error: float
    """The standard error."""


def look_ahead(strategy: Strategy, match: Match, rng: Random) -> Plan:
    """The best of the strategy's candidates. The first stands unless another does clearly better."""
    seat, budget = match.to_move, strategy.budget(match)
    assert seat is not None
    plans = list({_moves_of(plan): plan for plan in strategy.candidates(match, rng)}.items())
    chances: list[list[float]] = [[] for _ in plans]
    others, work = list(range(1, len(plans))), 0
    for sample in range(budget.samples if others else 0):
        seed, before = rng.getrandbits(60), work
        for index in (0, *others):
            outcome = play_out(strategy, match, seat, plans[index][0], seed)
            chances[index].append(outcome.chance)
            work += outcome.work
        others.sort(key=lambda index: -sum(chances[index]))
        if sample + 1 >= FIRST_CUT:
            del others[max(2, math.ceil(len(others) * 2 / 3)) :]
        if sample and 2 * work - before > budget.work:  # another round would overrun
            break
    gains = {index: gain(chances[index], chances[0]) for index in others}
    assured = {index: found.mean - budget.caution * found.error for index, found in gains.items()}
    best = max(assured, key=assured.__getitem__, default=0)
    return plans[best if assured.get(best, 0) > budget.least_gain else 0][1]


def gain(chances: Sequence[float], baseline: Sequence[float]) -> Gain:
    """Of two plans that were played out in the same two or more imagined games."""
    gaps = [one - other for one, other in zip(chances, baseline, strict=True)]
    return Gain(fmean(gaps), stdev(gaps) / math.sqrt(len(gaps)))


def play_out(strategy: Strategy, match: Match, seat: int, moves: Sequence[Move], seed: int) -> Outcome:
    """The seat's chance at the strategy's horizon, after those moves in the game that the seed imagines."""
    trial, rng, throws = match.imagine(seat, Random(seed)), Random(seed + 1), Counter[tuple[object, ...]]()
    _follow(trial, moves)
    while (mover := trial.to_move) is not None and trial.ply < match.ply + MOST_MOVES:
        if mover == CHANCE:
            _roll(trial, strategy.kind_of_throw(trial), seed, throws)
        elif strategy.is_horizon(match, trial):
            break
        else:
            _follow(trial, _moves_of(strategy.play_on(trial.imagine(mover, rng), rng)))
    return Outcome(strategy.judge(trial, seat, rng), trial.ply - match.ply)


def _moves_of(plan: Plan) -> tuple[Move, ...]:
    return tuple(choice.move for choice in plan)


def _follow(match: Match, moves: Iterable[Move]) -> None:
    """As far as they go: a die, another seat or a secret that comes to light may cut a plan short."""
    mover = match.to_move
    for move in moves:
        if match.to_move != mover:
            return
        try:
            match.apply(move)
        except IllegalMove:
            return


def _roll(match: Match, kind: tuple[object, ...], seed: int, throws: Counter[tuple[object, ...]]) -> None:
    """Each kind of throw has its own run of luck, so one more battle does not change all later dice."""
    throws[kind] += 1
    match.play(match.chance_move(mix(seed + zlib.crc32(repr(kind).encode()), throws[kind])))
