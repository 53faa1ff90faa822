"""What the people at this computer have played and achieved."""

import re
from collections.abc import Callable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.match import Match
from game.core.players import LEVELS
from game.sitting.stored import Stored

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
    quickest: ShortText = ""
    """The stage of the earliest win."""
    lessons: tuple[ShortText, ...] = ()
    challenges: tuple[ShortText, ...] = ()
    lesson_offered: bool = False

    @property
    def total(self) -> Tally:
        return Tally(sum(t.played for t in self.against.values()), sum(t.won for t in self.against.values()))

    def with_result(self, match: Match) -> "GameRecord":
        rules, players = match.terms.rules, match.terms.players
        people = {seat for seat, player in enumerate(players) if player.is_human}
        sides = {rules.side(seat) for seat in people}
        rivals = {player.kind for seat, player in enumerate(players) if rules.side(seat) not in sides}
        level = next((level for level in reversed(LEVELS) if level in rivals and rules.competitive), NO_AI)
        won, before = bool(people & set(match.winners or ())), self.against.get(level, Tally())
        standings = [value for seat, value in rules.standing(match.world).items() if seat in people or seat < 0]
        stages = filter(None, (self.quickest, rules.stage(match.world) * won))
        return replace(
            self,
            against=self.against | {level: Tally(before.played + 1, before.won + won)},
            highest=max([self.highest, *standings]),
            quickest=min(stages, key=_first_number, default=""),
        )


def _first_number(stage: str) -> float:
    found = re.search(r"\d{1,9}", stage)
    return int(found[0]) if found else float("inf")


class Records(Stored, frozen=True, kw_only=True):
    title: ClassVar[str] = "records"

    games: dict[str, GameRecord] = field(default_factory=dict)

    def of(self, game: str) -> GameRecord:
        return self.games.get(game, GameRecord())


def record(game: str, change: Callable[[GameRecord], GameRecord]) -> str:
    """Reads the file afresh, since another running copy may have written it. Returns a notice, if any."""
    records, notice = Records.load()
    changed = replace(records, games=records.games | {game: change(records.of(game))})
    return " ".join(filter(None, (notice, changed.store())))
