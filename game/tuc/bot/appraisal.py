"""How easy and normal value a position: what each seat holds, the best attack to come and the worst to fear."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.search import shares
from game.core.world import World
from game.tuc.bot.forecast import foresee, tech_edge
from game.tuc.bot.sketch import Sketch
from game.tuc.bot.temper import Temper
from game.tuc.components import NATIVES, Round, Turn, War
from game.tuc.facts.chart import EVERYWHERE, PLANETS, TOP_TECH, TRAVEL_TECH, members, reach
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.systems.turn import income


class Prize(NamedTuple):
    target: int
    owner: int
    edge: int
    """Without characters."""
    stake: float
    """By how much its conquest would change the appraiser's lead."""


class Survey(NamedTuple):
    """All that follows from owners and tech alone."""

    estates: list[float]
    """By seat."""
    readiness: list[float]
    """By planet: the worth of a troop there to its owner."""
    fronts: list[dict[int, dict[int, Prize]]]
    """By seat: each source with the appraiser's targets, or with a rival's among the appraiser's planets."""
    incomes: list[int]


class Appraiser:
    is_thorough = False

    def __init__(self, world: World, seat: int, temper: Temper) -> None:
        war, mover = world.the(War), world.the(Turn).seat
        self.seat, self._temper, self._toll = seat, temper, war.native_toll
        self._seats = range(war.seats)
        self._rounds_left = war.rounds - world.the(Round).number
        self._turns_left = [self._rounds_left + (other > mover) for other in self._seats]
        self.troop = temper.troop * min(1, (self._rounds_left + 0.05) / temper.dusk)
        future = min(1, self._rounds_left / 8)
        ports = [min(1, 0.5 ** (TRAVEL_TECH - tech)) for tech in range(TOP_TECH + 1)]
        self._soil = [1 + future * (temper.tech * tech + temper.port * port) for tech, port in enumerate(ports)]
        self._jump = [self._jump_worth(TOP_TECH - tech) for tech in range(TOP_TECH + 1)]
        self._surveys: dict[tuple[tuple[int, ...], tuple[int, ...]], Survey] = {}
        self.enmity = [1.0] * war.seats
        """By seat: how much its loss is the appraiser's gain. The leader's counts most."""
        strengths = self._strengths(Sketch.of(world))
        rivals = [other for other in self._seats if other != seat]
        for other, share in zip(rivals, shares([strengths[other] for other in rivals], 3), strict=True):
            self.enmity[other] = share
        self._surveys.clear()

    def _jump_worth(self, levels: int) -> float:
        turns_to_use_it = self._rounds_left - self._temper.patience * levels
        return float(self._temper.jump * self._temper.climb**levels * max(0, min(1, turns_to_use_it / 8)))

    def _strengths(self, sketch: Sketch) -> list[float]:
        """What each seat holds."""
        survey = self._survey(sketch)
        held, readiness = [*survey.estates, 0.0], survey.readiness
        for owner, troops, worth in zip(sketch.owners, sketch.troops, readiness, strict=True):
            if troops:
                held[owner] += troops * worth
        for seat, planet in enumerate(sketch.characters):
            if planet is not None:
                held[seat] += self._temper.character * readiness[planet]
        return held[:-1]

    def worth(self, sketch: Sketch) -> float:
        survey, temper, lead = self._survey(sketch), self._temper, 0.0
        for seat, strength in enumerate(self._strengths(sketch)):
            if seat == self.seat:
                lead += strength
                if self._turns_left[seat]:
                    lead += temper.promise * self._best_attack(sketch, survey, seat)
            else:
                lead -= self.enmity[seat] * strength
                if temper.fear and self._turns_left[seat]:
                    lead -= temper.fear * self._best_attack(sketch, survey, seat)
        return lead

    def stake(self, sketch: Sketch, source: int, target: int) -> float:
        """What the appraiser would gain by that conquest."""
        return self._survey(sketch).fronts[self.seat][source][target].stake

    def _best_attack(self, sketch: Sketch, survey: Survey, seat: int) -> float:
        """What the seat can gain next turn with all its new troops on one planet, and a little of its second best."""
        troops, characters, best, second = sketch.troops, sketch.characters, 0.0, 0.0
        price, enmity = self.troop * self.enmity[seat], self.enmity
        for source, prizes in survey.fronts[seat].items():
            leads = characters[seat] == source
            attackers = int(troops[source] + 0.5) + survey.incomes[seat] + leads
            for target, owner, edge, stake in prizes.values():
                edge += CHARACTER_BONUS * leads
                if owner == NATIVES:
                    chance, fallen, slain = foresee(edge, self._toll, attackers, NATIVE_WINS)
                    gain = chance * stake - price * fallen
                else:
                    guards = characters[owner] == target
                    defenders = int(troops[target] + 0.5) + guards
                    chance, fallen, slain = foresee(edge - CHARACTER_BONUS * guards, None, attackers, defenders)
                    gain = chance * stake - price * fallen + self.troop * enmity[owner] * (slain - guards * chance)
                gain += price * leads * (1 - chance)  # a character comes back
                if gain > second:
                    best, second = (gain, best) if gain > best else (best, gain)
        return best + 0.15 * second

    def _survey(self, sketch: Sketch) -> Survey:
        key = sketch.owners, sketch.techs
        if (survey := self._surveys.get(key)) is None:
            survey = self._surveys[key] = self._make_survey(*key)
        return survey

    def _make_survey(self, owners: Sequence[int], techs: Sequence[int]) -> Survey:
        realms = [0] * (len(self._seats) + 1)  # the natives' is last
        for planet, owner in enumerate(owners):
            realms[owner] |= 1 << planet
        levels = [sorted([techs[planet] for planet in members(own)]) for own in realms[:-1]]
        reaches = [reach(planet, techs[planet]) for planet in PLANETS]
        readiness = [self.troop * self._temper.stranded] * len(PLANETS)
        fronts = []
        for seat in self._seats:
            own, wanted = realms[seat], EVERYWHERE ^ realms[seat] if seat == self.seat else realms[self.seat]
            self._rate_marches(own, reaches, readiness)
            stakes: dict[int, float] = {}
            sources: dict[int, dict[int, Prize]] = {}
            for source in members(own):
                for target in members(reaches[source] & wanted):
                    if target not in stakes:
                        stakes[target] = self._stake(levels, seat, owners[target], techs[target])
                    edge = tech_edge(techs[source], target, techs[target])
                    sources.setdefault(source, {})[target] = Prize(target, owners[target], edge, stakes[target])
            fronts.append(sources)
        estates = [self._crown(len(own), own[-1]) + sum(self._soil[t] for t in own) if own else 0 for own in levels]
        return Survey(estates, readiness, fronts, [income(len(own)) for own in levels])

    def _rate_marches(self, own: int, reaches: Sequence[int], readiness: list[float]) -> None:
        goal, waiting, worth = EVERYWHERE ^ own, own, self.troop
        while goal := sum([1 << planet for planet in members(waiting) if reaches[planet] & goal]):
            for planet in members(goal):
                readiness[planet] = max(readiness[planet], worth)
            waiting, worth = waiting ^ goal, worth * self._temper.march

    def _crown(self, planets: int, top_tech: int) -> float:
        """What an empire is worth beyond the sum of its planets."""
        return self._temper.survival + self._jump[top_tech] + self.troop * income(planets) if planets else 0

    def _stake(self, levels: Sequence[Sequence[int]], taker: int, owner: int, tech: int) -> float:
        own = levels[taker]
        gained = self._soil[tech] + self._crown(len(own) + 1, max(tech, own[-1])) - self._crown(len(own), own[-1])
        if owner == NATIVES:
            return gained
        held = levels[owner]
        next_best = held[-2] if tech == held[-1] and len(held) > 1 else held[-1]
        lost = self._soil[tech] + self._crown(len(held), held[-1]) - self._crown(len(held) - 1, next_best)
        return self.enmity[taker] * gained + self.enmity[owner] * lost
