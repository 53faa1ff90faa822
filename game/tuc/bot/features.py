"""A position as the network sees it: for each empire, a row of numbers that mostly lie between -1 and 1.

The shipped weights fit exactly these numbers in this order. After any change, run build/tuc_networks.py --afresh.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.tuc.bot.empire_features import Empire, squash
from game.tuc.bot.forecast import quick_odds, tech_edge
from game.tuc.bot.position import Position
from game.tuc.facts.chart import NEIGHBOURS, PLANETS, TOP_TECH, distances, members
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.systems.turn import income

Row = tuple[float, ...]


class Forces(NamedTuple):
    """Where an empire's strength stands. A character counts as a troop."""

    total: float
    near_capital: float
    near_rivals: float
    stronghold: int
    """The planet that is the hardest to take."""
    capital: int
    """The strongest of those with the empire's top tech."""
    bare: int
    """The planets that nobody guards."""


def features(position: Position, empires: Sequence[Empire], toll: bool) -> list[Row]:
    return _FeatureBuilder(position, empires, toll).rows()


class _FeatureBuilder:
    def __init__(self, position: Position, empires: Sequence[Empire], toll: bool) -> None:
        self._position, self._toll = position, toll
        self._empires = {empire.seat: empire for empire in empires}
        self._strength, self._bonus = list(position.troops), [0] * len(PLANETS)
        for planet in position.characters:
            if planet is not None:
                self._strength[planet] += 1
                self._bonus[planet] = CHARACTER_BONUS
        self._whole = [int(strength + 0.5) for strength in self._strength]
        self._forces = {empire.seat: self._forces_of(empire) for empire in empires}
        self._risk = [0.0] * len(PLANETS)
        """By planet: the chance of the best attack on it."""
        self._net_losses = dict.fromkeys(self._empires, 0.0)
        """By seat: the most troops that it would lose beyond those of its attacker."""
        self._raided: set[int] = set()

    def rows(self) -> list[Row]:
        empires, forces = self._empires.values(), self._forces
        attacks = [self._attacks(empire) for empire in empires]  # first, because they note the dangers
        ranking = sorted(empires, key=lambda e: -(e.size + forces[e.seat].total / 4 + e.top_tech / 2))
        rows = []
        for empire, attack in zip(empires, attacks, strict=True):
            rivals = [rival for rival in ranking if rival is not empire]
            own = self._army(empire, rivals) + attack + self._dangers(empire)
            rows.append(empire.features + own + self._leads(empire, rivals) + self._duel(empire, rivals[0]))
        return rows

    def _forces_of(self, empire: Empire) -> Forces:
        total = near_capital = near_rivals = 0.0
        hardest = strongest = -1.0
        stronghold = capital = bare = 0
        for planet, tech, homeward, outward in empire.posts:
            strength, whole, bonus = self._strength[planet], self._whole[planet], self._bonus[planet]
            if strength:
                total += strength
                near_capital += strength * homeward
                near_rivals += strength * outward
            if not whole:
                bare |= 1 << planet
            if (hardness := (strength + 0.25) * (8 + tech + bonus)) > hardest:
                hardest, stronghold = hardness, planet
            if tech == empire.top_tech and whole + bonus > strongest:
                strongest, capital = whole + bonus, planet
        return Forces(total, near_capital, near_rivals, stronghold, capital, bare)

    def _army(self, empire: Empire, rivals: Sequence[Empire]) -> Row:
        total, near_capital, near_rivals, stronghold, capital, bare = self._forces[empire.seat]
        exposed = 0
        for rival in rivals:
            exposed |= rival.reach
        return (
            2 * squash(total, 12),
            2 * squash(self._strength[stronghold], 8),
            self._position.techs[stronghold] / 5 - 1,
            self._bonus[stronghold] / CHARACTER_BONUS,
            2 * squash(self._strength[capital], 8),
            self._bonus[capital] / CHARACTER_BONUS,
            2 * squash(near_capital, 10),
            2 * squash(near_rivals, 10),
            squash((bare & exposed).bit_count(), 2),
            bare.bit_count() / 6,
        )

    def _attacks(self, empire: Empire) -> Row:
        """The best of each kind, with all new troops on the source. Of the planets that jump, the strongest counts."""
        (owners, techs, _, _), whole, bonus, risk = self._position, self._whole, self._bonus, self._risk
        on_any = on_stronghold = on_capital = on_last = profit = on_natives = can_raid = 0.0
        passed_over = empire.jumpers & ~(1 << self._forces[empire.seat].capital)
        for port, native_edge, targets in empire.fronts:
            if bonus[port] and whole[port] == 1:  # a lone character comes back, so its attack costs nothing
                for target, _ in targets:
                    if whole[target] > bool(bonus[target]):
                        can_raid = 1.0
                        self._raided.add(owners[target])
            if passed_over >> port & 1:
                continue
            attackers, lead = whole[port] + empire.recruits, bonus[port]
            if native_edge is not None:
                on_natives = max(on_natives, quick_odds(native_edge + lead, self._toll, attackers, NATIVE_WINS)[0])
            for target, edge in targets:
                chance, fallen, slain = quick_odds(edge + lead - bonus[target], None, attackers, whole[target])
                if chance > risk[target]:
                    risk[target] = chance
                if chance > on_any:
                    on_any = chance
                owner = owners[target]
                theirs = self._forces[owner]
                if target == theirs.stronghold and chance > on_stronghold:
                    on_stronghold = chance
                if target == theirs.capital:
                    on_capital = max(on_capital, chance * techs[target] / TOP_TECH)
                    if self._empires[owner].size == 1:
                        on_last = max(on_last, chance)
                if slain > fallen:
                    profit = max(profit, slain - fallen)
                    self._net_losses[owner] = max(self._net_losses[owner], slain - fallen)
        return on_any, on_stronghold, on_capital, on_last, squash(profit, 3), on_natives, can_raid

    def _dangers(self, empire: Empire) -> Row:
        forces, risks = self._forces[empire.seat], [self._risk[planet] for planet in members(empire.planets)]
        return (
            max(risks),
            squash(sum(risks), 2),
            self._risk[forces.stronghold],
            self._risk[forces.capital],
            squash(self._net_losses[empire.seat], 3),
            float(empire.seat in self._raided),
        )

    def _leads(self, empire: Empire, rivals: Sequence[Empire]) -> Row:
        """Over the best rival in each thing, and then over the mightiest."""
        planets = empire.size - max([rival.size for rival in rivals])
        their_tech, turns = max([rival.top_tech for rival in rivals]), empire.turns_left
        ours, theirs = self._forces[empire.seat], self._forces[rivals[0].seat]
        return (
            squash(planets, 3),
            2 * squash(planets, 1 + turns) / (1 + turns / 4),
            squash(empire.top_tech - their_tech, 2),
            float(their_tech == TOP_TECH),
            3 * (ours.total - theirs.total) / (ours.total + theirs.total + 4),
            squash(income(empire.size) - income(rivals[0].size), 2),
            squash((theirs.bare & empire.reach).bit_count(), 2),
        )

    def _duel(self, empire: Empire, rival: Empire) -> Row:
        """How the two main armies would fare against each other, and how close they are to it."""
        ours, theirs = self._forces[empire.seat].stronghold, self._forces[rival.seat].stronghold
        assault, jump, sources, closeness = self._threat(empire, theirs)
        their_assault, their_jump, their_sources, their_closeness = self._threat(rival, ours)
        apart = 1 / distances(ours)[theirs]
        return assault, their_assault, jump, their_jump, sources, their_sources, apart, closeness, their_closeness

    def _threat(self, empire: Empire, target: int) -> Row:
        forces, techs, whole, bonus = self._forces[empire.seat], self._position.techs, self._whole, self._bonus
        edge = tech_edge(techs[forces.stronghold], target, techs[target]) + bonus[forces.stronghold] - bonus[target]
        top_edge = TOP_TECH + CHARACTER_BONUS - techs[target] - bonus[target]
        return (
            quick_odds(edge, None, whole[forces.stronghold] + empire.recruits, whole[target])[0],
            quick_odds(top_edge, None, int(forces.near_capital + 0.5) + empire.recruits, whole[target])[0],
            min(3, (empire.ports & NEIGHBOURS[target] | empire.jumpers).bit_count()) / 2,
            closeness(empire.planets, target),
        )


@lru_cache(maxsize=1 << 11)
def closeness(planets: int, target: int) -> float:
    """1 if one of them is next to the target, a half if it is two lines away, and so on."""
    return 1 / min([distances(target)[planet] for planet in members(planets)])
