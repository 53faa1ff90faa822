"""Whole games among AIs, over every seat count and preset, each move asked for as the table asks for it.

A long run: python -m uv run python -m tests.soak GAME 200
"""

import sys
import tempfile
from itertools import product
from pathlib import Path
from random import Random
from time import process_time

import game
from game import catalog
from game.session.ai_request import DEADLINE_SECONDS, AiRequest
from game.session.session import Session
from game.session.worker import InlineWorker

LEVELS = ["easy", "normal"]


def table_for(name, number):
    """The tables come round in turn. Every third game has one hard seat, which is far the slowest."""
    rules, rng = catalog.find(name).rules, Random(number)
    tables = list(product(rules.presets, rules.seats))
    preset, seats = tables[number % len(tables)]
    levels = rng.choices(LEVELS, k=seats)
    if rng.random() < 1 / 3:
        levels[rng.randrange(seats)] = "hard"
    return game.new(name, seats, number, preset.options), levels


def play(match, levels, folder):
    """Returns the seconds of the slowest decision."""
    worker, session, slowest = InlineWorker(), Session(match), 0
    while match.to_move is not None:
        if match.to_move == game.CHANCE:
            match.roll()
            continue
        start = process_time()
        request = AiRequest(worker, session, levels[match.to_move])
        choice, slowest = request.choice(), max(slowest, process_time() - start)
        assert not request.is_fallback
        match.apply(choice.move)
        match.annotate(choice.notes)
    match.save(path := Path(folder, "soak.paperworlds"))
    assert game.load(path).view(None) == match.view(None)
    assert all(match.config.rules.describe_result(match.wording_context()))
    return slowest


def main(name, games):
    moves = slowest = 0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(int(games)):
            match, levels = table_for(name, number)
            print(f"Game {number}: {', '.join(levels)}", file=sys.stderr)
            slowest = max(slowest, play(match, levels, folder))
            moves += match.ply
    assert slowest < DEADLINE_SECONDS, "the table would have played a fallback move"
    print(f"No fault in {games} games and {moves:,} moves. The slowest decision took {slowest:.2f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
