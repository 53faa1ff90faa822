"""Adding, changing and removing people, and finding them in the seats of a match."""

from collections.abc import Sequence
from secrets import token_hex

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.match import Match
from game.core.plain_text import clean_name, name_key
from game.core.players import STYLES, Player
from game.core.rules import Rules
from game.core.text import Text, listed, msg, nmsg
from game.session.records import UNNAMED, Person, Records

MOST_PEOPLE = 200


def checked_name(records: Records, typed: str, owner: str = "") -> str:
    """Raises BadValue if it is empty, or somebody other than `owner` has it."""
    name = clean_name(typed)
    if not name:
        raise BadValue(msg("a person needs a name"))
    if (other := records.id_of(name)) not in (None, owner):
        raise BadValue(msg("there is already somebody called {name}", name=records.people[other].name))
    return name


def newcomer(records: Records, name: str) -> Person:
    """With the colour and the emblem that the fewest have."""
    people = records.people.values()
    colour = min(range(STYLES), key=[person.colour for person in people].count)
    return Person(name, colour, min(range(STYLES), key=[person.emblem for person in people].count))


def added(records: Records, person: Person) -> Records:
    """Raises BadValue."""
    if len(records.people) >= MOST_PEOPLE:
        raise BadValue(msg("there is room for at most {most} people", most=MOST_PEOPLE))
    return records.with_person(token_hex(6), replace(person, name=checked_name(records, person.name)))


def edited(records: Records, key: str, name: str, colour: int, emblem: int) -> Records:
    """Raises BadValue."""
    if key not in records.people:
        raise BadValue(msg("that person has been removed"))
    changed = replace(records.people[key], name=checked_name(records, name, key), colour=colour, emblem=emblem)
    return records.with_person(key, changed)


def removed(records: Records, key: str) -> Records:
    """Their records go with them. The others keep their own results against them."""
    others = {other: person for other, person in records.people.items() if other != key}
    return replace(records, people=others or {token_hex(6): Person()}).repaired()


def with_names(records: Records, names: Sequence[str]) -> Records:
    """Adds whoever is new. The first of them takes the place of the unnamed person, unless that one is listed too."""
    is_free = name_key(UNNAMED) not in map(name_key, names)
    for name in names:
        if records.id_of(name) is None:
            if is_free and (key := records.id_of(UNNAMED)):
                records = records.with_person(key, replace(records.people[key], name=checked_name(records, name)))
            else:
                records = added(records, newcomer(records, name))
    return records


def linked(records: Records, player: Player) -> Player:
    """With the ids of the people whose names the seat has. Any other name is a guest's."""
    keys = [records.id_of(name) for name in player.names] if player.is_human else []
    return replace(player, people=tuple(key or "" for key in keys) if any(keys) else ())


def styled(records: Records, player: Player) -> Player:
    """In the colour and emblem of the first person in the seat."""
    first = next((records.people[key] for key in player.people if key in records.people), None)
    return replace(player, colour=first.colour if first else None, emblem=first.emblem if first else None)


def renamed(records: Records, rules: Rules, player: Player) -> Player:
    """With the names that its people have now. Somebody who was removed keeps theirs, and so does the unnamed."""
    names = list(player.names)
    for place, key in enumerate(player.people[: len(names)]):
        if key in records.people and records.people[key].name != UNNAMED:
            names[place] = records.people[key].name
    if tuple(names) == player.names:
        return player
    return replace(player, team=tuple(names)) if rules.team_size else replace(player, name=names[0])


def update_names(records: Records, match: Match) -> Text:
    """For a game that is opened again. Returns a notice if somebody in it has been removed."""
    match.seat([renamed(records, match.config.rules, player) for player in match.config.players])
    seated = [pair for player in match.config.players for pair in zip(player.people, player.names, strict=False)]
    gone = [name for key, name in seated if key and key not in records.people]
    if not gone or match.credited_winners is not None:
        return ""
    return nmsg(
        "{names} has been removed from the people here, and plays on as a guest.",
        "{names} have been removed from the people here, and play on as guests.",
        len(gone),
        names=listed(gone),
    )


def recognise(records: Records, match: Match) -> None:
    """For a match that was not made at set-up, such as a released save or one from the command line.

    People are found by name. If nobody is, the first person's seat is the current person's, unless both have names.
    """
    rules, current = match.config.rules, records.people[records.current]
    players = [linked(records, player) for player in match.config.players]
    seat = next((seat for seat, player in enumerate(players) if player.is_human), None)
    if seat is not None and not any(player.people for player in players):
        player, names = players[seat], [each.name for each in players]
        if current.name == UNNAMED:
            players[seat] = replace(player, people=(records.current,))
        elif not player.team and (rules.team_size or (player.name in rules.seat_names and current.name not in names)):
            named = replace(player, team=(current.name,)) if rules.team_size else replace(player, name=current.name)
            players[seat] = linked(records, named)
    match.seat(players)
