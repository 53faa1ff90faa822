"""How the AI values a position: what each seat holds, the best attack to come and the worst to fear."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.search import shares
from game.core.world import World
from game.tuc.bot.forecast import quick_odds, tech_edge
from game.tuc.bot.house_value import HouseValue
from game.tuc.bot.position import Position
from game.tuc.bot.weights import Weights
from game.tuc.components import NATIVES, GameSettings, Planet, Realms, Round, Turn
from game.tuc.facts.chart import EVERYWHERE, PLANETS, TOP_TECH, TRAVEL_TECH, members, reach
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.systems.empires import basic_income, income


class AttackTarget(NamedTuple):
    target: int
    owner: int
    edge: int
    """Without characters."""
    stake: float
    """By how much its conquest would change the evaluated seat's lead."""


class MapAnalysis(NamedTuple):
    """All that follows from owners and tech alone."""

    holdings: list[float]
    """By seat."""
    readiness: list[float]
    """By planet: the worth of a troop there to its owner."""
    fronts: list[dict[int, dict[int, AttackTarget]]]
    """By seat: each source with its targets. A rival's are only those among the evaluated seat's planets."""
    incomes: list[int]
    envoys: list[float]
    """By seat: by how much its best envoys would change the evaluated seat's lead."""


class Terms(NamedTuple):
    """The parts of a position's worth."""

    lead: float
    """In planets, tech and troops."""
    opportunity: float
    safety: float


class HeuristicEvaluator:
    is_thorough = False

    def __init__(self, world: World, seat: int, weights: Weights) -> None:
        settings, mover = world.the(GameSettings), world.the(Turn).seat
        is_crowded = sum(map(bool, world.the(Realms).planets)) > 2
        if is_crowded:
            weights = replace(
                weights, troop=weights.troop * weights.crowd_troop, jump=weights.jump * weights.crowd_jump
            )
        self.seat, self._weights, self._toll = seat, weights, settings.native_toll
        self._seats = range(settings.seats)
        self._rounds_left = settings.rounds - world.the(Round).number
        self._turns_left = [self._rounds_left + (other > mover) for other in self._seats]
        self.is_last_turn = not self._turns_left[seat]
        self.troop = weights.troop * min(1, (self._rounds_left + 0.05) / weights.fade_rounds)
        self._income_worth = self.troop * min(weights.income_turns, 1 + self._rounds_left)
        future = min(1, self._rounds_left / 8)
        ports = [min(1, 0.5 ** (TRAVEL_TECH - tech)) for tech in range(TOP_TECH + 1)]
        self._planet_worth = [
            1 + future * (weights.tech * tech + weights.port * port) for tech, port in enumerate(ports)
        ]
        self._jump = [self._jump_worth(TOP_TECH - tech) for tech in range(TOP_TECH + 1)]
        self._world, self.house = world, HouseValue(world, weights, self.troop, future)
        self._joiner = weights.envoys * (self._planet_worth[TRAVEL_TECH] + self._income_worth / 2)
        self._analyses: dict[tuple[tuple[int, ...], tuple[int, ...]], MapAnalysis] = {}
        self.rivalry = [1.0] * settings.seats
        """By seat: how much its loss is the evaluated seat's gain. The leader's counts most."""
        if settings.seats > 2:
            self._weigh_rivals(weights.crowd_rivalry if is_crowded else 1)

    def _weigh_rivals(self, total: float) -> None:
        strengths = self._strengths(Position.of(self._world))
        rivals = [other for other in self._seats if other != self.seat]
        parts = shares([strengths[other] for other in rivals], self._weights.leader_spread)
        for other, share in zip(rivals, parts, strict=True):
            self.rivalry[other] = share * total
        self._analyses.clear()

    def _jump_worth(self, levels: int) -> float:
        turns_to_use_it = self._rounds_left - self._weights.turns_per_level * levels
        return float(self._weights.jump * self._weights.jump_decay**levels * max(0, min(1, turns_to_use_it / 8)))

    def _strengths(self, position: Position) -> list[float]:
        """What each seat holds."""
        analysis = self._analysis(position)
        held, readiness = [*analysis.holdings, 0.0], analysis.readiness
        for owner, troops, worth in zip(position.owners, position.troops, readiness, strict=True):
            if troops:
                held[owner] += troops * worth
        for seat, planet in enumerate(position.characters):
            if planet is not None:
                held[seat] += self._weights.character * readiness[planet]
        return held[:-1]

    def worth(self, position: Position) -> float:
        return sum(self.terms(position))

    def terms(self, position: Position) -> Terms:
        analysis, weights = self._analysis(position), self._weights
        lead = opportunity = safety = 0.0
        for seat, strength in enumerate(self._strengths(position)):
            if seat == self.seat:
                lead += strength
                if self._turns_left[seat]:
                    opportunity = weights.opportunity * self._best_attack(position, analysis, seat)
            else:
                lead -= self.rivalry[seat] * strength
                if weights.threat and self._turns_left[seat]:
                    safety -= weights.threat * self._best_attack(position, analysis, seat)
        return Terms(lead, opportunity, safety)

    def stake(self, position: Position, source: int, target: int) -> float:
        """What the evaluated seat would gain by that conquest."""
        return self._analysis(position).fronts[self.seat][source][target].stake

    def prize(self, target: int) -> float:
        """What the house rules add to the stake of that conquest, in the present position."""
        owner = self._world.get(target, Planet).owner
        return self.house.stake(self._world.the(Realms).planets, self.rivalry, self.seat, owner, target)

    def _best_attack(self, position: Position, analysis: MapAnalysis, seat: int) -> float:
        """The seat's best gain next turn, by envoys or with all new troops on one planet, and a little of the next."""
        troops, characters, best, second = position.troops, position.characters, analysis.envoys[seat], 0.0
        price, rivalry = self.troop * self.rivalry[seat], self.rivalry
        for source, targets in analysis.fronts[seat].items():
            leads = characters[seat] == source
            attackers = int(troops[source] + 0.5) + analysis.incomes[seat] + leads
            for target, owner, edge, stake in targets.values():
                if leads:
                    edge += CHARACTER_BONUS
                if owner == NATIVES:
                    chance, fallen, slain = quick_odds(edge, self._toll, attackers, NATIVE_WINS)
                    gain = chance * stake - price * fallen
                else:
                    guards = characters[owner] == target
                    defenders = int(troops[target] + 0.5) + guards
                    chance, fallen, slain = quick_odds(
                        edge - CHARACTER_BONUS if guards else edge, None, attackers, defenders
                    )
                    gain = (
                        chance * stake
                        - price * fallen
                        + self.troop * rivalry[owner] * (slain - chance if guards else slain)
                    )
                if leads:
                    gain += price * (1 - chance)  # a character comes back
                if gain > second:
                    best, second = (gain, best) if gain > best else (best, gain)
        return best + 0.15 * second

    def _analysis(self, position: Position) -> MapAnalysis:
        key = position.owners, position.techs
        if (analysis := self._analyses.get(key)) is None:
            analysis = self._analyses[key] = self._analyse(*key)
        return analysis

    def _analyse(self, owners: Sequence[int], techs: Sequence[int]) -> MapAnalysis:
        realms = [0] * (len(self._seats) + 1)  # the natives' is last
        for planet, owner in enumerate(owners):
            realms[owner] |= 1 << planet
        levels = [sorted([techs[planet] for planet in members(own)]) for own in realms[:-1]]
        reaches = [reach(planet, techs[planet]) for planet in PLANETS]
        readiness = [self.troop * self._weights.stranded] * len(PLANETS)
        fronts = []
        for seat in self._seats:
            own, wanted = realms[seat], EVERYWHERE ^ realms[seat] if seat == self.seat else realms[self.seat]
            self._rate_troops(own, reaches, readiness)
            stakes: dict[int, float] = {}
            sources: dict[int, dict[int, AttackTarget]] = {}
            for source in members(own):
                for target in members(reaches[source] & wanted):
                    if target not in stakes:
                        prize = self.house.stake(realms, self.rivalry, seat, owners[target], target)
                        stakes[target] = self._stake(levels, seat, owners[target], techs[target]) + prize
                    edge = tech_edge(techs[source], target, techs[target])
                    sources.setdefault(source, {})[target] = AttackTarget(target, owners[target], edge, stakes[target])
            fronts.append(sources)
        holdings = [
            self._empire_bonus(len(own), own[-1]) + sum(self._planet_worth[t] for t in own) if own else 0
            for own in levels
        ]
        *empires, natives = realms
        holdings = [held + self.house.of_empire(own) for held, own in zip(holdings, empires, strict=True)]
        envoys = [
            self._joiner * rivalry * self.house.most_joining(own, natives, techs)
            for own, rivalry in zip(empires, self.rivalry, strict=True)
        ]
        return MapAnalysis(holdings, readiness, fronts, [income(self._world, own) for own in empires], envoys)

    def _rate_troops(self, own: int, reaches: Sequence[int], readiness: list[float]) -> None:
        goal, waiting, worth = EVERYWHERE ^ own, own, self.troop
        while goal := sum([1 << planet for planet in members(waiting) if reaches[planet] & goal]):
            for planet in members(goal):
                readiness[planet] = max(readiness[planet], worth)
            waiting, worth = waiting ^ goal, worth * self._weights.distance_decay

    def _empire_bonus(self, planets: int, top_tech: int) -> float:
        """What an empire is worth beyond the sum of its planets."""
        if not planets:
            return 0
        return self._weights.survival + self._jump[top_tech] + self._income_worth * basic_income(planets)

    def _stake(self, levels: Sequence[Sequence[int]], taker: int, owner: int, tech: int) -> float:
        own = levels[taker]
        gained = (
            self._planet_worth[tech]
            + self._empire_bonus(len(own) + 1, max(tech, own[-1]))
            - self._empire_bonus(len(own), own[-1])
        )
        if owner == NATIVES:
            return gained
        held = levels[owner]
        next_best = held[-2] if tech == held[-1] and len(held) > 1 else held[-1]
        lost = (
            self._planet_worth[tech]
            + self._empire_bonus(len(held), held[-1])
            - self._empire_bonus(len(held) - 1, next_best)
        )
        return self.rivalry[taker] * gained + self.rivalry[owner] * lost
