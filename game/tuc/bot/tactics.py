"""The AI's search through one turn: where to place, whether to research or attack, and what to move."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import permutations
from random import Random
from typing import NamedTuple

from game.core.match import Match
from game.core.moves import END, Move
from game.core.world import World
from game.tuc.bot.appraisal import Appraiser, Sketch, foresee
from game.tuc.bot.assault import Assault, Wave, waves, weigh
from game.tuc.bot.temper import Temper
from game.tuc.components import NATIVES, realm
from game.tuc.facts.chart import IDS, NUMBER, members, reach
from game.tuc.moves import Place, Research, Travel
from game.tuc.systems.listing import Orders, Route
from game.tuc.systems.research import research_chance, research_dice

WORTHWHILE = 1e-4
"""A move must gain this much to be made."""


class Deed(NamedTuple):
    """The heart of a turn: research, an attack, or neither."""

    worth: float
    move: Move = END
    assault: Assault | None = None


class Tactician:
    def __init__(self, world: World, seat: int, temper: Temper, rng: Random) -> None:
        self.judge = Appraiser(world, seat, temper)
        self._seat, self._temper, self._rng = seat, temper, rng
        self._breadth = 5 if temper.is_thorough else 2

    def _felt(self, worth: float) -> float:
        return worth + self._rng.gauss(0, self._temper.whim) if self._temper.whim else worth

    def best_placing(self, match: Match, troops: int) -> tuple[Sequence[int], Deed]:
        """A planet for each new troop, and the deed that they prepare."""
        tried = []
        for planets in dict.fromkeys(self._placings(match.world, troops)):
            trial = match.clone()
            for planet in planets:
                trial.play(Place(IDS[planet]))
            tried.append((planets, self.best_deed(trial)))
        return max(tried, key=lambda placing: placing[1].worth)

    def _placings(self, world: World, troops: int) -> Iterator[tuple[int, ...]]:
        """All on the planet that is the best to hold or to strike from, and then some finer ways."""
        sketch, own = Sketch.of(world), realm(world, self._seat)

        def holding(planet: int, more: int = troops) -> float:
            return self._felt(self.judge.worth(sketch.with_troops(planet, sketch.troops[planet] + more)))

        def striking(planet: int) -> float:
            return sketch.troops[planet] + 2 * sketch.techs[planet] + 4 * (planet in sketch.characters)

        bases = [planet for planet in members(own) if reach(planet, sketch.techs[planet]) & ~own]
        spearheads = nlargest(self._breadth - 1, bases, key=striking)
        for planet in (*spearheads, max(members(own), key=holding)):
            yield (planet,) * troops
        if self._temper.is_thorough and troops > 1:
            for helper in spearheads[1:3]:
                yield (spearheads[0],) * (troops - 1) + (helper,)
            spread = []
            for more in (troops - troops // 2, troops // 2):
                planet = max(members(own), key=lambda planet: holding(planet, more))
                sketch = sketch.with_troops(planet, sketch.troops[planet] + more)
                spread += [planet] * more
            yield tuple(spread)

    def best_deed(self, match: Match) -> Deed:
        world, orders = match.world, match.legal()
        sketch = Sketch.of(world)
        idle = self.judge.worth(sketch)
        if match.to_move != self._seat or not isinstance(orders, Orders):
            return Deed(idle)
        deeds = [Deed(idle), *self._researches(world, orders, sketch, idle)]
        assaults = self._assaults(world, orders, sketch)
        deeds += [Deed(self._felt(assault.worth - WORTHWHILE), assault.move, assault) for assault in assaults]
        return max(deeds, key=lambda deed: deed.worth)

    def _researches(self, world: World, orders: Orders, sketch: Sketch, idle: float) -> Iterator[Deed]:
        """Research costs nothing, so it is always a little better than doing nothing."""
        chance = research_chance(research_dice(world, self._seat))
        planets = [NUMBER[move.planet] for move in orders.plain if isinstance(move, Research)]
        highest = nlargest(2, planets, key=sketch.techs.__getitem__)
        busiest = nlargest(self._breadth - 2, planets, key=lambda p: sketch.troops[p] + 3 * (p in sketch.characters))
        grounded = [planet for planet in planets if not reach(planet, sketch.techs[planet])]
        for planet in dict.fromkeys([*highest, *busiest, *nlargest(2, grounded, key=sketch.techs.__getitem__)]):
            gain = self._felt(self.judge.worth(sketch.with_tech(planet, sketch.techs[planet] + 1)) - idle)
            yield Deed(idle + chance * max(gain, WORTHWHILE), Research(IDS[planet]))

    def _assaults(self, world: World, orders: Orders, sketch: Sketch) -> Iterator[Assault]:
        def glance(wave: Wave) -> float:
            facing, owner = wave.front, sketch.owners[wave.front.target]
            toll = facing.terms.toll if facing.terms.natives else None
            chance, fallen, slain = foresee(facing.terms.edge, toll, facing.attackers, facing.defenders)
            enmity = 0 if owner == NATIVES else self.judge.enmity[owner]
            gain = chance * self.judge.stake(sketch, facing.source, facing.target)
            return gain + self.judge.troop * (enmity * slain - fallen + wave.leads * (1 - chance))

        every = sorted(waves(world, orders, is_thorough=self._temper.is_thorough), key=glance, reverse=True)
        for wave in every[: self._breadth]:
            yield weigh(self.judge, sketch, wave)
            if self._temper.is_thorough and not wave.front.terms.natives and wave.front.attackers > 4:
                yield weigh(self.judge, sketch, wave, floor=wave.front.attackers // 2)
        if self._temper.is_thorough:
            by_target: dict[int, dict[int, Wave]] = {}
            for wave in every:
                by_target.setdefault(wave.front.target, {}).setdefault(wave.front.source, wave)
            pincers = [list(sources.values())[:3] for sources in by_target.values() if len(sources) > 1]
            for first, second in (pair for sources in pincers[:2] for pair in permutations(sources, 2)):
                if second.declared is None and first.front.defenders:
                    yield weigh(self.judge, sketch, first, second)

    def best_travel(self, match: Match, way: Route) -> Travel | None:
        """The best move from one planet, if any is better than staying."""
        sketch = Sketch.of(match.world)
        best, most = None, self.judge.worth(sketch) + WORTHWHILE
        sizes = {way.troops, way.troops - 1, way.troops // 2, 1} if self._temper.is_thorough else {way.troops}
        parties = [(troops, False) for troops in sorted(sizes) if 0 < troops <= way.troops]
        parties += [(troops, True) for troops in sorted({0, way.troops})] * way.character
        for target in members(way.targets):
            for troops, character in parties:
                moved = sketch.with_troops(way.source, sketch.troops[way.source] - troops)
                moved = moved.with_troops(target, sketch.troops[target] + troops)
                worth = self.judge.worth(moved.with_character(self._seat, target) if character else moved)
                if worth > most:
                    best, most = Travel(IDS[way.source], IDS[target], troops, character), worth
        return best

    def best_haven(self, world: World, havens: int) -> int:
        sketch = Sketch.of(world)
        return max(members(havens), key=lambda p: self._felt(self.judge.worth(sketch.with_character(self._seat, p))))
