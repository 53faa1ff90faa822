"""Hands each decision to the part of the AI that knows it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from game.ai.chances import Features
from game.ai.strategy import Budget, Choice, Strategy
from game.civ.bot import candidates, tactics
from game.civ.bot.attacks import launch_attacks
from game.civ.bot.evaluator import Evaluator
from game.civ.bot.fleet_moves import base_aircraft, sail_fleets
from game.civ.bot.horizon import rounds_left
from game.civ.bot.land_moves import awaits_upgrade, place_settlers, post_armies, walk
from game.civ.bot.manners import with_manner
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.bot.purchases import plan_purchases
from game.civ.bot.sites import choose_site
from game.civ.bot.weights import LEVELS, Weights
from game.civ.bot.win_chance import features, winning_chances
from game.civ.components import GameSettings, Turn
from game.civ.facts.units import FLEET, HIT, Piece
from game.civ.moves import KEEP, Bombard, Site
from game.civ.systems.aircraft import Returning
from game.civ.systems.battle import Picking, Striking
from game.civ.systems.bombardment import Aiming, Salvo
from game.civ.systems.exploration import Enlisting, Revealing
from game.civ.systems.forces import deployed, labelled, own_pieces
from game.civ.systems.movement import Moving
from game.civ.systems.purchase import Buying
from game.civ.systems.sea import Intercepting
from game.civ.systems.setup import Siting
from game.civ.systems.victory import survivors
from game.core.match import Match
from game.core.moves import END
from game.core.text import msg
from game.core.world import World

_SIEGE_ODDS = 0.3
BUDGET = Budget(work=3000, samples=6, caution=0.5)
ROUNDS_AHEAD = 2
DECIDED = 0.02
"""With a chance this close to 0 or 1, plans are too hard to tell apart, and the hard AI's own stands."""


class CivStrategy(Strategy):
    def __init__(self, levels: Mapping[str, Weights] = LEVELS) -> None:
        self.levels = levels

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        return plan_moves(match, self.levels[level], rng)

    def prospects(self, match: Match) -> Sequence[float]:
        return winning_chances(match.world)

    def features(self, match: Match) -> Features:
        return features(match.world)

    def candidates(self, match: Match, rng: Random) -> Sequence[Sequence[Choice]]:
        seat, hard, seed = match.to_move, self.levels["hard"], rng.getrandbits(60)
        assert seat is not None
        priorities = [hard]
        if DECIDED < winning_chances(match.world)[seat] < 1 - DECIDED:
            if isinstance(match.decision, Buying):
                priorities = candidates.for_buying(hard)
            elif isinstance(match.decision, Moving):
                priorities = candidates.for_moving(hard)
        return [plan_moves(match.clone(), weights, Random(seed)) for weights in priorities]

    def budget(self, match: Match) -> Budget:
        return BUDGET

    def play_on(self, match: Match, rng: Random) -> Sequence[Choice]:
        return self.plan(match, "hard", rng)

    def is_horizon(self, start: Match, now: Match) -> bool:
        """By then the rivals have moved twice, so what was bought or left open has told."""
        then, turn = start.world.the(Turn), now.world.the(Turn)
        return turn.step == "purchase" and turn.round >= then.round + ROUNDS_AHEAD


def plan_moves(match: Match, weights: Weights, rng: Random) -> list[Choice]:
    world, decision, seat = match.world, match.decision, match.to_move
    assert seat is not None
    weights = with_manner(_for_the_table(weights, world), world, seat)
    match decision:
        case Siting():
            return [choose_site(world, [move for move in match.legal() if isinstance(move, Site)], weights, rng)]
        case Picking():
            return [tactics.choose_pick(world, seat, weights, rng)]
        case Striking():
            return [tactics.choose_victim(match.legal())]
        case Intercepting(battle):
            return [tactics.choose_interception(world, battle)]
        case Revealing():
            return [Choice(KEEP, msg("Rivals need not know what lies here."))]
    plan = PlanBuilder(match, Evaluator(world, seat, weights, rng))
    match decision:
        case Enlisting():
            return [tactics.choose_army(plan.evaluator)]
        case Aiming():
            _bombard(plan)
        case Moving():
            _manoeuvre(plan)
            plan.play(END, msg("The other pieces are best where they stand."))
        case Returning():
            base_aircraft(plan, only_stranded=True)
            if isinstance(match.decision, Returning) and match.to_move == seat:
                plan.play(END, msg("No aircraft would gain by flying on."))
        case _:
            plan_purchases(plan)
    return plan.choices


def _for_the_table(weights: Weights, world: World) -> Weights:
    if len(survivors(world)) > 2:
        return weights.in_a_crowd()
    if weights.foresight and world.the(GameSettings).underdogs:
        return weights.for_two_with_underdogs(rounds_left(world))
    return weights


def _manoeuvre(plan: PlanBuilder) -> None:
    claimed: set[int] = set()
    launch_attacks(plan)
    idle_units = place_settlers(plan, claimed) + post_armies(plan)
    sail_fleets(plan, idle_units, claimed)
    for idle_unit in idle_units:
        walk(plan, idle_unit)
    base_aircraft(plan, only_stranded=False)


def _is_worth_a_shot(evaluator: Evaluator, shot: Bombard, gun: Piece) -> bool:
    """A gun that fires cannot be upgraded. A Town is rebuilt cheaply, so a hit on it matters only before an attack."""
    if gun.kind == FLEET:
        return shot.space not in evaluator.access.stopping
    if awaits_upgrade(evaluator, shot.space, gun):
        return False
    if evaluator.towns[shot.target].size > 2 or evaluator.left < 2:
        return True
    around = [army for near in evaluator.map_graph.land[shot.target] for army in evaluator.garrison(near)]
    return evaluator.assault(shot.target, evaluator.force(around))[1].win > _SIEGE_ODDS


def _bombard(plan: PlanBuilder) -> None:
    """The movement is rehearsed first. Guns that it would leave idle fire, at what it would not attack."""
    evaluator, match = plan.evaluator, plan.match
    rehearsal = match.clone()
    rehearsal.apply(END)
    while isinstance(rehearsal.decision, Salvo):
        rehearsal.roll()
    if isinstance(rehearsal.decision, Moving) and rehearsal.to_move == evaluator.seat:
        _manoeuvre(PlanBuilder(rehearsal, Evaluator(rehearsal.world, evaluator.seat, evaluator.weights, evaluator.rng)))
    idle = Counter(deployed(rehearsal.world, evaluator.seat))
    while isinstance(match.decision, Aiming) and match.to_move == evaluator.seat:
        shots = []
        for move in match.legal():
            if isinstance(move, Bombard) and not own_pieces(rehearsal.world, move.target, evaluator.seat):
                gun = labelled(own_pieces(match.world, move.space, evaluator.seat), evaluator.seat, move.piece)
                if idle[move.space, gun] and _is_worth_a_shot(evaluator, move, gun):
                    town = evaluator.towns[move.target]
                    shots.append(((evaluator.points[town.seat], town.size), move.space, gun, move))
        if not shots:
            plan.play(END, msg("The other guns have better things to do."))
            return
        _, space, gun, move = max(shots, key=lambda shot: shot[0])
        idle[space, gun] -= 1
        plan.play(move, msg("The gun has nothing better to do, and a {hit} costs the settlement a size.", hit=HIT))
