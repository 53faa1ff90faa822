"""Whether a decision was a mistake.

The move and the AI's are tried in the same imagined games, with the same dice. So a move is judged by what its player
could know, and never by how the real dice fell.
"""

import math
from collections.abc import Sequence
from itertools import takewhile
from random import Random
from statistics import fmean

from game import catalog
from game.ai.bot import seat_seed
from game.ai.lookahead import gain, look_ahead, play_out
from game.ai.strategy import Choice, Plan, Strategy
from game.ai.turn import TurnSoFar
from game.core.moves import Move
from game.lab.review.findings import Mistake
from game.session.timeline import Timeline

LEAST_LOSS, LEAST_SWING = 0.04, 0.7
"""A mistake costs that much of the chance to win or, when the chance is near 0 or 1, halves its odds."""


def log_odds(chance: float) -> float:
    return math.log((chance + 0.002) / (1.002 - chance))


class Examiner:
    def __init__(self, strategy: Strategy, timeline: Timeline) -> None:
        self._strategy, self._timeline = strategy, timeline
        self._planned: dict[int, list[Choice]] = {}
        self.work = 0
        """The moves played in imagined games so far. A look-ahead counts as its whole budget."""

    def screen(self, index: int) -> Mistake | None:
        """Against the hard AI's move, which is quick to find."""
        return self._compare(index, [self._timeline.records[index].move], [self._hard_choice(index)])

    def confirm(self, mistake: Mistake) -> Mistake | None:
        """Against the look-ahead's move. It may find a better one still, or agree with the player."""
        played, best = self._timeline.records[mistake.index].move, self._best_plan(mistake.index)[0]
        if best.move == played:
            return None
        other = None if str(best.move) == mistake.better else self._compare(mistake.index, [played], [best])
        return other if other and other.loss > mistake.loss else mistake

    def examine_run(self, run: range) -> Mistake | None:
        """A seat's moves in a row against the look-ahead's plan, for a loss that no one of them accounts for."""
        played, plan = [self._timeline.records[index].move for index in run], self._best_plan(run.start)
        ahead, seat = self._timeline.at(run.start), self._timeline.records[run.start].seat
        for choice in plan:
            if ahead.to_move == seat and choice.move in ahead.legal():
                ahead.play(choice.move)
        if ahead.to_move == seat:  # the plan is for a part of the turn
            played = played[: len(plan)]
        for same, (move, choice) in enumerate(zip(played, plan, strict=False)):
            if move != choice.move:
                return self._compare(run.start + same, played[same:], plan[same:])
        return None

    def _compare(self, index: int, played: Sequence[Move], plan: Plan) -> Mistake | None:
        if plan[0].move == played[0]:
            return None
        good, bad = self._chances(index, [choice.move for choice in plan]), self._chances(index, played)
        loss, error = gain(good, bad)
        if loss <= 2 * error or (loss < LEAST_LOSS and log_odds(fmean(good)) - log_odds(fmean(bad)) < LEAST_SWING):
            return None
        position = self._timeline.at(index)
        rules, context = position.config.rules, position.wording_context()
        return Mistake(
            index=index,
            seat=self._timeline.records[index].seat,
            played=str(played[0]),
            better=str(plan[0].move),
            loss=round(loss, 4),
            reason=plan[0].reason,
            stage=rules.describe_stage(self._timeline.stages[index]),
            played_in_words=rules.describe_move(played[0], context).text,
            better_in_words=rules.describe_move(plan[0].move, context).text,
            better_chance=round(fmean(good), 4),
        )

    def _chances(self, index: int, moves: Sequence[Move]) -> list[float]:
        strategy, position, seat = self._strategy, self._timeline.at(index), self._timeline.records[index].seat
        if index in self._timeline.guesses:
            rng = Random(index)
            return [strategy.judge_guess(position.imagine(seat, rng), moves[0], rng)] * strategy.review_samples
        outcomes = [play_out(strategy, position, seat, moves, sample) for sample in range(strategy.review_samples)]
        self.work += sum(outcome.work for outcome in outcomes)
        return [outcome.chance for outcome in outcomes]

    def _best_plan(self, index: int) -> Plan:
        rng = Random(index)
        imagined = self._timeline.at(index).imagine(self._timeline.records[index].seat, rng)
        self.work += self._strategy.budget(imagined).work
        return look_ahead(self._strategy, imagined, rng)

    def _hard_choice(self, index: int) -> Choice:
        """A hard AI in that seat meets its own plan again, for as long as the moves in a row have kept to it."""
        records = self._timeline.records
        seat, first = records[index].seat, index
        while first and records[first - 1].seat == seat and first - 1 not in self._timeline.guesses:
            first -= 1
        position = self._timeline.at(first)
        bot = catalog.make_bot("hard", seat_seed(position, seat))
        if first not in self._planned:
            self._planned[first] = planned = []
            for record in takewhile(lambda record: record.seat == seat, records[first:]):
                planned.append(bot.think(position))
                if planned[-1].move != record.move:
                    break
                position.play(record.move)
        if index - first < len(self._planned[first]):
            return self._planned[first][index - first]
        return bot.continue_turn(TurnSoFar(self._timeline.at(index), ()))
