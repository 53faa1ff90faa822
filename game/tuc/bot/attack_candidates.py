"""The attacks that the hard AI thinks worth weighing: on which planets, from where, and with the new troops where."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from game.core.world import World
from game.tuc.bot.attack_value import Wave
from game.tuc.bot.forecast import quick_odds, tech_edge
from game.tuc.bot.position import Position
from game.tuc.components import NATIVES, GameSettings, Realms, Turn
from game.tuc.facts.chart import PLANETS, distances, members, reach
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.systems.battle import front

SKIRMISH = 2
"""A force of this strength or less risks little, and even a lost battle costs the defender a loss die."""
MOST_SKIRMISHES = 3


class AttackCandidate(NamedTuple):
    placing: tuple[int, ...]
    waves: Sequence[Wave]
    floor: int = 0
    """The strength at which it breaks off."""


class AttackGenerator:
    def __init__(
        self, world: World, position: Position, recruits: int, post: int, prize: Callable[[int], float]
    ) -> None:
        """`post` gets the new troops that an attack does without. `prize` is what house rules add to a target."""
        self._prize = prize
        self._world, self._position, self._recruits, self._post = world, position, recruits, post
        self._turn, self._realms = world.the(Turn), world.the(Realms).planets
        self._leader = None if self._turn.spent else position.characters[self._turn.seat]
        self._own = self._realms[self._turn.seat]
        self._reaches = {port: reach(port, position.techs[port]) for port in members(self._own & ~self._turn.sources)}

    def targets(self) -> list[int]:
        """The most tempting planets of rivals and of natives, and the greatest army in reach."""
        owners, techs, rivals = self._position.owners, self._position.techs, sum(self._realms) ^ self._own
        held, wild = {}, {}
        for target in PLANETS:
            if not self._own >> target & 1 and (scores := self._source_scores(target)):
                priority = max(scores.values()) + 0.08 * techs[target] + 0.3 * self._prize(target)
                if owners[target] == NATIVES:
                    away = min(map(distances(target).__getitem__, members(rivals)))
                    wild[target] = priority + 0.1 * min(NATIVE_WINS, len(scores)) + 0.3 / away
                else:
                    held[target] = priority + 0.04 * self._realms[owners[target]].bit_count()
        chosen = [*nlargest(2, held, key=held.__getitem__), *nlargest(1, held, key=self._defenders)]
        chosen += nlargest(3 if not held else 2 if len(held) < 3 else 1, wild, key=wild.__getitem__)
        return sorted(set(chosen))

    def candidates(self, target: int, latest: Wave | None) -> Iterator[AttackCandidate]:
        """`latest` is the wave that has fought already and can go on."""
        if latest:
            yield from self._single_waves((), latest)
        if not (scores := self._source_scores(target)):
            return
        spearhead = max(scores, key=scores.__getitem__)
        massed, held_back = (spearhead,) * self._recruits, (self._post,) * self._recruits
        main = self._wave(spearhead, target, massed)
        yield from self._single_waves(massed, main)
        if main.leads and main.attackers > 1:
            yield AttackCandidate(
                massed, [Wave(front(self._world, spearhead, target, False), False, None, self._recruits)]
            )
        if massed != held_back:
            scouts = (spearhead, *held_back[1:]) if not self._strength(spearhead) else held_back
            yield AttackCandidate(scouts, [self._wave(spearhead, target, scouts)])
        if main.front.defenders:
            others = sorted(scores.keys() - {spearhead}, key=self._expendability)
            yield from self._skirmishes(target, spearhead, others, latest)
            if others and self._strength(others[-1]) > SKIRMISH:
                yield AttackCandidate(massed, [self._wave(others[-1], target, massed), main])

    def _single_waves(self, placing: tuple[int, ...], wave: Wave) -> Iterator[AttackCandidate]:
        yield AttackCandidate(placing, [wave])
        if not wave.front.conditions.natives and wave.front.defenders and wave.attackers > 4:
            yield AttackCandidate(placing, [wave], wave.attackers // 2)

    def _skirmishes(
        self, target: int, spearhead: int, others: list[int], latest: Wave | None
    ) -> Iterator[AttackCandidate]:
        """Small forces go first, to wear a rival down or to pay the natives' toll with one troop."""
        is_wild, defenders = self._position.owners[target] == NATIVES, self._defenders(target)
        most = defenders - 1 if is_wild else min(MOST_SKIRMISHES, (defenders + 1) // 2)
        waves, scouts = [latest] if latest else [], list[int]()
        for source in others:
            strength = self._strength(source)
            is_manned = strength or len(scouts) < self._recruits
            if len(waves) < most and is_manned and strength <= (1 if is_wild else SKIRMISH):
                if not strength:
                    scouts.append(source)
                waves.append(self._wave(source, target, scouts))
        rest = self._recruits - len(scouts)
        if not is_wild and len(waves) > bool(latest):
            placing = (*scouts, *(self._post,) * rest)
            yield AttackCandidate(placing, [wave._replace(recruits=placing.count(wave.front.source)) for wave in waves])
        if waves and (rest or self._strength(spearhead)):
            placing = (*scouts, *(spearhead,) * rest)
            yield AttackCandidate(placing, [*waves, self._wave(spearhead, target, placing)])

    def _source_scores(self, target: int) -> dict[int, float]:
        """For each planet that could attack it, a rough worth of doing so with all the new troops."""
        owners, techs, _, characters = self._position
        toll = self._world.the(GameSettings).native_toll if owners[target] == NATIVES else None
        defenders, guard, scores = self._defenders(target), target in characters, {}
        for source, within in self._reaches.items():
            if within >> target & 1 and (attackers := self._strength(source) + self._recruits):
                edge = tech_edge(techs[source], target, techs[target])
                edge += (CHARACTER_BONUS if source == self._leader else 0) - (CHARACTER_BONUS if guard else 0)
                chance, fallen, slain = quick_odds(edge, toll, attackers, defenders)
                scores[source] = chance + 0.1 * (slain - fallen) + 0.001 * attackers
        return scores

    def _expendability(self, source: int) -> tuple[int, int]:
        """A lone character sorts first, then a lone troop, an empty planet and ever greater armies."""
        strength = self._strength(source)
        return 2 * strength - (source == self._leader) if strength else 3, -self._position.techs[source]

    def _wave(self, source: int, target: int, placing: Sequence[int]) -> Wave:
        leads = source == self._leader
        return Wave(front(self._world, source, target, leads), leads, None, placing.count(source))

    def _strength(self, source: int) -> int:
        return int(self._position.troops[source]) + (source == self._leader)

    def _defenders(self, target: int) -> int:
        if self._position.owners[target] == NATIVES:
            return NATIVE_WINS - self._turn.native_wins
        return int(self._position.troops[target]) + (target in self._position.characters)
