"""What one person has played and achieved in one game."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.stage import Stage
from game.session.ratings import FIRST_RATING, HIGHEST, LEVEL_RATINGS, LOWEST, nearest_level, rating_after

NO_AI, CUSTOM = "none", "custom"
FIRST, LATER = "first", "later"
MOST_ESTIMATED = 50
Count = Annotated[int, Meta(ge=0, le=10**9)]
Score = Annotated[float, Meta(ge=0, le=1e12)]
ShortText = Annotated[str, Meta(max_length=100)]


class Tally(Struct, frozen=True, omit_defaults=True):
    played: Count = 0
    won: Count = 0


class PresetRecord(Tally, frozen=True):
    highest: Score = 0
    quickest: Stage | None = None
    highest_in: ShortText = ""
    quickest_in: ShortText = ""
    """The ids of the games that beat an earlier best."""


class PuzzleResult(Struct, frozen=True, omit_defaults=True):
    """The best try at a daily puzzle or a challenge."""

    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    score: Annotated[float, Meta(ge=-1e12, le=1e12)] = 0
    is_on_time: bool = False
    """Whether a daily puzzle was solved on its own day, and so counts towards a streak."""


class GameRecord(Struct, frozen=True, omit_defaults=True):
    against: dict[str, Tally] = {}
    """By the level of the strongest AI on another side, or NO_AI. Every game is in here."""
    sides: dict[str, Tally] = {}
    """By the ids of the game's `sides`, or FIRST and LATER where it has none."""
    presets: dict[str, PresetRecord] = {}
    """By id, or CUSTOM."""
    rivals: dict[str, Tally] = {}
    """By the id of a person on another side. A shared win is nobody's."""
    highest: Score = 0
    """The highest final standing, or that of the whole table where nobody competes."""
    quickest: Stage | None = None
    """The stage of the earliest win."""
    elo: Annotated[float, Meta(ge=LOWEST, le=HIGHEST)] | None = None
    counted: tuple[ShortText, ...] = ()
    """The ids of the games."""
    lessons: tuple[ShortText, ...] = ()
    challenges: tuple[ShortText, ...] = ()
    challenge_results: dict[str, PuzzleResult] = {}
    """By name."""
    daily_results: dict[str, PuzzleResult] = {}
    """By date, as YYYY-MM-DD."""
    lesson_offered: bool = False
    house_lesson_offered: bool = False

    @property
    def total(self) -> Tally:
        return Tally(sum(t.played for t in self.against.values()), sum(t.won for t in self.against.values()))

    @property
    def games_against_ai(self) -> int:
        return sum(tally.played for level, tally in self.against.items() if level in LEVEL_RATINGS)

    @property
    def rating(self) -> float:
        """Records from before there were ratings get one from their tallies, with the wins evenly spread."""
        if self.elo is not None:
            return self.elo
        rating, games = FIRST_RATING, 0
        for level, strength in LEVEL_RATINGS.items():
            tally = self.against.get(level, Tally())
            for _ in range(min(tally.played, MOST_ESTIMATED)):
                rating, games = rating_after(rating, [strength], min(1, tally.won / tally.played), games), games + 1
        return rating

    @property
    def next_opponent(self) -> str:
        """The level of the AI that should give the closest game."""
        return nearest_level(self.rating)
