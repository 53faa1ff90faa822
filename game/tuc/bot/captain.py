"""The easy and the normal AI: a short search through one turn, by rules of thumb and with some error."""

from collections.abc import Iterator
from heapq import nlargest
from random import Random

from game.core.match import Match
from game.core.world import World
from game.tuc.bot.appraisal import Appraiser
from game.tuc.bot.assault import WORTHWHILE, Deed, Wave, wave_under_way, weigh
from game.tuc.bot.forecast import foresee
from game.tuc.bot.homes import roomiest_home
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.temper import Temper
from game.tuc.components import NATIVES, realm
from game.tuc.facts.chart import IDS, NUMBER, TRAVEL_TECH, members, reach
from game.tuc.moves import Attack, Place, Research, Travel
from game.tuc.systems.battle import front
from game.tuc.systems.listing import Orders, Route
from game.tuc.systems.research import research_chance, research_dice

BREADTH = 2
"""How many attacks it weighs, and how many planets of each kind for research."""


class Captain:
    def __init__(self, match: Match, seat: int, temper: Temper, rng: Random) -> None:
        self._match, self._seat, self._whim, self._rng = match, seat, temper.whim, rng
        self._judge = Appraiser(match.world, seat, temper)

    def _felt(self, worth: float) -> float:
        return worth + self._rng.gauss(0, self._whim)

    def best_home(self) -> int:
        return roomiest_home(Sketch.of(self._match.world).characters, self._rng, self._whim)

    def best_deed(self, recruits: int) -> Deed:
        if not recruits:
            return self._best_deed(self._match)
        tried = []
        for planet in dict.fromkeys(self._musters(recruits)):
            trial = self._match.clone()
            for _ in range(recruits):
                trial.play(Place(IDS[planet]))
            tried.append(self._best_deed(trial)._replace(placing=(planet,) * recruits))
        return max(tried, key=lambda deed: deed.worth)

    def _musters(self, recruits: int) -> list[int]:
        """The best planet to strike from, if there is one, and the best to hold."""
        sketch, own = Sketch.of(self._match.world), realm(self._match.world, self._seat)

        def striking(planet: int) -> float:
            return sketch.troops[planet] + 2 * sketch.techs[planet] + 4 * (planet in sketch.characters)

        def holding(planet: int) -> float:
            return self._felt(self._judge.worth(sketch.with_more(planet, recruits)))

        bases = [planet for planet in members(own) if reach(planet, sketch.techs[planet]) & ~own]
        return [*nlargest(1, bases, key=striking), max(members(own), key=holding)]

    def _best_deed(self, match: Match) -> Deed:
        world, orders = match.world, match.legal()
        sketch = Sketch.of(world)
        idle = self._judge.worth(sketch)
        if match.to_move != self._seat or not isinstance(orders, Orders):
            return Deed(idle)
        deeds = [Deed(idle), *self._researches(world, orders, sketch, idle)]
        for wave in nlargest(BREADTH, _waves(world, orders, sketch), key=lambda wave: self._glance(sketch, wave)):
            attack = weigh(self._judge, sketch, [wave])
            deeds.append(attack._replace(worth=self._felt(attack.worth)))
        return max(deeds, key=lambda deed: deed.worth)

    def _researches(self, world: World, orders: Orders, sketch: Sketch, idle: float) -> Iterator[Deed]:
        """Research costs nothing, so it is always a little better than doing nothing."""
        chance, tech = research_chance(research_dice(world, self._seat)), sketch.techs.__getitem__
        planets = [NUMBER[move.planet] for move in orders.plain if isinstance(move, Research)]
        grounded = [planet for planet in planets if tech(planet) < TRAVEL_TECH]
        for planet in dict.fromkeys([*nlargest(BREADTH, planets, key=tech), *nlargest(BREADTH, grounded, key=tech)]):
            gain = self._felt(self._judge.worth(sketch.with_tech(planet, tech(planet) + 1)) - idle)
            yield Deed(idle + chance * max(gain, WORTHWHILE), Research(IDS[planet]))

    def _glance(self, sketch: Sketch, wave: Wave) -> float:
        facing, owner = wave.front, sketch.owners[wave.front.target]
        toll = facing.terms.toll if facing.terms.natives else None
        chance, fallen, slain = foresee(facing.terms.edge, toll, facing.attackers, facing.defenders)
        enmity = 0 if owner == NATIVES else self._judge.enmity[owner]
        gain = chance * self._judge.stake(sketch, facing.source, facing.target)
        return gain + self._judge.troop * (enmity * slain - fallen + wave.leads * (1 - chance))

    def best_travel(self, way: Route) -> Travel | None:
        sketch = Sketch.of(self._match.world)
        best, most = None, self._judge.worth(sketch) + WORTHWHILE
        parties = [(way.troops, False)] * bool(way.troops)
        parties += [(troops, True) for troops in sorted({0, way.troops})] * way.character
        for move in (Travel(IDS[way.source], IDS[to], *party) for to in members(way.targets) for party in parties):
            if (worth := self._judge.worth(sketch.after(move))) > most:
                best, most = move, worth
        return best

    def best_haven(self, havens: int) -> int:
        sketch = Sketch.of(self._match.world)
        return max(members(havens), key=lambda p: self._felt(self._judge.worth(sketch.with_character(self._seat, p))))


def _waves(world: World, orders: Orders, sketch: Sketch) -> Iterator[Wave]:
    """The character leads if it can. It may stay behind only if it could not leave the target again."""
    if latest := wave_under_way(world, orders):
        yield latest
    for source, way in orders.of(Attack).items():
        for target in members(way.targets):
            yield Wave(front(world, source, target, way.character), way.character)
            if way.character and way.troops and sketch.techs[target] < TRAVEL_TECH:
                yield Wave(front(world, source, target, False), False)
