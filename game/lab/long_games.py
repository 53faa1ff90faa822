"""What a very long game costs. Its first tenth is as long as a usual game, so the rest is measured against that."""

import gc
import tempfile
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time

from game.ai.entry import Game
from game.core.match import Match
from game.lab.playout import play_out
from game.lab.timing import Figure
from game.session.loading import load_match
from game.session.timeline import Timeline

REPEATS = 3
"""The middle one of so many timings counts."""


def longest_game(game: Game) -> Match:
    """Random play drags a game out."""
    seats = game.rules.seats[-1]
    return play_out(Match.new(game.rules, seats, 1, game.longest or game.busiest), ["random"] * seats)


def figures(game: Game, whole: Match) -> Iterator[Figure]:
    name, loading = game.rules.name, load_seconds(whole)
    seats = game.rules.seats[-1]
    long = play_out(Match.new(game.rules, seats, 1, game.busiest), ["normal"] * seats)
    yield Figure(name, f"loading a long game ({long.ply:,} moves)", load_seconds(long), "s", 0.3)
    yield Figure(name, f"loading the longest game ({whole.ply:,} moves)", loading, "s")
    if game.longest is None:
        return
    timeline, tenth = Timeline(whole), whole.ply // 10
    early, late = (_replay_seconds(timeline, start, tenth) for start in (0, whole.ply - tenth))
    yield Figure(name, "a move, its last tenth against its first", late / early, "times")
    yield Figure(
        name, "loading, all of it against its first tenth", loading / load_seconds(timeline.at(tenth)), "times"
    )
    yield Figure(
        name, "memory, all of it against its first tenth", _size(whole, whole.ply) / _size(whole, tenth), "times"
    )


def load_seconds(match: Match) -> float:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        match.save(path := Path(folder) / "longest.paperworlds")
        for _ in range(REPEATS):
            start = process_time()
            load_match(path)
            times.append(process_time() - start)
    return median(times)


def _replay_seconds(timeline: Timeline, first: int, count: int) -> float:
    times = []
    for _ in range(REPEATS):
        match, start = timeline.at(first), process_time()
        for record in timeline.records[first : first + count]:
            match.legal()
            match.apply(record.move)
        times.append(process_time() - start)
    return median(times)


def _size(match: Match, ply: int) -> int:
    """The bytes that the match holds after so many moves."""
    gc.collect()  # empties Python's lists of spare tuples, whose reuse is not traced
    tracemalloc.start()
    kept = match.rewound(ply)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size
