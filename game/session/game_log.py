"""The events of a match and its log in words, as one viewer may know them."""

from bisect import bisect_left

from game.core.events import Event, Line
from game.core.match import Match
from game.session.player_view import Seen, witnessed

RECENT_MOVES = 600


class Journal:
    """It works only on the moves that are new since the last `follow`, and words only recent ones until unfolded."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self.is_unfolded = False
        self._event_indexes: list[int] = []
        self._line_indexes: list[int] = []
        self._followed = 0
        self._viewer: int | None = None
        self._worded_for: object = None

    def follow(self, match: Match, seen: Seen) -> None:
        """Call it after every change: one move back and another forward would go unnoticed."""
        since = min(self._followed, match.ply) if seen.viewer == self._viewer else 0
        kept = bisect_left(self._event_indexes, since)
        del self.events[kept:], self._event_indexes[kept:]
        for index, record in enumerate(match.records(since), since):
            if record.events:
                events = witnessed([record], seen.viewer)
                self.events += events
                self._event_indexes += [index] * len(events)
        self._followed, self._viewer = match.ply, seen.viewer
        self._word(seen, since)

    def unfold(self, seen: Seen) -> None:
        """From now on the lines reach back to the first move."""
        self.is_unfolded = True
        self._word(seen, self._followed)

    def _word(self, seen: Seen, since: int) -> None:
        terms = seen.match.terms
        worded_for = self._viewer, terms.players, terms.notes, self.is_unfolded
        kept = self.lines_before(since) if worded_for == self._worded_for else 0
        del self.lines[kept:], self._line_indexes[kept:]
        if not kept:
            since = 0 if self.is_unfolded else self._followed - RECENT_MOVES
        self._worded_for, first = worded_for, bisect_left(self._event_indexes, since)
        for index, event in zip(self._event_indexes[first:], self.events[first:], strict=True):
            if line := terms.rules.tell(event, seen.voice):
                self.lines.append(line)
                self._line_indexes.append(index)

    def lines_before(self, index: int) -> int:
        """How many of the lines come from moves before that index of the history."""
        return bisect_left(self._line_indexes, index)
