"""The log of a match in words, as one viewer may know it."""

from bisect import bisect_left

from game.core.events import Event, Line
from game.core.match import Match
from game.sitting.seen import Seen, witnessed


class Journal:
    """Words only the moves that are new since the last `follow`."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.events: list[Event] = []
        self._indexes: list[int] = []
        self._event_indexes: list[int] = []
        self._followed = 0
        self._worded_for: object = None

    def follow(self, match: Match, seen: Seen) -> None:
        """Call it after every change: one move back and another forward would go unnoticed."""
        terms = match.terms
        if self._worded_for != (worded_for := (seen.viewer, terms.players, terms.notes)):
            self._worded_for, self._followed = worded_for, 0
        since = min(self._followed, match.ply)
        lines, events = self.lines_before(since), bisect_left(self._event_indexes, since)
        del self.lines[lines:], self._indexes[lines:], self.events[events:], self._event_indexes[events:]
        for index, record in enumerate(match.records(since), since):
            for event in witnessed([record], seen.viewer):
                self.events.append(event)
                self._event_indexes.append(index)
                if line := terms.rules.tell(event, seen.voice):
                    self.lines.append(line)
                    self._indexes.append(index)
        self._followed = match.ply

    def lines_before(self, index: int) -> int:
        """How many lines the moves before that index of the history gave."""
        return bisect_left(self._indexes, index)
