"""The figures of many games between hard AIs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from game.ai.playtest import Measure, Ratio
from game.core.rules import Rules
from game.lab.intervals import mean_of, median_of, ratio_of, share_of
from game.lab.playtest.game_summary import GameSummary

Games = Sequence[GameSummary]


def self_play_figures(games: Games, rules: Rules) -> dict[str, Any]:
    seats = range(len(games[0].scores))
    sides = {rules.side(seat): seat for seat in seats}
    return {
        "fair_share": 1 / len(sides),
        "by_seat": [share_of([game.scores[seat] for game in games])._asdict() for seat in seats],
        "by_set_up": _by_set_up(games),
        "contest": _contest(games, sides),
        "length": {
            "stages": median_of([game.stages for game in games])._asdict(),
            "moves": median_of([game.moves for game in games])._asdict(),
        },
        "openings": _openings(games),
        "usage": _usage(games),
        "measures": _measures(games),
    }


def _by_set_up(games: Games) -> dict[str, Any]:
    scores = defaultdict(list)
    for game in games:
        for labels, score in zip(game.set_ups, game.scores, strict=True):
            for label in labels:
                scores[label].append(score)
    return {label: share_of(scores[label])._asdict() for label in sorted(scores)}


def _contest(games: Games, sides: Mapping[int, int]) -> dict[str, Any]:
    """Where several lead at half-time, each counts for its part. A shared lead is no change of lead."""
    kept, changes = [], []
    for game in games:
        if game.leaders:
            leaders = game.leaders[(len(game.leaders) - 1) // 2]
            kept.append(sum(game.scores[sides[side]] for side in leaders) / len(leaders))
        sole = (leaders for leaders in game.leaders if len(leaders) == 1)
        winners = frozenset(side for side, seat in sides.items() if game.scores[seat])
        changes.append(sum(not before & after for before, after in pairwise([*sole, winners]) if after))
    margins = [game.runner_up for game in games if game.runner_up is not None]
    return {
        **({"half_time": share_of(kept)._asdict()} if kept else {}),
        "lead_changes": mean_of(changes)._asdict(),
        **({"runner_up": median_of(margins)._asdict()} if margins else {}),
    }


def _openings(games: Games) -> dict[str, Any]:
    openings = [opening for game in games for opening in game.openings]
    counts = Counter(openings)
    commonest = counts.most_common(1)[0][0]
    return {"different": len(counts), "commonest": share_of([each == commonest for each in openings])._asdict()}


def _usage(games: Games) -> dict[str, Any]:
    totals = [sum(game.kinds, Counter[str]()) for game in games]
    winners = [kinds for game in games for kinds, score in zip(game.kinds, game.scores, strict=True) if score]
    return {
        kind: {
            "per_game": mean_of([total[kind] for total in totals])._asdict(),
            "games": share_of([kind in total for total in totals])._asdict(),
            "winners": share_of([kind in kinds for kinds in winners] or [False])._asdict(),
        }
        for kind in sorted({kind for total in totals for kind in total})
    }


def _measures(games: Games) -> dict[str, Any]:
    found = defaultdict(list)
    for game in games:
        for name, measure in game.measures.items():
            found[name].append(measure)
    return {name: figure for name, measures in found.items() if (figure := _summed_up(measures))}


def _summed_up(measures: Sequence[Measure]) -> dict[str, Any] | None:
    if ratios := [measure for measure in measures if isinstance(measure, Ratio)]:
        parts, wholes = zip(*ratios, strict=True)
        return {"kind": "share", **ratio_of(parts, wholes)._asdict()} if any(wholes) else None
    numbers = [measure for measure in measures if not isinstance(measure, Ratio)]
    if isinstance(numbers[0], bool):
        return {"kind": "share", **share_of(numbers)._asdict()}
    return {"kind": "median", **median_of(numbers)._asdict()}
