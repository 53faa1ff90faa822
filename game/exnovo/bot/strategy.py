"""The AI plays for the story. There is nothing to win, so its levels differ only in how much luck they add."""

from collections.abc import Sequence
from random import Random

from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import END, Move
from game.core.text import msg
from game.exnovo.bot.evaluator import Evaluator, Rating
from game.exnovo.bot.weights import LEVELS, Weights
from game.exnovo.components import Chronicle, GameSettings, Land, Pools, Turn
from game.exnovo.events import Cued
from game.exnovo.moves import CORRECT, FINISH, KEEP, SKIP, Add, Cut, Give, Grow, Pick, Swap, Take
from game.exnovo.queries.gestures import Placing, covering, gesture
from game.exnovo.queries.suggested_shapes import even_cut
from game.exnovo.systems.choosing import Task
from game.exnovo.systems.development import Growing, events_planned
from game.exnovo.systems.land import DrawingLines
from game.exnovo.systems.power import Giving, Taking
from game.exnovo.systems.terrain_and_landmarks import Extending, SpecialLandmark
from game.exnovo.systems.throws import DICE, Correcting, Picking, Swapping, entry_of


class ExNovoStrategy(Strategy):
    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        decision, legal, weights = match.decision, match.legal(), LEVELS[level]
        if len(legal) == 1:
            return [Choice(legal[0], msg("The turn is told."))]
        match decision:
            case Picking():
                return [_pick(decision, rng)]
            case DrawingLines():
                return [Choice(Cut(*even_cut(match.world.the(Land).cuts, rng)), msg("It keeps the regions even."))]
            case Correcting() | Swapping():
                return [_correct(match, decision)]
            case Extending():
                return [Choice(move, msg("That is as far as it is drawn.")) for move in covering(match)]
            case Growing() if not _grows(match, decision, weights, rng):
                is_enough = FINISH in legal and match.world.the(Chronicle).events >= weights.enough_events
                return [
                    Choice(FINISH, msg("The history is long enough."))
                    if is_enough
                    else Choice(END, msg("Growth can wait."))
                ]
        return [_best_choice(match, weights, rng)]

    def prospects(self, match: Match) -> Sequence[float]:
        return [0.0] * match.config.seats


def _pick(picking: Picking, rng: Random) -> Choice:
    table = picking.then.table
    if table in ("size", "age"):
        return Choice(Pick(max(picking.least, rng.choice((2, 3, 3, 4)))), msg("It makes a good story in one sitting."))
    return Choice(Pick(sum(rng.randint(1, 6) for _ in range(DICE[table]))), msg("It is as likely a start as any."))


def _correct(match: Match, decision: Correcting | Swapping) -> Choice:
    told = {deed.cue for page in match.world.the(Chronicle).pages for deed in page.deeds if isinstance(deed, Cued)}
    if isinstance(decision, Swapping):
        fresh = [die for die in range(1, len(decision.faces) + 1) if str(entry_of(decision.swapped(die))) not in told]
        return Choice(Swap(fresh[0] if fresh else 1), msg("That makes an event which the city has not had."))
    if {str(entry_of(decision.faces)), f"{decision.then.table} {entry_of(decision.faces)}"} & told:
        return Choice(CORRECT, msg("The city has had this one already."))
    return Choice(KEEP, msg("This is new to the story."))


def _grows(match: Match, growing: Growing, weights: Weights, rng: Random) -> bool:
    """Spreads most of the growth over the events that are left, and leaves a little for topping out."""
    world = match.world
    events = weights.enough_events if world.the(GameSettings).open_ended else events_planned(world)
    left = max(1, events - world.the(Turn).event + 1)
    return growing.may_grow(world) and rng.random() < weights.growth_haste * world.the(Pools).growth / left


def _best_choice(match: Match, weights: Weights, rng: Random) -> Choice:
    decision, evaluator = match.decision, Evaluator(match, weights)
    options = {(m.what, m.layer) if isinstance(m, Add) else m: m for m in match.legal()}.values()

    def rating(move: Move) -> Rating:
        if isinstance(decision, Taking | Giving):
            so_far = len(decision.taken if isinstance(decision, Taking) else decision.given)
            if isinstance(move, Take | Give):
                return evaluator.of_transfer(move, decision.key, so_far)
            return weights.enough_tokens, msg("That is enough to matter.")
        if isinstance(decision, Growing) and not isinstance(move, Add | Grow):
            return -99, ""
        act = decision.branches[0].act if isinstance(decision, Task) else None
        if evaluator.cue == "layout" and isinstance(decision, Task) and decision.repeats:
            is_wished = move.what == evaluator.layout_wish() if isinstance(move, Add) else False
            return (
                (99, msg("A city needs one.")) if is_wished else (50 if move == SKIP else 0, msg("The city is ready."))
            )
        return evaluator.of(move, is_works=isinstance(act, SpecialLandmark) and act.role == "works")

    ratings = {move: rating(move) for move in options}
    move = max(ratings, key=lambda move: ratings[move][0] + weights.randomness * rng.random())
    reason = ratings[move][1]
    if not isinstance(move, Add):
        return Choice(move, reason, gesture(match, [move]).notes)
    placing = Placing(match, move.what, move.layer)
    placed = placing.gesture(placing.suggest(rng, randomness=weights.randomness / 3))
    return Choice(placed.moves[0], reason, placed.notes)
