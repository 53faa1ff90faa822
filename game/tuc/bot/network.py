"""The hard AI's judgement: small neural networks, taught by self-play, that give each seat's chance to win."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist, hypot
from typing import NamedTuple

import msgspec

from game.ai.search import shares
from game.core.assets import ASSETS
from game.tuc.bot.empire_features import Clock, Empire, describe_empires, realms_of
from game.tuc.bot.features import Row, features
from game.tuc.bot.position import Position
from game.tuc.components import GameSettings

NETWORKS_FILE = ASSETS / "tuc" / "networks.json"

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
    units = msgspec.json.decode(NETWORKS_FILE.read_bytes(), type=dict[str, list[Unit]])
    return Networks(Network(units["duel"]), Network(units["melee"]))


class NetworkEvaluator:
    """Values positions at one moment of a war."""

    def __init__(self, networks: Networks, settings: GameSettings, clock: Clock) -> None:
        self._networks, self._settings, self._clock = networks, settings, clock
        self._empires: dict[tuple[tuple[int, ...], tuple[int, ...]], list[Empire]] = {}

    def rows(self, position: Position) -> dict[int, Row]:
        """For each seat that has planets. Empty if the war is over."""
        key = position.owners, position.techs
        if (empires := self._empires.get(key)) is None:
            realms = realms_of(position.owners, self._settings.seats)
            empires = self._empires[key] = describe_empires(self._settings, self._clock, realms, position.techs)
        rows = features(position, empires, self._settings.native_toll)
        return {empire.seat: row for empire, row in zip(empires, rows, strict=True)}

    def chances(self, position: Position) -> list[float]:
        """By seat."""
        if rows := self.rows(position):
            chances = dict(zip(rows, self._networks.judging(len(rows)).chances(rows.values()), strict=True))
            return [chances.get(seat, 0) for seat in range(self._settings.seats)]
        sizes = [position.owners.count(seat) for seat in range(self._settings.seats)]
        return [1 / sizes.count(max(sizes)) if size == max(sizes) else 0 for size in sizes]
