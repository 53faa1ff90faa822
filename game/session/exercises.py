"""Lessons and challenges: set positions that are data in assets/. docs/lessons.md gives their form."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field

from game.core.assets import ASSETS
from game.core.match import Match
from game.core.players import HUMAN, Player
from game.core.savefile import FORMAT, SaveFile
from game.core.text import Message, Text
from game.session.loading import replay

ROLL = "roll"
"""In an opening, stands for the seed's next chance move."""
MOST_STARS = 3


class Result(NamedTuple):
    """Of one try at a challenge or a puzzle."""

    stars: int
    """From 0, for a try that failed, to MOST_STARS."""
    score: int | None


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    seats: tuple[str, ...]
    options: dict[str, Any] = {}
    revision: int = 1
    setup: Any = None
    seed: int = 1
    annotations: dict[str, Any] = {}
    opening: tuple[str, ...] = ()

    @property
    def seat(self) -> int:
        """The person's."""
        return self.seats.index(HUMAN)

    def begin(self, game: str) -> Match:
        """It is opened as a save is, so that it too keeps its rules and its map."""
        save = SaveFile(
            format=FORMAT,
            game=game,
            revision=self.revision,
            seats=len(self.seats),
            options=self.options,
            seed=self.seed,
            players=tuple(Player("", kind) for kind in self.seats),
            moves=[],
            annotations=self.annotations,
            setup=self.setup,
        )
        match = replay(save)
        for move in self.opening:
            match.roll() if move == ROLL else match.apply(move)
        return match


class Exercise(Position, frozen=True, kw_only=True):
    name: str
    """Stable, because the records keep it."""
    english_title: str = field(name="title")

    @property
    def title(self) -> Text:
        return Message(self.english_title)


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    english: str = field(name="say")
    at: tuple[str, ...]
    moves: tuple[str, ...] = ()

    @property
    def say(self) -> Text:
        return Message(self.english)


class Lesson(Exercise, frozen=True, kw_only=True):
    steps: tuple[LessonStep, ...]

    @property
    def script(self) -> list[str]:
        """Every move after the opening."""
        return [move for step in self.steps for move in step.moves]

    def step_after(self, step: int, played: int) -> int:
        """The step to show, from that one on, once so many moves of the script are played."""
        ends = list(accumulate(len(each.moves) for each in self.steps))
        while step < len(ends) - 1 and (played > ends[step] or (played == ends[step] and self.steps[step].moves)):
            step += 1
        return step


class Challenge(Exercise, frozen=True, kw_only=True):
    english_goal: str = field(name="goal")
    solution: tuple[str, ...]
    won: dict[str, Any] = {}
    lost: dict[str, Any] = {}

    @property
    def goal(self) -> Text:
        return Message(self.english_goal)

    def outcome(self, match: Match) -> bool | None:
        """Whether it has been won, or None while it is open."""
        if _holds(self.won, match) or (not self.won and self.seat in (match.winners or ())):
            return True
        return False if match.to_move is None or _holds(self.lost, match) else None

    @property
    def marks(self) -> tuple[int, int]:
        """The most moves that earn two stars, and three. The second is the par."""
        par = len(self.solution)
        return par + math.ceil(par / 4), par

    def moves_made(self, match: Match) -> int:
        return sum(record.seat == self.seat for record in match.records(len(self.opening)))

    def result(self, match: Match) -> Result | None:
        """None while it is open. The score is the number of the person's moves, so less is better."""
        if not (outcome := self.outcome(match)):
            return None if outcome is None else Result(0, None)
        moves = self.moves_made(match)
        return Result(1 + sum(moves <= mark for mark in self.marks), moves)


def _holds(conditions: Mapping[str, Any], match: Match) -> bool:
    view = match.view(None) if conditions else {}
    return bool(conditions) and all(_meets(view, path, wanted) for path, wanted in conditions.items())


def _meets(value: Any, path: str, wanted: Any) -> bool:
    for key in path.removesuffix(">=").split("."):
        value = value[int(key)] if isinstance(value, list) else value.get(key) if value is not None else None
    if not path.endswith(">="):
        return bool(value == wanted)
    return value is not None and bool((len(value) if isinstance(value, list | dict) else value) >= wanted)


@cache
def lessons(game: str) -> tuple[Lesson, ...]:
    path = ASSETS / game / "lessons.json"
    return msgspec.json.decode(path.read_bytes(), type=tuple[Lesson, ...]) if path.exists() else ()


@cache
def challenges(game: str) -> tuple[Challenge, ...]:
    path = ASSETS / game / "challenges.json"
    return msgspec.json.decode(path.read_bytes(), type=tuple[Challenge, ...]) if path.exists() else ()
