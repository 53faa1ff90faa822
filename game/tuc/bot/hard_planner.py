"""The hard AI: it lists the likely ways to play a turn, and judges where each one ends."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from random import Random

from game.core.match import Match
from game.tuc.bot.attack_candidates import AttackGenerator
from game.tuc.bot.attack_value import WORTHWHILE, ActionPlan, evaluate_attack, wave_under_way
from game.tuc.bot.heuristic_evaluator import HeuristicEvaluator
from game.tuc.bot.homes import best_home
from game.tuc.bot.position import Position
from game.tuc.bot.weights import Weights
from game.tuc.components import NATIVES, Turn, realm
from game.tuc.facts.chart import IDS, NEIGHBOURS, NUMBER, TOP_TECH, TRAVEL_TECH, members, reach
from game.tuc.facts.research import research_chance
from game.tuc.moves import Research, Travel
from game.tuc.systems.move_lists import MoveList, Route
from game.tuc.systems.research import research_dice, tech_on_success


class HardPlanner:
    is_thorough = True

    def __init__(self, match: Match, seat: int, weights: Weights, rng: Random) -> None:
        self.seat, self._match, self._world, self._rng = seat, match, match.world, rng
        self.evaluator = HeuristicEvaluator(match.world, seat, weights)
        self._worths: dict[Position, float] = {}

    def worth(self, position: Position) -> float:
        if (worth := self._worths.get(position)) is None:
            worth = self._worths[position] = self.evaluator.worth(position)
        return worth

    def best_home(self) -> int:
        return best_home(self._world, self._rng)

    def best_action(self, recruits: int) -> ActionPlan:
        return max(self.actions(recruits), key=lambda action: action.worth)

    def actions(self, recruits: int) -> Iterator[ActionPlan]:
        """All that it weighs, with so many troops still to place."""
        world, position, legal = self._world, Position.of(self._world), self._match.legal()
        post, guard = self._best_guard(position, recruits)
        guarded = _placed(position, guard)
        yield ActionPlan(self.worth(guarded), placing=guard)
        generator, attack = (
            AttackGenerator(world, position, recruits, post, self.evaluator.prize),
            world.the(Turn).attack,
        )
        if attack is None:
            yield from self._researches(guarded, guard)
        latest = wave_under_way(world, legal) if isinstance(legal, MoveList) else None
        for target in [NUMBER[attack.target]] if attack else generator.targets():
            for placing, waves, floor in generator.candidates(target, latest):
                yield evaluate_attack(self, _placed(position, placing), waves, floor)._replace(placing=placing)

    def _best_guard(self, position: Position, recruits: int) -> tuple[int, tuple[int, ...]]:
        """The planet that most needs the new troops if they do not attack, and the best way to place them then."""
        posts = self._key_planets(position, members(realm(self._world, self.seat)), 4)
        if not recruits:
            return posts[0], ()
        first, *others = nlargest(2, posts, key=lambda planet: self.worth(position.with_more(planet, recruits)))
        placings = [(first,) * recruits]
        placings += [(first,) * (recruits - recruits // 2) + (second,) * (recruits // 2) for second in others]
        return first, max(placings, key=lambda placing: self.worth(_placed(position, placing)))

    def _researches(self, position: Position, placing: Sequence[int]) -> Iterator[ActionPlan]:
        """Research costs nothing, so it is always a little better than doing nothing."""
        techs = position.techs
        chance = research_chance(research_dice(self._world, self.seat))
        planets = [planet for planet in members(realm(self._world, self.seat)) if techs[planet] < TOP_TECH]
        grounded = [planet for planet in planets if techs[planet] < TRAVEL_TECH]
        highest = nlargest(1, planets, key=techs.__getitem__)
        stranded = nlargest(1, grounded, key=lambda planet: techs[planet] + position.troops[planet])
        inviting = [
            planet
            for planet in planets
            if self.evaluator.house.joining(position, planet, tech_on_success(self._world, planet))
        ]
        for planet in dict.fromkeys([*highest, *self._key_planets(position, planets, 2), *stranded, *inviting]):
            failure, success = (
                self.worth(self.evaluator.house.researched(position, planet, tech))
                for tech in (techs[planet], tech_on_success(self._world, planet))
            )
            yield ActionPlan(
                failure + chance * max(success - failure, WORTHWHILE), Research(IDS[planet]), placing=placing
            )

    def best_travel(self, route: Route) -> Travel | None:
        """It finds the best planet with a few parties, and then tries more parties for that one."""
        position, troops, character = Position.of(self._world), route.troops, route.character

        def best(targets: Iterable[str], parties: Sequence[tuple[int, bool]]) -> Travel:
            moves = [Travel(IDS[route.source], target, *party) for target in targets for party in parties]
            return max((m for m in moves if m.troops or m.character), key=lambda move: self.worth(position.after(move)))

        parties = [(troops, character), (0, character), (min(1, troops), False)]
        rough = best([IDS[planet] for planet in self._key_planets(position, members(route.targets), 6)], parties)
        move = best([rough.target], [*parties, (troops, False), (max(0, troops - 1), character), (troops // 2, False)])
        return move if self.worth(position.after(move)) > self.worth(position) + WORTHWHILE else None

    def best_relocation(self, destinations: int) -> int:
        position = Position.of(self._world)
        posts = self._key_planets(position, members(destinations), 5)
        return max(posts, key=lambda planet: self.worth(position.with_character(self.seat, planet)))

    def _key_planets(self, position: Position, planets: Sequence[int], most: int) -> Sequence[int]:
        """Those that seem to matter most: strong, advanced, threatened or on a front."""
        if len(planets) <= most:
            return planets
        own, (owners, techs, troops, characters), threatened = realm(self._world, self.seat), position, 0
        for planet, owner in enumerate(owners):
            if owner not in (self.seat, NATIVES) and techs[planet] >= TRAVEL_TECH:
                threatened |= NEIGHBOURS[planet]
        top = max(techs[planet] for planet in members(own))

        def importance(planet: int) -> float:
            score = min(troops[planet], 8) + techs[planet]
            if planet in characters:
                score += 3
            if techs[planet] == top:
                score += 4
            if threatened >> planet & 1:
                score += 4
            if reach(planet, techs[planet]) & ~own:
                score += 2
            return score

        return nlargest(most, planets, key=importance)


def _placed(position: Position, placing: Sequence[int]) -> Position:
    for planet in set(placing):
        position = position.with_more(planet, placing.count(planet))
    return position
