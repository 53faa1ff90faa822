"""The review of a game: how each seat's prospects moved, and which decisions cost the most.

Every decision is first screened by how far the mover's prospects fell. The most suspect are then put to the hard
AI, and where it would have played otherwise, both moves are tried in the same imagined worlds with the same dice.
So a move is judged by what its player could know, and never by how the real dice fell.
"""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game import catalog
from game.ai.bot import seat_seed
from game.ai.lookahead import gain, play_out
from game.ai.strategy import Choice, Strategy
from game.core.events import CHANCE, ONLOOKER
from game.core.match import Match
from game.core.moves import Move
from game.core.plain_text import printable
from game.core.stage import Stage
from game.core.text import Text, joined, msg, percent, render
from game.session.timeline import Timeline

MOST_MISTAKES = 3
"""For each seat."""
LEAST_LOSS, LEAST_SWING = 0.04, 0.7
"""A mistake costs that much of the chance to win or, when the chance is near 0 or 1, halves its odds."""
MOST_OUTCOMES = 10
SCREENING = 0.4
"""The share of the progress bar."""


class Mistake(Struct, frozen=True):
    index: int
    seat: int
    played: str
    better: str
    loss: float
    reason: Text
    stage: Text
    played_in_words: Text
    better_in_words: Text


class Review(Struct, frozen=True):
    game: str
    players: Sequence[str]
    prospects: list[list[float]]
    """By seat, the chance of winning after each number of moves."""
    stages: list[Stage]
    luck: list[float]
    """By seat, how much better than their average the dice and draws were for it."""
    choices: list[float]
    """The rest of the change in its prospects, which is the work of everybody's decisions."""
    surprises: list[float]
    """For each move, how far luck moved anybody's prospects: 0 for a decision."""
    decisions: int
    mistakes: list[Mistake]


def review(match: Match) -> Generator[float, None, Review]:
    """Yields its progress, from 0 to 1."""
    config, timeline = match.config, Timeline(match)
    strategy, seats = catalog.find(config.rules.name).strategy, range(config.seats)
    chances, stages, suspicion, expected = [], [], {}, {}

    def glance(position: Match) -> Sequence[float]:
        """An unfinished game keeps its secrets, even from the graph."""
        return strategy.prospects(position.clone() if match.to_move is None else position.imagine(ONLOOKER, Random(0)))

    position = timeline.at(0)
    for index in range(len(timeline) + 1):
        chances.append(glance(position))
        stages.append(config.rules.stage(position.world))
        if index < len(timeline):
            seat, move, _ = timeline.records[index]
            if seat == CHANCE:
                expected[index] = _expectation(position, glance)
            elif len(position.legal()) > 1:
                suspicion[index] = _fall(strategy, position, seat, move)
            position.play(move)
            yield SCREENING * index / len(timeline)
    each = max(MOST_MISTAKES + 1, strategy.reviewed_decisions // config.seats)
    ranked = sorted(suspicion, key=lambda index: -suspicion[index])
    suspects = [index for seat in seats for index in [i for i in ranked if timeline.records[i].seat == seat][:each]]
    found: list[Mistake] = []
    for done, index in enumerate(suspects):
        yield SCREENING + (1 - SCREENING) * done / len(suspects)
        found += _examine(strategy, timeline, index)
    yield 1
    found.sort(key=lambda mistake: -mistake.loss)
    worst = [mistake for seat in seats for mistake in [m for m in found if m.seat == seat][:MOST_MISTAKES]]

    luck = [sum(chances[index + 1][seat] - due[seat] for index, due in expected.items()) for seat in seats]
    return Review(
        game=config.rules.name,
        players=[player.name for player in config.players],
        prospects=[[round(row[seat], 4) for row in chances] for seat in seats],
        stages=stages,
        luck=[round(part, 4) for part in luck],
        choices=[round(chances[-1][seat] - chances[0][seat] - luck[seat], 4) for seat in seats],
        surprises=[_surprise(chances[index + 1], expected.get(index)) for index in range(len(timeline))],
        decisions=len(suspicion),
        mistakes=sorted(worst, key=lambda mistake: mistake.index),
    )


def _expectation(position: Match, glance: Callable[[Match], Sequence[float]]) -> list[float]:
    """The prospects after the die or draw that is due, averaged over its outcomes."""
    outcomes = list(position.odds().items())
    outcomes = outcomes[:: math.ceil(len(outcomes) / MOST_OUTCOMES)]
    rows = []
    for move, _ in outcomes:
        trial = position.clone()
        trial.apply(move)
        rows.append(glance(trial))
    return [fmean(column, [weight for _, weight in outcomes]) for column in zip(*rows, strict=True)]


def _surprise(after: Sequence[float], expected: Sequence[float] | None) -> float:
    return round(max(abs(got - due) for got, due in zip(after, expected, strict=True)), 4) if expected else 0


def _odds(chance: float) -> float:
    return math.log((chance + 0.002) / (1.002 - chance))


def _fall(strategy: Strategy, position: Match, seat: int, move: Move) -> float:
    """How far the move, and any dice that it brings, lowers the mover's odds at a glance."""
    before, after = strategy.prospects(position.imagine(seat, Random(0)))[seat], []
    for sample in range(4):
        trial = position.imagine(seat, Random(sample))
        trial.apply(move)
        is_gamble = trial.to_move == CHANCE
        while trial.to_move == CHANCE:
            trial.roll()
        after.append(strategy.prospects(trial)[seat])
        if not is_gamble:
            break
    return _odds(before) - _odds(fmean(after))


def _examine(strategy: Strategy, timeline: Timeline, index: int) -> Iterator[Mistake]:
    seat, played, _ = timeline.records[index]
    position, better = timeline.at(index), _hard_choice(timeline, index)
    if better.move == played:
        return

    good, bad = (
        [play_out(strategy, position, seat, [move], sample).chance for sample in range(strategy.review_samples)]
        for move in (better.move, played)
    )
    loss, error = gain(good, bad)
    swing = _odds(fmean(good)) - _odds(fmean(bad))
    if loss > 2 * error and (loss >= LEAST_LOSS or swing >= LEAST_SWING):
        rules, context = position.config.rules, position.wording_context()
        words = rules.describe_move(played, context).text, rules.describe_move(better.move, context).text
        stage = rules.describe_stage(rules.stage(position.world))
        yield Mistake(index, seat, str(played), str(better.move), round(loss, 4), better.reason, stage, *words)


def _hard_choice(timeline: Timeline, index: int) -> Choice:
    """Asked from the start of the seat's run of moves, so that a hard AI in that seat meets its own plan again."""
    seat, first = timeline.records[index].seat, index
    while first and timeline.records[first - 1].seat == seat:
        first -= 1
    position = timeline.at(first)
    bot = catalog.make_bot("hard", seat_seed(position, seat))
    is_on_plan = True
    for record in timeline.records[first:index]:
        is_on_plan = is_on_plan and bot.choose(position) == record.move
        position.play(record.move)
    return bot.think(position)


def as_data(done: Review) -> dict[str, Any]:
    """Plain JSON data, in English."""
    rules = catalog.find(done.game).rules
    mistakes = [{key: str(v) if isinstance(v, Text) else v for key, v in asdict(m).items()} for m in done.mistakes]
    return asdict(done) | {"stages": [str(rules.describe_stage(stage)) for stage in done.stages], "mistakes": mistakes}


def as_text(done: Review) -> str:
    lines: list[Text] = []
    for seat, name in enumerate(done.players):
        summary = msg(
            "{player}: from {first:.0%} to {last:.0%} (luck {luck:+}%, choices {choices:+}%)",
            player=name,
            first=done.prospects[seat][0],
            last=done.prospects[seat][-1],
            luck=round(done.luck[seat] * 100),
            choices=round(done.choices[seat] * 100),
        )
        own = [line for mistake in done.mistakes if mistake.seat == seat for line in _mistake_lines(mistake)]
        lines += [summary, *(own or [_indented(1, msg("No clear mistake."))])]
    return "\n".join(printable(render(line)) for line in lines)


def _mistake_lines(mistake: Mistake) -> list[Text]:
    played = msg(
        "{stage}, move {number}: {move}, which cost {cost}.",
        stage=mistake.stage,
        number=mistake.index + 1,
        move=mistake.played_in_words,
        cost=cost(mistake),
    )
    better = joined([msg("Better: {move}.", move=mistake.better_in_words), mistake.reason])
    return [_indented(1, played), _indented(2, better)]


def _indented(depth: int, line: Text) -> Text:
    return joined(["  " * depth, line], "")


def cost(mistake: Mistake) -> Text:
    return percent(round(mistake.loss * 100) / 100) if mistake.loss >= 0.01 else msg("under 1%")
