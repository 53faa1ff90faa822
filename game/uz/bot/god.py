"""God's turn: the card that leaves the farmers the least margin, and the reason for it."""

from heapq import nsmallest
from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.uz.bot.beam_search import Beam
from game.uz.bot.evaluation import Beams, GodPlan, after, best_reply, god_plans, searched_margin
from game.uz.components import FARMERS, GOD, Day, Kitchen, Powers
from game.uz.facts.deals import CLOSERS
from game.uz.facts.names import GOOD_NAMES, the_card, the_tiles
from game.uz.facts.week import DAYS
from game.uz.moves import Bless, Disaster
from game.uz.queries.chances import quickest_dishes
from game.uz.queries.progress import actions_for_dish
from game.uz.systems.conditions import blocked
from game.uz.systems.disasters import deaths, foresee
from game.uz.systems.god_turn import GodTurn

TOO_LATE = msg("It is too late for two dishes, whatever the farmers do.")
CLOSE, RIVALS = 1.5, 2
"""Master tries so many other cards, if they leave less than so many turns more margin than the best."""


def rough_plan(match: Match, beam: Beam, noise: float, rng: Random) -> GodPlan:
    """It misjudges each card by up to `noise` turns."""
    return min(
        god_plans(match), key=lambda plan: searched_margin(after(match, plan), [beam], rng) + noise * rng.random()
    )


def best_plan(match: Match, beams: Beams, rng: Random) -> GodPlan:
    return best_reply(match, god_plans(match), beams, rng)[1]


def close_plans(match: Match, beams: Beams, rng: Random) -> list[GodPlan]:
    """The best comes first."""
    plans = god_plans(match)
    least, best = best_reply(match, plans, beams, rng)
    limit = least + CLOSE
    margins = {plan: searched_margin(after(match, plan), beams, rng, enough=limit) for plan in plans if plan != best}
    return [best, *(plan for plan in nsmallest(RIVALS, margins, key=margins.__getitem__) if margins[plan] < limit)]


def explained(match: Match, plan: GodPlan) -> list[Choice]:
    return [Choice(move, _reason(match, move, plan)) for move in plan]


def _reason(match: Match, move: Move, plan: GodPlan) -> Text:
    world, turn = match.world, match.decision
    assert isinstance(turn, GodTurn)
    if isinstance(move, Bless):
        return msg("With this farmer safe, {card} does not bring a third death.", card=the_card(plan[-1].verb))
    dishes = quickest_dishes(world)
    if dishes is None:
        return TOO_LATE
    if not isinstance(move, Disaster):
        kept = [card for card in world.get(GOD, Powers).ready if card in CLOSERS and world.the(Day).number < DAYS]
        if kept:
            return msg(
                "No card would do more harm today, and {card} can shut the farmhouse later.", card=the_card(kept[0])
            )
        return msg("No card would do more harm today.")
    outcome = foresee(world, move, plan[0].farmer if isinstance(plan[0], Bless) else turn.blessed)
    if outcome.killed:
        return nmsg(
            "It kills {n} farmer, and the team needs every pair of hands.",
            "It kills {n} farmers, and the team needs every pair of hands.",
            len(outcome.killed),
        )
    effect = outcome.effect
    if "farmhouse" in effect.closed and _could_cook_today(world):
        return msg("With the farmhouse shut, nothing can be cooked today.")
    if outcome.sick:
        return nmsg(
            "{n} farmer falls ill and loses today's turn.",
            "{n} farmers fall ill and lose today's turn.",
            len(outcome.sick),
        )
    withheld = blocked(effect.closed, effect.banned, effect.burning)
    if needed := [good for good, count in dishes.errands.items() if count and good in withheld]:
        return msg("It keeps the farmers from the {good} that they need.", good=GOOD_NAMES[needed[0]].bare)
    return msg("It puts {tiles} out of use.", tiles=the_tiles(effect.tiles))


def _could_cook_today(world: World) -> bool:
    kitchen = world.the(Kitchen)
    left = (recipe for recipe in kitchen.recipes if recipe not in kitchen.cooked)
    return any(actions_for_dish(world, recipe) <= len(FARMERS) - deaths(world) for recipe in left)
