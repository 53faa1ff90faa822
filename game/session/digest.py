"""What happened to a seat since its last turn opened: its losses, then the threats to it, then the rest."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from game.core.events import CHANCE, Event, Line
from game.core.match import Match
from game.core.reporter import Trail
from game.core.text import nmsg
from game.session.player_view import PlayerView, witnessed

MOST_NEWS = 8


class Digest:
    """For one position. It reaches from the opening of the seat's last turn to that of the turn in play.

    So a seat's digests leave no gap, and what they tell of the past stands still during a turn. Outside the seat's turn
    it reaches to the present. It knows only what the view's viewer does, who at a shared screen is an onlooker.
    """

    def __init__(self, match: Match, view: PlayerView, seat: int, earlier: "Digest | None" = None) -> None:
        self.seat = seat
        self._match, self._view, self._reporter = match, view, match.config.rules.reporter
        a_round = self._reporter.turns_a_round
        turns = list(islice(self._turns(), a_round + 1))
        is_unbroken = bool(turns) and turns[0].stop == match.ply
        mover = match.to_move
        is_aside = mover == CHANCE or (mover is not None and isinstance(match.legal()[0], self._reporter.answers))
        self.is_turn = is_unbroken if is_aside else mover == seat
        """Whether the seat's turn is in play, whoever is to move within it."""
        self.until = turns.pop(0).start if self.is_turn and is_unbroken else match.ply
        """Like `since`, an index of the history."""
        self.since = turns[0].start if turns else 0
        round_since = turns[a_round - 1].start if len(turns) >= a_round else 0
        self._past: _Past = _Past(match, view, seat, range(self.since, self.until), round_since)
        if earlier and earlier._past.key == self._past.key:
            self._past = earlier._past

    def _turns(self) -> Iterator[range]:
        """The seat's turns, the latest first, each with the dice and answers that followed its moves."""
        reporter, first, stop = self._reporter, None, self._match.ply
        for index, record in self._match.records_backwards():
            is_move = record.seat != CHANCE and not isinstance(record.move, reporter.answers)
            is_break = any(isinstance(event, reporter.turn_breaks) for event in record.events)
            if is_break or (is_move and record.seat != self.seat):
                if first is not None:
                    yield range(first, stop)
                first, stop = None, index
            if is_move and record.seat == self.seat:
                first = index
        if first is not None:
            yield range(first, stop)

    @property
    def losses(self) -> list[Line]:
        return self._past.losses

    @cached_property
    def threats(self) -> list[Line]:
        """As the position stands now."""
        is_idle = self._match.to_move is None or self._reporter.is_out(self._view.world, self.seat)
        return [] if is_idle else self._reporter.threats(self.seat, self._view.wording_context)

    @property
    def news(self) -> list[Line]:
        return self._past.news

    @property
    def trails(self) -> list[Trail]:
        """The rivals' moves of the last round, while the seat's turn is in play."""
        return self._past.trails if self.is_turn else []

    @property
    def lines(self) -> list[Line]:
        return [*self.losses, *self.threats, *self.news]

    @cached_property
    def is_latest(self) -> bool:
        """Whether the turn is in play and no die has fallen in it, so that the log has nothing newer to tell."""
        return self.is_turn and all(record.seat != CHANCE for record in self._match.records(self.until))


class _Past:
    """The part that stands still during a turn, worked out when it is first asked for."""

    def __init__(self, match: Match, view: PlayerView, seat: int, span: range, round_since: int) -> None:
        self._match, self._view, self._reporter = match, view, match.config.rules.reporter
        self._seat, self._since, self._until, self._round_since = seat, span.start, span.stop, round_since
        self.key = seat, view.viewer, span.start, span.stop, view.players

    def _events(self, since: int) -> list[Event]:
        return witnessed(self._match.records(since)[: self._until - since], self._view.viewer)

    @cached_property
    def losses(self) -> list[Line]:
        return self._reporter.losses(self._events(self._since), self._seat, self._view.wording_context)

    @cached_property
    def news(self) -> list[Line]:
        reporter, context, events = self._reporter, self._view.wording_context, self._events(self._since)
        describe = self._match.config.rules.describe_event
        told = ((event, describe(event, context)) for event in events if not isinstance(event, reporter.routine))
        lines = [line for event, line in told if line and reporter.is_news(event, line, self._seat)]
        left_out = max(0, len(lines) - MOST_NEWS)
        lines = [*lines[left_out:], *reporter.summaries(events, self._seat, context)]
        if left_out := left_out + max(0, len(lines) - MOST_NEWS):
            return [*lines[:MOST_NEWS], Line(nmsg("The log has {n} more.", "The log has {n} more.", left_out))]
        return lines

    @cached_property
    def trails(self) -> list[Trail]:
        trails = self._reporter.trails(self._events(self._round_since), self._seat, self._view.world)
        return list(dict.fromkeys(trails))
