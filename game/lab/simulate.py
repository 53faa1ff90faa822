"""Many games between bots, summed up with confidence intervals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from msgspec import Struct

from game import catalog
from game.core.match import Match
from game.core.options import Value
from game.core.savefile import SUFFIX
from game.lab.arena import Table, in_order, scores
from game.lab.intervals import wilson
from game.lab.playout import play_out, seat_bots


class Series(Struct, frozen=True):
    game: str
    players: tuple[str, ...]
    games: int
    seed: int
    options: dict[str, Value]
    rotate: bool = False
    """The players move on one seat each game, and each seed is played once from every seating."""
    folder: Path | None = None

    def new_match(self, number: int) -> Match:
        seed = self.seed + (number // len(self.players) if self.rotate else number)
        return Table(self.game, len(self.players), self.options).new_match(seed)

    def seating(self, number: int) -> list[int]:
        """By seat, the index into `players`."""
        shift = number if self.rotate else 0
        return [(seat - shift) % len(self.players) for seat in range(len(self.players))]


class Result(Struct, frozen=True):
    seating: list[int]
    winners: tuple[int, ...]
    share: float
    """What each winner scores: 1, or a part of it where sides tie."""
    moves: int
    stage: str
    events: Counter[str]


def play_one(series: Series, number: int) -> Result:
    match, seating = series.new_match(number), series.seating(number)
    levels = [series.players[entry] for entry in seating]
    seat_bots(match, levels)
    play_out(match, levels)
    if series.folder is not None:
        match.save(series.folder / f"{series.game}-{series.seed}-{number + 1:04}{SUFFIX}")
    rules, winners = match.config.rules, match.winners or ()
    events = Counter(type(event).__name__ for record in match.records() for event in record.events)
    return Result(
        seating, winners, max(scores(match)), match.ply, str(rules.describe_stage(rules.stage(match.world))), events
    )


def results(series: Series, jobs: int) -> Iterator[Result]:
    return in_order(partial(play_one, series), range(series.games), jobs)


def summary(series: Series, played: Iterable[Result]) -> dict[str, Any]:
    """`wins` count a shared win for each winner. `scores` split it, and are shares of all games."""
    games, seats = list(played), range(len(series.players))
    by_entry = [[r.share for r in games if r.seating.index(entry) in r.winners] for entry in seats]
    by_seat = [[r.share for r in games if seat in r.winners] for seat in seats]
    return {
        "game": series.game,
        "games": len(games),
        "players": list(series.players),
        "seed": series.seed,
        "options": dict(series.new_match(0).config.options),
        "wins": [len(won) for won in by_entry],
        "seat_wins": [len(won) for won in by_seat],
        "scores": [sum(won) / len(games) for won in by_entry],
        "seat_scores": [sum(won) / len(games) for won in by_seat],
        "intervals": [wilson(sum(won), len(games)) for won in by_entry],
        "seat_intervals": [wilson(sum(won), len(games)) for won in by_seat],
        "median_moves": median(result.moves for result in games),
        "endings": dict(Counter(result.stage for result in games).most_common()),
        "events": dict(sorted(sum((result.events for result in games), Counter[str]()).items())),
    }


def as_text(report: dict[str, Any]) -> str:
    def rows(labels: Sequence[str], prefix: str) -> Iterator[str]:
        columns = (report[prefix + key] for key in ("wins", "scores", "intervals"))
        for label, wins, score, (low, high) in zip(labels, *columns, strict=True):
            yield f"{label:<12}{wins:>6}{score:>9.1%}   {low:.1%} to {high:.1%}"

    header = f"{'wins':>6}{'score':>9}   95% interval"
    endings = ", ".join(f"{stage} ({games})" for stage, games in list(report["endings"].items())[:8])
    return "\n".join(
        [
            f"{report['games']} games of {catalog.find(report['game']).rules.title}, from seed {report['seed']}",
            f"\n{'player':<12}{header}",
            *rows(report["players"], ""),
            f"\n{'seat':<12}{header}",
            *rows([str(seat) for seat in range(len(report["players"]))], "seat_"),
            f"\nMedian length: {report['median_moves']:g} moves. Commonest endings: {endings}.",
        ]
    )
