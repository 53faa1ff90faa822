"""The forecast of an attack in a position. `leads` says whether the attacker's character takes part."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.world import World
from game.tuc.facts.chart import NUMBER
from game.tuc.facts.combat import BattleConditions, Front
from game.tuc.moves import Attack
from game.tuc.queries.odds import BattleOdds, Campaign, battle_odds, campaign, fights_on
from game.tuc.systems.battle import front


class AttackForecast(NamedTuple):
    front: Front
    battle: BattleOdds
    conquest: float
    """The chance of it in a fight to the end."""
    troops_left: float
    """On average after a conquest, without the character."""


def forecast_attack(world: World, source: int, target: int, leads: bool) -> AttackForecast:
    facing = front(world, source, target, leads)
    odds = _campaign(facing)
    return AttackForecast(facing, battle_odds(facing), odds.conquest, odds.survivors - leads)


def conquest_chance(world: World, source: int, target: int, leads: bool, keep: int = 0) -> float:
    """For an attacker that stops with `keep` troops or fewer. With 0 it fights to the end."""
    return _campaign(front(world, source, target, leads), _floor(keep, leads)).conquest


def is_guarded(world: World, source: int, target: int) -> bool:
    """T17: whether taking it needs a battle."""
    return front(world, source, target, leads=False).defenders > 0


def should_fight_on(world: World, attack: Attack, keep: int) -> bool:
    """Whether the campaign that `conquest_chance` assumes has another battle."""
    facing = front(world, NUMBER[attack.source], NUMBER[attack.target], attack.character)
    return fights_on(facing.attackers, facing.defenders, _floor(keep, attack.character))


def best_source(world: World, target: int, leads_by_source: Mapping[int, bool]) -> int:
    """The one that is likeliest to conquer, and among equals the strongest."""
    fronts = [front(world, source, target, leads) for source, leads in leads_by_source.items()]
    # Large campaigns are slow to work out, and under equal conditions numbers decide.
    strongest: dict[BattleConditions, Front] = {}
    for facing in sorted(fronts, key=lambda facing: -facing.attackers):
        strongest.setdefault(facing.conditions, facing)
    return max(strongest.values(), key=lambda facing: (_campaign(facing).conquest, facing.attackers)).source


def _floor(keep: int, leads: bool) -> int:
    """T21: a character counts as a troop and falls last."""
    return keep + 1 if keep and leads else keep


def _campaign(facing: Front, floor: int = 0) -> Campaign:
    return campaign(facing.conditions, facing.attackers, facing.defenders, floor)
