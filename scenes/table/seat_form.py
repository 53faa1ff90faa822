"""What has been chosen and typed for each seat, and the players that come of it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, count

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.plain_text import NAME_LENGTH, clean_name, name_key
from game.core.players import HUMAN, Player
from game.core.rules import Rules
from game.core.text import Text, msg
from game.session import roster
from game.session.records import Records
from scenes.kit.language import translate
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField
from scenes.table.person_editor import read_records


class Seat:
    """It keeps both its own name, which is a town's or an AI's, and its people's, whoever plays it just now."""

    def __init__(self, stack: Stack, rules: Rules, number: int, kind: str, title: str, names: Sequence[str]) -> None:
        self._stack, self._rules, self.number, self.kind = stack, rules, number, kind
        self.is_for_guests = False
        """Whether new names typed here stay out of the roster."""
        self.name_seat(title)
        self.name_people(names)

    def _name_field(self, text: str) -> TextField:
        label = msg("Name of seat {number}", number=self.number + 1)
        return TextField(self._stack, f"name:{self.number}", text, label=label)

    def name_seat(self, title: str) -> None:
        self.title = self._name_field(title)

    def name_people(self, names: Sequence[str]) -> None:
        texts = [*names, *[""] * (self._rules.team_size or 1)]
        self.members = [
            TextField(
                self._stack, f"team:{self.number}:{place}", text, label=msg("Teammate") if place else msg("Your name")
            )
            for place, text in enumerate(texts[: self._rules.team_size])
        ] or [self._name_field(texts[0])]

    @property
    def typed_names(self) -> tuple[str, ...]:
        return tuple(filter(None, (clean_name(field.text) for field in self.members)))

    @property
    def names(self) -> tuple[str, ...]:
        """Of the people who play it."""
        return self.typed_names if self.kind == HUMAN else ()

    @property
    def has_title(self) -> bool:
        return bool(self._rules.team_size) or self.kind != HUMAN


class SeatForm:
    def __init__(self, stack: Stack, rules: Rules) -> None:
        self._stack, self.rules = stack, rules
        self.records = read_records(stack)
        self.seats: list[Seat] = []
        self.guests: set[str] = set()
        """Names that came with the table, and not from the roster. They do not join it."""

    def new_seat(self, number: int, kind: str, title: str, names: Sequence[str]) -> Seat:
        return Seat(self._stack, self.rules, number, kind, title, names)

    def fill(self, players: Sequence[Player]) -> None:
        self.seats = []
        for number, player in enumerate(players):
            has_teams = self.rules.team_size
            names = player.team if has_teams else (player.name,) if player.is_human else ()
            title = "" if player.is_human and not has_teams else player.name
            self.seats.append(self.new_seat(number, player.kind, title, names))
            self.guests.update(name for name in names if self.records.id_of(name) is None)

    def reload(self) -> None:
        """The roster may have changed. Seats follow new names, and whoever was removed stays as a guest."""
        old, self.records = self.records, read_records(self._stack)
        for seat in self.seats:
            people = [self.records.people.get(old.id_of(name) or "") for name in seat.typed_names]
            pairs = list(zip(seat.typed_names, people, strict=True))
            self.guests.update(name for name, person in pairs if person is None and old.id_of(name))
            seat.name_people([person.name if person else name for name, person in pairs])

    def seat_person(self, seat: Seat, name: str) -> None:
        """If they sit elsewhere, they change places with whoever sat here."""
        key, before = name_key(name), seat.names[:1]
        for other in self.seats:
            if other is not seat and key in map(name_key, other.names):
                other.name_people([n for own in other.names for n in (before if name_key(own) == key else [own])])
        seat.name_people([clean_name(name), *(own for own in seat.names[1:] if name_key(own) != key)])
        seat.kind, seat.is_for_guests = HUMAN, False

    def seat_guest(self, seat: Seat) -> None:
        """A name that is not in the roster stays."""
        if not seat.names or self.records.id_of(seat.names[0]):
            seat.name_people([self.guest_name(self.people_names), *seat.names[1:]])
        seat.kind, seat.is_for_guests = HUMAN, True

    def guest_name(self, taken: Iterable[str]) -> str:
        keys = set(map(name_key, chain(taken, (person.name for person in self.records.people.values()))))
        names = chain([msg("Guest")], (msg("Guest {number}", number=number) for number in count(2)))
        name = next(name for name in map(translate, names) if name_key(name) not in keys)
        self.guests.add(name)
        return name

    @property
    def people_names(self) -> list[str]:
        return [name for seat in self.seats for name in seat.names]

    @property
    def new_names(self) -> list[str]:
        """Those who will join the roster."""
        typed = (name for seat in self.seats if not seat.is_for_guests for name in seat.names)
        return [name for name in typed if name not in self.guests and self.records.id_of(name) is None]

    def clash(self) -> Text:
        """Why these names will not do, if so."""
        titles, people = [clean_name(s.title.text) for s in self.seats if s.has_title], self.people_names
        for names in (titles, people) if self.rules.team_size else (titles + people,):
            keys = [name_key(name) for name in names]
            if twice := next((name for name, key in zip(names, keys, strict=True) if key and keys.count(key) > 1), ""):
                return msg("The name {name} is at this table twice. Please change one.", name=twice)
        return ""

    def number_namesakes(self, before: Sequence[Player]) -> Text:
        """A name that is new to its seat, and already at the table, gets a number. Returns a notice, if any."""
        shown = [
            (field, old)
            for seat, old in zip(self.seats, before, strict=True)
            for field in [seat.title] * seat.has_title + seat.members * (seat.kind == HUMAN)
        ]
        notice: Text = ""
        for field, old in shown:
            name, taken = clean_name(field.text), {name_key(other.text) for other, _ in shown if other is not field}
            if name and name not in (old.name, *old.team) and name_key(name) in taken:
                numbered = (f"{name[: NAME_LENGTH - 3]} {number}" for number in count(2))
                field.text = next(free for free in numbered if name_key(free) not in taken)
                self.guests.add(field.text)
                notice = msg("{name} is already at this table, so the other is {other}.", name=name, other=field.text)
        return notice

    def _with_newcomers(self, records: Records) -> Records:
        return roster.with_names(records, [*filter(records.id_of, self.people_names), *self.new_names])

    def enrol(self) -> None:
        """Adds the new names to the roster. If it is full, they play as guests."""
        if self.new_names:
            try:
                self.records, notice = Records.update(self._with_newcomers)
            except BadValue as error:
                notice = msg("New names play as guests, because {reason}.", reason=error.text)
            self._stack.say(notice)

    def players(self) -> list[Player]:
        """In the styles that they have, or will have once enrolled. An empty name gives way to a default."""
        records, taken, players = self.records, self.people_names, []
        with suppress(BadValue):
            records = self._with_newcomers(records)
        taken += [clean_name(seat.title.text) for seat in self.seats if seat.has_title]
        for seat in self.seats:
            if seat.has_title:
                name = clean_name(seat.title.text) or self.rules.free_name(seat.number, taken)
            else:
                name = seat.names[0] if seat.names else self.guest_name(taken)
            taken.append(name)
            player = Player(name, seat.kind, seat.names if self.rules.team_size else ())
            styled = roster.styled(records, roster.linked(records, player))
            players.append(replace(styled, people=roster.linked(self.records, player).people))
        return players
