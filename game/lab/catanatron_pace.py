"""The yardstick: Catanatron, measured as our engine is. It is under the GPL, so it is optional and never shipped."""

from functools import cache
from importlib.util import find_spec
from itertools import count
from random import Random
from time import process_time
from typing import Any

from game.lab.timing import SECONDS, Pace, middle_game, seconds_per_step

MOST_TURNS = 1000
COPY_EVERY = 7


@cache
def is_installed() -> bool:
    return find_spec("catanatron") is not None


def pace(first_seed: int) -> Pace:
    """With four random players."""
    _new_game(0)  # its import must not count against it
    rng, moves, start = Random(first_seed), 0, process_time()
    for seed in count(first_seed):
        moves += _play(_new_game(seed), rng)
        if process_time() - start > SECONDS:
            break
    speed, game, copies = moves / (process_time() - start), _new_game(seed), []
    while _play(game, rng, COPY_EVERY):
        copies.append(game.copy())

    def step(position: Any) -> None:
        position.copy().execute(rng.choice(position.state.playable_actions))

    return Pace(speed, seconds_per_step(step, [copies[index] for index in middle_game(len(copies))]))


def _new_game(seed: int) -> Any:
    from catanatron import Color, Game, RandomPlayer

    return Game([RandomPlayer(colour) for colour in Color], seed=seed)


def _play(game: Any, rng: Random, most: int = 1 << 30) -> int:
    moves = 0
    while game.winning_color() is None and game.state.num_turns < MOST_TURNS and moves < most:
        game.execute(rng.choice(game.state.playable_actions))
        moves += 1
    return moves
