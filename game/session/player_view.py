"""A position as one viewer may know it. This is all that a board is ever given."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from game.core.events import ONLOOKER, Event
from game.core.match import Match, MoveRecord
from game.core.moves import Move
from game.core.rules import ViewData


class PlayerView:
    def __init__(self, match: Match, viewer: int | None, *, can_move: bool) -> None:
        self.viewer = viewer
        """A seat, ONLOOKER, or None for everything."""
        self.match = match.imagine(ONLOOKER if viewer is None else viewer, Random(0))
        """For typed queries and for previews on its clones. Its secrets are made up, so never show them."""
        if viewer is None:
            self.match.world = match.world.fork()
        self.can_move = can_move
        """Whether a person at the screen is to move."""
        self.legal: Sequence[Move] = match.legal() if can_move else ()
        self.world = self.match.world
        self.to_move = match.to_move
        self.players = match.config.players
        self.options = match.config.options
        self.wording_context = self.match.wording_context()

    @property
    def step(self) -> str:
        """The phase of the decision that is due, or `over`."""
        decision = self.match.decision
        return decision.phase if decision else "over"

    @cached_property
    def data(self) -> ViewData:
        return self.match.view(self.viewer)


def witnessed(records: Iterable[MoveRecord], viewer: int | None) -> list[Event]:
    """The events of those records, as the viewer may know them."""
    events = (event for record in records for event in record.events)
    return list(events) if viewer is None else [seen for event in events if (seen := event.seen_by(viewer))]
