"""Each person's best try at the challenges and the daily puzzles. Keeping a try twice changes nothing."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from game.core.match import Match
from game.core.plain_text import name_key
from game.core.text import Text, joined, msg, nmsg
from game.session.daily import Puzzle, streak
from game.session.exercises import MOST_STARS, Result
from game.session.game_record import GameRecord, PuzzleResult
from game.session.records import UNNAMED, Person, Records
from game.session.roster import styled


def seat_current_person(records: Records, match: Match, seat: int) -> None:
    """A rival who has that person's name gets another."""
    rules, name, players = match.config.rules, records.people[records.current].name, list(match.config.players)
    own = replace(players[seat], people=(records.current,))
    if name != UNNAMED:
        own = replace(own, team=(name,)) if rules.team_size else replace(own, name=name)
    for other, player in enumerate(players):
        if name_key(player.name) == name_key(own.name):
            players[other] = replace(player, name=rules.free_name(other, [each.name for each in players]))
    players[seat] = styled(records, own)
    match.seat(players)


def best_at_challenge(kept: GameRecord, name: str) -> Result | None:
    """One that was solved before there were stars has one star, and no score."""
    if best := kept.challenge_results.get(name):
        return Result(best.stars, int(best.score))
    return Result(1, None) if name in kept.challenges else None


def with_challenge(kept: GameRecord, name: str, result: Result) -> GameRecord:
    best = kept.challenge_results.get(name)
    if result.score is None or (best and best.score <= result.score):
        return kept
    better = PuzzleResult(max(result.stars, best.stars if best else 0), result.score)
    solved = tuple(dict.fromkeys((*kept.challenges, name)))
    return replace(kept, challenges=solved, challenge_results=kept.challenge_results | {name: better})


def best_of_day(kept: GameRecord, day: date) -> Result | None:
    best = kept.daily_results.get(str(day))
    return Result(best.stars, int(best.score)) if best else None


def with_daily(kept: GameRecord, day: date, result: Result, *, is_on_time: bool) -> GameRecord:
    if result.score is None:
        return kept
    best = kept.daily_results.get(str(day), PuzzleResult())
    counts = best.is_on_time or (is_on_time and result.stars > 0)
    better = PuzzleResult(max(best.stars, result.stars), max(best.score, result.score), counts)
    return replace(kept, daily_results=kept.daily_results | {str(day): better})


def streak_of(person: Person, now: date) -> int:
    """The days in a row on which they have solved that day's puzzle of any game."""
    return streak(set(_days_on_time(person)), now)


def _days_on_time(person: Person) -> Iterator[date]:
    for kept in person.games.values():
        for day, best in kept.daily_results.items():
            if best.is_on_time:
                with suppress(ValueError):  # the file may have been edited
                    yield date.fromisoformat(day)


def describe_streak(days: int) -> Text:
    return nmsg("A streak of {n} day", "A streak of {n} days", days) if days else ""


def result_line(puzzle: Puzzle, title: Text, day: date, best: Result, days: int) -> Text:
    """To send to a friend. It gives away no move."""
    line = msg(
        "Paperworlds, {game}, {date}: {stars} of {most} stars with {score} (par {par}).",
        game=title,
        date=str(day),
        stars=best.stars,
        most=MOST_STARS,
        score=puzzle.rules.counted(best.score or 0),
        par=puzzle.par,
    )
    return joined([line, nmsg("{n} day in a row.", "{n} days in a row.", days) if days > 1 else ""])
