"""What the people at this computer have played and achieved."""

import math
import re
from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.match import Match
from game.core.players import LEVELS
from game.core.stage import Stage
from game.core.text import Text, joined
from game.session.stored import StoredFile

NO_AI = "none"
Count = Annotated[int, Meta(ge=0, le=10**9)]
ShortText = Annotated[str, Meta(max_length=100)]


class Tally(Struct, frozen=True):
    played: Count = 0
    won: Count = 0


class GameRecord(Struct, frozen=True):
    against: dict[str, Tally] = {}
    """By the level of the strongest AI on another side, or NO_AI."""
    highest: Annotated[float, Meta(ge=0, le=1e12)] = 0
    """The highest final standing of a person, or of the whole table where nobody competes."""
    quickest: Stage | None = None
    """The stage of the earliest win."""
    lessons: tuple[ShortText, ...] = ()
    challenges: tuple[ShortText, ...] = ()
    lesson_offered: bool = False
    house_lesson_offered: bool = False

    @property
    def total(self) -> Tally:
        return Tally(sum(t.played for t in self.against.values()), sum(t.won for t in self.against.values()))

    def with_result(self, match: Match) -> "GameRecord":
        rules, players = match.config.rules, match.config.players
        people = {seat for seat, player in enumerate(players) if player.is_human}
        sides = {rules.side(seat) for seat in people}
        rivals = {player.kind for seat, player in enumerate(players) if rules.side(seat) not in sides}
        level = next((level for level in reversed(LEVELS) if level in rivals and rules.competitive), NO_AI)
        won, before = bool(people & set(match.winners or ())), self.against.get(level, Tally())
        standings = [value for seat, value in rules.standing(match.world).items() if seat in people or seat < 0]
        stages = filter(None, (self.quickest, rules.stage(match.world) if won else None))
        return replace(
            self,
            against=self.against | {level: Tally(before.played + 1, before.won + won)},
            highest=max([self.highest, *standings]),
            quickest=min(stages, key=lambda stage: stage.number or math.inf, default=None),
        )


class Records(StoredFile, frozen=True, kw_only=True):
    file_name: ClassVar[str] = "records.json"
    newest_format: ClassVar[int] = 2

    games: dict[str, GameRecord] = field(default_factory=dict)

    @classmethod
    def migrated(cls, data: Any) -> Any:
        """Format 1 kept the quickest win in English: `Year 9`, `Day 5 of 6`."""
        games = data.get("games") if isinstance(data, dict) else None
        for kept in games.values() if isinstance(games, dict) else ():
            if isinstance(kept, dict) and isinstance(words := kept.get("quickest"), str):
                if found := re.fullmatch(r"(\w{1,20}) (\d{1,9})(?: of (\d{1,9}))?", words):
                    kept["quickest"] = {"kind": found[1].lower(), "number": found[2], "last": found[3] or 0}
                elif not words:
                    del kept["quickest"]
        return data

    def of(self, game: str) -> GameRecord:
        return self.games.get(game, GameRecord())


def record(game: str, change: Callable[[GameRecord], GameRecord]) -> Text:
    """Reads the file afresh, since another running copy may have written it. Returns a notice, if any."""
    records, notice = Records.load()
    changed = replace(records, games=records.games | {game: change(records.of(game))})
    return joined([notice, changed.store()])
