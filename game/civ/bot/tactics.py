"""The small decisions: duel picks, first strikes, interceptions and a minor civilization's gift."""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice
from game.civ.bot.evaluator import Evaluator
from game.civ.bot.weights import Weights
from game.civ.components import Battle, DuelPick
from game.civ.facts.units import ARMIES, BEATS, MODEL_IDS, MODELS, label, model_in
from game.civ.moves import ATTACK, PASS, Enlist, Pick, Strike
from game.civ.queries.odds import battle_odds, duel_odds
from game.civ.systems.duel import possible_picks
from game.civ.systems.forces import deployed
from game.core.moves import Move
from game.core.text import msg
from game.core.world import World

_ROUNDS_OF_PLAY = 40


def _price(pick: DuelPick) -> float:
    return pick.piece.era + 2 + (3 if pick.air else 0) + sum(unit.era + 1 for unit in pick.piece.cargo)


def choose_pick(world: World, seat: int, weights: Weights, rng: Random) -> Choice:
    """Picks are secret, so the best play is a mixture. Fictitious play finds it."""
    battle = world.the(Battle)
    ours, theirs = (
        possible_picks(world, battle, seat),
        possible_picks(world, battle, battle.attacker + battle.defender - seat),
    )

    def payoff(own: DuelPick, other: DuelPick) -> float:
        win, tie, loss = duel_odds(world, battle.space, own, other).chances
        return (win + tie) * _price(other) - (loss + tie) * _price(own) + 4 * (win - loss)

    table = [[payoff(own, other) for other in theirs] for own in ours]
    gains, losses, played = [sum(row) / len(row) for row in table], [0.0] * len(theirs), []
    if not weights.counters:
        gains = [gain + rng.gauss(0, 3) for gain in gains]
    for _ in range(_ROUNDS_OF_PLAY if weights.foresight else 1):
        played.append(gains.index(max(gains)))
        losses = [loss + value for loss, value in zip(losses, table[played[-1]], strict=True)]
        answer = losses.index(min(losses))
        gains = [gain + row[answer] for gain, row in zip(gains, table, strict=True)]
    pick = ours[rng.choice(played)]
    reason = msg("It does best against the fighters that the enemy could pick.")
    return Choice(Pick(label(pick.piece), pick.air), reason)


def choose_victim(legal: Sequence[Move]) -> Choice:
    strikes = [move for move in legal if isinstance(move, Strike)]
    return Choice(max(strikes, key=lambda move: MODELS[model_in(move.piece)][1]), msg("It is the strongest victim."))


def choose_interception(world: World, battle: Battle) -> Choice:
    if battle_odds(world, battle).low > 0.65:
        return Choice(ATTACK, msg("The odds are good."))
    return Choice(PASS, msg("The battle is not worth the risk."))


def choose_army(evaluator: Evaluator) -> Choice:
    foes = [
        piece.kind
        for seat in evaluator.points
        if seat != evaluator.seat
        for _, piece in deployed(evaluator.world, seat)
    ]
    kind = max(ARMIES, key=lambda kind: foes.count(BEATS[kind]))
    return Choice(Enlist(MODEL_IDS[kind, 1]), msg("It beats the type that rivals have most of."))
