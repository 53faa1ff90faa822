"""What a playtest keeps of one finished game."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from game.ai.entry import Game
from game.ai.playtest import Measure
from game.core.events import CHANCE
from game.core.match import Match
from game.lab.arena import scores


class GameSummary(NamedTuple):
    """The lists go by seat, but for `leaders`."""

    scores: list[float]
    set_ups: list[list[str]]
    openings: list[Hashable]
    kinds: list[Counter[str]]
    leaders: list[frozenset[int]]
    """The sides that were ahead at the end of each numbered stage but the last."""
    runner_up: float | None
    """The best loser's score as a share of the winner's, in a game that has scores."""
    stages: int
    moves: int
    measures: Mapping[str, Measure]


def summarise(match: Match, entry: Game) -> GameSummary:
    rules, playtest, seats = entry.rules, entry.playtest, range(match.config.seats)
    replayed, kinds = match.restarted(), [Counter[str]() for _ in seats]
    leaders: list[frozenset[int]] = []
    stage = 0
    for record in match.records():
        if record.seat != CHANCE:
            kinds[record.seat][playtest.kind_of(record.move)] += 1
            if (now := rules.stage(replayed.world).number) > stage:
                if stage:
                    leaders.append(_leaders(replayed, entry))
                stage = now
        replayed.play(record.move)
    return GameSummary(
        scores(match),
        [list(playtest.set_up(match, seat)) for seat in seats],
        [playtest.opening(match, seat) for seat in seats],
        kinds,
        leaders,
        _runner_up(match),
        stage,
        match.ply,
        playtest.measures(match),
    )


def _leaders(match: Match, entry: Game) -> frozenset[int]:
    """By the score or, in a game without one, by the chance of winning."""
    rules = entry.rules
    values = (
        rules.standing(match.world) if rules.has_score else dict(enumerate(entry.strategy.prospects(match.clone())))
    )
    best = max(values.values())
    return frozenset(rules.side(seat) for seat, value in values.items() if value == best)


def _runner_up(match: Match) -> float | None:
    rules = match.config.rules
    ordered = sorted(rules.standing(match.world).values(), reverse=True)
    return ordered[1] / ordered[0] if rules.has_score and len(ordered) > 1 and ordered[0] > 0 else None
