"""The events of a match and its log in words, as one viewer may know them."""

from bisect import bisect_left

from game.core.events import Event, Line
from game.core.match import Match
from game.session.player_view import PlayerView, witnessed

RECENT_MOVES = 600


class GameLog:
    """It works only on the moves that are new since the last `follow`, and words only recent ones until unfolded."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self.is_unfolded = False
        self._event_indexes: list[int] = []
        self._line_indexes: list[int] = []
        self._followed = 0
        self._viewer: int | None = None
        self._first_secret: int | None = None
        """The first move that viewers may know differently. A new viewer needs nothing before it worked out again."""
        self._worded_for: object = None

    def follow(self, match: Match, view: PlayerView) -> None:
        """Call it after every change: one move back and another forward would go unnoticed."""
        since = min(self._followed, match.ply)
        if view.viewer != self._viewer and self._first_secret is not None:
            since = min(since, self._first_secret)
        kept = bisect_left(self._event_indexes, since)
        del self.events[kept:], self._event_indexes[kept:]
        for index, record in enumerate(match.records(since), since):
            if record.events:
                if any(event.may_hide for event in record.events):
                    self._first_secret = min(index, index if self._first_secret is None else self._first_secret)
                events = witnessed([record], view.viewer)
                self.events += events
                self._event_indexes += [index] * len(events)
        self._followed, self._viewer = match.ply, view.viewer
        self._word(view, since)

    def unfold(self, view: PlayerView) -> None:
        """From now on the lines reach back to the first move."""
        self.is_unfolded = True
        self._word(view, self._followed)

    def _word(self, view: PlayerView, since: int) -> None:
        config = view.match.config
        worded_for = config.players, config.notes, self.is_unfolded
        kept = self.lines_before(since) if worded_for == self._worded_for else 0
        del self.lines[kept:], self._line_indexes[kept:]
        if not kept:
            since = 0 if self.is_unfolded else self._followed - RECENT_MOVES
        self._worded_for, first = worded_for, bisect_left(self._event_indexes, since)
        for index, event in zip(self._event_indexes[first:], self.events[first:], strict=True):
            if line := config.rules.describe_event(event, view.wording_context):
                self.lines.append(line)
                self._line_indexes.append(index)

    def lines_before(self, index: int) -> int:
        """How many of the lines come from moves before that index of the history."""
        return bisect_left(self._line_indexes, index)
