"""The speed of the engine and the AI. Times are CPU time, so other programs disturb them little."""

from collections.abc import Iterator
from itertools import count
from random import Random
from time import process_time

from game.ai.strategy import Game
from game.core.events import CHANCE
from game.core.match import Match
from game.lab import peer
from game.lab.playout import play_out, steps
from game.lab.timing import SECONDS, Figure, percentile, seconds_per_call
from game.sitting.sitting import rewound

TURNS = 60


def figures(game: Game) -> Iterator[Figure]:
    name = game.rules.name
    speed, cloning = moves_per_second(game), clone_seconds(game)
    yield Figure(name, "random moves, four seats", speed, "a second")
    yield Figure(name, "clone in mid-game", cloning * 1e6, "µs")
    if peer.is_installed():
        theirs = peer.pace()  # beside each game, so that both meet the machine in the same state
        yield Figure(name, "moves, against Catanatron", speed / theirs.moves_per_second, "times")
        yield Figure(name, "clones, against Catanatron", theirs.clone_seconds / cloning, "times")
    yield Figure(name, "hard AI's turn, 95th percentile", percentile(turn_times(game), 95), "s", game.turn_seconds)


def usual_match(game: Game, seed: int) -> Match:
    rules = game.rules
    return Match.new(rules, min(4, rules.seats[-1]), seed, rules.presets[0].options)


def moves_per_second(game: Game) -> float:
    """A move is: list the legal moves, pick one at random, apply it. Dice count."""
    rng, moves, start = Random(1), 0, process_time()
    for seed in count():
        match = usual_match(game, seed)
        while match.to_move is not None:
            match.apply(rng.choice(match.legal()))
        moves += match.ply
        if process_time() - start > SECONDS:
            break
    return moves / (process_time() - start)


def clone_seconds(game: Game) -> float:
    match = usual_match(game, 1)
    play_out(match, ["random"] * match.terms.seats)
    return seconds_per_call(rewound(match, match.ply // 2).clone)


def turn_times(game: Game) -> list[float]:
    """Over whole games of hard against hard. A turn lasts until another seat moves."""
    times: list[float] = []
    for seed in count(1):
        match, last, clock = usual_match(game, seed), CHANCE, process_time()
        for mover in steps(match, ["hard"] * match.terms.seats):
            if mover != CHANCE:
                times += [0.0] * (mover != last)
                times[-1] += process_time() - clock
                last = mover
            clock = process_time()
        if len(times) >= TURNS:
            break
    return times
