"""Writes assets/GAME/daily.jsonl.xz, the book of daily puzzles.

    python build/daily_puzzles.py GAME [--days N] [--afresh]

AIs play each opening, and the best of several AI tries sets the par. A position is kept only if skill gains much over
doing nothing, and no random try earns a star. Puzzles that are in the book stay, since friends on different releases
should meet the same one. Another AI makes other puzzles.
"""

import argparse
import lzma
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import game
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import END, Move
from game.core.options import Options
from game.core.players import HUMAN
from game.session.daily import Puzzle, book_path, puzzle_games, read_book
from game.session.exercises import ROLL
from game.uz.components import GOD
from game.uz.facts.week import DAYS
from game.uz.moves import PASS, Disaster

Chooser = Callable[[Match], Move]
RANDOM_TRIES = 8
SHARES = 0.5, 0.75
"""Of the AI's gain, for one star and for two."""


class Recipe(NamedTuple):
    drafts: Callable[[Random], Iterator[Puzzle]]
    """The positions of one game."""
    levels: tuple[str, ...]
    """Of the tries for the par."""
    least_gain: int
    moves: range
    """The lengths of a solution that take about five minutes."""


def stage(match: Match) -> int:
    return match.config.rules.stage(match.world).number


def has_reached(number: int, match: Match) -> bool:
    return stage(match) >= number


def play_until(match: Match, choose: Chooser, is_reached: Callable[[Match], bool]) -> None:
    while match.to_move is not None and (match.to_move == CHANCE or not is_reached(match)):
        match.roll() if match.to_move == CHANCE else match.apply(choose(match))


def bots(level: str, rng: Random) -> Chooser:
    by_seat = [game.bot(level, rng.getrandbits(32)) for _ in range(6)]
    return lambda match: by_seat[match.to_move or 0].choose(match)


def draft(match: Match, options: Options, script: Sequence[str] = ()) -> Iterator[Puzzle]:
    """That position for the seat to move, unless the game is over."""
    config = match.config
    if match.to_move is not None:
        yield Puzzle(
            game=config.rules.name,
            seats=tuple(HUMAN if seat == match.to_move else "easy" for seat in range(config.seats)),
            options=dict(options),
            revision=config.revision,
            setup=config.setup,
            seed=config.seed,
            opening=tuple(ROLL if record.seat == CHANCE else str(record.move) for record in match.records()),
            script=tuple(script),
        )


def urbes_drafts(rng: Random) -> Iterator[Puzzle]:
    level, first = rng.choice([("easy", 5), ("easy", 6), ("easy", 7), ("normal", 4)])
    options = {"rough": rng.randint(3, 10), "target": 500, "year_limit": first + 4}
    match = game.new("urbes", 1, rng.getrandbits(32), options)
    play_until(match, bots(level, rng), partial(has_reached, first))
    yield from draft(match, options)


def uz_drafts(rng: Random) -> Iterator[Puzzle]:
    """God's script is what the AI does against farmers who take the obvious way. The last day is left calm."""
    options, first = {"rules": "balanced"}, 3
    match, players = game.new("uz", 2, rng.getrandbits(32), options), bots("normal", rng)
    script = [str(PASS)] * DAYS

    def choose(now: Match) -> Move:
        if not stage(now):
            return rng.choice(now.legal())
        if now.to_move != GOD:
            return players(now)
        disasters = [move for move in now.legal() if isinstance(move, Disaster)]
        if not (disasters and first <= stage(now) < DAYS):
            return PASS
        move = wanted if (wanted := players(now)) in disasters else rng.choice(disasters)
        script[stage(now) - 1] = str(move)
        return move

    play_until(match, choose, lambda now: stage(now) == first and now.to_move != GOD)
    play_until(whole := match.clone(), choose, lambda now: False)
    if any(isinstance(record.move, Disaster) for record in whole.records(match.ply)):
        yield from draft(match, options, script)


def tuc_drafts(rng: Random) -> Iterator[Puzzle]:
    options = {"rounds": 25, "start_tech": rng.randint(5, 8), "start_troops": rng.randint(8, 16)}
    match, first = game.new("tuc", rng.randint(3, 4), rng.getrandbits(32), options), rng.randint(3, 7)
    players = bots("normal", rng)
    play_until(match, lambda now: rng.choice(now.legal()), partial(has_reached, 1))
    for seat in range(match.config.seats):
        play_until(match, players, partial(_is_turn, first, seat))
        if all(match.view(0)["holdings"]) and match.view(0)["phase"] in ("place", "action"):
            yield from draft(match, options | {"rounds": stage(match) + 5})


def _is_turn(number: int, seat: int, match: Match) -> bool:
    return (stage(match), match.view(0)["turn"]) >= (number, seat)


def civ_drafts(rng: Random) -> Iterator[Puzzle]:
    """Each is for the start player of a round, so that the seats take turns."""
    match, players = game.new("civ", rng.randint(3, 5), rng.getrandbits(32)), bots("normal", rng)
    play_until(match, lambda now: rng.choice(now.legal()), partial(has_reached, 1))
    for first in range(4, 9):
        play_until(match, players, partial(has_reached, first))
        yield from draft(match, {"rounds": first + 1})


RECIPES = {
    "urbes": Recipe(urbes_drafts, ("hard",), 24, range(14, 45)),
    "uz": Recipe(uz_drafts, ("normal", "normal", "hard"), 2, range(20, 65)),
    "tuc": Recipe(tuc_drafts, ("hard", "normal", "normal"), 4, range(15, 70)),
    "civ": Recipe(civ_drafts, ("hard", "normal"), 8, range(12, 45)),
}


def attempt(puzzle: Puzzle, start: Match, choose: Chooser) -> tuple[int, tuple[str, ...]]:
    """The score, or -1 for none, and the person's moves."""
    score = puzzle.play_out(match := start.clone(), choose).score
    moves = tuple(str(record.move) for record in match.records(start.ply) if record.seat == puzzle.seat)
    return -1 if score is None else score, moves


def finished(puzzle: Puzzle, recipe: Recipe, rng: Random) -> Puzzle | None:
    """With its marks and its solution, if it is a good puzzle."""
    start = puzzle.begin(puzzle.game)
    idle = attempt(puzzle, start, lambda now: END if END in now.legal() else now.legal()[0])[0]
    tries = (attempt(puzzle, start, bots(level, rng)) for level in recipe.levels)
    par, solution = max(tries, key=lambda tried: (tried[0], -len(tried[1])))
    if par - max(idle, 0) < recipe.least_gain or len(solution) not in recipe.moves:
        return None
    luck = max(attempt(puzzle, start, lambda now: rng.choice(now.legal()))[0] for _ in range(RANDOM_TRIES))
    one, two = (idle + math.ceil(share * (par - idle)) for share in SHARES) if idle >= 0 else (0, math.ceil(par / 2))
    if not luck < one < two < par:
        return None
    if "target" in puzzle.options:  # Urbes shows the way to its target, and stops there
        puzzle = replace(puzzle, options=puzzle.options | {"target": par})
    puzzle = replace(puzzle, marks=(one, two, par), solution=solution)
    result = puzzle.result(puzzle.solved())
    return puzzle if result and result.score == par and len(str(puzzle.goal(start))) <= 130 else None


def new_puzzles(name: str, first: int) -> Iterator[Puzzle]:
    for number in count():
        rng, recipe = Random(f"{name} {first} {number}"), RECIPES[name]
        yield from filter(None, (finished(puzzle, recipe, rng) for puzzle in recipe.drafts(rng)))


def extend(name: str, days: int, *, afresh: bool) -> None:
    book = [] if afresh or not book_path(name).exists() else read_book(name)
    added = list(islice(new_puzzles(name, len(book)), max(0, days - len(book))))
    Random(0).shuffle(added)  # those of one game must not come on days in a row
    book += map(msgspec.json.encode, added)
    book_path(name).write_bytes(lzma.compress(b"\n".join(book) + b"\n"))
    print(f"{name}: {len(book)} puzzles in {book_path(name).stat().st_size // 1000} kB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=puzzle_games())
    parser.add_argument("--days", type=int, default=366, help="how many puzzles the book is to have")
    parser.add_argument("--afresh", action="store_true", help="drop those that it has")
    asked = parser.parse_args()
    extend(asked.game, asked.days, afresh=asked.afresh)
