"""A game that has ended, summed up: how each seat's score came about, and its moments worth telling."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.core.events import Event
from game.core.match import Match
from game.core.stage import Stage
from game.core.text import Text, msg

HIGHLIGHTS = 3
LEAD = "lead"


class Part(NamedTuple):
    subject: str
    """An id of the game's own, by which its board picks a picture."""
    label: Text
    amount: int


class Account(NamedTuple):
    title: Text
    parts: Sequence[Part]
    total_label: Text
    figure: Text = ""
    """For the ranking, if that is not the total."""

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)


class Highlight(NamedTuple):
    subject: str
    stage: Stage
    text: Text
    seat: int = 0
    """Whose colour its picture has."""


class Summary(NamedTuple):
    accounts: Mapping[int, Account]
    """By the keys of the game's `standing`."""
    highlights: Sequence[Highlight]


def events_of(match: Match) -> Iterator[Event]:
    return (event for record in match.records() for event in record.events)


def chosen(candidates: Iterable[Highlight | None]) -> list[Highlight]:
    """The first few that happened at all, in the order of time."""
    return sorted(islice(filter(None, candidates), HIGHLIGHTS), key=lambda highlight: highlight.stage.number)


def closing_standings(match: Match) -> dict[Stage, Mapping[int, float]]:
    """At the close of each stage of the game."""
    rules, replayed = match.config.rules, match.restarted()
    closing: dict[Stage, Mapping[int, float]] = {}
    for record in match.records():
        stage = rules.stage(replayed.world)
        replayed.play(record.move)
        closing[stage] = rules.standing(replayed.world)
    return closing


def comeback(match: Match) -> Highlight | None:
    """When a lone winner was last behind."""
    if len(match.winners or ()) != 1:
        return None
    winner, names = (match.winners or ())[0], match.wording_context().names
    closing = list(closing_standings(match).items())
    for (_, before), (stage, _) in reversed(list(pairwise(closing))):
        leader = max(before, key=before.__getitem__)
        if before[leader] > before[winner] and max(closing[-1][1].values()) == closing[-1][1][winner]:
            text = msg(
                "{player} catches up with {rival}, and is never behind again.",
                player=names[winner],
                rival=names[leader],
            )
            return Highlight(LEAD, stage, text, winner)
    return None
