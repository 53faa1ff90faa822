"""The daily puzzles, and what the records keep of them."""

from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from game.session.daily import FIRST_DAY, puzzle_games, puzzle_of, read_book, streak
from game.session.exercises import Result, challenges
from game.session.game_record import GameRecord
from game.session.puzzle_records import best_at_challenge, best_of_day, streak_of, with_challenge, with_daily
from game.session.records import Person

DATES = [FIRST_DAY + timedelta(days) for days in range(0, 360, 12)]
DAY = date(2027, 3, 1)
PINNED = {
    "urbes": (4250160190, (70, 98, 126)),
    "uz": (3875241781, (0, 3, 5)),
    "tuc": (139553315, (4, 6, 7)),
    "civ": (549974054, (18, 21, 23)),
}


@pytest.mark.parametrize("name", puzzle_games())
def test_thirty_dates_are_won_by_their_solutions_and_seldom_by_luck(name):
    rng, lucky = Random(1), 0
    for day in DATES:
        puzzle = puzzle_of(name, day)
        start, moves = puzzle.begin(name), iter(puzzle.solution)
        assert (start.to_move, puzzle.result(start)) == (puzzle.seat, None)
        assert len(str(puzzle.goal(start))) <= 130
        assert puzzle.play_out(start.clone(), lambda _, moves=moves: next(moves)) == (3, puzzle.par)
        assert next(moves, None) is None
        lucky += puzzle.play_out(start, lambda match: rng.choice(match.legal())).stars > 0
    assert lucky <= len(DATES) // 5


def test_no_puzzle_comes_twice_in_a_year_and_every_date_has_one():
    assert puzzle_games() == ["urbes", "uz", "tuc", "civ"]
    for name in puzzle_games():
        assert len(set(read_book(name))) == len(read_book(name)) >= 366
        assert puzzle_of(name, date.min).game == puzzle_of(name, date.max).game == name


def test_a_date_keeps_its_puzzle():
    assert {name: (puzzle_of(name, DAY).seed, puzzle_of(name, DAY).marks) for name in puzzle_games()} == PINNED


def days(*numbers):
    return [DAY + timedelta(number) for number in numbers]


@pytest.mark.parametrize(
    ("solved", "length"),
    [
        (days(), 0),
        (days(0), 1),
        (days(-1, -2), 2),
        (days(-2, -3), 0),
        (days(0, -1, -3), 2),
        (days(-1, 0, 1, 2, 900), 4),
    ],
    ids=["none", "today", "today is open", "broken", "gap", "clock put back"],
)
def test_a_streak(solved, length):
    assert streak(solved, DAY) == length


def test_a_day_keeps_its_best_try_and_counts_once_whichever_games_were_solved():
    kept = with_daily(GameRecord(), DAY, Result(2, 50), is_on_time=True)
    for result in (Result(2, 50), Result(1, 40), Result(0, None)):
        assert with_daily(kept, DAY, result, is_on_time=False) == kept
    better = with_daily(kept, DAY, Result(3, 60), is_on_time=False)
    assert best_of_day(better, DAY) == (3, 60)
    assert streak_of(Person(games={"urbes": better, "uz": kept}), DAY) == 1


def test_a_late_or_failed_try_makes_no_streak():
    late = with_daily(GameRecord(), DAY, Result(3, 60), is_on_time=False)
    failed = with_daily(GameRecord(), DAY, Result(0, 9), is_on_time=True)
    assert streak_of(Person(games={"urbes": late, "tuc": failed}), DAY) == 0


def test_a_challenge_keeps_its_fewest_moves_and_a_released_record_has_one_star():
    kept = GameRecord(challenges=("relay",))
    assert (best_at_challenge(kept, "relay"), best_at_challenge(kept, "harvest")) == ((1, None), None)
    for result in (Result(2, 24), Result(3, 20), Result(1, 40), Result(0, None)):
        kept = with_challenge(kept, "relay", result)
    assert (best_at_challenge(kept, "relay"), kept.challenges) == ((3, 20), ("relay",))


@pytest.mark.parametrize(("over_par", "stars"), [(0, 3), (1, 2), (4, 2), (5, 1)])
def test_needless_moves_cost_a_challenge_its_stars(over_par, stars):
    relay = next(challenge for challenge in challenges("uz") if challenge.name == "relay")
    match = relay.begin("uz")
    shorter = replace(relay, solution=relay.solution[over_par:])
    for move in relay.solution:
        match.apply(move)
    assert shorter.result(match) == (stars, len(relay.solution))
