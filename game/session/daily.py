"""The daily puzzles. Each game ships a book of them, and the date picks one. docs/daily.md gives its form."""

import lzma
import re
from collections.abc import Callable, Collection
from datetime import date
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import msgspec

from game import catalog
from game.ai.puzzles import PuzzleRules
from game.core.assets import ASSETS
from game.core.errors import BadValue, quoted
from game.core.events import CHANCE
from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, msg
from game.session.exercises import Position, Result

FIRST_DAY = date(2026, 12, 1)
"""That of a book's first puzzle. After its last, and before this day, the book goes round."""


class Puzzle(Position, frozen=True, kw_only=True):
    game: str
    script: tuple[str, ...] = ()
    marks: tuple[int, ...] = ()
    """The scores that earn one, two and three stars."""
    solution: tuple[str, ...] = ()

    @property
    def rules(self) -> PuzzleRules:
        return puzzle_rules(self.game)

    @property
    def par(self) -> int:
        """What the AI scored, by `solution`."""
        return self.marks[-1]

    def goal(self, match: Match) -> Text:
        return self.rules.goal(match, self.marks[0], self.script)

    def reply(self, match: Match) -> Move:
        return self.rules.reply(match, self.script)

    def result(self, match: Match) -> Result | None:
        """None while the try is open."""
        if not self.rules.is_over(match):
            return None
        score = self.rules.score(match, self.seat)
        return Result(0 if score is None else sum(score >= mark for mark in self.marks), score)

    def play_out(self, match: Match, choose: Callable[[Match], Move | str]) -> Result:
        """Plays a try to its end, with `choose` in the person's seat."""
        while (result := self.result(match)) is None:
            if match.to_move == CHANCE:
                match.roll()
            else:
                match.apply(choose(match) if match.to_move == self.seat else self.reply(match))
        return result

    def solved(self) -> Match:
        match, moves = self.begin(self.game), iter(self.solution)
        self.play_out(match, lambda _: next(moves))
        return match


def puzzle_games() -> list[str]:
    return [entry.rules.name for entry in catalog.GAMES if entry.puzzles]


def puzzle_rules(game: str) -> PuzzleRules:
    """Raises ValueError."""
    entry = catalog.find(game)
    if entry.puzzles is None:
        raise BadValue(msg("{game} has no daily puzzle", game=entry.rules.title))
    return entry.puzzles


def book_path(game: str) -> Path:
    return ASSETS / game / "daily.jsonl.xz"


def read_book(game: str) -> list[bytes]:
    return lzma.decompress(book_path(game).read_bytes()).splitlines()


@cache
def puzzle_of(game: str, day: date) -> Puzzle:
    book = read_book(game)
    return msgspec.json.decode(book[(day - FIRST_DAY).days % len(book)], type=Puzzle)


def today() -> date:
    """By this computer's clock and time zone."""
    return date.today()


def read_date(text: str) -> date:
    """Raises ValueError."""
    if not (found := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip())):
        raise BadValue(
            msg("a date is written YYYY-MM-DD, such as {today}, not {text}", today=str(today()), text=quoted(text))
        )
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        raise BadValue(msg("the calendar has no date {text}", text=quoted(text))) from None


def streak(days: Collection[date], now: date) -> int:
    """The run of those days that holds today or yesterday. It counts later days too, as a clock may be put back."""
    solved, start = {day.toordinal() for day in days}, now.toordinal()
    runs = (takewhile(solved.__contains__, way) for way in (count(start), count(start - 1, -1)))
    return sum(1 for run in runs for _ in run)
