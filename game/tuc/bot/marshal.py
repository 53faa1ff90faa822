"""The hard AI: it lists the likely ways to play a turn, and lets the network judge where each one ends."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from random import Random

from msgspec import Struct

from game.core.match import Match
from game.tuc.bot.assault import WORTHWHILE, Deed, wave_under_way, weigh
from game.tuc.bot.homes import roomiest_home
from game.tuc.bot.network import Networks, Oracle
from game.tuc.bot.offensives import Staff
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.survey import Clock
from game.tuc.components import NATIVES, Realms, Round, Turn, War, realm
from game.tuc.facts.chart import BAKU, IDS, NEIGHBOURS, NUMBER, PLANETS, TOP_TECH, TRAVEL_TECH, members, reach
from game.tuc.moves import Research, Travel
from game.tuc.systems.homes import home_tech, rolled_tech
from game.tuc.systems.listing import Orders, Route
from game.tuc.systems.research import research_chance, research_dice


class Doctrine(Struct, frozen=True):
    """What the hard AI adds to the network's judgement, in chances to win."""

    greed: float = 0.001
    """For each planet. It keeps the play sensible when the war is all but decided."""
    ambition: float = 0.008
    """The same among three or four empires, which would otherwise wait for each other until the last round."""
    inertia: float = 0.0002
    """What a move of troops must gain."""
    variety: float = 0.004
    """The spread of its taste in homes."""


class Marshal:
    is_thorough = True

    def __init__(self, match: Match, seat: int, networks: Networks, doctrine: Doctrine, rng: Random) -> None:
        self.seat, self._match, self._networks, self._doctrine, self._rng = seat, match, networks, doctrine, rng
        world = self._world = match.world
        now = world.the(Round)
        self._oracle = Oracle(networks, world.the(War), Clock(now.number, world.the(Turn).seat + 1, now.named))
        self._greed = doctrine.ambition if sum(map(bool, world.the(Realms).planets)) > 2 else doctrine.greed
        self._worths: dict[Sketch, float] = {}

    def worth(self, sketch: Sketch) -> float:
        if (worth := self._worths.get(sketch)) is None:
            land = self._greed * sketch.owners.count(self.seat)
            worth = self._worths[sketch] = self._oracle.chances(sketch)[self.seat] + land
        return worth

    def best_home(self) -> int:
        """The last to pick can ask the network. For the others, too much hangs on the picks to come."""
        war, sketch = self._world.the(War), Sketch.of(self._world)
        if self.seat < war.seats - 1:
            return roomiest_home(sketch.characters, self._rng)
        oracle = Oracle(self._networks, war, Clock(1, 0))

        def appeal(home: int) -> float:
            tech = home_tech(war, home)
            settled = sketch.with_owner(home, self.seat).with_tech(home, rolled_tech(10) if tech is None else tech)
            settled = settled.with_character(self.seat, home).with_troops(home, war.start_troops)
            return oracle.chances(settled)[self.seat] + self._rng.gauss(0, self._doctrine.variety)

        return max((planet for planet in PLANETS if planet not in (BAKU, *sketch.characters)), key=appeal)

    def best_deed(self, recruits: int) -> Deed:
        return max(self.deeds(recruits), key=lambda deed: deed.worth)

    def deeds(self, recruits: int) -> Iterator[Deed]:
        """All that it weighs, with so many troops still to place."""
        world, sketch, orders = self._world, Sketch.of(self._world), self._match.legal()
        post, guard = self._best_guard(sketch, recruits)
        guarded = _placed(sketch, guard)
        yield Deed(self.worth(guarded), placing=guard)
        staff, attack = Staff(world, sketch, recruits, post), world.the(Turn).attack
        if attack is None:
            yield from self._researches(guarded, guard)
        latest = wave_under_way(world, orders) if isinstance(orders, Orders) else None
        for target in [NUMBER[attack.target]] if attack else staff.targets():
            for placing, waves, floor in staff.offensives(target, latest):
                yield weigh(self, _placed(sketch, placing), waves, floor)._replace(placing=placing)

    def _best_guard(self, sketch: Sketch, recruits: int) -> tuple[int, tuple[int, ...]]:
        """The planet that most needs the new troops if they do not attack, and the best way to place them then."""
        posts = self._key_posts(sketch, members(realm(self._world, self.seat)), 4)
        if not recruits:
            return posts[0], ()
        first, *others = nlargest(2, posts, key=lambda planet: self.worth(sketch.with_more(planet, recruits)))
        placings = [(first,) * recruits]
        placings += [(first,) * (recruits - recruits // 2) + (second,) * (recruits // 2) for second in others]
        return first, max(placings, key=lambda placing: self.worth(_placed(sketch, placing)))

    def _researches(self, sketch: Sketch, placing: Sequence[int]) -> Iterator[Deed]:
        """Research costs nothing, so it is always a little better than doing nothing."""
        techs, idle = sketch.techs, self.worth(sketch)
        chance = research_chance(research_dice(self._world, self.seat))
        planets = [planet for planet in members(realm(self._world, self.seat)) if techs[planet] < TOP_TECH]
        grounded = [planet for planet in planets if techs[planet] < TRAVEL_TECH]
        highest = nlargest(1, planets, key=techs.__getitem__)
        stranded = nlargest(1, grounded, key=lambda planet: techs[planet] + sketch.troops[planet])
        for planet in dict.fromkeys([*highest, *self._key_posts(sketch, planets, 2), *stranded]):
            gain = self.worth(sketch.with_tech(planet, techs[planet] + 1)) - idle
            yield Deed(idle + chance * max(gain, WORTHWHILE), Research(IDS[planet]), placing=placing)

    def best_travel(self, way: Route) -> Travel | None:
        """It finds the best planet with a few parties, and then tries more parties for that one."""
        sketch, troops, character = Sketch.of(self._world), way.troops, way.character

        def best(targets: Iterable[str], parties: Sequence[tuple[int, bool]]) -> Travel:
            moves = [Travel(IDS[way.source], target, *party) for target in targets for party in parties]
            return max((m for m in moves if m.troops or m.character), key=lambda move: self.worth(sketch.after(move)))

        parties = [(troops, character), (0, character), (min(1, troops), False)]
        rough = best([IDS[planet] for planet in self._key_posts(sketch, members(way.targets), 3)], parties)
        move = best([rough.target], [*parties, (troops, False), (max(0, troops - 1), character), (troops // 2, False)])
        return move if self.worth(sketch.after(move)) > self.worth(sketch) + self._doctrine.inertia else None

    def best_haven(self, havens: int) -> int:
        sketch = Sketch.of(self._world)
        posts = self._key_posts(sketch, members(havens), 5)
        return max(posts, key=lambda planet: self.worth(sketch.with_character(self.seat, planet)))

    def _key_posts(self, sketch: Sketch, planets: Sequence[int], most: int) -> Sequence[int]:
        """Those that seem to matter most: strong, advanced, threatened or on a front."""
        if len(planets) <= most:
            return planets
        own, (owners, techs, troops, characters), threatened = realm(self._world, self.seat), sketch, 0
        for planet, owner in enumerate(owners):
            if owner not in (self.seat, NATIVES) and techs[planet] >= TRAVEL_TECH:
                threatened |= NEIGHBOURS[planet]
        top = max(techs[planet] for planet in members(own))

        def importance(planet: int) -> float:
            strength = min(troops[planet], 8) + techs[planet] + 3 * (planet in characters) + 4 * (techs[planet] == top)
            return strength + 4 * (threatened >> planet & 1) + 2 * bool(reach(planet, techs[planet]) & ~own)

        return nlargest(most, planets, key=importance)


def _placed(sketch: Sketch, placing: Sequence[int]) -> Sketch:
    for planet in set(placing):
        sketch = sketch.with_more(planet, placing.count(planet))
    return sketch
