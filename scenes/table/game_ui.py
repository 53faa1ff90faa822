"""A game as it stands on the shelf: its box, its board and its ways of seating people."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.options import Option
from game.core.rules import Rules
from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.table.board import Board, BoardHost
from scenes.table.ending import Ending

Painter = Callable[[Canvas, Box], object]


class Lineup(NamedTuple):
    """A ready-made seating."""

    name: Text
    kinds: tuple[str, ...]
    """By seat: HUMAN or a level."""


@dataclass(frozen=True)
class GameUi:
    rules: Rules
    blurb: Text
    playing_time: Text
    credit: Text
    """A sentence that names the designers."""
    colour: str
    cover: Painter
    """The picture on the box, about 5 wide to 6 high. The shelf adds the title over its top quarter."""
    board: Callable[[BoardHost], Board]
    lineups: tuple[Lineup, ...]
    """The first is the default."""
    pictures: Mapping[str, Painter] = field(default_factory=dict)
    """For `![name]` in assets/GAME/rules.md. Each gets a box about 700 by 170. Set-up may show the first."""
    ending: Ending | None = None
    """Without one, the end screen shows the graph."""
    role: Callable[[int, int], Text] = lambda seat, seats: ""
    """What a seat plays, for so many seats: `God`, `Farmers 1 and 3`."""
    looks: tuple[Option, ...] = ()
    """Choices at set-up that no rule reads. Each is stored as the annotation of its name."""
