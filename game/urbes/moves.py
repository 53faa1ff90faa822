"""The moves of Urbes. `die` and `end` come from the engine."""

from game.core.moves import Move


class Rough(Move, frozen=True):
    cell: str


class Charter(Move, frozen=True):
    name: str


class Fair(Move, frozen=True):
    contest: str


class Build(Move, frozen=True):
    kind: str
    cell: str


class Raze(Move, frozen=True):
    cell: str


class Consume(Move, frozen=True):
    cell: str
