"""The hard AI's judgement: small neural networks, taught by self-play, that give each seat's chance to win."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist, hypot
from typing import NamedTuple

import msgspec

from game.ai.search import shares
from game.core.assets import ASSETS
from game.tuc.bot.features import Row, features
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.survey import Clock, Empire, realms_of, survey
from game.tuc.components import War

WEIGHTS = ASSETS / "tuc" / "networks.json"

Unit = tuple[float, Row]
"""A hidden unit: its weight in the score, and its weight for each feature."""


class Network:
    """One layer of rectified units, which scores each empire alone."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = units
        self._quick = [(out / 2, weights, hypot(*weights) ** 2) for out, weights in units]

    def chances(self, rows: Iterable[Row]) -> list[float]:
        return shares([self.score(row) for row in rows], 1)

    def score(self, row: Row) -> float:
        """Python 3.11 has no quick dot product, but it has a quick distance, and 2 w·x = |w|² + |x|² - |w - x|²."""
        length, score = hypot(*row) ** 2, 0.0
        for out, weights, own_length in self._quick:
            apart = dist(weights, row)
            if (level := own_length + length - apart * apart) > 0:
                score += out * level
        return score


class Networks(NamedTuple):
    duel: Network
    """For two empires."""
    melee: Network
    """For more."""

    def judging(self, empires: int) -> Network:
        return self.duel if empires == 2 else self.melee


@cache
def shipped_networks() -> Networks:
    units = msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, list[Unit]])
    return Networks(Network(units["duel"]), Network(units["melee"]))


class Oracle:
    """Values positions at one moment of a war."""

    def __init__(self, networks: Networks, war: War, clock: Clock) -> None:
        self._networks, self._war, self._clock = networks, war, clock
        self._surveys: dict[tuple[tuple[int, ...], tuple[int, ...]], list[Empire]] = {}

    def rows(self, sketch: Sketch) -> dict[int, Row]:
        """For each seat that has planets. Empty if the war is over."""
        key = sketch.owners, sketch.techs
        if (empires := self._surveys.get(key)) is None:
            realms = realms_of(sketch.owners, self._war.seats)
            empires = self._surveys[key] = survey(self._war, self._clock, realms, sketch.techs)
        rows = features(sketch, empires, self._war.native_toll)
        return {empire.seat: row for empire, row in zip(empires, rows, strict=True)}

    def chances(self, sketch: Sketch) -> list[float]:
        """By seat."""
        if rows := self.rows(sketch):
            chances = dict(zip(rows, self._networks.judging(len(rows)).chances(rows.values()), strict=True))
            return [chances.get(seat, 0) for seat in range(self._war.seats)]
        sizes = [sketch.owners.count(seat) for seat in range(self._war.seats)]
        return [(size == max(sizes)) / sizes.count(max(sizes)) for size in sizes]
