"""God's turn: the card that leaves the farmers the least margin, and the reason for it."""

from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, msg, nmsg
from game.uz.bot.beam_search import Beam
from game.uz.bot.evaluation import Beams, GodPlan, after, best_reply, god_plans, searched_margin
from game.uz.components import GOD, Day, Powers
from game.uz.facts.deals import CLOSERS
from game.uz.facts.names import GOOD_NAMES, the_card, the_tiles
from game.uz.facts.week import DAYS
from game.uz.moves import Bless, Disaster
from game.uz.systems.disasters import foresee
from game.uz.systems.god_turn import GodTurn


def rough_plan(match: Match, beam: Beam, noise: float, rng: Random) -> GodPlan:
    """It misjudges each card by up to `whim` turns."""
    return min(
        god_plans(match), key=lambda plan: searched_margin(after(match, plan), [beam], rng) + noise * rng.random()
    )


def best_plan(match: Match, beams: Beams, rng: Random) -> GodPlan:
    return best_reply(match, god_plans(match), beams, rng)[1]


def explained(match: Match, plan: GodPlan) -> list[Choice]:
    return [Choice(move, _reason(match, move, plan)) for move in plan]


def _reason(match: Match, move: Move, plan: GodPlan) -> Text:
    world, turn = match.world, match.decision
    assert isinstance(turn, GodTurn)
    if isinstance(move, Bless):
        return msg("With this farmer safe, {card} does not bring a third death.", card=the_card(plan[-1].verb))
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
    if "farmhouse" in outcome.effect.closed:
        return msg("With the farmhouse shut, nothing can be cooked today.")
    if outcome.effect.banned:
        return msg("A day without {good} holds up the farmers' work.", good=GOOD_NAMES[outcome.effect.banned[0]].bare)
    return msg("It puts {tiles} out of use, which holds up the farmers' work.", tiles=the_tiles(outcome.effect.tiles))
