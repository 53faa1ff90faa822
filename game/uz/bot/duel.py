"""What each of God's cards would cost the farmers today (Z28). Both sides work it out alike, from what is public."""

import math
from heapq import nlargest
from random import Random
from typing import NamedTuple

from game.core.match import Match
from game.core.world import World
from game.uz.bot.beam_search import earliest, glance, search
from game.uz.bot.evaluation import Beams, GodPlan, after, god_plans
from game.uz.bot.hedging import Breadth, rated_plans
from game.uz.bot.outlook import HASTE, LATEST, Stakes, outlook_of
from game.uz.bot.planning_model import model_of
from game.uz.components import GOD, Day, Powers
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.moves import PASS, Bless, Disaster, Pray
from game.uz.queries.powers import preview_disaster
from game.uz.systems.disasters import disasters_of
from game.uz.systems.prayer import Praying, suppose_face_down

BLESSING_WORTH = 0.005
"""It is played only if it takes more than this off the farmers' chance."""
AIMS = 3
"""The farmers' answer is planned for so many ways to aim a card."""
PLANNED_SHARE = 0.65
"""The weight of that plan's chance, beside the chance that the finish alone gives. The two err differently."""


class Foresight(NamedTuple):
    beams: Beams
    is_whole_week: bool = False
    """Otherwise today is searched, and the rest counted."""
    breadth: Breadth | None = None
    """If given, the farmers' answer to each card is planned too, with the danger in which it leaves them."""


class Duel(NamedTuple):
    stakes: Stakes
    strikes: dict[str, Disaster]
    """The most harmful way to play each card that does not bring a third death."""
    blessing: GodPlan = ()
    """What God plays first."""


def searched_duel(match: Match, foresight: Foresight, rng: Random) -> Duel:
    """On God's turn, or at the prayer."""
    if foresight.breadth and match.world.the(Day).number < DAYS:
        return _planned_duel(match, foresight, foresight.breadth, rng)
    calm, finishes, strikes = searched_finish(match, foresight, rng), dict[str, float](), {}
    for move in _safe_strikes(match.world):
        card = move.verb
        finish = searched_finish(struck(match, move), foresight, rng, finishes.get(card, calm))
        if finish > finishes.get(card, 0):
            finishes[card], strikes[card] = finish, move
    return Duel(outlook_of(match.world).stakes(calm, finishes), strikes)


def _planned_duel(match: Match, foresight: Foresight, breadth: Breadth, rng: Random) -> Duel:
    outlook, weights = outlook_of(match.world), foresight.beams[0].weights

    def chance(position: Match, card: str, finish: float) -> float:
        world = left_alone(position).world
        if world.winners is not None:
            return outlook.after(card).chance(finish)
        planned, _ = rated_plans(world, model_of(world), weights, breadth, rng)[0]
        return PLANNED_SHARE * planned + (1 - PLANNED_SHARE) * outlook.after(card).chance(finish)

    positions = {move: struck(match, move) for move in _safe_strikes(match.world)}
    finishes = {move: searched_finish(position, foresight, rng) for move, position in positions.items()}
    chances, strikes = dict[str, float](), {}
    for card in dict.fromkeys(move.verb for move in positions):
        for move in nlargest(AIMS, (move for move in positions if move.verb == card), key=finishes.__getitem__):
            if (left := chance(positions[move], card, finishes[move])) < chances.get(card, math.inf):
                chances[card], strikes[card] = left, move
    calm = chance(match, "", min([searched_finish(match, foresight, rng), *finishes.values()]))
    return Duel(Stakes(calm, {card: max(HASTE, calm - left) for card, left in chances.items()}), strikes)


def best_duel(match: Match, foresight: Foresight, rng: Random) -> Duel:
    """On God's turn. A blessing comes first if it frees a card that would otherwise bring a third death."""
    plain = searched_duel(match, foresight, rng)
    if blessing := next((plan[:1] for plan in god_plans(match) if isinstance(plan[0], Bless)), ()):
        blessed = searched_duel(after(match, blessing), foresight, rng)
        if blessed.stakes.chance < plain.stakes.chance - BLESSING_WORTH:
            return blessed._replace(blessing=blessing)
    return plain


def struck(match: Match, move: Disaster) -> Match:
    """From God's turn or the prayer: the game after that card has been laid and, if any other can be, not named."""
    ahead = match.clone()
    if isinstance(ahead.decision, Praying):
        suppose_face_down(ahead.world, move)
    else:
        ahead.play(move)
    if isinstance(ahead.decision, Praying):
        ahead.play(next(prayer for prayer in ahead.legal() if prayer != Pray(move.verb)))
    return ahead


def left_alone(match: Match) -> Match:
    """The game at the next turn of a farmer, if no card strikes before it."""
    if isinstance(match.decision, Praying):
        match = after(match, (Pray(match.decision.move.verb),))
    while match.to_move == GOD:
        match = after(match, (PASS,))
    return match


def searched_finish(match: Match, foresight: Foresight, rng: Random, floor: float = -math.inf) -> float:
    """If no further card strikes. The search stops widening at the floor, or at a finish that no plan can beat."""
    match = left_alone(match)
    if match.winners is not None:
        return LATEST if GOD in match.winners else 1
    model, found = model_of(match.world), math.inf
    floor = max(floor, earliest(model, foresight.beams[0].weights))
    for beam in foresight.beams:
        found = min(found, search(model, beam, rng).finish if foresight.is_whole_week else glance(model, beam, rng))
        if found <= floor:
            break
    return found


def _safe_strikes(world: World) -> list[Disaster]:
    """The deadliest come first, which saves searching."""
    moves = (move for card in world.get(GOD, Powers).disasters for move in disasters_of(world.the(Land), card))
    outcomes = {move: outcome for move in moves if not (outcome := preview_disaster(world, move)).is_fatal}
    return sorted(outcomes, key=lambda move: -len(outcomes[move].killed))
