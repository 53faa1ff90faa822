"""Filling the seats at set-up: from the last table, a line-up, or the people who played last."""

from collections.abc import Sequence

from game import catalog
from game.core.plain_text import name_key
from game.core.players import HUMAN, Player
from game.core.rules import Rules
from game.session.last_tables import LastTables
from game.session.records import UNNAMED
from scenes.kit.stack import Stack
from scenes.table.seat_form import SeatForm

Names = tuple[str, ...]
"""The people of one seat."""


class SeatPlan(SeatForm):
    def __init__(self, stack: Stack, rules: Rules, tables: LastTables) -> None:
        super().__init__(stack, rules)
        self.last_company: list[str] = []
        """The people at the latest table of any game."""
        if tables.latest in tables.games and tables.latest in catalog.names():
            other = catalog.find(tables.latest).rules
            people = [player for player in tables.games[tables.latest].seats(other, self.records) if player.is_human]
            self.last_company = [name for p in people for name in (p.team if other.team_size else p.names) if name]
            self.guests.update(name for name in self.last_company if self.records.id_of(name) is None)
        self._unseated: list[Names] = []
        self._spare_titles: list[str] = []
        """What a smaller line-up had no room for, so that it comes back with a larger one."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(seat.kind for seat in self.seats)

    def fill(self, players: Sequence[Player]) -> None:
        super().fill(players)
        self.complete()

    def complete(self) -> None:
        """Names whatever has no name: people from the roster and then guests, and the rest by default."""
        current = self.records.people[self.records.current].name
        company = self.last_company if self.kinds.count(HUMAN) > 1 else []
        regulars = [*company, current, *(person.name for person in self.records.people.values())]
        if self.new_names:  # the first of them will be that person
            regulars = [name for name in regulars if name != UNNAMED]
        for seat in self.seats:
            others = {name_key(name) for other in self.seats if other is not seat for name in other.names}
            if seat.kind != HUMAN and others & set(map(name_key, seat.typed_names)):
                seat.name_people([])  # they have taken another seat since
            if seat.kind == HUMAN and not seat.names:
                free = [name for name in regulars if name_key(name) not in others]
                seat.name_people(free[:1] or ([] if self.rules.team_size else [self.guest_name(self.people_names)]))
        self.name_seats()

    def name_seats(self) -> None:
        """A default name gives way to a person who has it."""
        people = [*self.people_names, *(person.name for person in self.records.people.values())]
        taken = [] if self.rules.team_size else people
        for seat in self.seats:
            title = seat.title.text
            if seat.has_title and (not title or (self._is_default(title) and name_key(title) in map(name_key, taken))):
                titles = [other.title.text for other in self.seats if other.has_title]
                seat.name_seat(self.rules.free_name(seat.number, [*taken, *titles]))

    def _is_default(self, title: str) -> bool:
        return title in self.rules.seat_names

    def arrange(self, kinds: Sequence[str], people: Sequence[Names] | None = None, without: int | None = None) -> None:
        """People keep their order, and typed names their seats. Default names follow the seats."""
        seats = [seat for seat in self.seats if seat.number != without]
        guest_seats = {seat.names for seat in seats if seat.is_for_guests}
        if people is None:
            seated = [seat.names for seat in seats if seat.kind == HUMAN]
            people = seated + [names for names in self._unseated if not set(names) & set(self.people_names)]
        titles = ["" if self._is_default(seat.title.text) else seat.title.text for seat in seats] + self._spare_titles
        titles += [""] * (len(kinds) - len(titles))
        waiting = iter(people)
        self.seats = [
            self.new_seat(number, kind, titles[number], next(waiting, ()) if kind == HUMAN else ())
            for number, kind in enumerate(kinds)
        ]
        for seat in self.seats:
            seat.is_for_guests = seat.names in guest_seats
        self._unseated, self._spare_titles = list(waiting), titles[len(kinds) :]
        self.complete()

    def add_seat(self) -> None:
        self.arrange([*self.kinds, "normal"])

    def remove_seat(self, number: int) -> None:
        self.arrange([kind for other, kind in enumerate(self.kinds) if other != number], without=number)

    def seat_last_company(self) -> None:
        """As many of them as the game has seats for."""
        people = [(name,) for name in self.last_company[: self.rules.seats[-1]]]
        self.arrange([HUMAN] * len(people) + ["normal"] * (self.rules.seats[0] - len(people)), people)

    @property
    def lacks_last_company(self) -> bool:
        wanted = set(self.last_company[: self.rules.seats[-1]])
        return len(wanted) > 1 and not wanted <= set(self.people_names)

    def typed_names(self) -> set[str]:
        names = {name for seat in self.seats for name in (*seat.names, seat.title.text if seat.has_title else "")}
        return {name for name in names if not self._is_default(name) and self.records.id_of(name) is None} - self.guests
