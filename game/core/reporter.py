"""What a game provides so that a turn can open with a digest."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.world import World

if TYPE_CHECKING:
    from game.core.rules import WordingContext


class Trail(NamedTuple):
    """A rival's move between two places of the board. For something done on the spot, they are the same."""

    emblem: int
    start: str
    end: str


class Reporter:
    """It gets events as the viewer may know them, and a world whose secrets are made up, so it must read none."""

    answers: ClassVar[tuple[type[Move], ...]] = ()
    """Moves that a seat may have to make in another's turn, such as a defender's. They open no turn."""
    turn_breaks: ClassVar[tuple[type[Event], ...]] = ()
    """Events that part two turns of one seat, even if nobody else moves between them."""
    turns_a_round: ClassVar[int] = 1
    routine: ClassVar[tuple[type[Event], ...]] = ()
    """Events that `summaries` stands for, or that are no news. Any other is told by its line of the log."""

    def losses(self, events: Sequence[Event], seat: int, context: "WordingContext") -> list[Line]:
        """All that those events cost the seat, the worst first."""
        return []

    def threats(self, seat: int, context: "WordingContext") -> list[Line]:
        """What it stands to lose from this position, the worst first."""
        return []

    def is_news(self, event: Event, line: Line, seat: int) -> bool:
        """For an event that is not routine. What `losses` tells is no news."""
        return line.seat != seat

    def summaries(self, events: Sequence[Event], seat: int, context: "WordingContext") -> list[Line]:
        """The others' routine, in a line for each."""
        return []

    def trails(self, events: Sequence[Event], seat: int, world: World) -> list[Trail]:
        return []

    def is_out(self, world: World, seat: int) -> bool:
        return False
