"""Fighting for a sea zone: what sinking the rival fleets there is worth, and sending fleets to do it."""

from collections.abc import Iterable

from game.civ.bot.battle_estimate import estimate_battle
from game.civ.bot.evaluator import Evaluator
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.facts.paths import spread
from game.civ.facts.units import FLEET, Piece
from game.civ.systems.forces import own_pieces
from game.core.text import msg

_WORTH_A_FLEET = 2


def approaches(evaluator: Evaluator, target: int) -> dict[int, int]:
    """The steps to the target from each zone from which a fleet could sail there without being stopped."""
    access = evaluator.access
    return spread(evaluator.map_graph.sea, [target], access.stopping | access.too_deep)


def empty_fleets_near(evaluator: Evaluator, target: int) -> list[tuple[int, Piece]]:
    """Those that are in the target or can reach it in one move, the nearest first."""
    return [
        (zone, fleet)
        for zone, far in approaches(evaluator, target).items()
        for fleet in own_pieces(evaluator.world, zone, evaluator.seat)
        if fleet.kind == FLEET and not (fleet.cargo or fleet.fired) and far <= evaluator.access.points_left(fleet)
    ]


def is_blockade(evaluator: Evaluator, zone: int) -> bool:
    """Whether the rival fleets there stop the seat's own, off a coast where it has a settlement."""
    return zone in evaluator.access.stopping and any(
        region in evaluator.own for region in evaluator.map_graph.land[zone]
    )


def sea_attack(evaluator: Evaluator, target: int, fleets: Iterable[Piece]) -> tuple[float, float]:
    """What attacking the rival fleets in that zone should gain, and the chance of winning."""
    prey, weights = evaluator.rival_fleets[target], evaluator.weights
    foes = evaluator.force(prey)
    fight = estimate_battle(evaluator.force(fleets), foes)
    hulls, cargo = sum(fleet.era for fleet in prey), sum(unit.era or 2 for fleet in prey for unit in fleet.cargo)
    prize = evaluator.unit_worth * (hulls + 2 * cargo) / (len(evaluator.points) - 1) ** 0.5
    if is_blockade(evaluator, target):
        prize += weights.open_sea * min(1, evaluator.left / 3) * (2 if cargo else 1)
    return prize * fight.killed / hulls - evaluator.unit_worth * fight.lost, fight.win


def hunt(plan: PlanBuilder) -> list[int]:
    """Attacks rival fleets with the force that gains most. Returns the zones where it means to fight."""
    evaluator, chosen = plan.evaluator, []
    for target in evaluator.rival_fleets:
        hunters = [(zone, fleet) for zone, fleet in empty_fleets_near(evaluator, target) if zone not in chosen]
        best, sent = 0.0, 0
        for number in range(1, len(hunters) + 1):
            gain, chance = sea_attack(evaluator, target, [fleet for _, fleet in hunters[:number]])
            if chance >= evaluator.weights.least_odds and gain - _WORTH_A_FLEET * number > best:
                best, sent = gain - _WORTH_A_FLEET * number, number
        if sent:
            chosen.append(target)
            reason = msg("The fleets in {place} should be beaten.", place=plan.name(target))
            for zone, fleet in hunters[:sent]:
                plan.advance(zone, fleet, target, reason)
    return chosen
