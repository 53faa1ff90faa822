"""SPSA: nudge every weight at random, let the two opposite nudges play, and step towards the winner."""

import math
from collections.abc import Callable, Mapping
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.ai.strategy import Strategy
from game.lab.arena import Table, hard, play_pair

Weights = Mapping[str, float]


class Regimen(NamedTuple):
    """How one game's hard AI is tuned and tried."""

    tables: Mapping[str, Table]
    """By title. Tuning goes round them all, and a trial plays each."""
    strategy: Callable[[Weights], Strategy]
    """The hard AI with those weights."""
    amounts: Weights
    """The shipped weights that are above 0. They move by factors."""
    shares: Weights
    """Those between 0 and 1. They move by odds."""
    nudge: float = 0.35
    step: float = 0.02

    def shifted(self, shifts: Mapping[str, float]) -> Weights:
        grown = {name: old * math.exp(shifts.get(name, 0)) for name, old in {**self.amounts, **self.shares}.items()}
        grown |= {name: grown[name] / (grown[name] + 1 - old) for name, old in self.shares.items()}
        return {name: float(f"{value:.4g}") for name, value in grown.items()}


def tune(regimen: Regimen, pairs: int, rng: Random) -> Weights:
    shifts = dict.fromkeys([*regimen.amounts, *regimen.shares], 0.0)
    for done, table in zip(range(pairs), cycle(regimen.tables.values())):
        signs = {name: rng.choice((-1, 1)) for name in shifts}
        up, down = (
            hard(regimen.strategy(regimen.shifted({name: shifts[name] + way * signs[name] for name in shifts})))
            for way in (regimen.nudge, -regimen.nudge)
        )
        lead = sum(play_pair(up, down, table, rng.getrandbits(32))) - 1
        step = regimen.step * (1.5 - done / pairs) * lead
        shifts = {name: shift + step * signs[name] for name, shift in shifts.items()}
    return regimen.shifted(shifts)
