"""The easy and the normal AI: a short search through one turn, by rules of thumb and with some error."""

from collections.abc import Iterator
from heapq import nlargest
from random import Random

from game.core.match import Match
from game.core.world import World
from game.tuc.bot.attack_value import WORTHWHILE, ActionPlan, Wave, evaluate_attack, wave_under_way
from game.tuc.bot.forecast import quick_odds
from game.tuc.bot.heuristic_evaluator import HeuristicEvaluator
from game.tuc.bot.homes import best_home
from game.tuc.bot.position import Position
from game.tuc.bot.weights import Weights
from game.tuc.components import NATIVES, realm
from game.tuc.facts.chart import IDS, NUMBER, TRAVEL_TECH, members, reach
from game.tuc.facts.research import research_chance
from game.tuc.moves import Attack, Place, Research, Travel
from game.tuc.systems.battle import front
from game.tuc.systems.move_lists import MoveList, Route
from game.tuc.systems.research import research_dice, tech_on_success

BREADTH = 2
"""How many attacks it weighs, and how many planets of each kind for research."""


class BasicPlanner:
    def __init__(self, match: Match, seat: int, weights: Weights, rng: Random) -> None:
        self._match, self._seat, self._noise, self._rng = match, seat, weights.noise, rng
        self.evaluator = HeuristicEvaluator(match.world, seat, weights)

    def _with_noise(self, worth: float) -> float:
        return worth + self._rng.gauss(0, self._noise)

    def best_home(self) -> int:
        return best_home(self._match.world, self._rng, self._noise)

    def best_action(self, recruits: int) -> ActionPlan:
        if not recruits:
            return self._best_action(self._match)
        tried = []
        for planet in dict.fromkeys(self._placement_options(recruits)):
            trial = self._match.clone()
            for _ in range(recruits):
                trial.play(Place(IDS[planet]))
            tried.append(self._best_action(trial)._replace(placing=(planet,) * recruits))
        return max(tried, key=lambda action: action.worth)

    def _placement_options(self, recruits: int) -> list[int]:
        """The best planet to strike from, if there is one, and the best to hold."""
        position, own = Position.of(self._match.world), realm(self._match.world, self._seat)

        def striking(planet: int) -> float:
            return position.troops[planet] + 2 * position.techs[planet] + (4 if planet in position.characters else 0)

        def holding(planet: int) -> float:
            return self._with_noise(self.evaluator.worth(position.with_more(planet, recruits)))

        bases = [planet for planet in members(own) if reach(planet, position.techs[planet]) & ~own]
        return [*nlargest(1, bases, key=striking), max(members(own), key=holding)]

    def _best_action(self, match: Match) -> ActionPlan:
        world, legal = match.world, match.legal()
        position = Position.of(world)
        idle = self.evaluator.worth(position)
        if match.to_move != self._seat or not isinstance(legal, MoveList):
            return ActionPlan(idle)
        actions = [ActionPlan(idle), *self._researches(world, legal, position, idle)]
        for wave in nlargest(
            BREADTH, _waves(world, legal, position), key=lambda wave: self._rough_gain(position, wave)
        ):
            attack = evaluate_attack(self.evaluator, position, [wave])
            actions.append(attack._replace(worth=self._with_noise(attack.worth)))
        return max(actions, key=lambda action: action.worth)

    def _researches(self, world: World, legal: MoveList, position: Position, idle: float) -> Iterator[ActionPlan]:
        """Research costs nothing, so it is always a little better than doing nothing."""
        chance, tech = research_chance(research_dice(world, self._seat)), position.techs.__getitem__
        planets = [NUMBER[move.planet] for move in legal.plain if isinstance(move, Research)]
        grounded = [planet for planet in planets if tech(planet) < TRAVEL_TECH]
        joining = {p: self.evaluator.house.joining(position, p, tech_on_success(world, p)).bit_count() for p in planets}
        inviting = nlargest(BREADTH, filter(joining.__getitem__, planets), key=joining.__getitem__)
        for planet in dict.fromkeys(
            [*nlargest(BREADTH, planets, key=tech), *nlargest(BREADTH, grounded, key=tech), *inviting]
        ):
            failure, success = (
                self.evaluator.house.researched(position, planet, level)
                for level in (tech(planet), tech_on_success(world, planet))
            )
            least = self.evaluator.worth(failure) if joining[planet] else idle
            gain = self._with_noise(self.evaluator.worth(success) - least)
            yield ActionPlan(least + chance * max(gain, WORTHWHILE), Research(IDS[planet]))

    def _rough_gain(self, position: Position, wave: Wave) -> float:
        facing, owner = wave.front, position.owners[wave.front.target]
        toll = facing.conditions.toll if facing.conditions.natives else None
        chance, fallen, slain = quick_odds(facing.conditions.edge, toll, facing.attackers, facing.defenders)
        rivalry = 0 if owner == NATIVES else self.evaluator.rivalry[owner]
        gain = chance * self.evaluator.stake(position, facing.source, facing.target)
        return gain + self.evaluator.troop * (rivalry * slain - fallen + (1 - chance if wave.leads else 0))

    def best_travel(self, route: Route) -> Travel | None:
        position = Position.of(self._match.world)
        best, most = None, self.evaluator.worth(position) + WORTHWHILE
        parties = [(route.troops, False)] if route.troops else []
        if route.character:
            parties += [(troops, True) for troops in sorted({0, route.troops})]
        for move in (Travel(IDS[route.source], IDS[to], *party) for to in members(route.targets) for party in parties):
            if (worth := self.evaluator.worth(position.after(move))) > most:
                best, most = move, worth
        return best

    def best_relocation(self, destinations: int) -> int:
        position = Position.of(self._match.world)
        return max(
            members(destinations),
            key=lambda p: self._with_noise(self.evaluator.worth(position.with_character(self._seat, p))),
        )


def _waves(world: World, legal: MoveList, position: Position) -> Iterator[Wave]:
    """The character leads if it can. It may stay behind only if it could not leave the target again."""
    if latest := wave_under_way(world, legal):
        yield latest
    for source, route in legal.of(Attack).items():
        for target in members(route.targets):
            yield Wave(front(world, source, target, route.character), route.character)
            if route.character and route.troops and position.techs[target] < TRAVEL_TECH:
                yield Wave(front(world, source, target, False), False)
