"""A game told as history: a chapter for each era that the world has reached."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.civ import events as ev
from game.civ.components import MapGraph
from game.civ.facts.names import ERAS, SIZES, TECHS
from game.civ.facts.wonders import WONDERS
from game.civ.queries.peoples import capital_of
from game.civ.queries.wonder_sites import wonder_sites
from game.civ.wording.phrases import spot, the_people
from game.civ.wording.result import describe_result
from game.core.events import Event, Line
from game.core.rules import WordingContext
from game.core.text import Text, capitalized, joined, listed, msg, sentence

_GREAT_SIZE = 3
"""The fall of a smaller settlement is not recorded, unless it is a capital."""


class Entry(NamedTuple):
    round: int
    line: Line


class Chapter(NamedTuple):
    era: int
    entries: list[Entry]


def chronicle(events: Sequence[Event], context: WordingContext) -> list[Chapter]:
    """It tells only what is public."""
    chronicler = _Chronicler(context, wonder_sites(events, context.world))
    for event in events:
        chronicler.note(event)
    if winners := context.world.winners:
        headline, why = describe_result(context)
        chronicler.write(joined([sentence(headline), why]), winners[0])
    return [chapter for chapter in chronicler.chapters if chapter.entries]


class _Chronicler:
    def __init__(self, context: WordingContext, sites: dict[int, int]) -> None:
        self.chapters = [Chapter(1, [])]
        self._context, self._sites, self._round = context, sites, 0
        self._name = context.world.the(MapGraph).atlas.name
        self._firsts: set[object] = set()
        self._techs = Counter[tuple[int, int]]()
        self._advances: list[ev.Advanced] = []
        self._discoveries: dict[tuple[int, int], tuple[tuple[Text, ...], Entry]] = {}

    def write(self, text: Text, seat: int | None, *spaces: int) -> None:
        line = Line(capitalized(text), seat, tuple(map(spot, spaces)))
        self.chapters[-1].entries.append(Entry(self._round, line))

    def _is_first(self, *deed: object) -> bool:
        is_new = deed not in self._firsts
        self._firsts.add(deed)
        return is_new

    def _the(self, seat: int) -> Text:
        return the_people(self._context, seat)

    def note(self, event: Event) -> None:
        match event:
            case ev.Advanced():
                self._advances.append(event)
            case ev.RoundBegan() | ev.FinaleBegan() if self._advances:
                self._round += 1
                self._open_eras()
                self.note(event)
            case ev.RoundBegan(_, number):
                self._round = number
            case ev.FinaleBegan():
                self.write(msg("The last age of the world began."), None)
            case ev.SeatEvent():
                self._peace(event)
                self._war(event)

    def _open_eras(self) -> None:
        advances, self._advances = self._advances, []
        for era in sorted({advance.era for advance in advances}):
            seats = [advance.seat for advance in advances if advance.era == era]
            peoples, seat = listed(map(self._the, seats)), seats[0] if len(seats) == 1 else None
            if era > self.chapters[-1].era:
                self.chapters.append(Chapter(era, []))
                self.write(msg("{people} led the world into {era}.", people=peoples, era=ERAS[era].the), seat)
            else:
                self.write(msg("{people} reached {era}.", people=peoples, era=ERAS[era].the), seat)

    def _peace(self, event: ev.SeatEvent) -> None:
        seat, name = event.seat, self._name
        match event:
            case ev.Settled(_, site):
                people, player = self._the(seat), self._context.names[seat]
                text = msg(
                    "{people}, led by {player}, settled in {place}.", player=player, people=people, place=name(site)
                )
                self.write(text, seat, site)
            case ev.Researched(_, era) | ev.Taught(_, _, era) if era:
                tech = TECHS[era][self._techs[seat, era]]
                self._techs[seat, era] += 1
                if self._is_first(tech):
                    self._discover(seat, tech)
            case ev.WonderBuilt(_, number) if number in self._sites:
                site, people, wonder = self._sites[number], self._the(seat), WONDERS[number].the
                text = msg("{people} raised {wonder} in {place}.", people=people, wonder=wonder, place=name(site))
                self.write(text, seat, site)
            case ev.Grown(_, region, size) if size >= _GREAT_SIZE and self._is_first("size", size):
                size_name = SIZES[size].name
                text = msg("{place} became the world's first {settlement}.", place=name(region), settlement=size_name)
                self.write(text, seat, region)
            case ev.Joined(_, region):
                text = msg("The tribes of {place} joined {people}.", place=name(region), people=self._the(seat))
                self.write(text, seat, region)
            case ev.Plague(_, origin, regions):
                self.write(msg("Plague broke out in {place}.", place=name(origin)), None, *regions)

    def _discover(self, seat: int, tech: Text) -> None:
        """A people's discoveries of one round share an entry."""
        entries, key = self.chapters[-1].entries, (seat, self._round)
        earlier, entry = self._discoveries.get(key, ((), None))
        if entry:
            entries.remove(entry)
        techs = (*earlier, tech)
        self.write(msg("{people} were the first to know {techs}.", people=self._the(seat), techs=listed(techs)), seat)
        self._discoveries[key] = techs, entries[-1]

    def _war(self, event: ev.SeatEvent) -> None:
        seat = event.seat
        match event:
            case ev.BattleBegan(_, space, rival) | ev.Captured(_, space, rival):
                is_first_blow = self._is_first("war", *sorted((seat, rival)))
                if isinstance(event, ev.Captured) and (text := self._capture(event, is_first_blow=is_first_blow)):
                    self.write(text, seat, space)
                elif is_first_blow:
                    people, foe, place = self._the(seat), self._the(rival), self._name(space)
                    text = msg("{people} made war on {rival}, in {place}.", people=people, rival=foe, place=place)
                    self.write(text, seat, space)
            case ev.Eliminated():
                self.write(msg("{people} passed out of history.", people=self._the(seat)), seat)

    def _capture(self, event: ev.Captured, *, is_first_blow: bool) -> Text:
        world, people, rival = self._context.world, self._the(event.seat), self._the(event.loser)
        place, town = self._name(event.space), SIZES[event.size].the
        if event.space == capital_of(world, event.loser):
            return msg("{place}, the capital of {rival}, fell to {people}.", place=place, rival=rival, people=people)
        if event.space == capital_of(world, event.seat):
            return msg("{people} won back their capital, {place}.", people=people, place=place)
        if event.size < _GREAT_SIZE and not is_first_blow:
            return ""
        return msg(
            "{people} took {settlement} in {place} from {rival}.",
            people=people,
            settlement=town,
            place=place,
            rival=rival,
        )
