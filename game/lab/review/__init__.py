"""The review of a game: why it went as it did, where the chances swung, and which decisions cost the most."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import chain, pairwise, zip_longest

from game import catalog
from game.ai.strategy import Strategy
from game.core.events import CHANCE
from game.core.match import Match
from game.lab.review.chance_line import Chances, rate, rate_run, steadied
from game.lab.review.findings import Mistake, Moment, Review
from game.lab.review.mistakes import LEAST_LOSS, Examiner, log_odds
from game.lab.review.narrator import Narrator
from game.lab.review.swings import LARGE, Swing, find_swings
from game.session.timeline import Timeline

MOST_MISTAKES = 3
"""For each seat."""
SUSPECTS_IN_A_SWING = 4
RATED, EXPLAINED, SCREENED = 0.4, 0.6, 0.9
"""Marks on the progress bar."""

Suspicion = Mapping[int, float]
"""For each decision with a choice, by its index: how far the mover's odds fell."""


def review(match: Match) -> Generator[float, None, Review]:
    """Yields its progress, from 0 to 1."""
    config, timeline = match.config, Timeline(match)
    strategy, seats = catalog.find(config.rules.name).strategy, range(config.seats)
    keeps_secrets = match.to_move is not None
    rated = [rate(strategy, timeline.at(0), keeps_secrets=keeps_secrets)]
    line = rated.copy()
    for run in timeline.runs():
        rated += rate_run(strategy, timeline, run, keeps_secrets=keeps_secrets)
        line += steadied(line[-1], rated[run.start + 1 :], timeline.records[run.start].seat)
        yield RATED * run.stop / len(timeline)

    suspicion = dict(_falls(timeline, rated, keeps_secrets=keeps_secrets))
    examiner, narrator = Examiner(strategy, timeline), Narrator(match, timeline, line)
    swings, moments = find_swings(timeline, line, config.rules.side), list[Moment]()
    for done, swing in enumerate(swings):
        yield RATED + (EXPLAINED - RATED) * done / len(swings)
        is_fall = not _is_luck(timeline, swing.peak) and narrator.gain(swing, swing.mover) < 0
        moments.append(narrator.of_swing(swing, _mistake_in(swing, examiner, suspicion) if is_fall else None))
    in_swings = [moment.mistake for moment in moments if moment.mistake]
    mistakes = yield from _costliest(match, strategy, timeline, suspicion, in_swings)
    moments += map(narrator.of_mistake, _untold(match, timeline, mistakes, moments))
    yield 1

    steps = [[after - before for before, after in zip(*pair, strict=True)] for pair in pairwise(line)]
    by_luck = {index: step for index, step in enumerate(steps) if _is_luck(timeline, index)}
    luck = [sum(step[seat] for step in by_luck.values()) for seat in seats]
    return Review(
        game=config.rules.name,
        players=[player.name for player in config.players],
        summary=("" if keeps_secrets else strategy.verdict(match)) or narrator.summary(moments),
        moments=sorted(moments, key=lambda moment: moment.peak),
        prospects=[[round(chances[seat], 4) for chances in line] for seat in seats],
        stages=timeline.stages,
        luck=[round(part, 4) for part in luck],
        choices=[round(line[-1][seat] - line[0][seat] - luck[seat], 4) for seat in seats],
        surprises=[round(max(map(abs, by_luck.get(index, [0]))), 4) for index in range(len(timeline))],
        decisions=len(suspicion),
        mistakes=sorted(mistakes, key=lambda mistake: mistake.index),
    )


def _is_luck(timeline: Timeline, index: int) -> bool:
    return timeline.records[index].seat == CHANCE or index in timeline.guesses


def _falls(timeline: Timeline, rated: Sequence[Chances], *, keeps_secrets: bool) -> Iterator[tuple[int, float]]:
    position = timeline.at(0)
    for index, (seat, move, _) in enumerate(timeline.records):
        is_secret = keeps_secrets and position.decision and position.decision.kept_from(position.world)
        if seat != CHANCE and len(position.legal()) > 1 and not is_secret:
            yield index, log_odds(rated[index][seat]) - log_odds(rated[index + 1][seat])
        position.play(move)


def _mistake_in(swing: Swing, examiner: Examiner, suspicion: Suspicion) -> Mistake | None:
    """The costliest, in a swing over which the mover's own chance fell."""
    suspects = sorted((n for n in chain(*swing.runs) if n in suspicion), key=lambda index: -suspicion[index])
    found = filter(None, map(examiner.screen, suspects[:SUSPECTS_IN_A_SWING]))
    worst = max(found, key=lambda mistake: mistake.loss, default=None)
    return (worst and examiner.confirm(worst)) or examiner.examine_run(swing.runs[0])


def _costliest(
    match: Match, strategy: Strategy, timeline: Timeline, suspicion: Suspicion, known: Sequence[Mistake]
) -> Generator[float, None, list[Mistake]]:
    """A few for each seat. The seats' most suspect decisions take turns, until the work allowed is done."""
    examiner, players = Examiner(strategy, timeline), match.config.players
    ranked = sorted(suspicion.keys() - {mistake.index for mistake in known}, key=lambda index: -suspicion[index])
    each = max(MOST_MISTAKES + 1, strategy.reviewed_decisions // len(players))
    seats = sorted(range(len(players)), key=lambda seat: not players[seat].is_human)
    by_seat = [[index for index in ranked if timeline.records[index].seat == seat][:each] for seat in seats]
    suspects, found = [index for index in chain(*zip_longest(*by_seat)) if index is not None], list(known)
    for done, index in enumerate(suspects):
        if examiner.work >= strategy.review_work:
            break
        yield EXPLAINED + (SCREENED - EXPLAINED) * max(done / len(suspects), examiner.work / strategy.review_work)
        if mistake := examiner.screen(index):
            found.append(mistake)
    found.sort(key=lambda mistake: -mistake.loss)
    kept, examiner = [], Examiner(strategy, timeline)
    for done, seat in enumerate(seats):
        yield SCREENED + (1 - SCREENED) * done / len(seats)
        for mistake in [mistake for mistake in found if mistake.seat == seat][:MOST_MISTAKES]:
            is_settled = mistake in known or examiner.work >= strategy.review_work
            kept.append(mistake if is_settled else examiner.confirm(mistake))
    return [mistake for mistake in kept if mistake]


def _untold(match: Match, timeline: Timeline, mistakes: Sequence[Mistake], told: Sequence[Moment]) -> list[Mistake]:
    """The costliest in each run of moves of which nothing is told yet. An AI's must have cost more than a person's."""
    players, untold = match.config.players, []
    taken = [moment.mistake.index if moment.mistake else moment.peak for moment in told]
    costly = [m for m in mistakes if m.loss >= (LEAST_LOSS if players[m.seat].is_human else LARGE)]
    for run in timeline.runs():
        inside = [mistake for mistake in costly if mistake.index in run]
        if inside and not any(index in run for index in taken):
            untold.append(max(inside, key=lambda mistake: mistake.loss))
    return untold
