"""What the AI expects of an attack: its exact odds, and the worth of each way in which it can end."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.core.moves import END, Move
from game.core.world import World
from game.tuc.bot.forecast import odds_of
from game.tuc.bot.position import Evaluator, Position
from game.tuc.components import NATIVES, Turn
from game.tuc.facts.chart import IDS, NUMBER
from game.tuc.facts.combat import Front
from game.tuc.moves import AGAIN, Again, Attack
from game.tuc.systems.battle import front
from game.tuc.systems.move_lists import MoveList

UNLIKELY = 0.004
"""An end that is less likely is not looked at."""
WORTHWHILE = 1e-4
"""A move must gain this much to be made."""


class Wave(NamedTuple):
    """One planet's part in an attack."""

    front: Front
    leads: bool
    declared: int | None = None
    """The troops that will move in, if that has been said already."""
    recruits: int = 0
    """New troops that are still to be placed on the source."""

    @property
    def attackers(self) -> int:
        return self.front.attackers + self.recruits


class ActionPlan(NamedTuple):
    """The main action of a turn: research, an attack, or neither."""

    worth: float
    move: Move = END
    waves: Sequence[Wave] = ()
    chance: float = 0
    """Of a conquest."""
    placing: Sequence[int] = ()
    """A planet for each new troop that is put down first."""


def wave_under_way(world: World, legal: MoveList) -> Wave | None:
    """The one that `again` would send."""
    latest = world.the(Turn).attack
    if latest is None or AGAIN not in legal.plain:
        return None
    facing = front(world, NUMBER[latest.source], NUMBER[latest.target], latest.character)
    return Wave(facing, latest.character, latest.troops)


def evaluate_attack(evaluator: Evaluator, position: Position, waves: Sequence[Wave], floor: int = 0) -> ActionPlan:
    """Each wave in turn fights to the end, or until its strength is `floor`."""
    target, holdouts = waves[0].front.target, {waves[0].front.defenders: 1.0}
    ends, chance, move = [], 0.0, _declaration(waves[0], 0, None)
    for wave in waves:
        won = survivors = remnant = 0.0
        before, holdouts = holdouts, defaultdict(float)
        for defenders, share in before.items():
            odds = odds_of(wave.front.conditions, wave.attackers, defenders, floor)
            won += share * odds.conquest
            survivors += share * odds.conquest * odds.survivors
            remnant += share * (1 - odds.conquest) * odds.remnant
            for left, part in odds.holdouts:
                holdouts[left] += share * part
        if won > UNLIKELY:
            worth, party = _conquest_worth(evaluator, position, wave, survivors / won)
            ends.append((won, worth))
            if wave is waves[0]:
                move = _declaration(wave, survivors / won, party)
        chance += won
        position = _after_failure(evaluator.seat, position, wave, remnant / (1 - chance) if chance < 1 else 0)
    if 1 - chance > UNLIKELY:
        if position.owners[target] != NATIVES:
            garrison = sum(left * share for left, share in holdouts.items()) / (1 - chance)
            position = position.with_troops(target, max(0, garrison - (target in position.characters)))
        ends.append((1 - chance, evaluator.worth(position)))
    expected = sum(share * worth for share, worth in ends) / sum(share for share, _ in ends)
    return ActionPlan(expected - WORTHWHILE, move, waves, chance)


def _declaration(wave: Wave, survivors: float, party: float | None) -> Attack | Again:
    if wave.declared is not None:
        return AGAIN
    troops = wave.attackers - wave.leads
    if party is not None and party < survivors - wave.leads:
        troops = min(troops, max(round(party), 0 if wave.leads else 1))
    return Attack(IDS[wave.front.source], IDS[wave.front.target], troops, wave.leads)


def _conquest_worth(evaluator: Evaluator, position: Position, wave: Wave, survivors: float) -> tuple[float, float]:
    """The worth of a conquest, and the number of troops that had best move in."""
    source, target, troops = wave.front.source, wave.front.target, max(0, survivors - wave.leads)
    loser, position = position.owners[target], position.with_owner(target, evaluator.seat)
    if target in position.characters:
        position = position.with_character(loser, _likely_relocation(position, loser, target))
    if wave.leads:
        position = position.with_character(evaluator.seat, target)
    parties = {troops, min(troops, float(not wave.leads))}
    if wave.declared is not None:
        parties = {min(troops, wave.declared)}
    elif evaluator.is_thorough and troops > 3:
        parties.add(round(troops / 2))
    splits = ((position.with_troops(source, troops - party).with_troops(target, party), party) for party in parties)
    return max((evaluator.worth(split), party) for split, party in splits)


def _after_failure(seat: int, position: Position, wave: Wave, strength: float) -> Position:
    source = wave.front.source
    if wave.leads and not strength:
        destination = _likely_relocation(position, seat, source)
        position = position.with_character(seat, source if destination is None else destination)
    return position.with_troops(source, max(0, strength - wave.leads))


def _likely_relocation(position: Position, seat: int, fell_on: int) -> int | None:
    """A guess at where a defeated character will go."""
    others = [planet for planet, owner in enumerate(position.owners) if owner == seat and planet != fell_on]
    return max(others, key=lambda planet: (position.techs[planet], position.troops[planet]), default=None)
