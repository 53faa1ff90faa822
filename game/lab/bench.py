"""The speed of the engine and the AI. Times are CPU time, so other programs disturb them little."""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median
from time import process_time

from game.ai.entry import Game
from game.core.events import CHANCE
from game.core.match import Match
from game.lab import catanatron_pace
from game.lab.playout import steps
from game.lab.timing import SECONDS, Figure, Pace, middle_game, percentile, seconds_per_step
from game.session.timeline import Timeline

TURNS = 30
ROUND_SEEDS = range(1, 70_000, 10_000)


def figures(game: Game) -> Iterator[Figure]:
    name = game.rules.name
    # Ours and the peer's take turns, so that both meet the machine in the same state.
    rounds = [
        (pace(game, seed), catanatron_pace.pace(seed) if catanatron_pace.is_installed() else None)
        for seed in ROUND_SEEDS
    ]
    yield Figure(name, "random moves, four seats", median(ours.moves_per_second for ours, _ in rounds), "a second")
    yield Figure(name, "a search step in mid-game", median(ours.step_seconds for ours, _ in rounds) * 1e6, "µs")
    if both := [(ours, theirs) for ours, theirs in rounds if theirs]:
        moves = median(ours.moves_per_second / theirs.moves_per_second for ours, theirs in both)
        search = median(theirs.step_seconds / ours.step_seconds for ours, theirs in both)
        yield Figure(name, "Catanatron's moves", median(theirs.moves_per_second for _, theirs in both), "a second")
        yield Figure(name, "moves, against Catanatron", moves, "times")
        yield Figure(name, "search steps, against Catanatron", search, "times")
    yield Figure(name, "master AI's turn, 95th percentile", percentile(turn_times(game), 95), "s", game.turn_seconds)


def usual_match(game: Game, seed: int) -> Match:
    rules = game.rules
    return Match.new(rules, min(4, rules.seats[-1]), seed, rules.presets[0].options)


def pace(game: Game, first_seed: int) -> Pace:
    """A move is: list the legal moves, pick one at random, apply it. Dice count."""
    rng, moves, start = Random(first_seed), 0, process_time()
    for seed in count(first_seed):
        match = usual_match(game, seed)
        while match.to_move is not None:
            match.apply(rng.choice(match.legal()))
        moves += match.ply
        if process_time() - start > SECONDS:
            break
    speed = moves / (process_time() - start)
    timeline = Timeline(match)

    def step(position: Match) -> None:
        child = position.clone()
        child.play(rng.choice(position.legal()))
        child.legal()

    return Pace(speed, seconds_per_step(step, [timeline.at(ply) for ply in middle_game(match.ply)]))


def turn_times(game: Game) -> list[float]:
    """Over whole games of one master among hard AIs. A turn lasts until another seat moves."""
    times: list[float] = []
    for seed in count(1):
        match, last, clock = usual_match(game, seed), CHANCE, process_time()
        seat = seed % match.config.seats
        levels = ["master" if other == seat else "hard" for other in range(match.config.seats)]
        for mover in steps(match, levels):
            if mover == seat:
                if last != seat:
                    times.append(0.0)
                times[-1] += process_time() - clock
            last = last if mover == CHANCE else mover
            clock = process_time()
        if len(times) >= TURNS:
            break
    return times
